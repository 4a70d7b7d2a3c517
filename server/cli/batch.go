package cli

import (
	"bytes"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

// chunkSize is how many words a core takes at a time.
const chunkSize = 128

// A batch is the words that senses or translate was asked for, and how to print their entries.
type batch struct {
	words  []string
	file   string
	all    bool
	format *string
}

func (b *batch) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&b.file, "words", "", "take the words from a `file`, one a line; - is standard input")
	cmd.Flags().BoolVar(&b.all, "all", false, "take every entry")
	b.format = addFormat(cmd, "json", "jsonl")
}

// load takes the words from the one place that the command line names.
func (b *batch) load(args []string) (err error) {
	if ways := []bool{len(args) > 0, b.file != "", b.all}; len(slices.DeleteFunc(ways, func(w bool) bool { return !w })) != 1 {
		return usageErrorf("give words, or --words FILE, or --all")
	}
	if b.words = args; b.file == "" {
		return nil
	}
	file := os.Stdin
	if b.file != "-" {
		if file, err = os.Open(b.file); err != nil {
			return err
		}
		defer file.Close()
	}
	b.words, err = dict.ReadWords(b.file, file)
	return err
}

func (b *batch) isLarge() bool { return b.all || len(b.words) > chunkSize }

// A chunk is the printed entries of some words, and the errors of the others.
type chunk struct {
	out   bytes.Buffer
	errs  []error
	count int
}

// run splits the words on every core and prints them in order. A word that
// fails is reported, and the rest go on.
func (b *batch) run(cmd *cobra.Command, l *lexicon.Lexicon,
	typed func(string) (sense.Entry, error), listed func(lexicon.Word) (sense.Entry, error),
) error {
	n, split := len(b.words), func(i int) (sense.Entry, error) { return typed(b.words[i]) }
	if b.all {
		entries := slices.Collect(l.Entries())
		n, split = len(entries), func(i int) (sense.Entry, error) { return listed(entries[i]) }
	}
	if b.isLarge() { // each word leaves garbage, and once the reader's is gone little stays alive
		runtime.GC()
		debug.SetGCPercent(200)
	}
	// JSON is one reply for one word, and otherwise an array of them.
	array := *b.format == "json" && (n != 1 || b.all || b.file != "")
	separator, style := "", newStyle()
	if array {
		separator = ","
	} else if *b.format == "text" {
		separator = "\n"
	}
	chunks, stop := make(chan chan *chunk, 2*runtime.GOMAXPROCS(0)), make(chan struct{})
	defer close(stop)
	go func() {
		defer close(chunks)
		for start := 0; start < n; start += chunkSize {
			done := make(chan *chunk, 1)
			select {
			case chunks <- done:
			case <-stop:
				return
			}
			go func() {
				c := &chunk{count: min(chunkSize, n-start)}
				for i := range c.count {
					entry, err := split(start + i)
					if err == nil {
						c.out.WriteString(separator)
						err = b.print(&c.out, entry, style)
					}
					if err != nil {
						c.errs = append(c.errs, err)
					}
				}
				done <- c
			}()
		}
	}()
	return printChunks(cmd, chunks, n, len(separator), array)
}

func (b *batch) print(w *bytes.Buffer, entry sense.Entry, style style) error {
	if *b.format != "text" {
		return writeJSON(w, entry)
	}
	style.entry(w, entry)
	return nil
}

// printChunks prints chunks of n words in all, less the separator before the first entry.
func printChunks(cmd *cobra.Command, chunks <-chan chan *chunk, n, skip int, array bool) error {
	out, progress := cmd.OutOrStdout(), newProgress(int64(n), "splitting")
	showProgress := n > chunkSize && !isTerminal(os.Stdout)
	var failed error
	if array {
		_, _ = io.WriteString(out, "[") // a failure shows again at the closing bracket
	}
	for done := range chunks {
		c := <-done
		skip -= len(c.out.Next(skip))
		if _, err := c.out.WriteTo(out); err != nil {
			return err
		}
		for _, err := range c.errs {
			printError(cmd.ErrOrStderr(), err)
			failed = errReported
		}
		if showProgress {
			_ = progress.Add(c.count) // a bar that cannot be drawn does no harm
		}
	}
	if array {
		if _, err := io.WriteString(out, "]\n"); err != nil {
			return err
		}
	}
	return failed
}

package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"os"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/ordered"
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
	start, separator, end, style := "", "", "", newStyle()
	if *b.format == "json" && (n != 1 || b.all || b.file != "") {
		start, separator, end = "[", ",", "]\n"
	} else if *b.format == "text" {
		separator = "\n"
	}
	printed := ordered.Map(n, chunkSize, func(i int) ([]byte, error) {
		entry, err := split(i)
		if err != nil {
			return nil, err
		} else if *b.format != "text" {
			return api.Marshal(entry)
		}
		var text bytes.Buffer
		style.entry(&text, entry)
		return text.Bytes(), nil
	})
	out, progress := bufio.NewWriterSize(cmd.OutOrStdout(), 64<<10), newProgress(int64(n), "splitting")
	showProgress, before := n > chunkSize && !isTerminal(os.Stdout), ""
	var failed error
	_, _ = out.WriteString(start) // the writer keeps an error, and gives it again
	for text, err := range printed {
		if showProgress {
			_ = progress.Add(1) // a bar that cannot be drawn does no harm
		}
		if err != nil {
			_, failed = out.Flush(), errReported
			printError(cmd.ErrOrStderr(), err)
			continue
		}
		_, _ = out.WriteString(before)
		if _, err := out.Write(text); err != nil {
			return err
		}
		before = separator
	}
	_, _ = out.WriteString(end)
	return cmp.Or(out.Flush(), failed)
}

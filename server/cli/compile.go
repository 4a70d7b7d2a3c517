package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/google/renameio/v2/maybe"
	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/lexicon"
)

func compileCommand() *cobra.Command {
	var (
		opts          dict.Options
		output, hints string
		trim          bool
	)
	cmd := &cobra.Command{
		Use:   "compile SOURCE... -o FILE.lex",
		Short: "Compile dictionaries into one lexicon that opens at once",
		Long: `Compile dictionaries into one lexicon that opens at once.

A source is anything that -l takes: a file, gzipped or not, a folder of
WordNet's database files, or a name such as en or it.`,
		Example: "  polyseme compile th_it_IT_v2.dat my-words.txt -o it.lex",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, sources []string) error {
			var b lexicon.Builder
			opts.Bilingual = opts.Into != ""
			for _, source := range sources {
				if sameFile(source, output) && !strings.HasSuffix(output, ".lex") {
					return usageErrorf("%s is a source, and would be overwritten", output)
				}
				report, err := readLexicon(&b, source, opts)
				if err != nil {
					return err
				}
				printReport(cmd.ErrOrStderr(), report)
			}
			if hints != "" {
				l, err := openLexicon(hints)
				if err != nil {
					return err
				}
				b.AddHints(l)
			}
			if trim {
				b.Trim()
			}
			if err := maybe.WriteFile(output, b.Bytes(), 0o644); err != nil {
				return fmt.Errorf("cannot write %s: %w", output, err)
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringVarP(&output, "output", "o", "", "`file` to write; it is replaced only if all goes well")
	flags.StringVar(&opts.Format, "from", "", "`format` of the sources, if it cannot be told: "+strings.Join(dict.Formats(), ", "))
	flags.StringVar(&opts.Language, "language", "", "ISO 639-1 `code` of the sources; en turns on English base forms")
	flags.StringVar(&opts.Into, "into", "", "`code` of the second language, if the sources are bilingual")
	flags.StringVar(&opts.Encoding, "encoding", "", "`name` of the sources' encoding, if it is not UTF-8 and not declared")
	flags.StringVar(&hints, "hints", "", "`lexicon` to take familiarity, parts of speech, irregular forms and antonyms from")
	flags.BoolVar(&trim, "trim", false, "leave out definitions, and relations that no look-up or search reads")
	_ = cmd.MarkFlagRequired("output") // fails only for a flag that does not exist
	return cmd
}

func sameFile(a, b string) bool {
	x, errX := os.Stat(a)
	y, errY := os.Stat(b)
	return errX == nil && errY == nil && os.SameFile(x, y)
}

func printReport(w io.Writer, r dict.Report) {
	fmt.Fprintf(w, "%s: %s, %d meanings", r.Name, r.Format, r.Meanings)
	if r.Links > 0 {
		fmt.Fprintf(w, ", %d links", r.Links)
	}
	fmt.Fprintln(w)
	for _, note := range r.Notes {
		fmt.Fprintf(w, "%s:%d: passed over: %s\n", note.Name, note.Line, printable(note.Cause.Error()))
	}
	if more := r.Skipped - len(r.Notes); more > 0 {
		fmt.Fprintf(w, "%s: passed over %d more lines\n", r.Name, more)
	}
}

package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/lexicon"
)

func compileCommand() *cobra.Command {
	var (
		opts   dict.Options
		output destination
		hints  string
		trim   bool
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
			// A lexicon may be compiled onto itself, to add to it.
			if err := output.check(sources...); err != nil && !strings.HasSuffix(string(output), ".lex") {
				return err
			}
			var b lexicon.Builder
			opts.Bilingual = opts.Into != ""
			for _, source := range sources {
				report, err := readLexicon(&b, source, opts)
				if err != nil {
					return err
				}
				printReport(cmd.ErrOrStderr(), report)
			}
			if hints != "" {
				l, err := openLexicons(hints)
				if err != nil {
					return err
				}
				b.AddHints(l)
			}
			if trim {
				b.Trim()
			}
			return output.write(cmd, b.Bytes())
		},
	}
	flags := cmd.Flags()
	output.addTo(cmd, "")
	flags.StringVar(&opts.Format, "from", "", "`format` of the sources, if it cannot be told: "+strings.Join(dict.Formats(), ", "))
	flags.StringVar(&opts.Language, "language", "", "ISO 639-1 `code` of the sources; en turns on English base forms")
	flags.StringVar(&opts.Into, "into", "", "`code` of the second language, if the sources are bilingual")
	flags.StringVar(&opts.Encoding, "encoding", "", "`name` of the sources' encoding, if it is not UTF-8 and not declared")
	flags.StringVar(&hints, "hints", "", "`lexicon` to take familiarity, parts of speech, irregular forms and antonyms from")
	flags.BoolVar(&trim, "trim", false, "leave out definitions, and relations that no look-up or search reads")
	suggest(cmd, "from", dict.Formats())
	_ = cmd.MarkFlagRequired("output") // fails only for a flag that does not exist
	return cmd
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

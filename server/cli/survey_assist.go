package cli

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/api/workbench"
	"github.com/polyseme/polyseme/core/survey"
	"github.com/polyseme/polyseme/core/survey/table"
	"github.com/polyseme/polyseme/core/text"
)

func surveyGroupCommand() *cobra.Command {
	var (
		input   surveyFlags
		request workbench.DraftRequest
	)
	cmd := &cobra.Command{
		Use:   "group FILE --column NAME",
		Short: "Draft a codeframe: sort the answers into named groups",
		Example: `  polyseme survey group export.csv --column Q2
  polyseme survey group export.csv --column Q2 --language fr --groups 15 --format csv`,
	}
	input.addTo(cmd)
	cmd.Flags().IntVar(&request.Groups, "groups", 0, "make at most this `number` of groups, non-answers included")
	format := addFormat(cmd, "csv", "jsonl")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("groups") && request.Groups < 1 {
			return usageErrorf("--groups must be 1 or more")
		}
		bench, err := input.open(args[0])
		if err != nil {
			return err
		}
		draft, err := bench.Draft(request)
		if err != nil {
			return err
		}
		if *format == "text" {
			return buffered(cmd, func(w io.Writer) { printDraft(w, draft) })
		}
		return writeRows(cmd, *format, bench.Project, bench.GroupedRows(draft), []string{"group", "negated"},
			func(r workbench.GroupedRow) (int, []string) {
				cells := []string{"", "0"}
				if r.Group != nil {
					cells[0] = *r.Group
				}
				if r.Negated {
					cells[1] = "1"
				}
				return r.Row, cells
			})
	}
	return cmd
}

func printDraft(w io.Writer, draft workbench.Draft) {
	s := newStyle()
	for _, g := range draft.Groups {
		notes := strings.Join(g.Words, ", ")
		if g.Negated > 0 {
			notes += fmt.Sprintf(" · %d negated", g.Negated)
		}
		fmt.Fprintln(w, strings.TrimRight(fmt.Sprintf("%6d  %s  %s", g.Count, s.bold(g.Name), s.faint(notes)), " "))
		for _, answer := range g.Typical {
			fmt.Fprintf(w, "          %s\n", excerpt(answer))
		}
	}
	fmt.Fprintf(w, "%6d  %s\n", draft.Ungrouped, s.faint("in no group"))
	for _, m := range draft.Merges {
		fmt.Fprintf(w, "Perhaps one theme: %s + %s\n", s.bold(draft.Groups[m[0]].Name), s.bold(draft.Groups[m[1]].Name))
	}
}

// excerpt fits an answer on one line.
func excerpt(answer string) string {
	const width = 100
	runes := []rune(printable(text.Squeeze(answer)))
	if len(runes) > width {
		runes = append(runes[:width-1], '…')
	}
	return string(runes)
}

func surveyNextCommand() *cobra.Command {
	var (
		input surveyFlags
		count int
	)
	cmd := &cobra.Command{
		Use:     "next FILE --column NAME [--codes NAME]",
		Short:   "List the uncoded answers that are most useful to code",
		Example: "  polyseme survey next coding.csv --column Q2 --codes codes --count 50",
	}
	input.addTo(cmd)
	cmd.Flags().IntVar(&count, "count", 10, "`number` of answers")
	format := addFormat(cmd, "csv", "jsonl")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if count < 1 {
			return usageErrorf("--count must be 1 or more")
		}
		bench, err := input.open(args[0])
		if err != nil {
			return err
		}
		return writeRows(cmd, *format, bench.Project, bench.NextRows(count), []string{"row"},
			func(r workbench.NextRow) (int, []string) { return r.Row, []string{strconv.Itoa(r.Row)} })
	}
	return cmd
}

func surveySuggestCommand() *cobra.Command {
	var input surveyFlags
	cmd := &cobra.Command{
		Use:   "suggest FILE --column NAME --codes NAME | --codeframe FILE",
		Short: "Suggest three codes for each uncoded answer",
		Example: `  polyseme survey suggest coding.csv --column Q2 --codes codes
  polyseme survey suggest export.csv --column Q2 --codeframe names.txt --format csv`,
	}
	input.addTo(cmd)
	format := addFormat(cmd, "csv", "jsonl")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		bench, err := input.open(args[0])
		if err != nil {
			return err
		}
		if len(bench.Project.Codes()) == 0 {
			return usageErrorf("there is no code to suggest: give --codes with some answers coded, or --codeframe")
		}
		var names []string
		for n := range survey.MaxSuggestions {
			names = append(names, fmt.Sprint("suggestion", n+1), fmt.Sprint("score", n+1))
		}
		rows := bench.SuggestedRows()
		if *format == "text" {
			return buffered(cmd, func(w io.Writer) { printSuggestions(w, bench.Project, rows) })
		}
		return writeRows(cmd, *format, bench.Project, rows, names, func(r workbench.SuggestedRow) (int, []string) {
			cells := make([]string, len(names))
			for k, s := range r.Suggestions {
				cells[2*k], cells[2*k+1] = s.Name, strconv.FormatFloat(s.Score, 'f', -1, 64)
			}
			return r.Row, cells
		})
	}
	return cmd
}

func printSuggestions(w io.Writer, p *survey.Project, rows []workbench.SuggestedRow) {
	style := newStyle()
	for _, r := range rows {
		printRow(w, p, r.Row)
		for _, s := range r.Suggestions {
			line := fmt.Sprintf("          %.2f %s  %s", s.Score, style.bold(s.Name), style.faint(strings.Join(s.Words, ", ")))
			fmt.Fprintln(w, strings.TrimRight(line, " "))
		}
	}
}

func printRow(w io.Writer, p *survey.Project, row int) {
	fmt.Fprintf(w, "%6d  %s\n", row, excerpt(p.Table.Rows[row-1][p.Column]))
}

// writeRows writes replies about rows: as JSON Lines, as those rows of the
// original with the named columns added, or as their numbers and answers.
func writeRows[Reply any](cmd *cobra.Command, format string, p *survey.Project, replies []Reply,
	names []string, cellsOf func(Reply) (row int, cells []string),
) error {
	if format == "csv" {
		rows := p.Table.HeaderWith(names)
		for _, reply := range replies {
			row, cells := cellsOf(reply)
			rows = append(rows, slices.Concat(p.Table.Rows[row-1], cells))
		}
		return table.WriteCSV(cmd.OutOrStdout(), rows)
	}
	return buffered(cmd, func(w io.Writer) {
		for _, reply := range replies {
			if format == "jsonl" {
				_ = writeJSON(w, reply) // the buffer keeps its first error
			} else {
				row, _ := cellsOf(reply)
				printRow(w, p, row)
			}
		}
	})
}

// buffered lets write ignore errors, and returns the first.
func buffered(cmd *cobra.Command, write func(io.Writer)) error {
	w := bufio.NewWriter(cmd.OutOrStdout())
	write(w)
	return w.Flush()
}

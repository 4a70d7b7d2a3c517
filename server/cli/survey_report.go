package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/api/workbench"
	"github.com/polyseme/polyseme/core/survey"
	"github.com/polyseme/polyseme/core/survey/table"
)

func surveyColumnsCommand() *cobra.Command {
	var input tableFlags
	cmd := &cobra.Command{
		Use:     "columns FILE",
		Short:   "Preview a file's columns, to pick the question",
		Example: "  polyseme survey columns export.xlsx",
		Args:    cobra.ExactArgs(1),
	}
	input.addTo(cmd)
	format := addFormat(cmd, "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		t, _, err := input.read(args[0], "")
		if err != nil {
			return err
		}
		preview, s := workbench.PreviewOf(t), newStyle()
		return report(cmd, *format, preview, func(w io.Writer) {
			for k, c := range preview.Columns {
				fmt.Fprintf(w, "%4d  %s  %s\n", k+1, s.bold(excerpt(c.Title)), s.faint(fmt.Sprintf("%d filled, %d distinct", c.Filled, c.Distinct)))
				if c.Filled > 0 {
					fmt.Fprintf(w, "        %s\n", excerpt(strings.Join(c.Samples, " | ")))
				}
			}
			fmt.Fprintf(w, "Rows: %d. Header rows: %d. Column %d looks most like an open question.\n",
				preview.Rows, preview.HeaderRows, preview.Likeliest+1)
		})
	}
	return cmd
}

// report writes a reply as JSON, or prints it.
func report(cmd *cobra.Command, format string, reply any, write func(io.Writer)) error {
	if format == "json" {
		return writeJSON(cmd.OutOrStdout(), reply)
	}
	return buffered(cmd, write)
}

func surveyCountCommand() *cobra.Command {
	var input surveyFlags
	cmd := &cobra.Command{
		Use:   "count FILE [--column NAME --codes NAME]",
		Short: "Chart how many respondents have each code",
		Example: `  polyseme survey count wave1.survey.json
  polyseme survey count coded.csv --column Q2 --codes codes`,
	}
	input.addTo(cmd)
	format := addFormat(cmd, "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		p, err := input.project(args[0])
		if err != nil {
			return err
		}
		if len(p.Codes()) == 0 {
			return usageErrorf("there is no code to count: name the column of codes with --codes")
		}
		counts := p.Counts()
		counts.Codes = counts.Ranked()
		return report(cmd, *format, counts, func(w io.Writer) { printCounts(w, counts) })
	}
	return cmd
}

func printCounts(w io.Writer, counts survey.Counts) {
	const longestBar, longestName = 30, 50
	most, width := 1, 0
	label := func(c survey.CodeCount) string { return strings.Repeat("  ", c.Depth) + excerpt(c.Name) }
	for _, c := range counts.Codes {
		most, width = max(most, c.Count), max(width, min(utf8.RuneCountInString(label(c)), longestName))
	}
	for _, c := range counts.Codes {
		bar := strings.Repeat("█", (longestBar*c.Count+most-1)/most)
		fmt.Fprintf(w, "%-*.*s %6d %5.1f%% %s\n", width, width, label(c), c.Count, 100*c.Share, bar)
	}
	fmt.Fprintf(w, "Base: %d who answered, of %d. Manual %d, automatic %d, uncoded %d.\n",
		counts.Base, counts.Rows, counts.Manual, counts.Automatic, counts.Uncoded)
}

func surveyCompareCommand() *cobra.Command {
	var (
		input       tableFlags
		codes, with string
	)
	cmd := &cobra.Command{
		Use:   "compare FILE [SECOND-FILE] [--codes NAME] [--with NAME]",
		Short: "Measure agreement with a second coder",
		Long: `Measure agreement with a second coder: Cohen's kappa, for each code and
overall, and the rows that they coded differently.

Two files are matched on an id column that both have. Of a project file, only
the manual codes count.`,
		Example: `  polyseme survey compare both.csv --codes coder1 --with coder2
  polyseme survey compare ann.survey.json bob.survey.json`,
		Args: cobra.RangeArgs(1, 2),
	}
	input.addTo(cmd)
	cmd.Flags().StringVar(&codes, "codes", "", "`name` of the first coder's column")
	cmd.Flags().StringVar(&with, "with", "", "`name` of the second coder's column; in a second file, the same by default")
	format := addFormat(cmd, "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 1 && with == "" {
			return usageErrorf("give the second coder's column with --with, or their file")
		}
		ours, first, err := input.readCodes(args[0], codes)
		if err != nil {
			return err
		}
		theirs, second, err := input.readCodes(args[len(args)-1], cmp.Or(with, codes))
		if err == nil && len(args) == 2 {
			second, err = survey.Align(ours, theirs, second)
		}
		if err != nil {
			return err
		}
		agreement, err := survey.Compare(first, second)
		if err != nil {
			return err
		}
		return report(cmd, *format, agreement, func(w io.Writer) { printAgreement(w, agreement) })
	}
	return cmd
}

// readCodes returns a file's table and, for each row, the codes in a column or else in the project.
func (f *tableFlags) readCodes(path, column string) (*table.Table, []string, error) {
	t, p, err := f.read(path, column)
	switch {
	case err != nil:
		return nil, nil, err
	case column == "" && p != nil:
		return t, p.ManualCodes(), nil
	case column == "":
		return nil, nil, usageErrorf("name the column of codes in %s with --codes or --with", path)
	}
	c, err := t.Find(column)
	if err != nil {
		return nil, nil, inFile(path, err)
	}
	cells, err := survey.CodeCells(t, c)
	return t, cells, inFile(path, err)
}

func printAgreement(w io.Writer, a survey.Agreement) {
	kappa := func(k *float64) string {
		if k == nil {
			return "none"
		}
		return fmt.Sprintf("%.3f", *k)
	}
	fmt.Fprintf(w, "Kappa %s. The coders agree on %d of the %d answers that both coded.\n\n", kappa(a.Kappa), a.Agreed, a.Compared)
	fmt.Fprintln(w, " kappa   both  first second  code")
	for _, c := range a.Codes {
		fmt.Fprintf(w, "%6s %6d %6d %6d  %s\n", kappa(c.Kappa), c.Both, c.First, c.Second, excerpt(c.Code))
	}
	if len(a.Disagreements) > 0 {
		fmt.Fprintln(w, "\n   row  first ≠ second")
	}
	for _, d := range a.Disagreements {
		fmt.Fprintf(w, "%6d  %s ≠ %s\n", d.Row, excerpt(strings.Join(d.First, "; ")), excerpt(strings.Join(d.Second, "; ")))
	}
}

const projectLayout = "project"

func surveyExportCommand() *cobra.Command {
	var (
		input  surveyFlags
		output destination
		cutoff float64
	)
	cmd := &cobra.Command{
		Use:   "export FILE [--column NAME --codes NAME] [-o FILE]",
		Short: "Write the table with its codes, the codebook, or a project file",
		Example: `  polyseme survey export wave1.survey.json --to binary -o delivery.xlsx
  polyseme survey export coding.csv --column Q2 --codes codes -o wave1.survey.json
  polyseme survey export wave2.csv --column Q2 --codeframe wave1.survey.json --accept 0.6`,
	}
	input.addTo(cmd)
	layout := addChoice(cmd, "to", "what to write; project if -o ends in .json",
		string(survey.Listed), string(survey.Binary), string(survey.Long), string(survey.Codebook), projectLayout)
	output.addTo(cmd, "-")
	cmd.Flags().Lookup("output").Usage = "`file` to write: .csv, .xlsx or .json; or - for standard output"
	cmd.Flags().Float64Var(&cutoff, "accept", 0, "first give the suggestions that reach this `score` as automatic codes")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		kind := strings.ToLower(filepath.Ext(string(output)))
		if kind == ".json" && !cmd.Flags().Changed("to") {
			*layout = projectLayout
		}
		if output != "-" && ((kind == ".json") != (*layout == projectLayout) || !slices.Contains([]string{".json", ".csv", ".xlsx"}, kind)) {
			return usageErrorf("a project file ends in .json, and a table in .csv or .xlsx")
		}
		if err := output.check(append(input.lexicons.files(), args[0], input.codeframe)...); err != nil {
			return err
		}
		bench, err := input.open(args[0])
		if err != nil {
			return err
		}
		if cmd.Flags().Changed("accept") {
			summary, err := bench.Edit(workbench.Edit{Action: "accept", Cutoff: cutoff})
			if err != nil {
				return err
			}
			cmd.PrintErrf("manual %d, automatic %d, uncoded %d\n", summary.Manual, summary.Automatic, summary.Uncoded)
		}
		data, err := exportSurvey(bench.Project, *layout, kind)
		if err != nil {
			return err
		} else if output == "-" {
			data = bytes.TrimPrefix(data, []byte(table.ByteOrderMark))
		}
		return output.write(cmd, data)
	}
	return cmd
}

func exportSurvey(p *survey.Project, layout, kind string) ([]byte, error) {
	if layout == projectLayout {
		data := p.Bytes()
		if len(data) > table.MaxFileSize {
			return nil, fmt.Errorf("the project file would be larger than the limit of %d MiB, and so could not be opened", table.MaxFileSize>>20)
		}
		return data, nil
	}
	rows, err := p.Export(survey.Layout(layout))
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if kind == ".xlsx" {
		err = writeWorkbook(&file, rows)
	} else {
		file.WriteString(table.ByteOrderMark)
		err = table.WriteCSV(&file, rows)
	}
	return file.Bytes(), err
}

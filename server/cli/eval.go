package cli

import (
	"fmt"
	"math"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/eval"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

func evalCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "eval",
		Short:   "Measure the methods on your own data",
		Example: "  polyseme eval senses -l it",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(evalSensesCommand(), evalTranslationsCommand(), evalSearchCommand())
	return cmd
}

func evalSensesCommand() *cobra.Command {
	var (
		lexicons   lexiconFlags
		experiment experiment
	)
	cmd := &cobra.Command{
		Use:   "senses",
		Short: "Flatten a thesaurus that has senses, split it again, and score each method",
		Example: `  polyseme eval senses -l it
  polyseme eval senses -l flat.txt --gold senses.jsonl`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			splitter, err := lexicons.open(true)
			if err != nil {
				return err
			}
			flat, gold, err := experiment.prepare(splitter.Lexicon(), false)
			if err != nil {
				return err
			}
			return experiment.run(cmd, sense.NewSplitter(flat.Unpack()), gold, sense.Components, sense.Hierarchy, sense.Auto)
		},
	}
	lexicons.addTo(cmd)
	experiment.addTo(cmd)
	return cmd
}

func evalTranslationsCommand() *cobra.Command {
	var (
		dictionary dictionaryFlags
		experiment experiment
	)
	cmd := &cobra.Command{
		Use:     "translations",
		Short:   "Flatten a bilingual dictionary that has senses, split it again, and score each method",
		Example: "  polyseme eval translations --dictionary eng-ita.tei --reverse ita-eng.tei",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			translator, err := dictionary.open()
			if err != nil {
				return err
			} else if translator == nil {
				return usageErrorf("--dictionary is missing")
			}
			flat, gold, err := experiment.prepare(translator.Lexicon(), true)
			if err != nil {
				return err
			}
			return experiment.run(cmd, sense.NewTranslator(flat, translator.Reverse()), gold, sense.Components, sense.Auto)
		},
	}
	dictionary.addTo(cmd)
	experiment.addTo(cmd)
	return cmd
}

// An experiment scores ways of splitting against people's senses.
type experiment struct {
	goldFile string
	format   *string
}

func (e *experiment) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&e.goldFile, "gold", "",
		"take the true senses from a `file` of lines like {\"word\": \"a\", \"senses\": [[\"b\"], [\"c\", \"d\"]]}")
	e.format = addFormat(cmd, "json")
}

// prepare returns the lexicon to split and the senses to find.
func (e *experiment) prepare(l *lexicon.Lexicon, bilingual bool) (*lexicon.Lexicon, []eval.Gold, error) {
	if e.goldFile == "" {
		return eval.Flatten(l, bilingual)
	}
	lines, err := readFileWith(e.goldFile, dict.ReadWords)
	if err != nil {
		return nil, nil, err
	}
	gold := make([]eval.Gold, len(lines))
	for i, line := range lines {
		if gold[i], err = eval.ParseGold(line); err != nil {
			return nil, nil, fmt.Errorf("%s: entry %d: %w", e.goldFile, i+1, err)
		}
	}
	return l, gold, nil
}

func (e *experiment) run(cmd *cobra.Command, s eval.WordSplitter, gold []eval.Gold, methods ...sense.Method) error {
	type row struct {
		Method sense.Method `json:"method"`
		eval.SenseScores
	}
	rows := make([]row, len(methods))
	var group errgroup.Group
	for i, method := range methods {
		group.Go(func() error {
			r, err := eval.Senses(s, method, gold)
			for _, v := range []*float64{&r.Precision, &r.Recall, &r.F1, &r.AveragePrecision, &r.AverageRecall, &r.Match, &r.Whole} {
				*v = math.Round(*v*10) / 10
			}
			rows[i] = row{method, r}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	if *e.format == "json" {
		return writeJSON(cmd.OutOrStdout(), map[string]any{"words": len(gold), "methods": rows})
	}
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(w, "%d words\tprecision\tby word\trecall\tby word\tF1\tmatch\twhole\t\n", len(gold))
	for _, r := range rows {
		fmt.Fprintf(w, "%s\t%.1f\t%.1f\t%.1f\t%.1f\t%.1f\t%.1f\t%.1f\t\n",
			r.Method, r.Precision, r.AveragePrecision, r.Recall, r.AverageRecall, r.F1, r.Match, r.Whole)
	}
	return w.Flush()
}

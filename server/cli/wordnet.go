package cli

import (
	"cmp"
	"errors"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/text/language"

	"github.com/polyseme/polyseme/core/export"
	"github.com/polyseme/polyseme/core/wordnet"
)

func wordnetCommand() *cobra.Command {
	var (
		dictionary dictionaryFlags
		output     destination
		from, code string
		threshold  float64
	)
	cmd := &cobra.Command{
		Use:     "wordnet --from WORDNET --dictionary FILE --language CODE",
		Short:   "Draft a wordnet for a new language from a bilingual dictionary",
		Example: "  polyseme wordnet --from WordNet-3.0/dict --dictionary eng-ita.tei --language it --format lmf -o it.xml",
		Args:    cobra.NoArgs,
	}
	cmd.Flags().StringVar(&from, "from", "", "source `wordnet`: a folder of database files, WN-LMF, OMW tabs or a compiled lexicon")
	cmd.Flags().StringVar(&code, "language", "", "`code` of the new language")
	cmd.Flags().Float64Var(&threshold, "threshold", wordnet.DefaultThreshold, "least `confidence` that auto keeps")
	dictionary.addTo(cmd)
	output.addTo(cmd, "-")
	method := addChoice(cmd, "method", "score each pair, or follow Pazienza and Stellato's Figure 6", "auto", "overlap")
	format := addChoice(cmd, "format", "output format", "tab", "lmf")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		tag, err := parseLanguage("language", code)
		switch {
		case from == "" || dictionary.forward == "" || code == "":
			return usageErrorf("--from, --dictionary and --language are all needed")
		case !(threshold >= 0 && threshold <= 1):
			return usageErrorf("--threshold must be from 0 to 1")
		}
		if err := cmp.Or(err, output.check(append(dictionary.files(), from)...)); err != nil {
			return err
		}
		translator, err := dictionary.open()
		if err != nil {
			return err
		}
		source, err := openLexicons(from)
		if err != nil {
			return err
		}
		var lemmas []wordnet.Lemma
		if *method == "auto" {
			lemmas = wordnet.Score(source, translator, threshold)
		} else if lemmas, err = wordnet.Overlap(source, translator); err != nil {
			return err
		}
		if len(lemmas) == 0 {
			return errors.New("no word found a synset: the dictionary's head words must be in the language of the wordnet")
		}
		if source.Meaning(lemmas[0].Synset).Key == "" {
			cmd.PrintErrf("%s has no synset ids, so those written will match no other wordnet's\n", from)
		}
		r := export.Resource{
			Synsets: wordnet.Synsets(source, lemmas), Language: tag, DefinitionLanguage: language.Make(source.Language()),
			Sources: slices.Concat(source.Sources(), translator.Lexicon().Sources()),
		}
		if reverse := translator.Reverse(); reverse != nil {
			r.Sources = append(r.Sources, reverse.Sources()...)
		}
		if *format == "lmf" {
			return output.write(cmd, r.LMF())
		}
		return output.write(cmd, r.Tab())
	}
	return cmd
}

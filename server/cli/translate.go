package cli

import (
	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

func translateCommand() *cobra.Command {
	var (
		dictionary dictionaryFlags
		batch      batch
	)
	cmd := &cobra.Command{
		Use:     "translate WORD... | --words FILE | --all",
		Short:   "Split a word's translations into senses",
		Example: "  polyseme translate imposta --dictionary ita-eng.txt --reverse eng-ita.txt",
	}
	dictionary.addTo(cmd)
	_ = cmd.MarkFlagRequired("dictionary") // fails only for a flag that does not exist
	batch.addTo(cmd)
	method := addChoice(cmd, "method", "how to split", "auto", "components")
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		if err := batch.load(words); err != nil {
			return err
		}
		translator, err := dictionary.open()
		if err != nil {
			return err
		} else if translator == nil {
			return usageErrorf("--dictionary needs a file")
		}
		service := api.Service{Translator: translator}
		return batch.run(cmd, translator.Lexicon(), func(word string) (sense.Entry, error) {
			return service.Translate(cmd.Context(), api.TranslateRequest{Word: word, Method: sense.Method(*method)})
		}, func(w lexicon.Word) (sense.Entry, error) {
			return translator.SplitWord(w, sense.Method(*method))
		})
	}
	return cmd
}

package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

func sensesCommand() *cobra.Command {
	var (
		lexicons lexiconFlags
		batch    batch
		request  api.SensesRequest
	)
	cmd := &cobra.Command{
		Use:   "senses WORD... | --words FILE | --all",
		Short: "Split a word's synonyms into senses",
		Example: `  polyseme senses plane
  polyseme senses -l en-moby --pos adjective big
  polyseme senses bank --among shore,lender,riverside,thrift
  polyseme senses -l thesaurus.txt --all --format jsonl`,
	}
	lexicons.addTo(cmd)
	cmd.ValidArgsFunction = lexicons.completeWord
	batch.addTo(cmd)
	method := addChoice(cmd, "method", "how to split", "auto", "components", "hierarchy")
	cmd.Flags().StringVar(&request.POS, "pos", "", "keep one `part` of speech: noun, verb, adjective, adverb")
	cmd.Flags().StringArrayVar(&request.Among, "among", nil, "split this comma-separated `list` instead of the word's own")
	suggest(cmd, "pos", strings.Split((^lexicon.POS(0)).String(), ", "))
	cmd.MarkFlagsMutuallyExclusive("among", "all")
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		request.Method = sense.Method(*method)
		options, err := request.Options()
		if err != nil {
			return err
		}
		if err := batch.load(words); err != nil {
			return err
		}
		splitter, err := lexicons.open(batch.isLarge())
		if err != nil {
			return err
		}
		service := api.Service{Splitter: splitter}
		return batch.run(cmd, splitter.Lexicon(), func(word string) (sense.Entry, error) {
			request := request
			request.Word = word
			return service.Senses(cmd.Context(), request)
		}, func(w lexicon.Word) (sense.Entry, error) {
			entry, err := splitter.SplitWord(w, options.Method)
			entry.Senses = slices.DeleteFunc(entry.Senses, func(s sense.Sense) bool { return !s.Parts.Allows(options.POS) })
			return entry, err
		})
	}
	return cmd
}

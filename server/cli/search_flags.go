package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/index"
	"github.com/polyseme/polyseme/index/embedded"
	"github.com/polyseme/polyseme/index/opensearch"
)

// openIndex opens a folder, or an OpenSearch index by its URL.
func openIndex(ctx context.Context, location string, readOnly bool) (index.Index, error) {
	if opensearch.IsURL(location) {
		return opensearch.Open(ctx, location, readOnly)
	}
	return embedded.Open(location, readOnly)
}

// synonymFlags are the flags of every command that expands queries.
type synonymFlags struct {
	lexicons lexiconFlags
	rules    string
	bulk     bool // there will be many queries
}

func (f *synonymFlags) addTo(cmd *cobra.Command) {
	f.lexicons.addTo(cmd)
	cmd.Flags().StringVar(&f.rules, "synonyms", "", "`file` of your own rules, in Solr's format")
}

// open returns a service with the thesaurus and the rules. If no thesaurus was
// named, the one installed for the language takes the place of English.
func (f *synonymFlags) open(cmd *cobra.Command, language string) (*api.Service, error) {
	f.lexicons.preferLanguage(language)
	splitter, err := f.lexicons.open(f.bulk)
	if err != nil {
		return nil, err
	}
	service := &api.Service{Splitter: splitter, Expander: expand.New(splitter)}
	if language != "" && !service.Expander.Speaks(language) {
		cmd.PrintErrf("polyseme: the thesaurus is not in the language %s, so it is not used: name one with -l\n", language)
	}
	if f.rules != "" {
		rules, err := readRules(f.rules)
		service.Rules = func() *expand.Rules { return rules }
		return service, err
	}
	return service, nil
}

// withIndex calls use with an index, read-only, and a service for its language.
func (f *synonymFlags) withIndex(cmd *cobra.Command, location string, use func(index.Index, *api.Service) error) error {
	ix, err := openIndex(cmd.Context(), location, true)
	if err != nil {
		return err
	}
	service, err := f.open(cmd, ix.Schema().Language)
	if err == nil {
		err = use(ix, service)
	}
	return errors.Join(err, ix.Close())
}

// addQueryFlags adds the flags that say how to expand. Call the result to read them.
func addQueryFlags(cmd *cobra.Command) func(text string) api.Query {
	var q api.Query
	mode := addChoice(cmd, "expand", "where alternatives come from", "senses", "all", "rules", "none")
	match := addChoice(cmd, "match", "how many of the words a hit needs", "any", "all")
	cmd.Flags().StringArrayVar(&q.Sense, "sense", nil, "use one sense of a word, as `WORD=ID`; polyseme senses shows the ids")
	cmd.Flags().StringArrayVar(&q.Off, "off", nil, "never use a sense, as `WORD=ID`, or any sense of a WORD")
	cmd.Flags().BoolVar(&q.Feedback, "feedback", false, "add words from the best documents")
	cmd.Flags().BoolVar(&q.Plain, "plain", false, "read quotes and minus signs as punctuation")
	return func(text string) api.Query {
		q.Q, q.Expand, q.Match = text, expand.Mode(*mode), *match
		return q
	}
}

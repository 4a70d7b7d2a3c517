package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/enrich"
)

func enrichCommand() *cobra.Command {
	var (
		lexicons   lexiconFlags
		dictionary dictionaryFlags
		output     destination
		into       string
		measure    bool
	)
	cmd := &cobra.Command{
		Use:   "enrich VOCABULARY",
		Short: "Suggest synonyms and translations for a SKOS or OWL vocabulary",
		Long: `Suggest synonyms and translations for a SKOS or OWL vocabulary, as
skos:altLabel statements to review and add.

The vocabulary is N-Triples, or Turtle or RDF/XML if rapper is installed
(on Debian, apt install raptor2-utils).`,
		Example: `  polyseme enrich subjects.ttl -o suggestions.nt
  polyseme enrich subjects.ttl --dictionary eng-ita.tei --into it`,
		Args: cobra.ExactArgs(1),
	}
	lexicons.addTo(cmd)
	dictionary.addTo(cmd)
	output.addTo(cmd, "-")
	cmd.Flags().StringVar(&into, "into", "", "`code` of the dictionary's second language")
	cmd.Flags().BoolVar(&measure, "measure", false, "hide the alternative labels, and count how many are suggested again")
	cmd.MarkFlagsRequiredTogether("dictionary", "into")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		tag, err := parseLanguage("into", into)
		inputs := slices.Concat(args, lexicons.files(), dictionary.files())
		if err := cmp.Or(err, output.check(inputs...)); err != nil {
			return err
		}
		concepts, err := readVocabulary(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		var o enrich.Options
		if o.Splitter, err = lexicons.open(true); err != nil {
			return err
		}
		if o.Translator, err = dictionary.open(); err != nil {
			return err
		} else if o.Translator != nil {
			o.Into = tag.String()
		}
		o.Language = o.Splitter.Lexicon().Language()
		if err := o.Check(concepts); err != nil {
			return inFile(args[0], err)
		} else if measure {
			return output.write(cmd, measureEnrichment(concepts, o))
		}
		suggestions := enrich.Suggest(concepts, o)
		cmd.PrintErrf("%s: %d concepts, %d senses suggested\n", args[0], len(concepts), len(suggestions))
		data, err := enrich.Statements(suggestions)
		if err != nil {
			return err
		}
		return output.write(cmd, data)
	}
	return cmd
}

func measureEnrichment(concepts []*enrich.Concept, o enrich.Options) []byte {
	results, hidden := enrich.Measure(concepts, o)
	b := fmt.Appendf(nil, "%d concepts, %d labels hidden\n%-14s %9s %6s %10s %7s\n",
		len(concepts), hidden, "", "suggested", "found", "precision", "recall")
	for _, r := range results {
		percent := func(of int) float64 { return 100 * float64(r.Found) / float64(max(of, 1)) }
		b = fmt.Appendf(b, "%-14s %9d %6d %9.1f%% %6.1f%%\n", r.Method, r.Suggested, r.Found, percent(r.Suggested), percent(hidden))
	}
	return b
}

// rapperSyntaxes are the files that rapper turns into N-Triples, by their ending.
var rapperSyntaxes = map[string]string{".ttl": "turtle", ".n3": "turtle", ".rdf": "rdfxml", ".xml": "rdfxml", ".owl": "rdfxml", ".rdfs": "rdfxml"}

func readVocabulary(ctx context.Context, path string) ([]*enrich.Concept, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	syntax, ok := rapperSyntaxes[filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz"))]
	if !ok {
		return enrich.Read(path, file)
	}
	source, err := dict.ReadAll(path, file)
	if err != nil {
		return nil, err
	}
	if start := bytes.TrimSpace(source); bytes.HasPrefix(start, []byte("@")) { // .owl may be Turtle too
		syntax = "turtle"
	}
	base := url.URL{Scheme: "file", Path: "/" + filepath.Base(path)}
	rapper := exec.CommandContext(ctx, "rapper", "-q", "-f", "noNet", "-f", "noFile", "-i", syntax, "-o", "ntriples", "-", base.String())
	rapper.Stdin = bytes.NewReader(source)
	triples, err := rapper.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		cause, _, _ := strings.Cut(string(exit.Stderr), "\n")
		return nil, fmt.Errorf("%s: %s", path, cause)
	} else if err != nil {
		return nil, fmt.Errorf("%s: Turtle and RDF/XML need rapper (on Debian, apt install raptor2-utils); or give N-Triples: %w", path, err)
	}
	return enrich.Read(path, bytes.NewReader(triples))
}

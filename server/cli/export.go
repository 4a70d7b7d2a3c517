package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/language"

	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/core/export"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/synset"
	"github.com/polyseme/polyseme/core/text"
	"github.com/polyseme/polyseme/index"
)

var (
	synsetFormats = []string{"lmf", "skos", "jsonl"}
	ruleFormats   = []string{"solr", "elasticsearch", "meilisearch", "typesense"}
	baseIRI       = regexp.MustCompile("^[A-Za-z][A-Za-z0-9+.-]*:[^\\x00-\\x20<>\"{}|^`\\\\]*$")
)

func exportFormats() []string { return slices.Concat([]string{"mythes"}, synsetFormats, ruleFormats) }

// elasticsearchRules is the default limit on a synonym set.
const elasticsearchRules = 100_000

type exportFlags struct {
	lexicons   lexiconFlags
	output     destination
	to, index  string
	code, base string
	language   language.Tag
}

func exportCommand() *cobra.Command {
	var f exportFlags
	cmd := &cobra.Command{
		Use:   "export --to FORMAT -o FILE",
		Short: "Split a whole lexicon, and write it as a thesaurus, synsets or search rules",
		Long: `Split a whole lexicon, and write it in another format:

  a thesaurus   mythes (FILE.dat, and FILE.idx beside it)
  synsets       ` + strings.Join(synsetFormats, ", ") + `
  search rules  ` + strings.Join(ruleFormats, ", "),
		Example: `  polyseme export -l fr --to mythes -o th_fr_FR_v2.dat
  polyseme export -l words.txt --edits words.edits --to lmf --language en -o words.xml
  polyseme export --to solr --index products -o synonyms.txt`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	f.lexicons.addTo(cmd)
	f.output.addTo(cmd, "-")
	cmd.Flags().StringVar(&f.to, "to", "", "`format` to write")
	cmd.Flags().StringVar(&f.index, "index", "", "keep only the senses that this `index` uses; for search rules")
	cmd.Flags().StringVar(&f.code, "language", "", "`code` of the lexicon's language, if its sources do not say")
	cmd.Flags().StringVar(&f.base, "base", "urn:polyseme:synset:", "`IRI` that those of SKOS concepts start with")
	suggest(cmd, "to", exportFormats())
	return cmd
}

func (f *exportFlags) check() (err error) {
	switch {
	case !slices.Contains(exportFormats(), f.to):
		return usageErrorf("--to needs a format: %s", strings.Join(exportFormats(), ", "))
	case f.to == "mythes" && !strings.HasSuffix(string(f.output), ".dat"):
		return usageErrorf("a thesaurus is two files: give -o a name that ends in .dat")
	case f.index != "" && !slices.Contains(ruleFormats, f.to):
		return usageErrorf("--index is for search rules: %s", strings.Join(ruleFormats, ", "))
	case !baseIRI.MatchString(f.base):
		return usageErrorf("--base needs an absolute IRI, such as https://example.org/words/")
	}
	f.language, err = parseLanguage("language", f.code)
	return cmp.Or(err, f.output.check(f.lexicons.files()...))
}

func (f *exportFlags) run(cmd *cobra.Command) error {
	if err := f.check(); err != nil {
		return err
	}
	var documents *collection
	if f.index != "" {
		ix, err := openIndex(cmd.Context(), f.index, true)
		if err != nil {
			return err
		}
		defer ix.Close()
		view, err := ix.View(cmd.Context(), index.Scope{})
		if err != nil {
			return err
		}
		defer view.Close()
		documents = &collection{view, ix.Schema().Analyzer()}
		if code := documents.analyzer.Language(); len(f.lexicons.names) == 0 && code != "none" {
			f.lexicons.names = []string{code} // a search can do without that thesaurus, but rules cannot
		}
	}
	splitter, err := f.lexicons.open(true)
	if err != nil {
		return err
	}
	l := splitter.Lexicon()
	entries, err := splitAll(splitter)
	switch {
	case err != nil:
		return err
	case f.to == "mythes":
		return f.writeThesaurus(cmd, entries)
	case slices.Contains(synsetFormats, f.to):
		return f.writeSynsets(cmd, l, entries)
	case documents == nil:
		return f.writeRules(cmd, export.Rules(entries))
	}
	rules, err := export.RulesInUse(cmd.Context(), entries, l, documents.analyzer, documents)
	if err != nil {
		return err
	}
	return f.writeRules(cmd, rules)
}

// splitAll is [export.Entries] with a progress bar.
func splitAll(splitter *sense.Splitter) (iter.Seq[sense.Entry], error) {
	entries, n, err := export.Entries(splitter)
	return func(yield func(sense.Entry) bool) {
		progress := newProgress(int64(n), "splitting")
		for e := range entries {
			if _ = progress.Add(1); !yield(e) { // a bar that cannot be drawn does no harm
				return
			}
		}
	}, err
}

// A collection is an index as [export.RulesInUse] sees it.
type collection struct {
	index.View
	analyzer *text.Analyzer
}

func (c *collection) Together(ctx context.Context, a, b *expand.Phrase) (int, error) {
	var q expand.Query
	for _, p := range []*expand.Phrase{a, b} {
		q.Groups = append(q.Groups, expand.Group{Role: expand.Must, Weight: 1, Choices: []expand.Choice{{Phrase: p, Weight: 1}}})
	}
	_, total, err := c.Search(ctx, &q, index.Page{})
	return total, err
}

// writeThesaurus stores the index aside first, so that a full disk cannot leave it with the wrong text.
func (f *exportFlags) writeThesaurus(cmd *cobra.Command, entries iter.Seq[sense.Entry]) error {
	dat, idx, leftOut := export.MyThes(entries)
	if leftOut > 0 {
		cmd.PrintErrf("left out %d words that have a bar in them or would make a line too long for LibreOffice\n", leftOut)
	}
	final := strings.TrimSuffix(string(f.output), ".dat") + ".idx"
	aside := fmt.Sprintf("%s.%d", final, os.Getpid())
	defer os.Remove(aside)
	if err := cmp.Or(destination(final).check(), destination(aside).write(cmd, idx)); err != nil {
		return err
	}
	if err := f.output.write(cmd, dat); err != nil {
		return err
	}
	return os.Rename(aside, final)
}

func (f *exportFlags) writeSynsets(cmd *cobra.Command, l *lexicon.Lexicon, entries iter.Seq[sense.Entry]) error {
	if f.language == language.Und {
		f.language = language.Make(l.Language())
	}
	r := export.Resource{Synsets: synset.Join(l, entries), Language: f.language, DefinitionLanguage: f.language, Sources: l.Sources()}
	switch {
	case len(r.Synsets) == 0:
		return errors.New("the lexicon has no synonyms to make synsets of")
	case f.to == "lmf":
		return f.output.write(cmd, r.LMF())
	case f.to == "skos":
		return f.output.write(cmd, r.SKOS(f.base))
	}
	return f.output.write(cmd, r.JSONL())
}

func (f *exportFlags) writeRules(cmd *cobra.Command, rules []export.Rule) error {
	cmd.PrintErrf("%d rules; each unites the senses of its word, since engines have no field for a sense\n", len(rules))
	switch f.to {
	case "elasticsearch":
		if len(rules) > elasticsearchRules {
			cmd.PrintErrf("Elasticsearch takes %d rules in a set by default: narrow them with --index\n", elasticsearchRules)
		}
		return f.output.write(cmd, export.Elasticsearch(rules))
	case "meilisearch":
		data, leftOut := export.Meilisearch(rules)
		if leftOut > 0 {
			cmd.PrintErrf("left out %d synonyms that are past Meilisearch's limits\n", leftOut)
		}
		return f.output.write(cmd, data)
	case "typesense":
		return f.output.write(cmd, export.Typesense(rules))
	}
	return f.output.write(cmd, export.Solr(rules))
}

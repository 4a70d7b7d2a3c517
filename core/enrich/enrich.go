// Package enrich suggests synonyms and translations for the concepts of a SKOS
// or OWL vocabulary, from the sense of each label that fits the concept's
// neighbours: Pazienza and Stellato's linguistic enrichment of ontologies.
package enrich

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gonum.org/v1/gonum/graph/formats/rdf"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/text"
)

// Options say where suggestions come from.
type Options struct {
	Splitter   *sense.Splitter
	Language   string            // of the thesaurus, as ISO 639-1; labels in another are passed over
	Translator *sense.Translator // nil for no translations
	Into       string            // the language of the translations
}

// A Suggestion is the words of one sense of a label.
type Suggestion struct {
	Concept *Concept
	Label   string
	Sense   string // that sense's label
	Words   []Label
}

// Suggest returns suggestions in the concepts' order. A label with several
// senses gets none unless its surroundings favour one. A word that already
// labels any concept is never suggested.
func Suggest(concepts []*Concept, o Options) []Suggestion {
	e := newEnricher(concepts, o)
	return e.suggest(e.fitting)
}

// A choice is the senses of a concept's label, in the thesaurus or the bilingual dictionary.
type choice struct {
	concept   *Concept
	label     string
	senses    []sense.Sense
	signature func(*sense.Sense) bag
	hints     []string // words known to mean the concept
}

type chooser func(choice) []sense.Sense

type enricher struct {
	Options
	concepts []*Concept
	analyzer *text.Analyzer
	inUse    map[Label]bool // by key
	terms    map[*Concept][]string
	mentions map[string]int // by term: the concepts that have it
}

func newEnricher(concepts []*Concept, o Options) *enricher {
	e := &enricher{Options: o, concepts: concepts, inUse: map[Label]bool{}, terms: map[*Concept][]string{}, mentions: map[string]int{}}
	e.analyzer, _ = text.AnalyzerFor(o.Language)
	for _, c := range concepts {
		for _, l := range slices.Concat(c.Labels, c.Alternatives) {
			if e.inUse[e.key(l)] = true; e.understands(l) {
				e.terms[c] = append(e.terms[c], e.termsOf(l.Text)...)
			}
		}
		slices.Sort(e.terms[c])
		e.terms[c] = slices.Compact(e.terms[c])
		for _, term := range e.terms[c] {
			e.mentions[term]++
		}
	}
	return e
}

func primary(tag string) string {
	language, _, _ := strings.Cut(strings.ToLower(tag), "-")
	return language
}

func (o Options) understands(l Label) bool {
	return l.Language == "" || o.Language == "" || primary(l.Language) == o.Language
}

// Check refuses a vocabulary that has no preferred label in the thesaurus's language.
func (o Options) Check(concepts []*Concept) error {
	if !slices.ContainsFunc(concepts, func(c *Concept) bool { return slices.ContainsFunc(c.Labels, o.understands) }) {
		return fmt.Errorf("no label is in the thesaurus's language, %s: name another with -l", o.Language)
	}
	return nil
}

// key is the same for labels that differ only in case, hyphens and inflection.
func (e *enricher) key(l Label) Label {
	if !e.understands(l) || l.Language != "" && primary(l.Language) == primary(e.Into) {
		return Label{text.Fold(l.Text), primary(l.Language)}
	}
	var terms []string
	for _, t := range e.analyzer.Tokens(l.Text) {
		terms = append(terms, t.Term)
	}
	return Label{Text: strings.Join(terms, " ")}
}

func (e *enricher) suggest(choose chooser) []Suggestion {
	var suggestions []Suggestion
	for _, c := range e.concepts {
		offered := map[Label]bool{}
		offer := func(label Label, senses []sense.Sense, language string) (words []string) {
			for _, s := range senses {
				suggestion := Suggestion{Concept: c, Label: label.Text, Sense: s.Label}
				for _, word := range s.Words {
					l := Label{casedLike(label.Text, word), language}
					if key := e.key(l); s.Relation == "" && !e.inUse[key] && !offered[key] {
						suggestion.Words, offered[key] = append(suggestion.Words, l), true
					}
				}
				if words = append(words, s.Words...); len(suggestion.Words) > 0 {
					suggestions = append(suggestions, suggestion)
				}
			}
			return words
		}
		for _, label := range c.Labels {
			if !e.understands(label) {
				continue
			}
			// A label that cannot be looked up has no senses, and so gets no suggestions.
			entry, _ := e.Splitter.Split(label.Text, sense.Options{Exact: true})
			synonyms := offer(label, choose(choice{c, label.Text, nouns(entry.Senses), e.signature, nil}), label.Language)
			if e.Translator != nil {
				entry, _ = e.Translator.Split(label.Text, sense.Auto)
				offer(label, choose(choice{c, label.Text, nouns(entry.Senses), e.backSignature, synonyms}), e.Into)
			}
		}
	}
	return suggestions
}

// nouns keeps the senses that may be nouns, as concepts mostly are, unless there are none.
func nouns(senses []sense.Sense) []sense.Sense {
	isOther := func(s sense.Sense) bool { return !s.Parts.Allows(lexicon.Noun) }
	if kept := slices.DeleteFunc(slices.Clone(senses), isOther); len(kept) > 0 {
		return kept
	}
	return senses
}

// casedLike gives a word in lower case a capital, if the label starts with one.
func casedLike(label, word string) string {
	first, _ := utf8.DecodeRuneInString(label)
	r, size := utf8.DecodeRuneInString(word)
	if !unicode.IsUpper(first) || word != strings.ToLower(word) {
		return word
	}
	return string(unicode.ToTitle(r)) + word[size:]
}

// Statements writes suggestions as skos:altLabel statements in N-Triples, which
// is also Turtle. A comment before each group names the label and its sense.
func Statements(suggestions []Suggestion) ([]byte, error) {
	var b bytes.Buffer
	for _, s := range suggestions {
		subject, err := rdf.NewIRITerm(s.Concept.IRI)
		if err != nil {
			return nil, fmt.Errorf("%q: %w", s.Concept.IRI, err)
		}
		fmt.Fprintf(&b, "# %q in the sense %q\n", s.Label, s.Sense)
		for _, w := range s.Words {
			object, err := rdf.NewLiteralTerm(w.Text, strings.TrimSuffix("@"+w.Language, "@"))
			if err != nil {
				return nil, fmt.Errorf("%q: %w", w.Text, err)
			}
			fmt.Fprintf(&b, "%s <%saltLabel> %s .\n", subject.Value, skos, object.Value)
		}
	}
	return b.Bytes(), nil
}

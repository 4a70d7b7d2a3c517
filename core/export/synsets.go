package export

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/synset"
	"github.com/polyseme/polyseme/core/text"
)

// A Resource is a list of synsets, with what their formats say about the whole.
type Resource struct {
	Synsets            []synset.Synset
	Language           language.Tag
	DefinitionLanguage language.Tag
	Sources            []lexicon.Source
}

func (r *Resource) title() string {
	var names []string
	for _, s := range r.Sources {
		names = append(names, s.Name)
	}
	return text.Squeeze("Made by polyseme from " + strings.Join(names, ", "))
}

const terms = "The terms of its sources apply"

func (r *Resource) notices() string {
	var notices []string
	for _, s := range r.Sources {
		notices = append(notices, s.Notice)
	}
	return strings.TrimSpace(strings.Join(notices, "\n"))
}

// ids returns the synsets' ids, made distinct and safe in XML names and addresses.
func (r *Resource) ids() []string {
	ids, taken := make([]string, len(r.Synsets)), make(map[string]bool, len(r.Synsets))
	for i, s := range r.Synsets {
		ids[i] = strings.Map(func(c rune) rune {
			if 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '-' {
				return c
			}
			return '_'
		}, s.ID)
		if taken[ids[i]] || ids[i] == "" {
			ids[i] += "." + strconv.Itoa(i)
		}
		taken[ids[i]] = true
	}
	return ids
}

func rounded(confidence float64) float64 { return math.Round(100*confidence) / 100 }

// JSONL writes one synset a line.
func (r *Resource) JSONL() []byte {
	type line struct {
		ID         string              `json:"id"`
		POS        string              `json:"pos,omitempty"`
		Words      []string            `json:"words"`
		Confidence float64             `json:"confidence"`
		Definition string              `json:"definition,omitempty"`
		Relations  map[string][]string `json:"relations,omitempty"`
	}
	var b bytes.Buffer
	ids := r.ids()
	for i, s := range r.Synsets {
		l := line{ID: ids[i], POS: s.POS.String(), Definition: s.Definition, Relations: map[string][]string{}}
		for _, w := range s.Words {
			l.Words, l.Confidence = append(l.Words, w.Text), l.Confidence+w.Confidence/float64(len(s.Words))
		}
		for _, link := range s.Links {
			l.Relations[link.Relation.String()] = append(l.Relations[link.Relation.String()], ids[link.To])
		}
		l.Confidence = rounded(l.Confidence)
		b.WriteString(toJSON(l) + "\n")
	}
	return b.Bytes()
}

// Tab writes the rows of the Open Multilingual Wordnet, with a fourth column for the confidence.
func (r *Resource) Tab() []byte {
	var b bytes.Buffer
	base, _, _ := r.Language.Raw()
	fmt.Fprintf(&b, "# %s\t%s\t-\t%s\n", r.title(), base.ISO3(), terms)
	for i, id := range r.ids() {
		for _, w := range r.Synsets[i].Words {
			fmt.Fprintf(&b, "%s\t%s:lemma\t%s\t%.2f\n", id, base.ISO3(), w.Text, w.Confidence)
		}
	}
	return b.Bytes()
}

// SKOS writes a concept scheme in Turtle. A concept's address is base and its id.
func (r *Resource) SKOS(base string) []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n@prefix dct: <http://purl.org/dc/terms/> .\n\n")
	fmt.Fprintf(&b, "<%s> a skos:ConceptScheme ;\n  dct:title %s ;\n  dct:rights %s .\n",
		base, literal(r.title(), language.Und), literal(cmp.Or(r.notices(), terms), language.Und))
	ids := r.ids()
	for i, s := range r.Synsets {
		fmt.Fprintf(&b, "\n<%s%s> a skos:Concept ;\n  skos:inScheme <%[1]s>", base, ids[i])
		property := "prefLabel"
		for _, w := range s.Words {
			fmt.Fprintf(&b, " ;\n  skos:%s %s", property, literal(w.Text, r.Language))
			property = "altLabel"
		}
		if s.Definition != "" {
			fmt.Fprintf(&b, " ;\n  skos:definition %s", literal(s.Definition, r.DefinitionLanguage))
		}
		for _, link := range s.Links {
			if property := skosProperty(link.Relation); property != "" {
				fmt.Fprintf(&b, " ;\n  skos:%s <%s%s>", property, base, ids[link.To])
			}
		}
		b.WriteString(" .\n")
	}
	return b.Bytes()
}

func skosProperty(r lexicon.Relation) string {
	switch r {
	case lexicon.Broader, lexicon.InstanceOf:
		return "broader"
	case lexicon.Narrower, lexicon.Instance:
		return "narrower"
	case lexicon.Similar, lexicon.Related:
		return "related"
	}
	return ""
}

// literal quotes text for Turtle, which has every escape that Go's JSON writes.
func literal(s string, l language.Tag) string {
	if l == language.Und {
		return toJSON(s)
	}
	return toJSON(s) + "@" + l.String()
}

package enrich

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"strings"

	"gonum.org/v1/gonum/graph/formats/rdf"

	"github.com/polyseme/polyseme/core/dict"
)

const (
	skos = "http://www.w3.org/2004/02/skos/core#"
	rdfs = "http://www.w3.org/2000/01/rdf-schema#"
	owl  = "http://www.w3.org/2002/07/owl#"
	isA  = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
)

// A Concept is a SKOS concept, or an OWL or RDFS class.
type Concept struct {
	IRI          string
	Labels       []Label // the preferred ones
	Alternatives []Label
	Notes        []Label // definitions and comments

	Broader, Narrower, Related []*Concept

	declared, deprecated bool
}

// A Label is text in a language.
type Label struct {
	Text     string
	Language string // a BCP 47 tag, or ""
}

// Read reads the concepts of a vocabulary in N-Triples or N-Quads, gzipped or
// not, in order of first mention. One with no label is named by the end of its IRI.
func Read(name string, r io.Reader) ([]*Concept, error) {
	v := vocabulary{byIRI: map[string]*Concept{}}
	if err := dict.ReadLines(name, r, v.readStatement); err != nil {
		return nil, err
	}
	var concepts []*Concept
	for _, c := range v.order {
		if !c.declared || c.deprecated {
			continue
		}
		if len(c.Labels) == 0 {
			local := c.IRI[strings.LastIndexAny(c.IRI, "#/:")+1:]
			c.Labels = []Label{{Text: strings.ReplaceAll(camelCase.ReplaceAllString(local, "$1 $2"), "_", " ")}}
		}
		concepts = append(concepts, c)
	}
	if len(concepts) == 0 {
		return nil, fmt.Errorf("%s: it holds no SKOS concepts and no OWL classes", name)
	}
	return concepts, nil
}

var camelCase = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)

type vocabulary struct {
	byIRI map[string]*Concept
	order []*Concept
}

func (v *vocabulary) concept(iri string) *Concept {
	if v.byIRI[iri] == nil {
		v.byIRI[iri] = &Concept{IRI: iri}
		v.order = append(v.order, v.byIRI[iri])
	}
	return v.byIRI[iri]
}

func (v *vocabulary) readStatement(line string) error {
	if line = strings.TrimSpace(line); line[0] == '#' {
		return nil
	}
	s, err := rdf.ParseNQuad(line)
	if err != nil {
		return fmt.Errorf("this line is not N-Triples: %w", err)
	}
	subject, _, subjectKind, err1 := s.Subject.Parts()
	property, _, _, err2 := s.Predicate.Parts()
	object, qualifier, objectKind, err3 := s.Object.Parts()
	if err := cmp.Or(err1, err2, err3); err != nil || subjectKind != rdf.IRI { // a statement elsewhere cannot name a blank node
		return err
	}
	switch c := v.concept(subject); objectKind {
	case rdf.Literal:
		language, _ := strings.CutPrefix(qualifier, "@")
		if language == qualifier { // a data type
			language = ""
		}
		c.describe(property, Label{object, language})
	case rdf.IRI:
		v.link(c, property, object)
	}
	return nil
}

func (c *Concept) describe(property string, l Label) {
	switch property {
	case skos + "prefLabel":
		c.declared = true
		fallthrough
	case rdfs + "label":
		c.Labels = append(c.Labels, l)
	case skos + "altLabel", skos + "hiddenLabel":
		c.Alternatives = append(c.Alternatives, l)
	case skos + "definition", skos + "scopeNote", rdfs + "comment":
		c.Notes = append(c.Notes, l)
	case owl + "deprecated":
		c.deprecated = l.Text == "true"
	}
}

func (v *vocabulary) link(c *Concept, property, object string) {
	switch property {
	case isA:
		c.declared = c.declared || object == skos+"Concept" || object == owl+"Class" || object == rdfs+"Class"
	case skos + "narrower":
		v.link(v.concept(object), skos+"broader", c.IRI)
	case skos + "broader", rdfs + "subClassOf":
		parent := v.concept(object)
		c.Broader, parent.Narrower, c.declared = append(c.Broader, parent), append(parent.Narrower, c), true
	case skos + "related", owl + "equivalentClass", owl + "disjointWith":
		other := v.concept(object)
		c.Related, other.Related = append(c.Related, other), append(other.Related, c)
	}
}

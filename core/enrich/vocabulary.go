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
	xl   = "http://www.w3.org/2008/05/skos-xl#"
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
	v := vocabulary{byIRI: map[string]*Concept{}, forms: map[string]Label{}}
	if err := dict.ReadLines(name, r, v.readStatement); err != nil {
		return nil, err
	}
	for _, l := range v.labellings {
		if form, ok := v.forms[l.label]; ok {
			l.concept.describe(l.property, form)
		}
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

	// In SKOS-XL a label is a resource, whose text may come later in the file.
	forms      map[string]Label
	labellings []labelling
}

type labelling struct {
	concept         *Concept
	property, label string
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
	if err := cmp.Or(err1, err2, err3); err != nil {
		return err
	}
	literal := Label{Text: object}
	if language, ok := strings.CutPrefix(qualifier, "@"); ok { // rather than a data type
		literal.Language = language
	}
	switch name, isXL := strings.CutPrefix(property, xl); {
	case property == xl+"literalForm":
		v.forms[s.Subject.Value] = literal
	case subjectKind != rdf.IRI: // a statement elsewhere cannot name a blank node
	case isXL:
		v.labellings = append(v.labellings, labelling{v.concept(subject), skos + name, s.Object.Value})
	case objectKind == rdf.Literal:
		v.concept(subject).describe(property, literal)
	case objectKind == rdf.IRI:
		v.link(v.concept(subject), property, object)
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

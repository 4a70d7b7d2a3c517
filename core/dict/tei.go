package dict

import (
	"cmp"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
)

func isTEI(p *sample) bool { return p.startsWith("<?xml") || p.startsWith("<TEI") }

// readTEI reads a FreeDict dictionary in TEI P5.
func readTEI(s *source) error {
	s.about.Language = freeDictLanguage(s.about.Name)
	return s.eachElement([]string{"entry", "titleStmt", "availability"}, func(e *element) {
		switch e.Name.Local {
		case "titleStmt":
			s.addNotice(e.first("title").String())
		case "availability":
			s.addNotice(e.String())
		case "entry":
			var heads []string
			for orth := range e.all("form", "orth") {
				heads = append(heads, orth.String())
			}
			s.addTranslations(slices.DeleteFunc(heads, func(h string) bool { return h == "" }), teiSenses(nil, e, 0))
		}
	})
}

// teiSenses appends a meaning for e and for each sense within it that has translations.
func teiSenses(meanings []lexicon.Meaning, e *element, pos lexicon.POS) []lexicon.Meaning {
	m := lexicon.Meaning{
		POS:   cmp.Or(posOf(e.first("gramGrp", "pos").String()), pos),
		Gloss: cmp.Or(e.first("def").String(), e.first("sense", "def").String()),
	}
	for cit := range e.all("cit") {
		if kind := cit.attr("type"); kind != "trans" && kind != "translation" {
			continue
		}
		usage := strings.Trim(cit.first("usg").String(), "[]")
		for quote := range cit.all("quote") {
			if t := parseTerm(quote.String()); t.Text != "" {
				t.Marks = joinMarks(t.Marks, usage)
				m.Terms = append(m.Terms, t)
			}
		}
	}
	meanings = append(meanings, m)
	for _, child := range e.children {
		if name := child.Name.Local; name == "sense" || name == "hom" {
			meanings = teiSenses(meanings, child, m.POS)
		}
	}
	return meanings
}

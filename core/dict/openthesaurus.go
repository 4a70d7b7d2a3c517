package dict

import (
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
)

func isOpenThesaurus(p *sample) bool {
	return p.startsWith("# OpenThesaurus") || strings.Contains(p.name, "openthesaurus") && p.separatedBy(";")
}

// readOpenThesaurus reads OpenThesaurus's text export, one set a line: "Auto;Karre (ugs.);Wagen".
func readOpenThesaurus(s *source) error {
	if s.sample().startsWith("# OpenThesaurus - German") {
		s.about.Language = "de"
	}
	var terms []lexicon.Term
	return s.eachLine(func(line string) error {
		if isComment(line) {
			if s.report.Meanings == 0 {
				s.addNotice(strings.TrimLeft(line, "# "))
			}
			return nil
		}
		terms = terms[:0]
		for word := range splitOutsideBrackets(line, ";") {
			terms = append(terms, parseTerm(word))
		}
		s.addSet(lexicon.Meaning{Terms: terms})
		return nil
	})
}

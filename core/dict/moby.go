package dict

import (
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
)

// isMoby knows the thesaurus by its first entry, or by its name.
func isMoby(p *sample) bool {
	return p.startsWith("a cappella,abbandono,") || (p.named("moby") || p.named("mthesaur")) && p.separatedBy(",")
}

// readMoby reads the format of Grady Ward's Moby Thesaurus: head,word,word.
func readMoby(s *source) error {
	s.about.Language = "en"
	var terms []lexicon.Term
	return s.eachLine(func(line string) error {
		if isComment(line) {
			return nil
		}
		head, list, _ := strings.Cut(line, ",")
		terms = appendList(terms[:0], list)
		return s.addList(head, terms)
	})
}

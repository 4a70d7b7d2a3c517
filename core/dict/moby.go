package dict

import (
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
)

func isMoby(start []string) bool {
	return len(start) > 0 && !slices.ContainsFunc(start, func(line string) bool {
		return !strings.Contains(line, ",") || strings.Contains(line, ":")
	})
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

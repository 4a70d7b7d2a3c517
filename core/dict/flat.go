package dict

import (
	"errors"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
)

func isFlatEntry(line string) bool {
	return strings.Contains(line, ": ") && !strings.Contains(line, "\t")
}

// readFlat reads Pazienza and Stellato's flat resource, one entry a line:
//
//	plane: airplane, flat, level
//
// Semicolons and tabs separate words as commas do, the list may stand in
// braces as in the paper, and a line that starts with # is a comment.
func readFlat(s *source) error {
	var terms []lexicon.Term
	return s.eachLine(func(line string) error {
		if isComment(line) {
			return nil
		}
		head, list, ok := strings.Cut(line, ": ")
		if !ok {
			head, list, ok = strings.Cut(line, ":")
		}
		if !ok {
			return errors.New(`no colon: an entry looks like "plane: airplane, flat, level"`)
		}
		if list = strings.TrimSpace(list); strings.HasPrefix(list, "{") {
			list = strings.Trim(list, "{}")
		}
		terms = appendList(terms[:0], list)
		return s.addList(head, terms)
	})
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }

func appendList(terms []lexicon.Term, list string) []lexicon.Term {
	for word := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ';' || r == '\t' }) {
		if word = strings.TrimSpace(word); word != "" {
			terms = append(terms, lexicon.Term{Text: word})
		}
	}
	return terms
}

// addList adds a head with an unsplit list.
func (s *source) addList(head string, terms []lexicon.Term) error {
	switch {
	case strings.TrimSpace(head) == "":
		return errors.New("the entry has no head word")
	case len(terms) == 0:
		s.skip("the entry lists no words")
	default:
		s.add(lexicon.Meaning{Flat: true, Heads: []lexicon.Head{{Text: head}}, Terms: terms})
	}
	return nil
}

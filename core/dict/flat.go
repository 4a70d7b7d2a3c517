package dict

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
)

// headMarks are what people write after a head word in place of a colon.
var headMarks = []string{"：", " = ", " - ", " – ", " — ", " → ", " -> "}

func isFlatEntry(line string) bool {
	first, _, _ := strings.Cut(strings.ReplaceAll(line, ";", ","), ",")
	marked := slices.ContainsFunc(headMarks, func(mark string) bool { return strings.Contains(first, mark) })
	return (marked || strings.Contains(line, ": ")) && !strings.Contains(line, "\t")
}

// readFlat reads Pazienza and Stellato's flat resource, one entry a line:
//
//	plane: airplane, flat, level
//
// The list may stand in braces, as in the paper, or in square brackets, and a
// line that starts with # is a comment.
func readFlat(s *source) error {
	var terms []lexicon.Term
	marks := slices.Concat([]string{": "}, headMarks, []string{":"})
	return s.eachLine(func(line string) error {
		if isComment(line) {
			return nil
		}
		i := slices.IndexFunc(marks, func(mark string) bool { return strings.Contains(line, mark) })
		if i < 0 {
			return errors.New(`no colon: an entry looks like "plane: airplane, flat, level"`)
		}
		head, list, _ := strings.Cut(line, marks[i])
		if list = strings.TrimSpace(list); strings.HasPrefix(list, "{") {
			list = strings.Trim(list, "{}")
		} else if strings.HasPrefix(list, "[") && strings.IndexByte(list, ']') == len(list)-1 {
			list = list[1 : len(list)-1]
		}
		terms = appendList(terms[:0], list)
		return s.addList(head, terms)
	})
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }

// wordSeparators part the words of a list, in Latin, Chinese and Arabic writing.
const wordSeparators = ",;|\t\n，、；،؛"

// appendList appends the words of a list, with their marks.
func appendList(terms []lexicon.Term, list string) []lexicon.Term {
	for word := range splitOutsideBrackets(list, wordSeparators) {
		terms = append(terms, parseTerm(word))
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
		s.addEntry(head, lexicon.Meaning{Flat: true, Terms: terms})
	}
	return nil
}

// addEntry adds a meaning under a head, which may say its part of speech or its
// sense in brackets: "big (adj.)", "bank (of a river)".
func (s *source) addEntry(head string, m lexicon.Meaning) {
	t := parseTerm(head)
	if pos := posOf(t.Marks); pos != 0 {
		m.POS = cmp.Or(m.POS, pos)
	} else if t.Marks != "" {
		m.Gloss, m.Flat = cmp.Or(m.Gloss, t.Marks), false
	}
	m.Heads = []lexicon.Head{{Text: t.Text}}
	s.add(m)
}

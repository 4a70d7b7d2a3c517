package sense

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/polyseme/polyseme/core/text"
)

// largeSense is the number of words from which one alone is too little to name a sense.
const largeSense = 6

// label names each sense by its best word. It takes a second if the sense is
// large or has no synonym, or if a sibling has the first word too.
func (s *Splitter) label(head string, senses []Sense) {
	for i := range senses {
		sense := &senses[i]
		taken := func(label string) bool {
			return slices.ContainsFunc(senses[:i], func(earlier Sense) bool { return earlier.Label == label })
		}
		isShared := func(m Member) bool {
			for k := range senses {
				if k != i && senses[k].has(m.Word) && m.Word != absent {
					return true
				}
			}
			return false
		}
		switch members := sense.Members; {
		case len(members) == 0:
			sense.Label = head
		case len(members) >= largeSense && members[0].Unsure:
			sense.Label = "other words"
		case len(members) == 1 || len(members) < largeSense && !isShared(members[0]) && !sense.isStandIn():
			sense.Label = members[0].Text
		default:
			// The second word should say something new, and what no sibling says.
			best := -1
			for _, m := range members[1:min(len(members), largeSense)] {
				label, merit := members[0].Text+", "+m.Text, 0
				for _, good := range []bool{!taken(label), !m.Unsure, !sameRoot(members[0].Text, m.Text), s.isFamiliar(m.Word), !isShared(m)} {
					if merit *= 2; good {
						merit++
					}
				}
				if merit > best {
					sense.Label, best = label, merit
				}
			}
		}
		sense.ID = Slug(sense.Label)
		sense.distinguish(senses[:i], sense.POS)
	}
}

// sameRoot reports whether two words start alike, or one holds the other.
func sameRoot(a, b string) bool {
	const root = 4
	return strings.Contains(a, b) || strings.Contains(b, a) || len(a) >= root && strings.HasPrefix(b, a[:root])
}

// distinguish adds a qualifier, or failing that a number, to a label or id that an earlier sense has.
func (s *Sense) distinguish(earlier []Sense, qualifier string) {
	label, id := s.Label, s.ID
	for n := 2; ; n++ {
		k := slices.IndexFunc(earlier, func(e Sense) bool { return e.Label == s.Label || e.ID == s.ID })
		if k < 0 {
			return
		}
		suffix := strconv.Itoa(n)
		if qualifier != "" && qualifier != earlier[k].POS {
			suffix, qualifier, n = qualifier, "", n-1
		}
		s.Label, s.ID = label+" ("+suffix+")", id+"-"+Slug(suffix)
	}
}

// Slug keeps the letters and digits of a label, so that an id needs no quoting.
func Slug(label string) string {
	if label != "" && !strings.ContainsFunc(label, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return label
	}
	words := strings.FieldsFunc(text.Fold(label), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
	})
	if len(words) == 0 {
		return "sense"
	}
	return strings.Join(words, "-")
}

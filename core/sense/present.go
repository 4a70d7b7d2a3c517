package sense

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/text"
)

// present orders senses and their members, and fills in what a reader sees.
func (s *Splitter) present(l *list, senses []Sense) []Sense {
	if senses == nil {
		return []Sense{}
	}
	for i := range senses {
		senses[i].Head = l.head
		s.sortMembers(senses[i].Members)
	}
	slices.SortStableFunc(senses, func(a, b Sense) int { return cmp.Compare(b.Count, a.Count) })
	for i := range senses {
		sense := &senses[i]
		sense.POS, sense.Confidence = sense.Parts.String(), math.Round(100*sense.Confidence)/100
		sense.Words = make([]string, len(sense.Members))
		for k, m := range sense.Members {
			sense.Words[k] = m.Text
			if m.Relation != lexicon.Synonym {
				sense.Relation = m.Relation.String()
			}
		}
		sense.Label = strings.Join(sense.Words[:min(2, len(sense.Words))], ", ")
		sense.ID = slug(sense.Label)
		*sense = distinguished(*sense, senses[:i])
	}
	return senses
}

func (s *Splitter) sortMembers(members []Member) {
	familiarity := func(m Member) float64 {
		if m.Word == absent {
			return 0
		}
		return s.lex.Familiarity(m.Word)
	}
	slices.SortStableFunc(members, func(a, b Member) int { return cmp.Compare(familiarity(b), familiarity(a)) })
}

// distinguished returns the sense with a label and an id that no earlier one has.
func distinguished(sense Sense, earlier []Sense) Sense {
	label, id := sense.Label, sense.ID
	for n := 2; slices.ContainsFunc(earlier, func(e Sense) bool { return e.Label == sense.Label || e.ID == sense.ID }); n++ {
		sense.Label, sense.ID = label+" ("+strconv.Itoa(n)+")", id+"-"+strconv.Itoa(n)
	}
	return sense
}

// slug keeps the letters and digits of a label, so that an id needs no quoting.
func slug(label string) string {
	return strings.Join(strings.FieldsFunc(text.Fold(label), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
	}), "-")
}

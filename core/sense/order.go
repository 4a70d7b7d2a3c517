package sense

import (
	"cmp"
	"math"
	"slices"

	"github.com/polyseme/polyseme/core/lexicon"
)

// longName is the length, in bytes, past which a word is too long to head a sense by right.
const longName = 20

// maxStandIns keeps an adjective with sixty similar words from burying its siblings.
const maxStandIns = 12

// order puts the commonest senses first, and in each the best words.
func (s *Splitter) order(l *list, senses []Sense) {
	s.followClues(l, senses)
	agreed := s.agreed(l)
	for i := range senses {
		s.orderMembers(&senses[i], agreed)
	}
	// Where no corpus counted them, a sense with more familiar words is taken to be commoner.
	weight := func(sense *Sense) (w float64) {
		for _, m := range sense.Members {
			if !m.Unsure {
				w += 0.2 + s.familiarity(m.Word)
			}
		}
		return w
	}
	slices.SortStableFunc(senses, func(a, b Sense) int {
		switch {
		case a.Count != b.Count:
			return b.Count - a.Count
		case a.Meanings != nil || b.Meanings != nil: // the source's own order, before what was found
			return min(len(b.Meanings), 1) - min(len(a.Meanings), 1)
		}
		return cmp.Compare(weight(&b), weight(&a))
	})
}

// followClues gives each count that [lexicon.Builder.AddHints] left to the sense that holds its words.
func (s *Splitter) followClues(l *list, senses []Sense) {
	if slices.ContainsFunc(senses, func(sense Sense) bool { return sense.Count > 0 }) {
		return // the senses came with their own counts
	}
	for i := range l.meanings {
		m := &l.meanings[i]
		count := m.Head(l.head).Count
		if !m.Flat || count == 0 {
			continue
		}
		for k := range senses {
			for n := range senses[k].Members {
				if member := &senses[k].Members[n]; hasWord(m.Terms, member.Word) && !member.Unsure {
					senses[k].Count, member.uses = senses[k].Count+count/len(m.Terms), member.uses+1
				}
			}
		}
	}
}

func (s *Splitter) agreed(l *list) []lexicon.Word {
	if l.head == absent {
		return nil
	}
	return s.lex.Agreed(l.head)
}

// orderMembers puts first the words that are familiar, sure to belong, and
// mostly used in this sense: "automobile" before both "machine" and "voiture".
func (s *Splitter) orderMembers(sense *Sense, agreed []lexicon.Word) {
	if len(sense.Members) < 2 {
		return
	}
	for i := range sense.Members {
		m := &sense.Members[i]
		if m.Unsure {
			continue
		}
		focus := min(1, float64(len(sense.Members))/float64(1+s.lex.Breadth(m.Word)))
		m.merit = float64(m.Fit) * (0.1 + s.familiarity(m.Word)) * math.Sqrt(math.Sqrt(focus))
		if _, ok := slices.BinarySearch(agreed, m.Word); ok {
			m.merit *= 2
		}
		if m.Marks != "" {
			m.merit /= 2
		}
		if i < sense.given {
			m.merit += 0.5
			if m.Relation != lexicon.Similar && len(m.Text) <= longName { // a synset's usual name comes first
				m.merit += 0.3 / float64(1+i)
			}
		}
		m.merit += math.Log1p(float64(m.uses)) / 2
	}
	slices.SortStableFunc(sense.Members, func(a, b Member) int { return cmp.Compare(b.merit, a.merit) })
	if sense.isStandIn() {
		sense.Members = sense.Members[:min(len(sense.Members), maxStandIns)]
	}
}

// isFamiliar reports whether a corpus used the word at all, or the dictionary mentions it often.
func (s *Splitter) isFamiliar(w lexicon.Word) bool { return s.familiarity(w) > 0.1 }

func (s *Splitter) familiarity(w lexicon.Word) float64 {
	if w == absent {
		return 0
	}
	return s.lex.Familiarity(w)
}

package sense

import (
	"math"
	"math/bits"
	"slices"

	"github.com/polyseme/polyseme/core/lexicon"
)

// present orders senses and fills in what a reader sees.
func (s *Splitter) present(l *list, senses []Sense) []Sense {
	if senses == nil {
		return []Sense{}
	}
	s.order(l, senses)
	for i := range senses {
		sense := &senses[i]
		if sense.Meanings == nil {
			sense.Parts = s.partsOf(l, sense)
		}
		sense.Head, sense.POS, sense.Confidence = l.head, sense.Parts.String(), math.Round(100*sense.Confidence)/100
		sense.Words = make([]string, len(sense.Members))
		for k, m := range sense.Members {
			sense.Words[k] = m.Text
			sense.mark(m.Text, m.Marks)
			if m.Unsure {
				sense.Unsure = append(sense.Unsure, m.Text)
			}
		}
		if sense.isStandIn() {
			sense.Relation = sense.Members[0].Relation.String()
		}
		for k := range l.meanings {
			s.credit(l, sense, &l.meanings[k])
		}
	}
	s.placeAntonyms(l, senses)
	s.label(l.headText, senses)
	return senses
}

func (s *Sense) mark(word, marks string) {
	if marks == "" {
		return
	}
	if s.Marks == nil {
		s.Marks = map[string]string{}
	}
	s.Marks[word] = uniteMarks(s.Marks[word], marks)
}

// draws reports whether a sense has a meaning of the source behind it, or a synonym from it.
func (s *Sense) draws(m *lexicon.Meaning) bool {
	if !m.Flat && s.Meanings != nil {
		return slices.Contains(s.Meanings, m.ID)
	}
	return slices.ContainsFunc(m.Terms, func(t lexicon.Term) bool { return t.Relation == lexicon.Synonym && s.has(t.Word) }) ||
		slices.ContainsFunc(m.Heads, func(h lexicon.Head) bool { return s.has(h.Word) })
}

// credit adds a meaning's source to a sense that draws on it, with what it says about register and opposites.
func (s *Splitter) credit(l *list, sense *Sense, m *lexicon.Meaning) {
	if len(l.meanings) > 1 && !sense.draws(m) {
		return
	}
	if name := s.lex.Sources()[m.Source].Name; !slices.Contains(sense.Sources, name) {
		sense.Sources = append(sense.Sources, name)
	}
	for _, t := range m.Terms {
		if t.Word == l.head && !l.bilingual {
			sense.mark(l.headText, t.Marks)
		}
	}
	if !slices.Contains(sense.Meanings, m.ID) {
		return
	}
	for _, p := range m.Pointers {
		if p.Relation == lexicon.Usage { // WordNet marks a whole synset as slang, say
			usage := s.lex.Meaning(p.To).Heads[0].Text
			for _, h := range m.Heads {
				if h.Word == l.head {
					h.Text = l.headText
				}
				sense.mark(h.Text, usage)
			}
		}
	}
	antonyms := s.lex.Linked(l.head, m, lexicon.Antonym)
	if len(antonyms) == 0 && len(m.Pointers) == 1 {
		antonyms = slices.DeleteFunc(s.lex.IndirectAntonyms(l.head, m), func(t lexicon.Term) bool { return !s.isFamiliar(t.Word) })
	}
	for _, t := range antonyms {
		if !slices.Contains(sense.Antonyms, t.Text) && !sense.has(t.Word) {
			sense.Antonyms = append(sense.Antonyms, t.Text)
		}
	}
}

// placeAntonyms gives each antonym that the source tied to no sense to the
// sense with most words that it is also opposed to, or else to the first.
func (s *Splitter) placeAntonyms(l *list, senses []Sense) {
	for _, antonym := range l.antonyms {
		if len(senses) == 0 || slices.ContainsFunc(senses, func(sense Sense) bool { return slices.Contains(sense.Antonyms, antonym.Text) }) {
			continue
		}
		var opposed []lexicon.Term
		for _, m := range s.lex.Meanings(antonym.Word) {
			opposed = append(opposed, s.lex.Linked(antonym.Word, &m, lexicon.Antonym)...)
		}
		best, most := 0, -1
		for i := range senses {
			votes := 0
			if senses[i].Parts.Allows(s.lex.POS(antonym.Word)) {
				votes = 1
			}
			for _, t := range opposed {
				if senses[i].has(t.Word) {
					votes += 2
				}
			}
			if votes > most {
				best, most = i, votes
			}
		}
		senses[best].Antonyms = append(senses[best].Antonyms, antonym.Text)
	}
}

// partsOf returns the part of speech of a sense that was found: that of most of its words, among the head's.
func (s *Splitter) partsOf(l *list, sense *Sense) lexicon.POS {
	var allowed lexicon.POS
	if l.head != absent {
		allowed = s.lex.POS(l.head)
	}
	if l.bilingual || bits.OnesCount8(uint8(allowed)) == 1 {
		return allowed
	}
	if pos := s.vote(sense.Members, allowed); pos != 0 {
		return pos
	}
	return allowed
}

// vote returns the allowed part of speech that most members have. A word with several splits its vote.
func (s *Splitter) vote(members []Member, allowed lexicon.POS) lexicon.POS {
	var votes [8]float64
	for _, m := range members {
		if m.Word == absent {
			continue
		}
		pos := uint8(s.lex.POS(m.Word))
		for rest := pos; rest != 0; rest &= rest - 1 {
			votes[bits.TrailingZeros8(rest)] += 1 / float64(bits.OnesCount8(pos))
		}
	}
	var best lexicon.POS
	most := 0.0
	for i, n := range votes {
		switch pos := lexicon.POS(1 << i); {
		case n == 0 || !allowed.Allows(pos):
		case n > most:
			best, most = pos, n
		case n == most:
			best |= pos
		}
	}
	return best
}

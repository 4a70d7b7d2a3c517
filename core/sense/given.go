package sense

import (
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
)

// nearest are the relations whose words can describe a sense, best first.
var nearest = []lexicon.Relation{
	lexicon.Synonym, lexicon.Similar, lexicon.Broader, lexicon.InstanceOf,
	lexicon.Pertains, lexicon.Related, lexicon.Derived, lexicon.Narrower, lexicon.Topic,
}

// given returns the senses that the sources gave, merging those that a reader could not tell apart.
func (s *Splitter) given(l *list) []Sense {
	var senses []Sense
	for i := range l.meanings {
		m := &l.meanings[i]
		if m.Flat {
			continue
		}
		sense := Sense{
			Confidence: 1, Parts: m.POS, Count: m.Head(l.head).Count, Definition: m.Gloss,
			Meanings: []lexicon.MeaningID{m.ID}, Members: s.membersOf(l, m),
		}
		if k := slices.IndexFunc(senses, func(other Sense) bool { return alike(&other, &sense) }); k >= 0 {
			senses[k].absorb(&sense)
		} else if len(sense.Members) > 0 || sense.Definition != "" {
			senses = append(slices.Grow(senses, len(l.meanings)-i), sense)
		}
	}
	for i := range senses {
		senses[i].given = len(senses[i].Members)
	}
	return senses
}

// membersOf returns the synonyms in a meaning or, failing those, the nearest words that it links to.
func (s *Splitter) membersOf(l *list, m *lexicon.Meaning) []Member {
	var members []Member
	for _, r := range nearest {
		if r == lexicon.Similar && m.POS == lexicon.Verb {
			continue // WordNet's verb groups are mostly other senses of the same verb
		}
		terms := s.linked(l, m, r)
		members = slices.Grow(members, len(terms))
		for _, t := range terms {
			if !hasWord(l.antonyms, t.Word) {
				members = addMember(members, Member{Term: t, Fit: 1, uses: m.Head(t.Word).Count})
			}
		}
		if len(members) > 0 {
			break
		}
	}
	return members
}

func addMember(members []Member, m Member) []Member {
	if i := slices.IndexFunc(members, func(other Member) bool { return other.Word == m.Word }); i >= 0 {
		members[i].Marks, members[i].uses = uniteMarks(members[i].Marks, m.Marks), members[i].uses+m.uses
		return members
	}
	return append(members, m)
}

// alike reports whether two senses of one part of speech show nearly the same
// words: all of one's are in the other, which has few besides.
func alike(a, b *Sense) bool {
	fewer, more := min(len(a.Members), len(b.Members)), max(len(a.Members), len(b.Members))
	if fewer == 0 || !a.Parts.Allows(b.Parts) || shared(a, b) < fewer {
		return false
	}
	// A sense that borrows its words gains nothing from standing beside their owner.
	borrowed := len(a.Members) == fewer && a.isStandIn() || len(b.Members) == fewer && b.isStandIn()
	return borrowed || 3*fewer >= 2*more
}

func (s *Sense) isStandIn() bool {
	return len(s.Members) > 0 && s.Members[0].Relation != lexicon.Synonym
}

func shared(a, b *Sense) int {
	n := 0
	for _, m := range a.Members {
		if b.has(m.Word) {
			n++
		}
	}
	return n
}

func (s *Sense) has(w lexicon.Word) bool {
	for i := range s.Members {
		if s.Members[i].Word == w {
			return true
		}
	}
	return false
}

// absorb merges another sense into this one. Synonyms push out stand-ins.
func (s *Sense) absorb(other *Sense) {
	if s.isStandIn() && !other.isStandIn() {
		s.Members = other.Members
	} else if s.isStandIn() == other.isStandIn() {
		for _, m := range other.Members {
			m.Relation = s.Members[0].Relation
			s.Members = addMember(s.Members, m)
		}
	}
	s.Parts |= other.Parts
	s.Count += other.Count
	s.Meanings = append(s.Meanings, other.Meanings...)
	if s.Definition == "" || other.Definition == "" {
		s.Definition += other.Definition
	} else if s.Definition != other.Definition {
		s.Definition += " | " + other.Definition
	}
}

// uniteMarks joins two lists of marks, keeping each once.
func uniteMarks(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	marks := strings.Split(a, ", ")
	for mark := range strings.SplitSeq(b, ", ") {
		if !slices.Contains(marks, mark) {
			marks = append(marks, mark)
		}
	}
	return strings.Join(marks, ", ")
}

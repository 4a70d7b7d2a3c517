package sense

import (
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
)

// standIns are the relations whose words describe a sense that has no synonym, best first.
var standIns = []lexicon.Relation{
	lexicon.Similar, lexicon.Broader, lexicon.InstanceOf, lexicon.Pertains, lexicon.Related, lexicon.Derived, lexicon.Narrower,
}

// maxStandIns keeps an adjective with sixty similar words from burying its siblings.
const maxStandIns = 12

// given returns the senses that the sources gave, less those that a reader
// could not tell from an earlier one.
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
			senses = append(senses, sense)
		}
	}
	return senses
}

// membersOf returns the synonyms in a meaning or, failing those, the nearest words it links to.
func (s *Splitter) membersOf(l *list, m *lexicon.Meaning) []Member {
	var members []Member
	for _, r := range slices.Concat([]lexicon.Relation{lexicon.Synonym}, standIns) {
		for _, t := range s.lex.Linked(l.head, m, r) {
			if !hasWord(l.antonyms, t.Word) {
				members = addMember(members, Member{Term: t, Fit: 1})
			}
		}
		if len(members) > 0 {
			break
		}
	}
	if len(members) > maxStandIns && members[0].Relation != lexicon.Synonym {
		s.sortMembers(members)
		members = members[:maxStandIns]
	}
	return members
}

func addMember(members []Member, m Member) []Member {
	if i := slices.IndexFunc(members, func(other Member) bool { return other.Word == m.Word }); i >= 0 {
		members[i].Marks = uniteMarks(members[i].Marks, m.Marks)
		return members
	}
	return append(members, m)
}

// alike reports whether two senses show the same words in the same part of speech.
func alike(a, b *Sense) bool {
	return a.Parts.Allows(b.Parts) && len(a.Members) == len(b.Members) && len(a.Members) > 0 && shared(a, b) == len(a.Members)
}

func shared(a, b *Sense) int {
	n := 0
	for _, m := range a.Members {
		if slices.ContainsFunc(b.Members, func(other Member) bool { return other.Word == m.Word }) {
			n++
		}
	}
	return n
}

func (s *Sense) absorb(other *Sense) {
	if len(other.Members) > 0 && other.Members[0].Relation == lexicon.Synonym && s.Members[0].Relation != lexicon.Synonym {
		s.Members = nil
	}
	for _, m := range other.Members {
		if len(s.Members) == 0 || m.Relation == s.Members[0].Relation {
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

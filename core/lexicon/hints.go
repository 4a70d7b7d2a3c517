package lexicon

import "slices"

// minClueCount is the least corpus count that makes a sense worth a clue.
const minClueCount = 2

// AddHints takes from l what a flat thesaurus lacks, for the words added so
// far: familiarity, parts of speech, irregular forms, antonyms, and clues to
// which senses are common. It adds no synonym.
//
// A clue is a flat meaning whose head has a Count, and whose Related terms are
// the words in the head's list that go with that sense.
func (b *Builder) AddHints(l *Lexicon) {
	l = l.Unpack()
	for w := range Word(l.Len()) {
		b.learnForms(l, w)
	}
	heads := b.headsByWord()
	for w, s := range l.texts {
		if word, ok := b.find(s); ok {
			b.learn(l, Word(w), word)
			// The hints bring words of their own, which have no entry.
			if int(word) < len(heads.starts)-2 && len(heads.of(word)) > 0 {
				b.addHints(l, Word(w), heads.of(word))
			}
		}
	}
}

func (b *Builder) addHints(l *Lexicon, w Word, heads []int32) {
	listed := map[string]bool{}
	for _, h := range heads {
		for _, t := range within(b.terms, b.meanings[b.heads[h].meaning].terms) {
			listed[b.spellings[t.spelling].text] = true
		}
	}
	unlisted := func(t Term) bool { return !listed[t.Text] }
	add := func(source, count int, terms []Term) {
		if len(terms) > 0 {
			head := Head{Text: b.spellings[b.heads[heads[0]].spelling].text, Count: count}
			b.Add(Meaning{Source: b.AddSource(l.sources[source]), Flat: true, Heads: []Head{head}, Terms: terms})
		}
	}
	var antonyms []Term
	source := 0
	for _, m := range l.Meanings(w) {
		source = m.Source
		antonyms = slices.Concat(antonyms, l.Linked(w, &m, Antonym), slices.DeleteFunc(l.IndirectAntonyms(w, &m), unlisted))
		if count := m.Head(w).Count; count >= minClueCount {
			add(source, count, l.clue(w, &m, unlisted))
		}
	}
	add(source, 0, antonyms)
}

// clue returns up to two words that point to a meaning: the nearest that are listed.
func (l *Lexicon) clue(w Word, m *Meaning, unlisted func(Term) bool) []Term {
	for _, r := range []Relation{Synonym, Similar, Broader, Narrower} {
		if terms := slices.DeleteFunc(l.Linked(w, m, r), unlisted); len(terms) > 0 {
			terms = terms[:min(len(terms), 2)]
			for i := range terms {
				terms[i].Relation = Related
			}
			return terms
		}
	}
	return nil
}

// IndirectAntonyms returns the opposites of the adjectives that w is like in m.
// WordNet opposes cold only to hot, and warm only to cool, which is like cold.
func (l *Lexicon) IndirectAntonyms(w Word, m *Meaning) []Term {
	if m.POS != Adjective {
		return nil
	}
	var terms []Term
	for _, p := range m.Pointers {
		if p.Relation != Similar && p.Relation != Related {
			continue
		}
		for _, h := range l.Meaning(p.To).Heads {
			for _, t := range h.Terms {
				if t.Relation == Antonym && t.Word != w && !slices.Contains(l.Synonyms(nil, w), t.Word) {
					terms = append(terms, t)
				}
			}
		}
	}
	return terms
}

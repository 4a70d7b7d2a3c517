package lexicon

import (
	"slices"

	"github.com/polyseme/polyseme/core/text"
)

// Merge returns one lexicon with all that the given ones hold: Cappelli's
// extended set. Each meaning keeps its source.
func Merge(lexicons ...*Lexicon) (*Lexicon, error) {
	if len(lexicons) == 1 {
		return lexicons[0], nil
	}
	var b Builder
	for _, l := range lexicons {
		b.AddLexicon(l)
	}
	return b.Lexicon()
}

// AddLexicon adds everything in l.
func (b *Builder) AddLexicon(l *Lexicon) {
	l = l.Unpack()
	sources := make([]int, len(l.sources))
	for i, s := range l.sources {
		sources[i] = b.AddSource(s)
	}
	first := b.NextID()
	for id := range MeaningID(l.MeaningCount()) {
		m := l.Meaning(id)
		m.Source = sources[m.Source]
		for i := range m.Pointers {
			m.Pointers[i].To += first
		}
		b.Add(m)
	}
	var ids []MeaningID
	for w, s := range l.texts {
		if ids, _ = l.wordRecord(ids[:0], Word(w)); !slices.IsSorted(ids) {
			for i := range ids {
				ids[i] += first
			}
			b.Order(s, ids)
		}
		b.learn(l, Word(w))
	}
}

// learn copies what l knows about a word apart from its links, if the builder
// has the word or a base form of it.
func (b *Builder) learn(l *Lexicon, w Word) {
	_, bases := l.extras(w)
	for _, base := range bases {
		if _, ok := b.byKey[text.Fold(l.Text(base.Word))]; ok {
			b.AddForm(l.Text(w), l.Text(base.Word), base.POS)
		}
	}
	if i, ok := b.byKey[text.Fold(l.Text(w))]; ok {
		d := &b.words[i]
		d.pos |= l.POS(w)
		d.familiarity = max(d.familiarity, l.familiarity[w])
	}
}

// AddHints takes from l what a flat thesaurus lacks, for the words added so
// far: familiarity, parts of speech, irregular forms and antonyms. It adds no synonym.
func (b *Builder) AddHints(l *Lexicon) {
	l = l.Unpack()
	for w, s := range l.texts {
		b.learn(l, Word(w))
		i, ok := b.byKey[text.Fold(s)]
		if !ok || len(b.words[i].meanings) == 0 {
			continue
		}
		listed := map[string]bool{}
		for _, id := range b.words[i].meanings {
			for _, t := range b.meanings[id].terms {
				listed[b.spellings[t.spelling].text] = true
			}
		}
		hint := Meaning{Flat: true, Heads: []Head{{Text: b.spellings[b.words[i].spellings[0]].text}}}
		for _, m := range l.Meanings(Word(w)) {
			indirect := slices.DeleteFunc(l.indirectAntonyms(Word(w), &m), func(t Term) bool { return !listed[t.Text] })
			if antonyms := slices.Concat(l.Linked(Word(w), &m, Antonym), indirect); len(antonyms) > 0 {
				hint.Source, hint.Terms = b.AddSource(l.sources[m.Source]), append(hint.Terms, antonyms...)
			}
		}
		if len(hint.Terms) > 0 {
			b.Add(hint)
		}
	}
}

// indirectAntonyms returns the opposites of the adjectives that w is like in m.
// WordNet opposes cold only to hot, and warm only to cool, which is like cold.
func (l *Lexicon) indirectAntonyms(w Word, m *Meaning) []Term {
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
				if t.Relation == Antonym && !slices.Contains(l.Synonyms(nil, w), t.Word) {
					terms = append(terms, t)
				}
			}
		}
	}
	return terms
}

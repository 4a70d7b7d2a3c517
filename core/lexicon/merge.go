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

package lexicon

import "slices"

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
	usual := make([]int32, l.Len()) // by word, its usual spelling here, which spares a look-up for each link
	for w, s := range l.texts {
		usual[w] = b.intern(s)
	}
	intern := func(w Word, s string) int32 {
		if s == l.texts[w] {
			return usual[w]
		}
		return b.intern(s)
	}
	first := b.NextID()
	var m Meaning
	for id := range MeaningID(l.MeaningCount()) {
		l.decode(&m, id)
		m.Source = sources[m.Source]
		for i := range m.Pointers {
			m.Pointers[i].To += first
		}
		b.add(&m, intern)
	}
	var ids []MeaningID
	for w, s := range l.texts {
		if ids, _ = l.wordRecord(ids[:0], Word(w)); !slices.IsSorted(ids) {
			for i := range ids {
				ids[i] += first
			}
			b.Order(s, ids)
		}
		b.learnForms(l, Word(w))
		b.learn(l, Word(w), b.wordOf(usual[w]))
	}
}

// learn copies a word's parts of speech and familiarity from l.
func (b *Builder) learn(l *Lexicon, w Word, word int32) {
	d := &b.spellings[word]
	d.pos, d.familiarity = d.pos|l.POS(w), max(d.familiarity, l.familiarity[w])
}

// learnForms copies that w is an irregular form, where the builder has its base.
func (b *Builder) learnForms(l *Lexicon, w Word) {
	_, bases := l.extras(w)
	for _, base := range bases {
		if _, ok := b.find(l.Text(base.Word)); ok {
			b.AddForm(l.Text(w), l.Text(base.Word), base.POS)
		}
	}
}

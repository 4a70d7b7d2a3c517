package main

import (
	"math/rand/v2"
	"slices"

	"github.com/polyseme/polyseme/core/auto"
	"github.com/polyseme/polyseme/core/lexicon"
)

// A complete dictionary that loses links at random gives fresh lessons on patchy ones.
const (
	thinnings = 3
	keptShare = 0.6
	leastList = 4 // words; the other lessons have no fewer
)

// thin drops links from l, and returns what is left of its lessons.
func thin(l *lexicon.Lexicon, lessons []auto.Lesson, seed uint64) (thinned []auto.Lesson) {
	random := rand.New(rand.NewPCG(seed, 9))
	var b lexicon.Builder
	source := b.AddSource(lexicon.Source{Name: "thinned"})
	for w := range l.Entries() {
		m := lexicon.Meaning{Source: source, Flat: true, Heads: []lexicon.Head{{Text: l.Text(w)}}}
		for _, s := range l.Synonyms(nil, w) {
			if random.Float64() < keptShare {
				m.Terms = append(m.Terms, lexicon.Term{Text: l.Text(s)})
			}
		}
		if len(m.Terms) > 0 {
			b.Add(m)
		}
	}
	t := must(b.Lexicon())
	g := auto.Thesaurus(t)
	for _, lesson := range lessons {
		head, ok := t.Find(l.Text(lesson.Head))
		list := t.Synonyms(nil, head)
		if !ok || len(list) < leastList {
			continue
		}
		var senses [][]lexicon.Word
		for _, sense := range lesson.Senses {
			var kept []lexicon.Word
			for _, w := range sense {
				if w, ok := t.Find(l.Text(w)); ok && slices.Contains(list, w) {
					kept = append(kept, w)
				}
			}
			if len(kept) > 0 && !slices.ContainsFunc(senses, func(s []lexicon.Word) bool { return slices.Equal(s, kept) }) {
				senses = append(senses, kept)
			}
		}
		thinned = append(thinned, auto.Lesson{Graph: g, Head: head, Senses: senses})
	}
	return thinned
}

// twoWay returns the graph of l with every link made mutual, and whether that added any.
func twoWay(l *lexicon.Lexicon) (_ *auto.Graph, grew bool) {
	var b lexicon.Builder
	b.AddLexicon(l)
	for w := range l.Entries() {
		for _, s := range l.Synonyms(nil, w) {
			if !slices.Contains(l.Synonyms(nil, s), w) {
				b.Add(lexicon.Meaning{Flat: true, Heads: []lexicon.Head{{Text: l.Text(s)}}, Terms: []lexicon.Term{{Text: l.Text(w)}}})
				grew = true
			}
		}
	}
	return auto.Thesaurus(must(b.Lexicon())), grew
}

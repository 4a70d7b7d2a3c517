// Package wordnet projects a wordnet into another language through a bilingual
// dictionary, after Pazienza and Stellato (2006), section 5. The new wordnet
// has the source's synsets and relations, and the dictionary's words.
package wordnet

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/synset"
)

// A Lemma is a word of the new language in a synset of the source.
type Lemma struct {
	Synset     lexicon.MeaningID
	Word       string
	Confidence float64 // from 0 to 1
}

// sortLemmas orders by synset, and there the surest first.
func sortLemmas(lemmas []Lemma) {
	slices.SortFunc(lemmas, func(a, b Lemma) int {
		return cmp.Or(cmp.Compare(a.Synset, b.Synset), cmp.Compare(b.Confidence, a.Confidence), cmp.Compare(a.Word, b.Word))
	})
}

// eachPair calls f with each source word and translation that either direction of a dictionary lists.
func eachPair(t *sense.Translator, f func(old, translation string, pos lexicon.POS)) {
	if rejects := t.Forward().Rejects; rejects != nil {
		all := f
		f = func(old, translation string, pos lexicon.POS) {
			head, isHead := t.Lexicon().Find(old)
			if w, ok := t.Lexicon().Find(translation); !isHead || !ok || !rejects(head, w) {
				all(old, translation, pos)
			}
		}
	}
	eachLink(t.Lexicon(), f)
	if reverse := t.Reverse(); reverse != nil {
		eachLink(reverse, func(head, term string, pos lexicon.POS) { f(term, head, pos) })
	}
}

func eachLink(dictionary *lexicon.Lexicon, f func(head, term string, pos lexicon.POS)) {
	dictionary = dictionary.Unpack()
	for id := range lexicon.MeaningID(dictionary.MeaningCount()) {
		m := dictionary.Meaning(id)
		for _, t := range m.Terms {
			if t.Relation == lexicon.Synonym {
				f(m.Heads[0].Text, t.Text, m.POS)
			}
		}
	}
}

// Overlap is the paper's Figure 6. It splits the translations of each member
// of a synset into senses, and keeps those that share a word with a sense of
// another member. A word's confidence is the share of the members that translate to it.
func Overlap(source *lexicon.Lexicon, t *sense.Translator) ([]Lemma, error) {
	var both lexicon.Builder
	from := both.AddSource(lexicon.Source{})
	eachPair(t, func(old, translation string, _ lexicon.POS) {
		both.Add(lexicon.Meaning{Source: from, Flat: true, Heads: []lexicon.Head{{Text: old}}, Terms: []lexicon.Term{{Text: translation}}})
	})
	dictionary, err := both.Lexicon()
	if err != nil {
		return nil, err
	}
	source, t = source.Unpack(), sense.NewTranslator(dictionary.Unpack(), nil)
	senses := make([][]sense.Sense, source.Len())
	for w := range source.Entries() {
		if head, ok := t.Lexicon().Find(source.Text(w)); ok {
			entry, err := t.SplitWord(head, sense.Components)
			if err != nil {
				return nil, err
			}
			senses[w] = entry.Senses
		}
	}
	var lemmas []Lemma
	for id := range lexicon.MeaningID(source.MeaningCount()) {
		members := membersOf(source.Meaning(id))
		var candidates []sense.Sense
		for _, w := range members {
			candidates = append(candidates, senses[w]...)
		}
		votes := map[lexicon.Word]int{} // a member's senses share no word
		for _, s := range candidates {
			for _, m := range s.Members {
				votes[m.Word]++
			}
		}
		kept := map[lexicon.Word]string{}
		for _, s := range candidates {
			if slices.ContainsFunc(s.Members, func(m sense.Member) bool { return votes[m.Word] > 1 }) {
				for _, m := range s.Members {
					kept[m.Word] = m.Text
				}
			}
		}
		for w, text := range kept {
			lemmas = append(lemmas, Lemma{id, text, float64(votes[w]) / float64(len(members))})
		}
	}
	sortLemmas(lemmas)
	return lemmas, nil
}

// membersOf returns a synset's words in ascending order, once each.
func membersOf(m lexicon.Meaning) []lexicon.Word {
	words := make([]lexicon.Word, len(m.Heads))
	for i, h := range m.Heads {
		words[i] = h.Word
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// Synsets returns every synset of the source, with its relations and
// definition, and with the lemmas for its words. Many will have none.
func Synsets(source *lexicon.Lexicon, lemmas []Lemma) []synset.Synset {
	source = source.Unpack()
	synsets := make([]synset.Synset, source.MeaningCount())
	for id := range synsets {
		m, s := source.Meaning(lexicon.MeaningID(id)), &synsets[id]
		s.ID, s.POS, s.Definition = cmp.Or(m.Key, "s"+strconv.Itoa(id)), m.POS, m.Gloss
		for _, p := range m.Pointers {
			s.Link(p.Relation, int(p.To))
		}
		// Of the relations between single words, only opposition holds in another language.
		for _, h := range m.Heads {
			for _, t := range h.Terms {
				if t.Relation == lexicon.Antonym {
					linkOpposites(s, source, h.Word, t.Word)
				}
			}
		}
	}
	for _, l := range lemmas {
		synsets[l.Synset].Words = append(synsets[l.Synset].Words, synset.Word{Text: l.Word, Confidence: l.Confidence})
	}
	return synsets
}

// linkOpposites links s to the synsets of an antonym that name the word in return.
func linkOpposites(s *synset.Synset, source *lexicon.Lexicon, word, antonym lexicon.Word) {
	for _, m := range source.Meanings(antonym) {
		opposed := func(t lexicon.Term) bool { return t.Relation == lexicon.Antonym && t.Word == word }
		if m.POS == s.POS && slices.ContainsFunc(m.Head(antonym).Terms, opposed) {
			s.Link(lexicon.Antonym, int(m.ID))
		}
	}
}

package wordnet

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/text"
)

// DefaultThreshold is the confidence at which precision and recall come out about even.
const DefaultThreshold = 0.25

// Score rates every synset that the dictionary can reach for each of its
// words, and keeps the pairs whose confidence is threshold or more.
//
// Each source word that a new word translates shares out one vote among its
// synsets, by how well they agree with the new word's other translations.
// docs/wordnet.md gives the formula.
func Score(source *lexicon.Lexicon, t *sense.Translator, threshold float64) []Lemma {
	s := scorer{source: source.Unpack(), synsets: map[lexicon.MeaningID]*profile{}, senses: map[lexicon.Word][]*profile{}}
	s.readPairs(t)
	s.learnEndings()
	var lemmas []Lemma
	for _, w := range s.words {
		for id, doubt := range s.doubts(w) {
			if 1-doubt >= threshold {
				lemmas = append(lemmas, Lemma{id, w.text, 1 - doubt})
			}
		}
	}
	sortLemmas(lemmas)
	return lemmas
}

type scorer struct {
	source  *lexicon.Lexicon
	byKey   map[string]lexicon.Word // the source's entries
	words   []*word
	fanOut  []int // by source word: how many translations it has
	endings map[string]*partShares
	synsets map[lexicon.MeaningID]*profile
	senses  map[lexicon.Word][]*profile
}

// A word is in the new language.
type word struct {
	text string
	back []lexicon.Word               // the source words that it translates
	pos  map[lexicon.Word]lexicon.POS // as which parts of speech, by the dictionary; all if it is silent
}

func (s *scorer) readPairs(t *sense.Translator) {
	s.byKey, s.fanOut = make(map[string]lexicon.Word, s.source.Len()), make([]int, s.source.Len())
	for w := range s.source.Entries() {
		s.byKey[text.Fold(s.source.Text(w))] = w
	}
	byKey := map[string]*word{}
	add := func(old, translation string, pos lexicon.POS) {
		e, ok := s.byKey[text.Fold(old)]
		if !ok {
			return
		}
		w := byKey[text.Fold(translation)]
		if w == nil {
			w = &word{text: translation, pos: map[lexicon.Word]lexicon.POS{}}
			byKey[text.Fold(translation)], s.words = w, append(s.words, w)
		}
		if w.pos[e] == 0 {
			w.back = append(w.back, e)
			s.fanOut[e]++
		}
		w.pos[e] |= cmp.Or(pos, ^lexicon.POS(0))
	}
	eachPair(t, add)
}

// A profile is a synset, with the words that hint at it.
type profile struct {
	lexicon.Meaning
	neighbours, gloss []lexicon.Word
}

// sensesOf returns a source word's synsets, commonest first within each part of speech.
func (s *scorer) sensesOf(e lexicon.Word) []*profile {
	if s.senses[e] != nil {
		return s.senses[e]
	}
	var profiles []*profile
	for _, m := range s.source.Meanings(e) {
		if s.synsets[m.ID] == nil {
			s.synsets[m.ID] = s.profileOf(m)
		}
		profiles = append(profiles, s.synsets[m.ID])
	}
	s.senses[e] = profiles
	return profiles
}

func (s *scorer) profileOf(m lexicon.Meaning) *profile {
	p := &profile{Meaning: m}
	for _, pointer := range m.Pointers {
		p.neighbours = append(p.neighbours, membersOf(s.source.Meaning(pointer.To))...)
	}
	for _, h := range m.Heads {
		for _, t := range h.Terms {
			p.neighbours = append(p.neighbours, t.Word)
		}
	}
	for token := range strings.FieldsFuncSeq(text.Fold(m.Gloss), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if w, ok := s.byKey[token]; ok {
			p.gloss = append(p.gloss, w)
		}
	}
	return p
}

// doubts returns, for each synset, the chance that none of w's source words puts it there.
func (s *scorer) doubts(w *word) map[lexicon.MeaningID]float64 {
	doubts, parts := map[lexicon.MeaningID]float64{}, s.partsOf(w.text)
	for _, e := range w.back {
		synsets := s.sensesOf(e)
		weights, ranks, total := make([]float64, len(synsets)), map[lexicon.POS]float64{}, 0.0
		for i, p := range synsets {
			if ranks[p.POS]++; p.POS.Allows(w.pos[e]) {
				weights[i] = s.agreement(w, e, p) * parts[partIndex(p.POS)] / math.Sqrt(ranks[p.POS])
				total += weights[i]
			}
		}
		// A pair says less when either of its words has many others.
		trust := 0.98 * math.Pow(float64(len(w.back)), -0.25) * math.Pow(float64(s.fanOut[e]), -0.1)
		for i, p := range synsets {
			if weights[i] > 0 {
				// The power is below 1 because a translation often fits several close senses.
				doubts[p.ID] = cmp.Or(doubts[p.ID], 1) * (1 - trust*math.Pow(weights[i]/total, 0.75))
			}
		}
	}
	return doubts
}

// agreement weighs a synset of e by w's other source words.
func (s *scorer) agreement(w *word, e lexicon.Word, p *profile) float64 {
	var agree, disagree, place float64
	for i, h := range p.Heads {
		switch {
		case h.Word == e:
			place = float64(min(i, 2))
		case w.pos[h.Word] != 0:
			agree++
		case s.fanOut[h.Word] > 0:
			disagree++
		}
	}
	hints := func(words []lexicon.Word) float64 {
		var found []lexicon.Word
		for _, x := range words {
			if w.pos[x] != 0 && !slices.Contains(found, x) && p.Head(x).Text == "" {
				if found = append(found, x); len(found) == 2 {
					break
				}
			}
		}
		return float64(len(found))
	}
	// A synset with many relations is a central one.
	central := math.Pow(float64(1+len(p.Pointers)+len(p.Head(e).Terms)), 0.25)
	return (1 + 4*agree + 2*hints(p.neighbours) + 2*hints(p.gloss)) * central / (1 + 0.3*disagree) / (1 + 0.4*place)
}

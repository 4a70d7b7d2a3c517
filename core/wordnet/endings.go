package wordnet

import (
	"math/bits"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/text"
)

// partShares has a weight for nouns, verbs, adjectives, adverbs and the rest.
type partShares [5]float64

func partIndex(pos lexicon.POS) int { return min(bits.TrailingZeros8(uint8(pos)), 4) }

// endingsOf returns the last one, two and three letters of a phrase's first word.
func endingsOf(phrase string) []string {
	first, _, _ := strings.Cut(text.Fold(phrase), " ")
	letters := []rune(first)
	var endings []string
	for n := 1; n <= min(3, len(letters)); n++ {
		endings = append(endings, string(letters[len(letters)-n:]))
	}
	return endings
}

// learnEndings counts the parts of speech that words of each ending translate.
// So the dictionary itself teaches that Italian -are and Croatian -ti make verbs.
func (s *scorer) learnEndings() {
	s.endings = map[string]*partShares{}
	for _, w := range s.words {
		for _, ending := range endingsOf(w.text) {
			if s.endings[ending] == nil {
				s.endings[ending] = &partShares{}
			}
			for _, e := range w.back {
				synsets := s.sensesOf(e)
				for _, p := range synsets {
					s.endings[ending][partIndex(p.POS)] += 1 / float64(len(synsets)*len(w.back))
				}
			}
		}
	}
}

// partsOf estimates a word's part of speech. Each ending's counts are smoothed by the shorter one's estimate.
func (s *scorer) partsOf(phrase string) partShares {
	const prior = 5 // words
	shares := partShares{0.2, 0.2, 0.2, 0.2, 0.2}
	for _, ending := range endingsOf(phrase) {
		counts, total := s.endings[ending], 0.0
		for _, n := range counts {
			total += n
		}
		for i, n := range counts {
			shares[i] = (n + prior*shares[i]) / (total + prior)
		}
	}
	return shares
}

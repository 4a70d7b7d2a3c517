// Package theme finds themes in short answers: it drafts groups, learns codes
// from examples, and says which answers are most worth a person's time.
//
// A [Space] holds the answers. Each is a weighted sum of terms, and each term a
// sum of features: its stem, its letter sequences and its likely senses. Two
// answers are as alike as the cosine of their features. That is worked out when
// needed from the two sparse matrices, so nothing grows with the square of the
// answers. docs/survey-method.md gives the reasoning.
package theme

import (
	"math"
	"slices"

	"github.com/polyseme/polyseme/core/sense"
)

// How much of one answer is read. Themes come early.
const (
	maxWords = 300
	maxBytes = 40 * maxWords
)

// An Answer is a text and the number of respondents who gave it.
type Answer struct {
	Text  string
	Count int
}

// Options describe the language of the answers.
type Options struct {
	Language  string          // ISO 639-1
	Thesaurus *sense.Splitter // may be nil
	// Progress, if set, is told the share of [NewSpace] that is done.
	Progress func(share float64)
}

// A Space holds the answers to one question. It is not safe for concurrent use.
type Space struct {
	*vocabulary
	texts   []string
	answers []vector // over terms, each of length 1 over features
	counts  []float32
	asides  []Aside
	negated []bool

	holders []vector // for each feature, the answers' terms that have it
	used    int      // terms that the answers use; later ones come from examples

	termSum, featureSum sum
}

// NewSpace analyses answers, which later calls name by their index.
func NewSpace(answers []Answer, o Options) *Space {
	v := newVocabulary(o)
	n := len(answers)
	s := &Space{
		vocabulary: v, answers: make([]vector, n), counts: make([]float32, n),
		asides: make([]Aside, n), negated: make([]bool, n),
	}
	// Each of the three passes below reports a third of the progress.
	report := func(pass, done, total int) {
		if o.Progress != nil && done%512 == 0 {
			o.Progress((float64(pass) + float64(done)/float64(total)) / 3)
		}
	}
	words := make([][]*word, n)
	for i, a := range answers {
		report(0, i, n)
		words[i], s.counts[i] = v.read(a.Text), float32(a.Count)
		s.texts = append(s.texts, a.Text)
		s.asides[i] = v.classify(a.Text, words[i])
		s.negated[i] = s.asides[i] == Substantive && negates(a.Text, v.tokens, words[i])
	}
	v.settle(words)
	for i := range answers {
		s.answers[i] = v.termsOf(words[i], s.asides[i])
		for _, e := range s.answers[i] {
			v.terms[e.at].answers++
		}
	}
	v.total, s.used = float32(n), len(v.terms)
	v.describe(func(done int) { report(1, done, s.used) })
	for i, answer := range s.answers {
		report(2, i, n)
		s.weigh(answer)
	}
	v.findOpposites()
	s.holders = transpose(v.features, len(v.featureUses))
	return s
}

// Negated reports whether an answer with content holds a word such as "not".
func (s *Space) Negated(answer int) bool { return s.negated[answer] }

// rarity is the inverse document frequency of what that many answers have.
// The very rarest are mostly slips, so they count as if three answers had them.
func (v *vocabulary) rarity(answers float32) float32 {
	return 1 + float32(math.Log(float64((1+v.total)/(1+min(max(answers, 3), v.total)))))
}

// weigh weights a text's terms by rarity, and scales it to length 1.
func (s *Space) weigh(v vector) vector {
	for i, e := range v {
		v[i].x *= s.rarity(s.terms[e.at].answers)
	}
	return s.unit(v)
}

func (s *Space) unit(v vector) vector {
	if length := s.spread(v).length(); length > 0 {
		v.scale(1 / length)
	}
	return v
}

// vectorOf places a text that need not be among the answers.
func (s *Space) vectorOf(text string) vector {
	words := s.read(text)
	v := s.termsOf(words, s.classify(text, words))
	s.describe(func(int) {})
	return s.weigh(v)
}

// spread turns terms into features. The result is good until the next call.
func (s *Space) spread(terms vector) vector {
	for _, e := range terms {
		s.featureSum.add(s.features[e.at], e.x)
	}
	return s.featureSum.take()
}

// pull sets dst so that any answer's dot product with it is that of the answer's features with v's.
func (s *Space) pull(dst []float32, v vector) {
	clear(dst)
	for _, f := range s.spread(v) {
		if int(f.at) < len(s.holders) {
			s.holders[f.at].addTo(dst, f.x)
		}
	}
}

// centre returns the direction of some answers, of length 1.
func (s *Space) centre(answers []int) vector {
	for _, i := range answers {
		s.termSum.add(s.answers[i], s.counts[i])
	}
	return s.unit(slices.Clone(s.termSum.take()))
}

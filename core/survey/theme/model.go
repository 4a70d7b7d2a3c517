package theme

import (
	"maps"
	"slices"
)

// An Example is a text with the codes that it has. Codes are the caller's numbers.
type Example struct {
	Text  string
	Codes []int
	Hint  bool // the text describes a code, and is not an answer that a person coded
}

// A Model suggests codes by kernel ridge regression on examples.
//
// With G the examples' similarities and Y their codes, it keeps α = (G + λI)⁻¹Y.
// G is never written out: conjugate gradients need only multiply by it.
type Model struct {
	space     *Space
	answerOf  map[string]int
	landmarks []int
	near      []vector // each answer's neighbours
	followers []vector // for each answer, those that have it as a neighbour
	blends    []vector // how much of each neighbour an answer takes on

	clauses map[int][]vector // of the answers that have been asked about

	examples []*example
	taught   map[string]vector // the codes of each example
	codes    []*codeFit        // by ascending number
}

const (
	maxExamples = 5000 // that are fitted

	ridge = 0.5 // λ
	bias  = 0.2 // added to every similarity, so that an answer like no other gets the commonest code
)

type example struct {
	text  string
	terms vector // blended with its neighbours'
	codes vector // for each code, the share of the text's examples that have it
}

// A codeFit is one column of α, and what follows from it.
type codeFit struct {
	code    int
	base    float32   // the score of a text that is like no example
	alpha   []float32 // by example
	weights []float32 // by term
	scores  []float32 // by answer
}

// NewModel returns a model that knows no code yet. Progress is told the share of the work that is done.
func NewModel(s *Space, progress func(share float64)) *Model {
	m := &Model{space: s, answerOf: make(map[string]int, len(s.texts)), landmarks: s.landmarks(), clauses: map[int][]vector{}}
	m.near = s.neighbours(m.landmarks, progress)
	m.followers = transpose(m.near, len(m.near))
	for i, near := range m.near {
		m.answerOf[s.texts[i]], m.blends = i, append(m.blends, blend(near))
	}
	return m
}

// Learn makes these the examples. It costs in proportion to what has changed
// since the last call, so it can follow each key that a coder presses.
func (m *Model) Learn(examples []Example) {
	texts, taught := tally(examples)
	m.taught, texts = taught, thin(texts, taught)
	wanted, known, codes := make(map[string]vector, len(texts)), make(map[string]bool, len(texts)), map[int]bool{}
	for _, text := range texts {
		wanted[text] = taught[text]
		for _, c := range taught[text] {
			codes[int(c.at)] = true
		}
	}
	var changed []*example
	for _, e := range m.examples {
		if known[e.text] = true; !slices.Equal(wanted[e.text], e.codes) {
			changed = append(changed, e)
		}
	}
	for _, text := range texts {
		if !known[text] {
			changed = append(changed, &example{text: text, terms: m.place(text)})
		}
	}
	m.keepCodes(slices.Sorted(maps.Keys(codes)))
	// Revising one example costs as much as refitting one code.
	oneByOne := len(changed) < len(m.codes)
	for _, e := range changed {
		if !known[e.text] {
			m.examples = append(m.examples, e)
			for _, c := range m.codes {
				c.alpha = append(c.alpha, 0)
			}
		}
		j := len(m.examples) - 1
		if known[e.text] {
			j = slices.Index(m.examples, e)
		}
		if e.codes = wanted[e.text]; oneByOne {
			m.revise(j)
		}
		if e.codes == nil {
			m.examples = slices.Delete(m.examples, j, j+1)
			for _, c := range m.codes {
				c.alpha = slices.Delete(c.alpha, j, j+1)
			}
		}
	}
	if !oneByOne && len(changed) > 0 {
		m.refit()
	}
}

// tally makes one example of each text. A coded answer overrules a hint that reads the same.
func tally(examples []Example) (texts []string, codes map[string]vector) {
	same := map[string][]Example{}
	for _, e := range examples {
		switch others := same[e.Text]; {
		case len(e.Codes) == 0:
		case others == nil:
			texts, same[e.Text] = append(texts, e.Text), []Example{e}
		case others[0].Hint == e.Hint:
			same[e.Text] = append(others, e)
		case others[0].Hint:
			same[e.Text] = []Example{e}
		}
	}
	codes = make(map[string]vector, len(texts))
	var shares sum
	for _, text := range texts {
		for _, e := range same[text] {
			for _, code := range e.Codes {
				shares.add(vector{{int32(code), 1}}, 1)
			}
		}
		codes[text] = slices.Clone(shares.take()).scale(1 / float32(len(same[text])))
	}
	return texts, codes
}

// thin keeps at most maxExamples texts, taking from the codes that have the most.
func thin(texts []string, codes map[string]vector) []string {
	if len(texts) <= maxExamples {
		return texts
	}
	seen, rank := map[int32]int{}, make(map[string]int, len(texts))
	for _, text := range texts {
		rank[text] = len(texts)
		for _, c := range codes[text] {
			seen[c.at]++
			rank[text] = min(rank[text], seen[c.at])
		}
	}
	slices.SortStableFunc(texts, func(a, b string) int { return rank[a] - rank[b] })
	return texts[:maxExamples]
}

// keepCodes drops the codes that are not listed, and starts the new ones at zero.
func (m *Model) keepCodes(codes []int) {
	fits := make([]*codeFit, len(codes))
	for i, code := range codes {
		if fits[i] = m.fit(code); fits[i] == nil {
			fits[i] = &codeFit{
				code: code, alpha: make([]float32, len(m.examples)),
				weights: make([]float32, m.space.used), scores: make([]float32, len(m.space.answers)),
			}
		}
	}
	m.codes = fits
}

func (m *Model) fit(code int) *codeFit {
	if i, ok := slices.BinarySearchFunc(m.codes, code, func(c *codeFit, code int) int { return c.code - code }); ok {
		return m.codes[i]
	}
	return nil
}

func (m *Model) refit() {
	solver := m.newSolver()
	for _, c := range m.codes {
		y := make([]float32, len(m.examples))
		for j, e := range m.examples {
			y[j] = e.codes.get(int32(c.code))
		}
		c.alpha = solver.solve(y)
		c.base, c.weights, c.scores = m.apply(c.alpha)
	}
}

// revise follows a change to example j alone, which moves each code's α along
// d, the j-th column of the inverse: until αⱼ is d·Y or, if j is leaving, zero.
func (m *Model) revise(j int) {
	unit := make([]float32, len(m.examples))
	unit[j] = 1
	d := m.newSolver().solve(unit)
	targets := map[int]float32{}
	for i, e := range m.examples {
		for _, share := range e.codes {
			targets[int(share.at)] += d[i] * share.x
		}
	}
	if m.examples[j].codes == nil {
		clear(targets)
	}
	base, weights, scores := m.apply(d)
	for _, c := range m.codes {
		step := (targets[c.code] - c.alpha[j]) / d[j]
		c.base += step * base
		addScaled(c.alpha, d, step)
		addScaled(c.weights, weights, step)
		addScaled(c.scores, scores, step)
	}
}

// apply returns the weights of terms and the scores of answers under one column of α.
func (m *Model) apply(alpha []float32) (base float32, weights, scores []float32) {
	s := m.space
	for j, e := range m.examples {
		s.termSum.add(e.terms, alpha[j])
		base += bias * alpha[j]
	}
	weights, scores = make([]float32, s.used), make([]float32, len(s.answers))
	s.pull(weights, s.termSum.take())
	alone := make([]float32, len(s.answers))
	for i, answer := range s.answers {
		alone[i] = answer.dot(weights)
	}
	for i, others := range m.blends {
		scores[i] = base + (1-blendShare)*alone[i] + others.dot(alone)
	}
	return base, weights, scores
}

package theme

import "slices"

// A Suggestion is a code for an answer. Its score is near 1 where examples
// like the answer all have the code and near 0 where none has, but is no probability.
type Suggestion struct {
	Code  int
	Score float32
}

// Suggest returns up to n codes for an answer, the best first. An answer that is
// itself an example scores the share of its examples that have each code.
func (m *Model) Suggest(answer, n int) []Suggestion {
	var best vector
	taught := m.taught[m.space.texts[answer]]
	for _, c := range m.codes {
		score := c.scores[answer]
		if taught != nil { // the fit still orders the rest
			score = taught.get(int32(c.code)) + score/1000
		}
		best = best.offer(entry{int32(c.code), score}, n)
	}
	suggestions := make([]Suggestion, len(best))
	for i, e := range best {
		suggestions[i] = Suggestion{int(e.at), min(max(e.x, 0), 1)}
	}
	return suggestions
}

// Because returns the words of an answer that speak most for a code, at most three.
func (m *Model) Because(answer, code int) []string {
	c := m.fit(code)
	if c == nil {
		return nil
	}
	var shares vector
	for _, e := range m.space.answers[answer] {
		if share := e.x * c.weights[e.at]; share > 0.02 {
			shares = append(shares, entry{e.at, share})
		}
	}
	var words []string
	for _, t := range m.space.keyTerms(shares, 3) {
		words = append(words, m.space.spelling(answer, t))
	}
	return words
}

// spelling returns a term as one answer has it.
func (s *Space) spelling(answer int, t int32) string {
	for _, token := range s.analyzer.Tokens(s.texts[answer]) {
		if w := s.words[token.Folded]; w != nil && w.term == t {
			return token.Folded
		}
	}
	return s.terms[t].text
}

// Merges returns the pairs of codes whose examples are most alike.
func (m *Model) Merges() []Merge {
	s := m.space
	centres := make([]vector, len(m.codes))
	for k, c := range m.codes {
		for _, e := range m.examples {
			if len(e.codes) == 1 && int(e.codes[0].at) == c.code {
				s.termSum.add(e.terms, 1)
			}
		}
		centres[k] = s.unit(slices.Clone(s.termSum.take()))
	}
	merges := s.merges(centres, 0.35) // higher than for groups, since blending draws examples together
	for i, merge := range merges {
		merges[i].A, merges[i].B = m.codes[merge.A].code, m.codes[merge.B].code
	}
	return merges
}

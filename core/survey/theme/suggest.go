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
//
// An answer that lists three themes is only partly like the examples of each. So
// a code also scores what its best clause does, up to the answer's top score.
func (m *Model) Suggest(answer, n int) []Suggestion {
	var best vector
	taught := m.taught[m.space.texts[answer]]
	clauses, ok := m.clauses[answer]
	if !ok {
		clauses = m.space.clauses(answer)
		m.clauses[answer] = clauses
	}
	var top float32
	for _, c := range m.codes {
		top = max(top, c.scores[answer])
	}
	for _, c := range m.codes {
		score := c.scores[answer]
		for _, clause := range clauses {
			part := c.base + clause.dot(c.weights)
			score = max(score, min(part, top-0.002+part/1000)) // just under the top, and still in order
		}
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

// clauses returns the parts of an answer between punctuation and "and", if several have content.
func (s *Space) clauses(answer int) []vector {
	text := s.texts[answer]
	words := s.read(text)
	var parts [][]*word
	from := 0
	for i, w := range words {
		if w.roles&joiner != 0 || !sameClause(text, s.tokens[:len(words)], i) {
			if part := words[from : i+1]; slices.ContainsFunc(part, func(w *word) bool { return w.roles == 0 && !w.stop }) {
				parts = append(parts, part)
			}
			from = i + 1
		}
	}
	if len(parts) < 2 {
		return nil
	}
	clauses := make([]vector, len(parts))
	for k, part := range parts {
		clauses[k] = s.weigh(s.termsOf(part, Substantive))
	}
	return clauses
}

// Because returns for each suggestion the words of the answer that speak most for its code, at most three.
func (m *Model) Because(answer int, suggestions []Suggestion) [][]string {
	s, reasons := m.space, make([][]string, len(suggestions))
	words := s.read(s.texts[answer])
	var shares vector
	for k, suggestion := range suggestions {
		weights := m.fit(suggestion.Code).weights
		shares = shares[:0]
		for _, e := range s.answers[answer] {
			if share := e.x * weights[e.at]; share > 0.02 {
				shares = append(shares, entry{e.at, share})
			}
		}
		for _, t := range s.keyTerms(shares, 3) {
			spelling := s.terms[t].text
			if i := slices.IndexFunc(words, func(w *word) bool { return w.term == t }); i >= 0 {
				spelling = words[i].text
			}
			reasons[k] = append(reasons[k], spelling)
		}
	}
	return reasons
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
	merges := s.merges(centres)
	for i, merge := range merges {
		merges[i].A, merges[i].B = m.codes[merge.A].code, m.codes[merge.B].code
	}
	return merges
}

package theme

// A solver multiplies by the inverse of G + λI for one set of examples.
type solver struct {
	examples []vector  // over the terms that they use, numbered afresh
	features []vector  // of those terms, likewise, without the features that only one has
	private  []float32 // of each term: the squared length of what was left out

	byTerm, byFeature []float32 // scratch
}

func (m *Model) newSolver() *solver {
	space := m.space
	s := &solver{examples: make([]vector, len(m.examples))}
	termNumbers, holders := make([]int32, len(space.terms)), make([]int32, len(space.featureUses))
	var terms []int32
	for j, e := range m.examples {
		s.examples[j] = make(vector, len(e.terms))
		for k, t := range e.terms {
			if termNumbers[t.at] == 0 {
				terms = append(terms, t.at)
				termNumbers[t.at] = int32(len(terms))
				for _, f := range space.features[t.at] {
					holders[f.at]++
				}
			}
			s.examples[j][k] = entry{termNumbers[t.at] - 1, t.x}
		}
	}
	featureNumbers, shared := make([]int32, len(holders)), int32(0)
	s.features, s.private = make([]vector, len(terms)), make([]float32, len(terms))
	for k, t := range terms {
		s.features[k] = make(vector, 0, len(space.features[t]))
		for _, f := range space.features[t] {
			if holders[f.at] == 1 {
				s.private[k] += f.x * f.x
				continue
			}
			if featureNumbers[f.at] == 0 {
				shared++
				featureNumbers[f.at] = shared
			}
			s.features[k] = append(s.features[k], entry{featureNumbers[f.at] - 1, f.x})
		}
	}
	s.byTerm, s.byFeature = make([]float32, len(terms)), make([]float32, shared)
	return s
}

// multiply sets dst to (G + λI)x.
func (s *solver) multiply(dst, x []float32) {
	clear(s.byTerm)
	clear(s.byFeature)
	var base float32
	for j, e := range s.examples {
		e.addTo(s.byTerm, x[j])
		base += bias * x[j]
	}
	for t, f := range s.features {
		f.addTo(s.byFeature, s.byTerm[t])
	}
	for t, f := range s.features {
		s.byTerm[t] = s.private[t]*s.byTerm[t] + f.dot(s.byFeature)
	}
	for j, e := range s.examples {
		dst[j] = base + e.dot(s.byTerm) + ridge*x[j]
	}
}

// solve returns (G + λI)⁻¹y by conjugate gradients, and overwrites y.
func (s *solver) solve(y []float32) []float32 {
	const tolerance, maxSteps = 1e-2, 200
	x, direction, product := make([]float32, len(y)), append([]float32(nil), y...), make([]float32, len(y))
	left := dot(y, y)
	enough := left * tolerance * tolerance
	for step := 0; left > enough && step < maxSteps; step++ {
		s.multiply(product, direction)
		length := left / dot(direction, product)
		addScaled(x, direction, length)
		addScaled(y, product, -length)
		before := left
		left = dot(y, y)
		for j := range direction {
			direction[j] = y[j] + left/before*direction[j]
		}
	}
	return x
}

func dot(a, b []float32) (sum float32) {
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}

func addScaled(dst, v []float32, times float32) {
	for i, x := range v[:len(dst)] {
		dst[i] += times * x
	}
}

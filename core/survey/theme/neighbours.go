package theme

import (
	"cmp"
	"slices"
)

const (
	maxLandmarks  = 2000
	maxNeighbours = 20
	minCosine     = 0.05 // of a neighbour

	// A text takes on up to this share of its neighbours' terms, so that "prices"
	// learns from "the cost of living" through answers that speak of both.
	blendShare = 0.6
	blendTerms = 30  // that an example keeps besides its own, for speed
	blendPrior = 0.5 // keeps a few distant neighbours from taking all of that share
)

// landmarks returns the answers among which neighbours are sought: all of a
// small survey; of a large one, the commonest and an even sample of the rest.
func (s *Space) landmarks() []int {
	all := make([]int, len(s.answers))
	for i := range all {
		all[i] = i
	}
	if len(all) <= maxLandmarks {
		return all
	}
	slices.SortStableFunc(all, func(a, b int) int { return cmp.Compare(s.counts[b], s.counts[a]) })
	const commonest = maxLandmarks / 4
	chosen, rest := slices.Clone(all[:commonest]), all[commonest:]
	for k := range maxLandmarks - commonest {
		chosen = append(chosen, rest[int(int64(k)*int64(len(rest))/(maxLandmarks-commonest))])
	}
	return chosen
}

// neighbours returns for each answer the landmarks most like it, with their cosines.
func (s *Space) neighbours(landmarks []int, progress func(share float64)) []vector {
	near, room := make([]vector, len(s.answers)), make(vector, len(s.answers)*maxNeighbours)
	floors := make([]float32, len(s.answers)) // what a landmark must beat
	for i := range near {
		near[i], room, floors[i] = room[:0:maxNeighbours], room[maxNeighbours:], minCosine
	}
	// Reading the answers is what costs, so each reading serves four landmarks.
	pull, pulls := make([]float32, s.used), make([][4]float32, s.used)
	for from := 0; from < len(landmarks); from += 4 {
		if from%64 == 0 {
			progress(float64(from) / float64(len(landmarks)))
		}
		four := landmarks[from:min(from+4, len(landmarks))]
		for k, j := range four {
			s.pull(pull, s.answers[j])
			for t, x := range pull {
				pulls[t][k] = x
			}
		}
		for i, answer := range s.answers {
			var a, b, c, d float32
			for _, e := range answer {
				p := &pulls[e.at]
				a, b, c, d = a+e.x*p[0], b+e.x*p[1], c+e.x*p[2], d+e.x*p[3]
			}
			for k, cosine := range [4]float32{a, b, c, d} {
				if cosine > floors[i] && k < len(four) && four[k] != i {
					if near[i] = near[i].offer(entry{int32(four[k]), cosine}, maxNeighbours); len(near[i]) == maxNeighbours {
						floors[i] = near[i][maxNeighbours-1].x
					}
				}
			}
		}
	}
	return near
}

// blend returns the weights with which a text takes on its neighbours' terms.
func blend(near vector) vector {
	total := float32(blendPrior)
	for _, e := range near {
		total += e.x
	}
	return slices.Clone(near).scale(blendShare / total)
}

// place returns the terms of a text, blended with those of the landmarks most like it.
func (m *Model) place(text string) vector {
	s := m.space
	if i, ok := m.answerOf[text]; ok {
		return s.blended(s.answers[i], m.blends[i])
	}
	v, pull := s.vectorOf(text), make([]float32, s.used)
	s.pull(pull, v)
	var near vector
	for _, j := range m.landmarks {
		if cosine := s.answers[j].dot(pull); cosine > minCosine {
			near = near.offer(entry{int32(j), cosine}, maxNeighbours)
		}
	}
	return s.blended(v, blend(near))
}

func (s *Space) blended(v, others vector) vector {
	s.termSum.add(v, 1-blendShare)
	for _, e := range others {
		s.termSum.add(s.answers[e.at], e.x)
	}
	terms := s.termSum.take()
	return slices.Clone(terms.largest(len(v) + blendTerms))
}

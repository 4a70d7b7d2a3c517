package theme

import (
	"cmp"
	"slices"
)

const (
	maxLandmarks  = 2000
	maxNeighbours = 20
	minCosine     = 0.05   // of a neighbour
	minPull       = 0.003  // of a landmark on a term, that is kept
	minPart       = 0.0002 // of a cosine, that is added up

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
//
// A cosine is a sum over the answer's terms, and most terms add next to nothing
// to it. So each term lists the landmarks that it is like, the most first, and
// an answer reads a list only as far as it adds minPart.
func (s *Space) neighbours(landmarks []int, progress func(share float64)) []vector {
	report := func(half, done, total int) {
		if done%256 == 0 {
			progress((float64(half) + float64(done)/float64(total)) / 2)
		}
	}
	pull, pulls := make([]float32, s.used), make([]vector, len(landmarks))
	var strong vector
	for k, j := range landmarks {
		report(0, k, len(landmarks))
		s.pull(pull, s.answers[j])
		strong = strong[:0]
		for t, x := range pull {
			if x >= minPull {
				strong = append(strong, entry{int32(t), x})
			}
		}
		pulls[k] = slices.Clone(strong)
	}
	likes := transpose(pulls, s.used)
	for _, list := range likes {
		list.largest(len(list))
	}
	near, room := make([]vector, len(s.answers)), make(vector, len(s.answers)*maxNeighbours)
	cosines := make([]float32, len(landmarks))
	for i, answer := range s.answers {
		report(1, i, len(s.answers))
		answer.addLists(cosines, likes)
		near[i], room = nearest(room[:0:maxNeighbours], cosines, landmarks, i), room[maxNeighbours:]
		clear(cosines)
	}
	return near
}

// addLists adds to dense the list of each coordinate of v, which is largest first, down to minPart.
func (v vector) addLists(dense []float32, lists []vector) {
	for _, e := range v {
		for _, f := range lists[e.at] {
			part := e.x * f.x
			if part < minPart {
				break
			}
			dense[f.at] += part
		}
	}
}

// nearest fills near with the landmarks, other than self, that have the largest cosines.
func nearest(near vector, cosines []float32, landmarks []int, self int) vector {
	floor := float32(minCosine)
	for k, cosine := range cosines {
		if cosine > floor && landmarks[k] != self {
			if near = near.offer(entry{int32(landmarks[k]), cosine}, maxNeighbours); len(near) == maxNeighbours {
				floor = near[maxNeighbours-1].x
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
	cosines := make([]float32, len(m.landmarks))
	for k, j := range m.landmarks {
		cosines[k] = s.answers[j].dot(pull)
	}
	return s.blended(v, blend(nearest(nil, cosines, m.landmarks, -1)))
}

func (s *Space) blended(v, others vector) vector {
	s.termSum.add(v, 1-blendShare)
	for _, e := range others {
		s.termSum.add(s.answers[e.at], e.x)
	}
	terms := s.termSum.take()
	return slices.Clone(terms.largest(len(v) + blendTerms))
}

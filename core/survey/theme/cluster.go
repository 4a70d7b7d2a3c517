package theme

import (
	"cmp"
	"slices"
)

// Cosines at which clusters meet.
const (
	mergeAlways  = 0.4
	mergeToFit   = 0.2  // while there are more clusters than were asked for
	mergeSynonym = 0.6  // is what two seeds that are sure synonyms count as
	joinCluster  = 0.15 // an answer less like every centre stays ungrouped
)

// A cluster is a group of answers in the making.
type cluster struct {
	seeds   []int32 // terms, the one that gathered the most first
	side    int32   // if it is half of a split, the one of the two antonyms that it has
	answers []int
	size    float32 // respondents
}

// clusters returns at most n groups of the given answers, the largest first.
func (s *Space) clusters(answers []int, n int) []*cluster {
	const minSeeds, passes = 200, 2
	clusters := s.merge(s.splitOpposites(s.seed(answers, max(minSeeds, 2*n))), n)
	clusters = clusters[:min(len(clusters), n)]
	for range passes {
		clusters = s.reassign(clusters, answers)
	}
	return clusters
}

// seed repeatedly takes the term that weighs most in the answers not yet
// covered, then gives each answer to the heaviest such term that it has.
func (s *Space) seed(answers []int, n int) []*cluster {
	heads := make([]vector, len(s.answers)) // the share that each term with content has in an answer
	weights, lengths := make([]float32, s.used), make([]float32, s.used)
	for t := range lengths {
		lengths[t] = s.features[t].length()
	}
	for _, i := range answers {
		for _, e := range s.answers[i] {
			if s.terms[e.at].kind == contentTerm {
				x := e.x * lengths[e.at]
				heads[i] = append(heads[i], entry{e.at, x * x * x}) // cubed, so that short answers name the themes
			}
		}
		heads[i].addTo(weights, s.counts[i])
	}
	users, covered := transpose(heads, s.used), make([]bool, len(s.answers))
	var clusters []*cluster
	bySeed := make([]*cluster, s.used)
	strength := make([]float32, s.used)
	for len(clusters) < n {
		t := slices.Index(weights, slices.Max(weights))
		if weights[t] < 1e-3 {
			break
		}
		strength[t] = weights[t]
		for _, e := range users[t] {
			if !covered[e.at] {
				covered[e.at] = true
				heads[e.at].addTo(weights, -s.counts[e.at])
			}
		}
		weights[t], bySeed[t] = 0, &cluster{seeds: []int32{int32(t)}}
		clusters = append(clusters, bySeed[t])
	}
	for _, i := range answers {
		var best entry
		for _, e := range heads[i] {
			if x := e.x * sqrt(strength[e.at]); bySeed[e.at] != nil && x > best.x {
				best = entry{e.at, x}
			}
		}
		if best.x > 0 {
			s.join(bySeed[best.at], i)
		}
	}
	return ranked(clusters)
}

func (s *Space) join(c *cluster, answer int) {
	c.answers, c.size = append(c.answers, answer), c.size+s.counts[answer]
}

// ranked drops the empty clusters and puts the largest first.
func ranked(clusters []*cluster) []*cluster {
	clusters = slices.DeleteFunc(clusters, func(c *cluster) bool { return len(c.answers) == 0 })
	slices.SortStableFunc(clusters, func(a, b *cluster) int { return cmp.Compare(b.size, a.size) })
	return clusters
}

// cosines returns how alike each two of some directions are.
func (s *Space) cosines(centres []vector) [][]float32 {
	cosines, pull := make([][]float32, len(centres)), make([]float32, len(s.terms))
	for a, centre := range centres {
		cosines[a] = make([]float32, len(centres))
		s.pull(pull, centre)
		for b := range a {
			cosines[a][b] = centres[b].dot(pull)
			cosines[b][a] = cosines[a][b]
		}
	}
	return cosines
}

// merge joins clusters by average linkage while they are alike enough, but never two with opposite seeds.
func (s *Space) merge(clusters []*cluster, n int) []*cluster {
	const barred = -1e9 // stays negative in any average
	centres := make([]vector, len(clusters))
	for a, c := range clusters {
		centres[a] = s.centre(c.answers)
	}
	alike := s.cosines(centres)
	for a, c := range clusters {
		for b, d := range clusters[:a] {
			alike[a][b] = max(alike[a][b], mergeSynonym*s.synonymy(c.seeds[0], d.seeds[0]))
			if s.anyOpposed(c.seeds, d.seeds) {
				alike[a][b] = barred
			}
			alike[b][a] = alike[a][b]
		}
	}
	for left := len(clusters); ; left-- {
		into, from, best := 0, 0, float32(mergeToFit)
		if left <= n {
			best = mergeAlways
		}
		for a, row := range alike {
			for b, x := range row[:min(a, len(row))] {
				if x > best {
					into, from, best = b, a, x
				}
			}
		}
		if into == from {
			return ranked(clusters)
		}
		c, d := clusters[into], clusters[from]
		for b := range alike {
			if alike[b] != nil {
				alike[into][b] = (c.size*alike[into][b] + d.size*alike[from][b]) / (c.size + d.size)
				alike[b][into], alike[b][from] = alike[into][b], 0
			}
		}
		c.seeds, c.answers, c.size = append(c.seeds, d.seeds...), append(c.answers, d.answers...), c.size+d.size
		d.answers, alike[from] = nil, nil
	}
}

// reassign moves each answer to the cluster whose centre is nearest, or to none.
func (s *Space) reassign(clusters []*cluster, answers []int) []*cluster {
	nearest, pull := make([]entry, len(s.answers)), make([]float32, s.used)
	for k, c := range clusters {
		s.pull(pull, s.centre(c.answers))
		for _, i := range answers {
			if cosine := s.answers[i].dot(pull); cosine > max(nearest[i].x, joinCluster) && !s.contradicts(s.answers[i], c.seeds) {
				nearest[i] = entry{int32(k), cosine}
			}
		}
		c.answers, c.size = nil, 0
	}
	for _, i := range answers {
		if nearest[i].x > 0 {
			s.join(clusters[nearest[i].at], i)
		}
	}
	return ranked(clusters)
}

package theme

import "slices"

// findOpposites turns the stems of antonyms into terms, both ways.
func (v *vocabulary) findOpposites() {
	for a := range int32(len(v.terms)) {
		for _, stem := range v.terms[a].antonyms {
			if b, ok := v.byStem[stem]; ok && a != b && !slices.Contains(v.terms[a].opposites, b) {
				v.terms[a].opposites, v.terms[b].opposites = append(v.terms[a].opposites, b), append(v.terms[b].opposites, a)
			}
		}
	}
}

func (v *vocabulary) anyOpposed(these, those []int32) bool {
	for _, a := range these {
		for _, b := range v.terms[a].opposites {
			if slices.Contains(those, b) {
				return true
			}
		}
	}
	return false
}

// contradicts reports whether an answer has the opposite of a seed, and not the seed.
func (v *vocabulary) contradicts(answer vector, seeds []int32) bool {
	for _, seed := range seeds {
		for _, opposite := range v.terms[seed].opposites {
			if answer.get(opposite) > 0 && answer.get(seed) == 0 {
				return true
			}
		}
	}
	return false
}

// splitOpposites parts "friendly staff" from "unfriendly staff": it splits each
// cluster in which a word and its antonym both have a fair share of the respondents.
func (s *Space) splitOpposites(clusters []*cluster) []*cluster {
	const fairShare = 0.15
	for _, c := range clusters {
		for _, i := range c.answers {
			for _, e := range s.answers[i] {
				if s.terms[e.at].opposites != nil {
					s.termSum.add(vector{{e.at, 1}}, s.counts[i])
				}
			}
		}
		common := slices.DeleteFunc(s.termSum.take(), func(e entry) bool { return e.x < fairShare*c.size })
		for k, e := range common.largest(len(common)) {
			other := slices.IndexFunc(common[k:], func(f entry) bool { return slices.Contains(s.terms[e.at].opposites, f.at) })
			if other < 0 {
				continue
			}
			kept := &cluster{seeds: []int32{c.seeds[0], e.at}, side: e.at}
			parted := &cluster{seeds: []int32{c.seeds[0], common[k+other].at}, side: common[k+other].at}
			if e.at == c.seeds[0] {
				parted.seeds = parted.seeds[1:]
			}
			for _, i := range c.answers {
				if s.contradicts(s.answers[i], kept.seeds[1:]) {
					s.join(parted, i)
				} else {
					s.join(kept, i)
				}
			}
			if parted.size > 0 {
				*c, clusters = *kept, append(clusters, parted)
			}
			break
		}
	}
	return ranked(clusters)
}

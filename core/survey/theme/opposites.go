package theme

import (
	"slices"
	"strings"
)

// findOpposites turns the stems of antonyms into terms, both ways.
func (v *vocabulary) findOpposites() {
	guess := v.analyzer.Language() != "en" || v.thesaurus.lex == nil // other thesauri seldom mark antonyms
	for a := range int32(len(v.terms)) {
		t := &v.terms[a]
		if base := withoutNegativePrefix(t.text); guess && base != "" && t.kind == contentTerm {
			t.antonyms = append(t.antonyms, v.analyzer.Word(base).Term)
		}
		for _, stem := range t.antonyms {
			if b, ok := v.byStem[stem]; ok && a != b && !slices.Contains(t.opposites, b) {
				t.opposites, v.terms[b].opposites = append(t.opposites, b), append(v.terms[b].opposites, a)
			}
		}
	}
}

// withoutNegativePrefix gives "égalité" for "inégalité", or "". A wrong guess only keeps two groups apart.
func withoutNegativePrefix(word string) string {
	const minLength = 4
	for _, prefix := range []string{"in", "im", "il", "ir", "un", "on", "des", "dés", "dis", "mal", "non"} {
		base, ok := strings.CutPrefix(word, prefix)
		if ok && len(base) >= minLength && !strings.HasPrefix(base, "migr") { // immigration is migration
			return base
		}
	}
	return ""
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

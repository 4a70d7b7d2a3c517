package expand

import (
	"slices"

	"github.com/polyseme/polyseme/core/cluster"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/text"
)

const (
	// fewHits is the number of hits under which a search is widened.
	fewHits = 5
	// Step n brings words at widenWeight/n, and a step that brings none still counts among the first three.
	widenWeight = 0.3
	// kinship is the similarity down to which a dendrogram joins related senses.
	// Synonyms that share nothing but the typed word are at most a third alike.
	kinship = 0.34
	// Dendrograms are costly, so only short queries climb them, and not for ever.
	maxClimbers = 10
	maxRungs    = 30
)

// widen adds words a step at a time while there are few hits, as Cappelli (2003)
// proposes: the rest of the chosen senses, then their similar and narrower
// words, then one merge after another up each word's dendrogram.
func (p *Plan) widen() {
	if p.evidence == nil || p.evidence.documents == 0 {
		return
	}
	for rung, more := 0, true; more && rung < maxRungs && p.wantsWidening(); rung++ {
		added := false
		more = rung < 2
		for _, t := range p.terms {
			if t.profile == nil {
				continue
			}
			candidates := p.rung(t, rung)
			more = more || len(candidates) > 0
			for _, c := range candidates {
				step := p.Expansion.Widened + 1
				if !p.offer(t, c, max(minWeight, widenWeight/float64(max(step, min(rung+1, 3)))), step) {
					continue
				}
				if s := &t.senses[c.sense]; !s.Used {
					s.Used, s.Reason = true, ByWidening
				}
				added = true
			}
		}
		if added {
			p.Expansion.Widened++
		}
	}
}

func (p *Plan) wantsWidening() bool {
	return p.usesThesaurus() && p.options.Mode != AllSenses && p.hits() < fewHits
}

// rung returns the candidates of one step of widening.
func (p *Plan) rung(t *term, rung int) []*candidate {
	if rung == 0 {
		t.reach = t.startingSenses()
	}
	var wanted func(*candidate) bool
	switch {
	case rung == 0:
		wanted = func(c *candidate) bool { return t.reach[c.sense] && c.relation == lexicon.Synonym }
	case rung == 1:
		wanted = func(c *candidate) bool {
			return t.reach[c.sense] && worth(c.relation) > 0 && p.mayHave(c.Phrase) && c.loyalty() >= loyal
		}
	case t.pinned || len(p.terms) > maxClimbers:
		return nil
	default:
		// Only a lone word that finds nothing at all may try its unrelated senses.
		floor := float32(kinship)
		if len(p.groups) == 1 && p.hits() == 0 {
			floor = 0
		}
		words := t.climb(floor)
		wanted = func(c *candidate) bool {
			// The dendrogram is of one entry, so past its top come those of the word's base forms.
			reached := words[text.Fold(c.Text)] || words == nil && floor == 0 && p.mayHave(c.Phrase)
			return c.relation == lexicon.Synonym && t.senses[c.sense].Reason != Off && reached
		}
	}
	var candidates []*candidate
	for i := range t.profile.candidates {
		if c := &t.profile.candidates[i]; wanted(c) {
			candidates = append(candidates, c)
		}
	}
	return candidates
}

// startingSenses returns the senses that are used or, if none is, the likeliest.
func (t *term) startingSenses() []bool {
	reach, likeliest := make([]bool, len(t.senses)), 0
	for k, s := range t.senses {
		if reach[k] = s.Used; s.Weight > t.senses[likeliest].Weight {
			likeliest = k
		}
	}
	reach[likeliest] = t.senses[likeliest].Weight > 0
	return reach
}

// climb returns the words that the next merge joins to those reached so far, or
// nil if that merge is less similar than floor.
func (t *term) climb(floor float32) map[string]bool {
	tree := t.profile.ladder()
	if t.reached == nil {
		t.reached = map[string]bool{}
		for _, c := range t.profile.synonyms {
			if t.reach[c.sense] {
				t.reached[text.Fold(c.Text)] = true
			}
		}
	}
	clusters := make([][]string, len(tree.Words), 2*len(tree.Words))
	for i, word := range tree.Words {
		clusters[i] = []string{text.Fold(word)}
	}
	for _, m := range tree.Merges {
		if m.Similarity < floor {
			break
		}
		joined := slices.Concat(clusters[m.Left], clusters[m.Right])
		clusters = append(clusters, joined)
		fresh := map[string]bool{}
		for _, word := range joined {
			if !t.reached[word] {
				fresh[word] = true
			}
		}
		if len(fresh) > 0 && (len(fresh) < len(joined) || len(t.reached) == 0 && floor == 0) {
			for word := range fresh {
				t.reached[word] = true
			}
			return fresh
		}
	}
	return nil
}

// ladder returns a word's dendrogram, or an empty one if its list is too long to have any.
func ladder(s *sense.Splitter, word string) sense.Tree {
	tree, _ := s.Tree(word, sense.TreeOptions{Measure: cluster.Jaccard, Linkage: cluster.Average, Senses: 1, Brief: true})
	return tree
}

// hits estimates how many documents the plan now finds, without asking the corpus again.
func (p *Plan) hits() int {
	e := p.evidence
	if !slices.ContainsFunc(p.groups, func(g Group) bool { return g.Role == Must }) {
		hits := e.total
		for _, t := range p.terms {
			for _, a := range t.alternatives {
				hits += max(0, e.frequencies[a.phrase.Key]-e.holding(a.phrase).len())
				if hits >= fewHits {
					return hits
				}
			}
		}
		return hits
	}
	// Documents with every word rank first, so the sample has them if they are few.
	docs := docSet(1)<<len(e.best) - 1
	for _, g := range p.build(p.budget).Groups {
		if g.Role == Must {
			var holding docSet
			for _, c := range g.Choices {
				holding |= e.holding(c.Phrase)
			}
			docs &= holding
		}
	}
	return docs.len()
}

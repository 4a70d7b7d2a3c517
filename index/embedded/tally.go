package embedded

import (
	"context"
	"math"
	"slices"
	"sync"

	"github.com/polyseme/polyseme/core/expand"
)

// A tally adds up one query's scores. Its arrays are indexed by document, and
// are all zero between queries.
type tally struct {
	*view
	scores  []float32
	extra   []float32 // the weighted count of one group's alternatives
	matched []uint32  // the documents with a score, and room for one more
	touched []uint32  // those with an extra count
	merged  postings
	n       int // of matched
}

var tallies = sync.Pool{New: func() any { return new(tally) }}

func newTally(v *view) *tally {
	t := tallies.Get().(*tally)
	if size := v.size() + 1; len(t.scores) < size {
		size += size / 8
		*t = tally{scores: make([]float32, size), extra: make([]float32, size), matched: make([]uint32, size), touched: make([]uint32, size)}
	}
	t.view, t.n = v, 0
	return t
}

// unscored is the score of a match that has no word of the query. It is lost in any sum, and reported as 0.
const unscored = 1e-30

// run scores the groups that make matches, then narrows and boosts those matches.
func (t *tally) run(ctx context.Context, groups []expand.Group) error {
	has := func(role expand.Role) bool {
		return slices.ContainsFunc(groups, func(g expand.Group) bool { return g.Role == role })
	}
	required, started := has(expand.Must), false
	if !required && !has(expand.Should) {
		t.n = copy(t.matched, t.live)
		for _, doc := range t.live {
			t.scores[doc] = unscored
		}
	}
	for _, role := range []expand.Role{expand.Must, expand.Should, expand.Boost, expand.Not} {
		for _, g := range groups {
			if g.Role != role {
				continue
			}
			lists, weight, err := t.resolve(ctx, g)
			if err != nil {
				return err
			}
			switch {
			case role == expand.Not:
				t.keep(t.merge(g, lists).docs, false)
			case role == expand.Must && started:
				p := t.merge(g, lists)
				t.keep(p.docs, true)
				t.boost(p, weight)
			case role == expand.Must, role == expand.Should && !required:
				t.scoreGroup(g, lists, weight)
				started = true
			default:
				t.boost(t.merge(g, lists), weight)
			}
		}
	}
	for _, f := range t.scope.Filters {
		either := &postings{}
		for _, r := range f.Ranges {
			p, err := t.keys(ctx, r)
			if err != nil {
				return err
			}
			either = either.plus(p)
		}
		t.keep(either.docs, !f.Not)
	}
	return ctx.Err()
}

// resolve returns the postings of a group's choices, and the most that the group can score.
func (v *view) resolve(ctx context.Context, g expand.Group) (lists []*postings, weight float32, err error) {
	lists, frequency := make([]*postings, len(g.Choices)), 0.0
	for i, c := range g.Choices {
		if lists[i], err = v.phrase(ctx, c.Phrase); err != nil {
			return nil, 0, err
		}
		frequency = max(frequency, expand.SharedFrequency(c.Weight, len(lists[i].docs)))
	}
	return lists, float32(g.Weight * expand.IDF(frequency, len(v.live)) * (expand.K1 + 1)), nil
}

// scatter adds the weighted counts of choices into extra, and returns their documents.
func (t *tally) scatter(choices []expand.Choice, lists []*postings) []uint32 {
	extra, touched, n := t.extra, t.touched, 0
	for i, p := range lists {
		weight, counts := float32(choices[i].Weight), p.counts[:len(p.docs)]
		for k, doc := range p.docs {
			touched[n] = doc
			n += isZero(extra[doc])
			extra[doc] += weight * counts[k]
		}
	}
	return touched[:n]
}

// collect takes what is left in extra for the given documents, which it overwrites.
func (t *tally) collect(docs []uint32) *postings {
	extra, counts, n := t.extra, slices.Grow(t.merged.counts[:0], len(docs))[:len(docs)], 0
	for _, doc := range docs {
		docs[n], counts[n] = doc, extra[doc]
		n += 1 - isZero(extra[doc])
		extra[doc] = 0
	}
	t.merged = postings{docs[:n], counts[:n]}
	return &t.merged
}

// merge returns a group's postings as if it were one word, in any order.
func (t *tally) merge(g expand.Group, lists []*postings) *postings {
	return t.collect(t.scatter(g.Choices, lists))
}

// scoreGroup is score of merge, with one pass over the typed word's postings in place of three.
func (t *tally) scoreGroup(g expand.Group, lists []*postings, weight float32) {
	typed, own := lists[0], float32(g.Choices[0].Weight)
	if len(lists) == 1 && own == 1 {
		t.score(typed, weight)
		return
	}
	touched := t.scatter(g.Choices[1:], lists[1:])
	scores, extra, damping, matched, n := t.scores, t.extra, t.damping, t.matched, t.n
	counts := typed.counts[:len(typed.docs)]
	for i, doc := range typed.docs {
		count := own*counts[i] + extra[doc]
		extra[doc], matched[n] = 0, doc
		n += isZero(scores[doc])
		scores[doc] += weight * count / (count + damping[doc])
	}
	t.n = n
	t.score(t.collect(touched), weight)
}

// isZero compiles to no branch, which matters in loops where it is a toss-up.
func isZero(x float32) int {
	if math.Float32bits(x) == 0 {
		return 1
	}
	return 0
}

// score adds a term's BM25 to its documents, which thereby match.
func (t *tally) score(p *postings, weight float32) {
	scores, damping, matched, n := t.scores, t.damping, t.matched, t.n
	counts := p.counts[:len(p.docs)]
	for i, doc := range p.docs {
		matched[n] = doc
		n += isZero(scores[doc])
		scores[doc] += weight * counts[i] / (counts[i] + damping[doc])
	}
	t.n = n
}

// boost adds a term's BM25 to those of its documents that match already.
func (t *tally) boost(p *postings, weight float32) {
	for i, doc := range p.docs {
		if t.scores[doc] != 0 {
			t.scores[doc] += weight * p.counts[i] / (p.counts[i] + t.damping[doc])
		}
	}
}

// keep narrows the matches to those among docs, or to those that are not.
func (t *tally) keep(docs []uint32, among bool) {
	for _, doc := range docs {
		t.extra[doc] = 1
	}
	t.n = len(slices.DeleteFunc(t.matched[:t.n], func(doc uint32) bool {
		drop := (t.extra[doc] != 0) != among
		if drop {
			t.scores[doc] = 0
		}
		return drop
	}))
	for _, doc := range docs {
		t.extra[doc] = 0
	}
}

// drain offers the matches to a ranking, gives the tally back clean, and returns their number.
func (t *tally) drain(r *ranking) int {
	floor, total := float32(0), t.n
	if r.keep == 0 {
		floor = math.MaxFloat32
	}
	scores := t.scores
	for _, doc := range t.matched[:total] {
		if score := scores[doc]; score >= floor {
			if score == unscored {
				score = 0
			}
			floor = r.offer(doc, score)
		}
		scores[doc] = 0
	}
	t.view = nil
	tallies.Put(t)
	return total
}

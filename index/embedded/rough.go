package embedded

import (
	"cmp"
	"context"
	"slices"

	"github.com/polyseme/polyseme/core/expand"
)

// A rough ranking reads the postings of the rare words only. The common words,
// which are most of the work and little of the score, then reorder a shortlist.
const (
	shortlist   = 100
	roughShare  = 8    // about one posting in so many is read,
	minPostings = 3000 // and at least so many
)

// postpone returns the groups to read in full, and those that can wait.
func (v *view) postpone(ctx context.Context, groups []expand.Group) (now, later []expand.Group, err error) {
	if len(v.scope.Filters) > 0 || slices.ContainsFunc(groups, func(g expand.Group) bool { return g.Role != expand.Should }) {
		return groups, nil, nil
	}
	type sized struct {
		expand.Group
		size  int
		bound float32
	}
	all, total := make([]sized, len(groups)), 0
	for i, g := range groups {
		lists, weight, err := v.resolve(ctx, g)
		if err != nil {
			return nil, nil, err
		}
		all[i] = sized{Group: g, bound: weight}
		for _, p := range lists {
			all[i].size, total = all[i].size+len(p.docs), total+len(p.docs)
		}
	}
	slices.SortStableFunc(all, func(a, b sized) int { return cmp.Compare(b.bound, a.bound) })
	read := 0
	for _, g := range all {
		if read < max(minPostings, total/roughShare) {
			now, read = append(now, g.Group), read+g.size
		} else {
			later = append(later, g.Group)
		}
	}
	return now, later, nil
}

// complete adds the scores of the groups that waited, and cuts the ranking to keep.
func (v *view) complete(ctx context.Context, r *ranking, later []expand.Group, keep int) error {
	for _, g := range later {
		lists, weight, err := v.resolve(ctx, g)
		if err != nil {
			return err
		}
		for i, s := range r.heap {
			var count float32
			for k, p := range lists {
				if at, ok := slices.BinarySearch(p.docs, s.doc); ok {
					count += float32(g.Choices[k].Weight) * p.counts[at]
				}
			}
			r.heap[i].score += weight * count / (count + v.damping[s.doc])
		}
	}
	listed := r.heap
	*r = ranking{keep: keep}
	for _, s := range listed {
		r.offer(s.doc, s.score)
	}
	return r.settle(v.snapshot)
}

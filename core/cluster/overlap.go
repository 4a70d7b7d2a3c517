package cluster

import "slices"

// Overlap lets groups share items, given each pair's affinity.
//
// A group takes in any item whose mean affinity with it passes join. A pair
// whose affinity passes join, and that no group holds yet, starts a new group,
// which grows likewise. Last, a group is dropped if it alone holds no such pair
// and no item. Where affinities are certain, that approaches the smallest cover
// of a graph by cliques, which is what a dictionary made from synsets hides.
func Overlap(groups [][]int, affinity Matrix, join float32) [][]int {
	if len(groups) < 2 {
		return groups
	}
	n := affinity.N
	holders, sums := make([]int16, n*n), make([]float32, n) // by pair, how many groups hold it
	count := func(group []int, by int16) {
		for _, i := range group {
			for _, j := range group {
				holders[i*n+j] += by
			}
		}
	}
	for g := range groups {
		groups[g] = affinity.grow(groups[g], join, sums)
		count(groups[g], 1)
	}
	for i := range n {
		for j, a := range affinity.Row(i)[:i] {
			if a > join && holders[i*n+j] == 0 {
				groups = append(groups, affinity.grow([]int{j, i}, join, sums))
				count(groups[len(groups)-1], 1)
			}
		}
	}
	slices.SortStableFunc(groups, func(a, b []int) int { return len(a) - len(b) })
	groups = slices.DeleteFunc(groups, func(group []int) bool {
		for _, i := range group {
			for _, j := range group {
				if holders[i*n+j] == 1 && (i == j || affinity.At(i, j) > join) {
					return false
				}
			}
		}
		count(group, -1)
		return true
	})
	slices.SortFunc(groups, slices.Compare)
	return groups
}

// grow adds to a group, best first, each item whose mean affinity with it passes join.
func (m Matrix) grow(group []int, join float32, sums []float32) []int {
	const taken = -1e30
	clear(sums)
	take := func(i int) {
		for j, a := range m.Row(i) {
			sums[j] += a
		}
		sums[i] = taken
	}
	for _, i := range group {
		take(i)
	}
	for {
		best, most := -1, join*float32(len(group))
		for i, sum := range sums {
			if sum > most {
				best, most = i, sum
			}
		}
		if best < 0 {
			slices.Sort(group)
			return group
		}
		group = append(slices.Clip(group), best)
		take(best)
	}
}

// JoinAlike unites groups that share at least so many items, and have at least
// the given Jaccard similarity, the most alike first. Items ascend in each group.
func JoinAlike(groups [][]int, items int, similarity float64) [][]int {
	for {
		into, from, most := 0, 0, 0.0
		for i, a := range groups {
			for j, b := range groups[:i] {
				if min(len(a), len(b)) < items {
					continue
				}
				shared := 0
				for _, item := range a {
					if _, ok := slices.BinarySearch(b, item); ok {
						shared++
					}
				}
				if x := float64(shared) / float64(len(a)+len(b)-shared); shared >= items && x > most {
					into, from, most = j, i, x
				}
			}
		}
		if most == 0 || most < similarity {
			return groups
		}
		groups[into] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(groups[into], groups[from]))))
		groups = slices.Delete(groups, from, from+1)
	}
}

package cluster

import "slices"

// Overlapping groups items by the chance that each pair belongs together.
func Overlapping(chance Matrix) [][]int {
	groups := Link(chance.Clone(), Average).CutAt(0.5)
	for g, group := range groups {
		for i := range chance.N {
			if !slices.Contains(group, i) && chance.Mean(i, group) > 0.7 {
				groups[g] = append(groups[g], i)
			}
		}
		slices.Sort(groups[g])
	}
	return groups
}

// Mean returns the mean of i's numbers with the other items of a group, or 0 if it has none.
func (m Matrix) Mean(i int, group []int) float32 {
	row, sum, n := m.Row(i), float32(0), 0
	for _, j := range group {
		if j != i {
			sum, n = sum+row[j], n+1
		}
	}
	return sum / float32(max(n, 1))
}

package cluster

// Components groups items that a chain of links joins, in either direction.
//
// This is the method of Pazienza and Stellato (2006), section 3.1, as their
// text states it. Their Figure 2 depends on the order of the words, and joins a
// word to one earlier sense only.
func Components(l Lists) [][]int {
	p := NewPartition(l.N)
	for i := range l.N {
		for j := range l.Listed(i) {
			if j < l.N {
				p.Join(i, j)
			}
		}
	}
	return p.Groups()
}

// A Partition is a union-find forest: each item's parent is no later than itself.
type Partition []int

// NewPartition returns n items, each on its own.
func NewPartition(n int) Partition {
	p := make(Partition, n)
	for i := range p {
		p[i] = i
	}
	return p
}

// First returns the first item of i's group.
func (p Partition) First(i int) int {
	for p[i] != i {
		p[i] = p[p[i]]
		i = p[i]
	}
	return i
}

// Join unites the groups of i and j.
func (p Partition) Join(i, j int) {
	i, j = p.First(i), p.First(j)
	p[max(i, j)] = min(i, j)
}

// Groups lists the groups.
func (p Partition) Groups() [][]int {
	var groups [][]int
	scratch := make([]int, 2*len(p))
	size, items := scratch[:len(p)], scratch[len(p):]
	for i := range p {
		size[p.First(i)]++
	}
	place := size // once a group is made, its size gives way to its index
	for i := range p {
		first := p.First(i)
		if first == i {
			groups, items, place[i] = append(groups, items[:0:size[i]]), items[size[i]:], len(groups)
		}
		groups[place[first]] = append(groups[place[first]], i)
	}
	return groups
}

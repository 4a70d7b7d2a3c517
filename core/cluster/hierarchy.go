package cluster

import (
	"cmp"
	"math"
	"slices"
)

// A Linkage says how similar two groups are, given their items' similarities.
type Linkage string

// The linkages.
const (
	Single   Linkage = "single" // the closest pair: Cappelli's choice
	Average  Linkage = "average"
	Complete Linkage = "complete" // the farthest pair
)

// A Merge joins two nodes of a [Tree]. Nodes below N are items, and node N+i is merge i.
type Merge struct {
	Left       int     `json:"left"`
	Right      int     `json:"right"`
	Similarity float32 `json:"similarity"`
	Size       int     `json:"size"` // in items
}

// A Tree is a dendrogram of N items: N-1 merges, the most similar first.
type Tree struct {
	N      int
	Merges []Merge
}

// tolerance is how close two similarities must be to count as equal, given their rounding.
const tolerance = 1e-6

// Link builds the dendrogram by agglomeration, as in Cappelli (2003), section 3.
// It follows chains of nearest neighbours, so it takes time in N², and it
// overwrites the matrix.
func Link(m Matrix, linkage Linkage) Tree {
	scratch := make([]int, 3*m.N)
	size, alive, chain := scratch[:m.N], scratch[m.N:2*m.N], scratch[2*m.N:2*m.N]
	for i := range m.N {
		size[i], alive[i] = 1, i
	}
	// A group is known by its first item, until number names the nodes.
	merges := make([]Merge, 0, max(m.N-1, 0))
	for len(alive) > 1 {
		if len(chain) == 0 {
			chain = append(chain, alive[0])
		}
		a, previous := chain[len(chain)-1], -1
		row, b, best := m.Row(a), -1, float32(math.Inf(-1))
		if len(chain) > 1 { // it wins ties, or the chain could loop
			previous = chain[len(chain)-2]
			b, best = previous, row[previous]
		}
		if b, best = nearest(row, alive, a, b, best); b != previous {
			chain = append(chain, b)
			continue
		}
		chain, a, b = chain[:len(chain)-2], min(a, b), max(a, b)
		gone, _ := slices.BinarySearch(alive, b)
		alive = slices.Delete(alive, gone, gone+1)
		m.join(a, b, alive, linkage, float32(size[b])/float32(size[a]+size[b]))
		size[a] += size[b]
		merges = append(merges, Merge{a, b, best, size[a]})
	}
	return number(m.N, merges)
}

// nearest returns the group that is most like a, unless none beats b's similarity.
// A browser optimises a function only between calls, so it stands apart from [Link].
//
//go:noinline
func nearest(row []float32, alive []int, a, b int, best float32) (int, float32) {
	for _, k := range alive {
		if row[k] > best && k != a {
			b, best = k, row[k]
		}
	}
	return b, best
}

// join gives a the similarities of a and b together; share is b's part of their items.
func (m Matrix) join(a, b int, alive []int, linkage Linkage, share float32) {
	x, y := m.Row(a), m.Row(b)
	for _, k := range alive {
		v := x[k]
		switch {
		case linkage == Average:
			// In this form the mean cannot round past either end. The conversion
			// forbids a fused multiply-add, so that every processor agrees.
			v += float32((y[k] - v) * share)
		case linkage == Single == (y[k] > v):
			v = y[k]
		}
		x[k], m.cells[k*m.N+a] = v, v
	}
}

// number sorts merges that name groups by an item, and names them by node.
func number(n int, merges []Merge) Tree {
	slices.SortStableFunc(merges, func(a, b Merge) int { return cmp.Compare(b.Similarity, a.Similarity) })
	node := NewPartition(n) // by first item, the node that holds it
	for i, m := range merges {
		merges[i].Left, merges[i].Right, node[m.Left] = node[m.Left], node[m.Right], n+i
	}
	return Tree{n, merges}
}

// CutWhere walks down from the root, and makes a group of each merge that keep accepts.
func (t Tree) CutWhere(keep func(merge int) bool) [][]int {
	top := make([]int, t.N+len(t.Merges)) // by node, the kept merge above it, or 0
	for i, m := range slices.Backward(t.Merges) {
		if top[t.N+i] == 0 && keep(i) {
			top[t.N+i] = t.N + i
		}
		top[m.Left], top[m.Right] = top[t.N+i], top[t.N+i]
	}
	p, first := NewPartition(t.N), make([]int, len(top)) // by kept merge, 1 + its first item
	for i, node := range top[:t.N] {
		if node > 0 && first[node] > 0 {
			p[i] = first[node] - 1
		} else {
			first[node] = i + 1
		}
	}
	return p.Groups()
}

// Cut returns k groups, or as many as there are items if that is fewer.
func (t Tree) Cut(k int) [][]int {
	return t.CutWhere(func(merge int) bool { return merge < t.N-k })
}

// CutAt returns the groups formed by merges of at least the given similarity.
func (t Tree) CutAt(similarity float32) [][]int {
	return t.CutWhere(func(merge int) bool { return t.Merges[merge].Similarity >= similarity-tolerance })
}

// CutWidest cuts in the widest gap between successive merges, where Cappelli
// cuts by eye. With no gap, everything is one group.
func (t Tree) CutWidest() [][]int {
	k, widest := 1, float32(0)
	for i := 1; i < len(t.Merges); i++ {
		if gap := t.Merges[i-1].Similarity - t.Merges[i].Similarity; gap > widest+tolerance {
			k, widest = t.N-i, gap
		}
	}
	return t.Cut(k)
}

// Items returns the items under each node. The last node is the root, whose
// items are in the order that draws the tree without crossings.
func (t Tree) Items() [][]int {
	items := make([][]int, t.N+len(t.Merges))
	if t.N > 0 {
		items[len(items)-1] = make([]int, t.N)
	}
	for i, m := range slices.Backward(t.Merges) {
		size := 1
		if m.Left >= t.N {
			size = t.Merges[m.Left-t.N].Size
		}
		items[m.Left], items[m.Right] = items[t.N+i][:size:size], items[t.N+i][size:]
	}
	for i := range t.N {
		items[i][0] = i
	}
	return items
}

// Cophenetic returns the correlation between each pair's similarity and that of
// the merge which joins it: how well the tree fits. It is undefined, and ok is
// false, if either is the same for all pairs.
func (t Tree) Cophenetic(m Matrix) (r float64, ok bool) {
	items := t.Items()
	var n, sx, sy, sxx, syy, sxy float64
	for _, merge := range t.Merges {
		y := float64(merge.Similarity)
		for _, i := range items[merge.Left] {
			for _, j := range items[merge.Right] {
				x := float64(m.At(i, j))
				n, sx, sy, sxx, syy, sxy = n+1, sx+x, sy+y, sxx+x*x, syy+y*y, sxy+x*y
			}
		}
	}
	vx, vy := n*sxx-sx*sx, n*syy-sy*sy
	if least := n * n * tolerance * tolerance; vx <= least || vy <= least {
		return 0, false
	}
	return (n*sxy - sx*sy) / math.Sqrt(vx*vy), true
}

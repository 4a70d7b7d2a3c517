// Package cluster groups the items 0 to n-1. It knows nothing of words.
//
// The papers' methods start from [Lists], which says whom each item lists:
// [Components] is Pazienza and Stellato's, and [Lists.Similarity] with [Link] is
// Cappelli's. [Overlap] lets groups share items.
//
// Groups hold their items in ascending order and come in order of first item.
package cluster

import (
	"iter"
	"math"
	"math/bits"
	"slices"
)

// A Matrix holds a number for each ordered pair of N items.
type Matrix struct {
	N     int
	cells []float32
}

// NewMatrix returns a matrix of zeros.
func NewMatrix(n int) Matrix { return Matrix{n, make([]float32, n*n)} }

// Row returns item i's numbers, in place.
func (m Matrix) Row(i int) []float32 { return m.cells[i*m.N : (i+1)*m.N] }

// At returns the number for a pair.
func (m Matrix) At(i, j int) float32 { return m.cells[i*m.N+j] }

// Set stores the number for a pair, in both orders.
func (m Matrix) Set(i, j int, v float32) { m.cells[i*m.N+j], m.cells[j*m.N+i] = v, v }

// Clone returns a copy.
func (m Matrix) Clone() Matrix { return Matrix{m.N, slices.Clone(m.cells)} }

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

// Cohesion returns the mean over the pairs in a group, or 0 if it has none.
func (m Matrix) Cohesion(group []int) float32 {
	sum := float32(0)
	for _, i := range group {
		sum += m.Mean(i, group)
	}
	return sum / float32(max(len(group), 1))
}

// Lists is Cappelli's data matrix: for each of N items, which of the items it
// lists, and whether it lists the head, which is column N. Each lists itself.
type Lists struct {
	N     int
	width int // of a row, in uint64s
	bits  []uint64
}

// NewLists returns n items that list only themselves.
func NewLists(n int) Lists {
	l := Lists{N: n, width: n/64 + 1}
	l.bits = make([]uint64, n*l.width)
	for i := range n {
		l.Add(i, i)
	}
	return l
}

// Add records that item i lists j.
func (l Lists) Add(i, j int) { l.bits[i*l.width+j>>6] |= 1 << (j & 63) }

// Has reports whether item i lists j.
func (l Lists) Has(i, j int) bool { return l.bits[i*l.width+j>>6]&(1<<(j&63)) != 0 }

func (l Lists) row(i int) []uint64 { return l.bits[i*l.width : (i+1)*l.width] }

// Listed yields the columns that item i lists, in order.
func (l Lists) Listed(i int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for k, word := range l.row(i) {
			for ; word != 0; word &= word - 1 {
				if !yield(k<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Count returns how many columns item i lists.
func (l Lists) Count(i int) (n int) {
	for _, word := range l.row(i) {
		n += bits.OnesCount64(word)
	}
	return n
}

// TwoWay returns the links among the items, each in both directions, without the head.
func (l Lists) TwoWay() Lists {
	both := NewLists(l.N)
	for i := range l.N {
		for j := range l.Listed(i) {
			if j < l.N {
				both.Add(i, j)
				both.Add(j, i)
			}
		}
	}
	return both
}

// A Measure is a way to compare two rows of [Lists].
type Measure string

// The measures.
const (
	SimpleMatching Measure = "matching" // Sokal and Michener's: shared absences count too
	Jaccard        Measure = "jaccard"
	Cosine         Measure = "cosine"
)

// Similarity compares every pair of rows, from 0 to 1.
func (l Lists) Similarity(measure Measure) Matrix {
	m, counts := NewMatrix(l.N), make([]float32, l.N)
	for i := range l.N {
		counts[i] = float32(l.Count(i))
		l.compare(i, measure, counts, m.Row(i)[:i+1])
	}
	m.mirror()
	return m
}

// compare fills in item i's similarity to each of the first items. A browser
// optimises a function only between calls, so the work of one row stands apart.
func (l Lists) compare(i int, measure Measure, counts, row []float32) {
	l.countShared(i, row)
	switch measure {
	case SimpleMatching:
		for j, both := range row {
			row[j] = (float32(l.N+1) - counts[i] - counts[j] + both + both) / float32(l.N+1)
		}
	case Jaccard:
		for j, both := range row {
			row[j] = both / (counts[i] + counts[j] - both)
		}
	case Cosine:
		for j, both := range row {
			row[j] = both / float32(math.Sqrt(float64(counts[i]*counts[j])))
		}
	}
}

// countShared stores, for each of the first items, how many columns it shares with item i.
func (l Lists) countShared(i int, shared []float32) {
	a, rows := l.row(i), l.bits
	for j := range shared {
		n, b := 0, rows[:len(a)]
		for k, word := range a {
			n += bits.OnesCount64(word & b[k])
		}
		shared[j], rows = float32(n), rows[len(a):]
	}
}

// mirror copies the lower half to the upper, in tiles that fit the cache.
func (m Matrix) mirror() {
	const tile = 32
	for top := 0; top < m.N; top += tile {
		for j := range min(top+tile, m.N) {
			row := m.Row(j)
			for i := max(top, j+1); i < min(top+tile, m.N); i++ {
				row[i] = m.cells[i*m.N+j]
			}
		}
	}
}

// Package cluster groups the items 0 to n-1. It knows nothing of words.
//
// The papers' methods start from [Lists], which says whom each item lists:
// [Components] is Pazienza and Stellato's, and [Lists.Similarity] with [Link] is
// Cappelli's. [Overlapping] turns the chance that each pair belongs together
// into groups that may share items.
//
// Groups hold their items in ascending order and come in order of first item.
package cluster

import (
	"iter"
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

// A Measure is a way to compare two rows of [Lists].
type Measure string

// The measures.
const (
	SimpleMatching Measure = "matching" // Sokal and Michener's: shared absences count too
	Jaccard        Measure = "jaccard"
)

// Similarity compares every pair of rows, from 0 to 1.
func (l Lists) Similarity(measure Measure) Matrix {
	m := NewMatrix(l.N)
	for i := range l.N {
		a := l.row(i)
		for j := range i + 1 {
			differ, either := 0, 0
			for k, b := range l.row(j) {
				differ += bits.OnesCount64(a[k] ^ b)
				either += bits.OnesCount64(a[k] | b)
			}
			if measure == SimpleMatching {
				either = l.N + 1
			}
			m.Set(i, j, float32(either-differ)/float32(either))
		}
	}
	return m
}

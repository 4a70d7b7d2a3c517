package theme

import (
	"cmp"
	"math"
	"slices"
)

// An entry is one coordinate of a sparse vector.
type entry struct {
	at int32
	x  float32
}

// A vector is sparse, and names each coordinate at most once.
type vector []entry

func (v vector) dot(dense []float32) (sum float32) {
	for _, e := range v {
		sum += e.x * dense[e.at]
	}
	return sum
}

func (v vector) addTo(dense []float32, times float32) {
	for _, e := range v {
		dense[e.at] += times * e.x
	}
}

func (v vector) scale(by float32) vector {
	for i := range v {
		v[i].x *= by
	}
	return v
}

func (v vector) length() float32 {
	var sum float32
	for _, e := range v {
		sum += e.x * e.x
	}
	return sqrt(sum)
}

func (v vector) get(at int32) float32 {
	for _, e := range v {
		if e.at == at {
			return e.x
		}
	}
	return 0
}

// raise makes a coordinate at least x.
func (v vector) raise(at int32, x float32) vector {
	for i := range v {
		if v[i].at == at {
			v[i].x = max(v[i].x, x)
			return v
		}
	}
	return append(v, entry{at, x})
}

// largest sorts v, largest first, and keeps n coordinates.
func (v vector) largest(n int) vector {
	slices.SortFunc(v, func(a, b entry) int { return cmp.Or(cmp.Compare(b.x, a.x), cmp.Compare(a.at, b.at)) })
	return v[:min(len(v), n)]
}

// offer keeps in v, largest first, the n largest entries that it is offered.
func (v vector) offer(e entry, n int) vector {
	if len(v) < n {
		v = append(v, e)
	} else if e.x <= v[n-1].x {
		return v
	}
	i := len(v) - 1
	for ; i > 0 && v[i-1].x < e.x; i-- {
		v[i] = v[i-1]
	}
	v[i] = e
	return v
}

// transpose returns the columns of the matrix with the given rows.
func transpose(rows []vector, width int) []vector {
	counts, total := make([]int, width), 0
	for _, row := range rows {
		for _, e := range row {
			counts[e.at]++
		}
		total += len(row)
	}
	columns, room := make([]vector, width), make(vector, total)
	for c, n := range counts {
		columns[c], room = room[:0:n], room[n:]
	}
	for r, row := range rows {
		for _, e := range row {
			columns[e.at] = append(columns[e.at], entry{int32(r), e.x})
		}
	}
	return columns
}

// A sum adds up sparse vectors in time that does not depend on their dimension.
type sum struct {
	place   []int32 // of each coordinate in entries, plus 1
	entries vector
}

func (s *sum) add(v vector, times float32) {
	for _, e := range v {
		if more := int(e.at) + 1 - len(s.place); more > 0 {
			s.place = append(s.place, make([]int32, more)...)
		}
		if p := s.place[e.at]; p > 0 {
			s.entries[p-1].x += times * e.x
		} else {
			s.entries = append(s.entries, entry{e.at, times * e.x})
			s.place[e.at] = int32(len(s.entries))
		}
	}
}

// take returns the sum, which is good until the next add, and starts a new one.
func (s *sum) take() vector {
	v := s.entries
	for _, e := range v {
		s.place[e.at] = 0
	}
	s.entries = v[:0]
	return v
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

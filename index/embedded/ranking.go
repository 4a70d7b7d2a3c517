package embedded

import (
	"bytes"
	"cmp"
	"slices"
)

type scored struct {
	doc   uint32
	score float32
	id    []byte // read only to settle a tie
}

// A ranking keeps the best documents offered, in a heap with the worst of them on top.
type ranking struct {
	keep int
	heap []scored
	tied []uint32 // not in the heap, and as good as its worst
}

// offer returns the score below which no document need be offered.
func (r *ranking) offer(doc uint32, score float32) (floor float32) {
	switch {
	case len(r.heap) < r.keep:
		if r.heap = append(r.heap, scored{doc: doc, score: score}); len(r.heap) < r.keep {
			return 0
		}
		heapify(r.heap)
	case score == r.heap[0].score:
		r.tied = append(r.tied, doc)
	case score > r.heap[0].score:
		out := r.heap[0]
		r.heap[0] = scored{doc: doc, score: score}
		if sink(r.heap, 0); r.heap[0].score == out.score {
			r.tied = append(r.tied, out.doc)
		} else {
			r.tied = r.tied[:0]
		}
	}
	return r.heap[0].score
}

// settle gives the last places to the first ids, since documents' numbers change when segments merge.
func (r *ranking) settle(s *snapshot) (err error) {
	if len(r.tied) == 0 {
		return nil
	}
	named := func(doc uint32, score float32) scored {
		part, local := s.locate(doc)
		id, cause := part.DocID(local)
		err = cmp.Or(err, cause)
		return scored{doc, score, id}
	}
	slices.SortFunc(r.heap, func(a, b scored) int { return cmp.Compare(a.score, b.score) })
	floor, n := r.heap[0].score, 0
	for ; n < len(r.heap) && r.heap[n].score == floor; n++ {
		r.heap[n] = named(r.heap[n].doc, floor)
	}
	last := r.heap[:n]
	heapify(last)
	for _, doc := range r.tied {
		if next := named(doc, floor); worse(&last[0], &next) {
			last[0] = next
			sink(last, 0)
		}
	}
	return err
}

func worse(a, b *scored) bool {
	return a.score < b.score || a.score == b.score && bytes.Compare(a.id, b.id) > 0
}

func heapify(h []scored) {
	for i := len(h)/2 - 1; i >= 0; i-- {
		sink(h, i)
	}
}

func sink(h []scored, i int) {
	for child := 2*i + 1; child < len(h); i, child = child, 2*child+1 {
		if child+1 < len(h) && worse(&h[child+1], &h[child]) {
			child++
		}
		if !worse(&h[child], &h[i]) {
			return
		}
		h[i], h[child] = h[child], h[i]
	}
}

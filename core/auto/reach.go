package auto

import (
	"math"
	"slices"
)

// maxSpread is the degree past which a walk does not go on from a word: it
// would cost much and say little.
const maxSpread = 200

// A step is where a walk can be after two links, and how heavily.
type step struct {
	node   node
	weight float32
}

// diffuse fills in a pair's reach: the cosine of where two-step walks from its
// words end up, without passing the head. It links words that share no context.
// It is costly, so words whose pairs are all settled are left out.
func (w *workspace) diffuse() {
	if w.mass == nil {
		w.mass = make([]float32, len(w.g.texts))
	}
	w.steps = w.steps[:0]
	starts := make([]int, w.listed+1)
	var total, pairs float32
	for i, v := range w.members[:w.listed] {
		if starts[i+1] = starts[i]; !slices.ContainsFunc(w.prior.Row(i)[:w.listed], isOpen) {
			continue
		}
		w.spread(v)
		for _, e := range w.g.neighbours(v) {
			if e.node() != w.head {
				w.spread(e.node())
			}
		}
		own, squares := w.steps[starts[i]:], float32(0)
		for k, s := range own {
			own[k].weight = w.mass[s.node] / sqrt(w.g.degree(s.node)+1)
			squares += float32(own[k].weight * own[k].weight)
		}
		scale := 1 / sqrt(squares)
		for k, s := range own {
			own[k].weight *= scale
			w.mass[s.node] = own[k].weight
		}
		for j := range i {
			if starts[j] == starts[j+1] {
				continue
			}
			dot := float32(0)
			for _, s := range w.steps[starts[j]:starts[j+1]] {
				dot += float32(s.weight * w.mass[s.node])
			}
			w.tallies[place(i, j)].reach = dot
			total, pairs = total+sqrt(dot), pairs+1
			w.words[i].reach = max(w.words[i].reach, dot)
			w.words[j].reach = max(w.words[j].reach, dot)
		}
		for _, s := range own {
			w.mass[s.node] = 0
		}
		starts[i+1] = len(w.steps)
	}
	w.list[listInputs-2] = total / max(pairs, 1)
}

// spread shares one unit of mass among a word and its neighbours.
func (w *workspace) spread(v node) {
	share := 1 / (w.g.degree(v) + 1)
	mass, steps := w.mass, w.steps
	if mass[v] == 0 {
		steps = append(steps, step{node: v})
	}
	mass[v] += share
	if near := w.g.neighbours(v); len(near) <= maxSpread {
		// Whether a word is new cannot be predicted, so each is written and only a new one is kept.
		n := len(steps)
		steps = slices.Grow(steps, len(near))[:n+len(near)]
		for _, e := range near {
			if u := e.node(); u != w.head {
				before := mass[u]
				steps[n].node, mass[u] = u, before+share
				n += int((math.Float32bits(before) - 1) >> 31) // 1 only for zero, since no mass is negative
			}
		}
		steps = steps[:n]
	}
	w.steps = steps
}

package auto

import (
	"math"
	"slices"

	"github.com/polyseme/polyseme/core/cluster"
)

// Below the first of these chances, groups stay apart, and above the second
// they join. In between, a network decides.
const (
	surelyApart    = 0.08
	surelyTogether = 0.92
)

// A dendrogram joins a list's words by the geometric mean of their chances. One
// pair that is surely apart can then veto a merge, which a plain mean would outvote.
type dendrogram struct {
	cluster.Tree
	chances, logs cluster.Matrix
	items         [][]int // by node
	doubt         float32 // about the whole list
	likelySenses  int
}

func logChance(p float32) float32 { return log(p + 0.001) }

func newDendrogram(chances cluster.Matrix) *dendrogram {
	d := &dendrogram{chances: chances, logs: cluster.NewMatrix(chances.N), likelySenses: 1}
	for i := range chances.N {
		for j, p := range chances.Row(i)[:i] {
			d.logs.Set(i, j, logChance(p))
			d.doubt += float32(p * (1 - p))
		}
	}
	d.doubt = sqrt(d.doubt / float32(place(chances.N-1, 0)))
	d.Tree = cluster.Link(d.logs.Clone(), cluster.Average)
	d.items = d.Items()
	for i := range d.Merges {
		if d.chance(i) < 0.5 {
			d.likelySenses++
		}
	}
	return d
}

func (d *dendrogram) chance(merge int) float32 {
	return float32(math.Exp(float64(d.Merges[merge].Similarity)))
}

func (d *dendrogram) isOpen(merge int) bool {
	p := d.chance(merge)
	return surelyApart < p && p < surelyTogether
}

// cut returns the senses. A fixed threshold would not do: whether a doubtful
// word is a sense of its own depends on the dictionary and on the rest of the list.
func (w *workspace) cut(d *dendrogram, m *Model) [][]int {
	n := &m.networks[passes]
	groups := d.CutWhere(func(merge int) bool {
		if !d.isOpen(merge) {
			return d.chance(merge) > 0.5
		}
		if w.g.offset > 0 && d.chance(merge) < guessChance && w.contradicts(d, merge) {
			return false
		}
		x, sums := w.describeMerge(d, merge), n.bias
		n.add(&sums, 0, x[:])
		return n.output(&sums) > 0.5
	})
	return cluster.JoinAlike(cluster.Overlap(groups, d.logs, logChance(m.overlap)), alikeWords, alikeShare)
}

// A reader cannot tell two senses apart if they have this many words, and this share of their words, in common.
const (
	alikeWords = 4
	alikeShare = 0.6
)

// guessChance is the chance below which a merge needs some evidence for it.
const guessChance = 0.6

// contradicts reports whether two groups of translations each have a
// back-translation besides the head, and share none: the paper's sign of two senses.
func (w *workspace) contradicts(d *dendrogram, merge int) bool {
	a, b := d.items[d.Merges[merge].Left], d.items[d.Merges[merge].Right]
	isKnown := func(i int) bool { return w.words[i].degree > 1 }
	isLinked := func(i int) bool {
		return slices.ContainsFunc(b, func(j int) bool { return w.tallies[place(max(i, j), min(i, j))].isShared() })
	}
	return slices.ContainsFunc(a, isKnown) && slices.ContainsFunc(b, isKnown) && !slices.ContainsFunc(a, isLinked)
}

// describeMerge puts a merge's inputs where a pair's would be, and keeps the list's.
func (w *workspace) describeMerge(d *dendrogram, merge int) (x [inputs]float32) {
	a, b, both := d.items[d.Merges[merge].Left], d.items[d.Merges[merge].Right], d.items[d.N+merge]
	if len(a) > len(b) {
		a, b = b, a
	}
	mean, least, most, rival := float32(0), float32(1), float32(0), float32(0)
	for _, i := range a {
		for _, j := range b {
			p := d.chances.At(i, j)
			mean, least, most = mean+p/float32(len(a)*len(b)), min(least, p), max(most, p)
		}
	}
	for i := range d.N {
		if !slices.Contains(both, i) {
			rival = max(rival, d.chances.Mean(i, both))
		}
	}
	cohesion := func(group []int) float32 { return is(len(group) == 1) + d.chances.Cohesion(group) }
	copy(x[:], []float32{
		d.chance(merge), mean, least, most, rival, cohesion(a), cohesion(b),
		log(float32(len(a))), log(float32(len(b))), is(len(a) == 1), float32(len(both)) / float32(d.N), is(len(both) == d.N),
		log(float32(d.likelySenses)), d.doubt,
	})
	copy(x[pairInputs+2*wordInputs:], w.list[:])
	return x
}

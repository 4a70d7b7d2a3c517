package auto

import (
	"math"
	"strings"

	"github.com/polyseme/polyseme/core/cluster"
)

// A network's inputs describe the pair, then its word with fewer links, its
// other word, and the list. The last few of each are what the pass before
// thought, and zero in the first. Changing any of them needs new weights.
const (
	pairInputs, pairPriors = 17 + 9, 9
	wordInputs, wordPriors = 15 + 3, 3
	listInputs, listPriors = 12 + 2, 2
	inputs                 = pairInputs + 2*wordInputs + listInputs

	strangerInputs = 4 // the first of a pair's, which are all it has if its words share no context
)

// features are the inputs that serve many pairs, and so are worked out once.
type features struct {
	words     []wordFeatures
	list      [listInputs]float32
	component cluster.Partition
	prior     cluster.Matrix // the chances from the pass before, if there was one
}

type wordFeatures struct {
	x        [wordInputs]float32
	degree   float32
	links    float32           // to other members
	corners  float32           // twice the triangles that it makes with them
	size     float32           // of the component that it is first in
	scale    [channels]float32 // 1/√ of its own tally
	norm     float32           // of its prior chances
	trigrams trigrams
	reach    float32            // the most that it has with any other
	sums     [2][hidden]float32 // what x adds to the network, as either word of a pair
}

func (w *workspace) describe() {
	n := len(w.members)
	w.words, w.component, w.prior = resize(w.words, n), cluster.NewPartition(n), cluster.Matrix{}
	var links, mutuals, cosines float32
	for i := range n {
		f := &w.words[i]
		for c, sum := range w.tallies[place(i, i)].sums {
			f.scale[c] = 1 / sqrt(sum+1e-6)
		}
		for j, t := range w.tallies[place(i, 0):place(i, i)] {
			cosines += float32(t.sums[rare] * f.scale[rare] * w.words[j].scale[rare])
			if t.link != 0 {
				links, mutuals = links+1, mutuals+is(t.link == mutual)
				f.links, f.corners = f.links+1, f.corners+t.sums[inside]-2
				w.words[j].links, w.words[j].corners = w.words[j].links+1, w.words[j].corners+t.sums[inside]-2
			}
			if t.link != 0 || w.g.offset > 0 && t.isShared() {
				w.component.Join(i, j)
			}
		}
	}
	for i := range n {
		w.words[w.component.First(i)].size++
	}
	head := ""
	if len(w.g.neighbours(w.head)) > 0 {
		head = w.g.texts[w.head]
	}
	headTrigrams := trigramsOf(head)
	var sums [5]float32 // of the first inputs of the listed words
	for i := range n {
		w.describeWord(i, &headTrigrams)
		for k := range sums {
			sums[k] += float32(w.words[i].x[k] * is(i < w.listed))
		}
	}
	listed, pairs := float32(w.listed), float32(place(n-1, 0))
	w.list = [listInputs]float32{
		sums[0] / listed, sums[1] / listed, sums[2] / listed, sums[3] / listed, sums[4] / listed,
		log(listed), log(float32(n) / listed), links / pairs, (mutuals + 0.5) / (links + 1), cosines / pairs,
		w.g.mutualShare, w.g.cliqueShare,
	}
}

func (w *workspace) describeWord(i int, head *trigrams) {
	f, v, n := &w.words[i], w.members[i], float32(len(w.members))
	f.degree, f.trigrams = w.g.degree(v), trigramsOf(w.g.texts[v])
	length, mutuals := float32(w.g.listLength[v]), float32(0)
	for _, e := range w.g.neighbours(v) {
		mutuals += is(e&mutual == mutual)
	}
	f.x = [wordInputs]float32{
		log(1 + f.degree),
		is(length > 0),
		is(w.toHead[i]&lists != 0),
		mutuals / max(f.degree, 1),
		(f.corners + 0.01) / (float32(f.links*(f.links-1)) + 0.01), // how near its links are to a clique
		log(1 + length),
		log(1 + f.degree - length + mutuals), // how many list it
		log(1 + f.links),
		f.links / n,
		(f.links + 1) / (f.degree + 1),
		w.words[w.component.First(i)].size / n,
		w.tallies[place(i, i)].bestWitness,
		is(i >= w.listed),
		is(strings.Contains(w.g.texts[v], " ")),
		f.trigrams.cosine(head),
	}
}

// describePair fills in the pair's own inputs, for i > j, and returns its words in the order of theirs.
func (w *workspace) describePair(x *[pairInputs]float32, i, j int) (first, second *wordFeatures) {
	t, a, b := &w.tallies[place(i, j)], &w.words[i], &w.words[j]
	forward, backward := t.link&lists != 0, t.link&listedBy != 0
	if a.degree > b.degree {
		a, b, forward, backward = b, a, backward, forward
	}
	cosine := func(c int) float32 { return sqrt(t.sums[c] * a.scale[c] * b.scale[c]) }
	overlap := func(c int) float32 {
		scale := a.scale[c]
		if b.scale[c] > scale {
			scale = b.scale[c]
		}
		return t.sums[c] * scale * scale
	}
	*x = [pairInputs]float32{
		is(w.component.First(i) == w.component.First(j)),
		w.g.affixes[0].attraction(w.members[i], w.members[j]),
		w.g.affixes[1].attraction(w.members[i], w.members[j]),
		a.trigrams.cosine(&b.trigrams),
	}
	if t.isShared() {
		*(*[pairInputs - pairPriors - strangerInputs]float32)(x[strangerInputs:]) = [...]float32{
			is(forward), is(backward),
			cosine(inside), cosine(insideHub), cosine(outside), cosine(rare), cosine(focused), cosine(witness),
			overlap(inside), overlap(rare), sqrt(t.sums[outside]), sqrt(t.sums[witness]), t.bestWitness,
		}
	}
	if w.prior.N > 0 {
		*(*[pairPriors]float32)(x[pairInputs-pairPriors:]) = w.priorsOf(i, j)
	}
	return a, b
}

// remember makes one pass's chances the next one's evidence.
func (w *workspace) remember(chances cluster.Matrix) {
	w.prior = chances
	w.diffuse()
	total, others := float32(0), float32(chances.N-1)
	for i := range w.words {
		var sum, squares, best float32
		for j, p := range chances.Row(i) {
			if squares += float32(p * p); j != i {
				sum, best = sum+p, max(best, p)
			}
		}
		f := &w.words[i]
		f.norm, total = sqrt(squares), total+sum
		*(*[wordPriors]float32)(f.x[wordInputs-wordPriors:]) = [...]float32{sum / others, best, sqrt(f.reach)}
	}
	w.list[listInputs-1] = total / others / float32(chances.N)
}

// priorsOf says whether the two words agree about all the others, since a sense
// that one shares with a third word is likely to be the other's too.
func (w *workspace) priorsOf(i, j int) [pairPriors]float32 {
	a, b := w.prior.Row(i), w.prior.Row(j)
	p := a[j]
	// Each word's close friends, and itself, vote on the other word.
	dot, differences, bridge := 2*p, float32(0), float32(0)
	votesA, weightA, votesB, weightB := p, float32(1), p, float32(1)
	for k, x := range a {
		if k == i || k == j {
			continue
		}
		y := b[k]
		dot, differences, bridge = dot+float32(x*y), differences+float32((x-y)*(x-y)), max(bridge, min(x, y))
		x4, y4 := float32(x*x*x*x), float32(y*y*y*y)
		votesA, weightA, votesB, weightB = votesA+float32(x4*y), weightA+x4, votesB+float32(y4*x), weightB+y4
	}
	votesA, votesB = votesA/weightA, votesB/weightB
	return [...]float32{
		p, log((p + 1e-3) / (1 - p + 1e-3)), dot / w.words[i].norm / w.words[j].norm,
		sqrt(differences / float32(len(a))), bridge, min(votesA, votesB), max(votesA, votesB),
		sqrt(w.tallies[place(i, j)].reach), log(1e-4 + w.tallies[place(i, j)].reach),
	}
}

func is(b bool) float32 {
	if b {
		return 1
	}
	return 0
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func log(x float32) float32 { return float32(math.Log(float64(x))) }

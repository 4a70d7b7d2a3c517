package auto

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/polyseme/polyseme/core/lexicon"
)

// A Lesson is a list whose senses are known.
type Lesson struct {
	Graph  *Graph
	Head   lexicon.Word
	Senses [][]lexicon.Word
}

// Settings are what differs between one model's fit and another's.
type Settings struct {
	Epochs  int
	Decay   float32                            // of the weights, as in AdamW
	Overlap float32                            // the chance at which a word joins a second sense
	Score   func(found, truth [][]int) float64 // what the cut should make large
}

const (
	pairsPerLesson = 40
	batchSize      = 128
	learningRate   = 0.006
	cutDecay       = 0.3 // the cut has few examples and needs few weights
)

type example struct {
	x            [inputs]float32
	same, weight float32
}

// Fit returns a model fitted to the lessons. The same lessons give the same model.
func Fit(lessons []Lesson, s Settings) *Model {
	m, random := &Model{overlap: s.Overlap}, rand.New(rand.NewPCG(1, 2))
	var examples []example
	for k := range m.networks {
		examples = examples[:0]
		for _, l := range lessons {
			list := slices.Compact(slices.Sorted(slices.Values(slices.Concat(l.Senses...))))
			if len(list) < 2 {
				continue
			}
			truth := make([][]int, len(l.Senses))
			for s, words := range l.Senses {
				for _, word := range words {
					truth[s] = append(truth[s], slices.Index(list, word))
				}
			}
			w := l.Graph.gather(l.Head, list)
			if k < passes {
				examples = w.appendPairs(examples, m.networks[:k], truth, random)
			} else {
				examples = w.appendMerges(examples, newDendrogram(w.estimate(m)), truth, s.Score)
			}
			l.Graph.workspaces.Put(w)
		}
		if k == passes {
			s.Decay = cutDecay
		}
		m.networks[k].fit(examples, s, random)
	}
	return m
}

// appendMerges adds each doubtful merge, weighted by how much it changes the
// score when the rest of the list is cut at an even chance.
func (w *workspace) appendMerges(examples []example, d *dendrogram, truth [][]int, score func(found, truth [][]int) float64) []example {
	for i, m := range d.Merges {
		if !d.isOpen(i) {
			continue
		}
		both := d.items[d.N+i]
		var rest [][]int
		for _, group := range d.CutAt(logChance(0.5)) {
			if group = slices.DeleteFunc(group, func(k int) bool { return slices.Contains(both, k) }); len(group) > 0 {
				rest = append(rest, slices.Clip(group))
			}
		}
		rest = slices.Clip(rest)
		gain := score(append(rest, both), truth) - score(append(rest, d.items[m.Left], d.items[m.Right]), truth)
		examples = append(examples, example{w.describeMerge(d, i), is(gain > 0), float32(math.Abs(gain))})
	}
	return examples
}

// appendPairs adds a sample of the pairs that the earlier passes leave open.
func (w *workspace) appendPairs(examples []example, earlier []network, truth [][]int, random *rand.Rand) []example {
	if len(earlier) > 0 {
		w.remember(w.run(earlier))
	}
	var open [][2]int
	for i := range w.listed {
		for j := range i {
			if !w.isSettled(i, j) {
				open = append(open, [2]int{i, j})
			}
		}
	}
	random.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
	sample := open[:min(len(open), pairsPerLesson)]
	// A long list counts for a little more than a short one, and far less than its number of pairs.
	weight := math.Pow(float64(place(w.listed-1, 0)), -0.8) * float64(len(open)) / float64(len(sample))
	for _, p := range sample {
		e := example{weight: float32(weight)}
		a, b := w.describePair((*[pairInputs]float32)(e.x[:]), p[0], p[1])
		copy(e.x[pairInputs:], slices.Concat(a.x[:], b.x[:], w.list[:]))
		e.same = is(slices.ContainsFunc(truth, func(s []int) bool { return slices.Contains(s, p[0]) && slices.Contains(s, p[1]) }))
		examples = append(examples, e)
	}
	return examples
}

// fit minimises the log loss with AdamW (Loshchilov and Hutter 2019). It overwrites the examples.
func (n *network) fit(examples []example, s Settings, random *rand.Rand) {
	mean, scale := standardise(examples)
	var gradient network
	weights, gradients := n.parameters(), gradient.parameters()
	for _, w := range weights {
		*w = float32(random.NormFloat64() / math.Sqrt(inputs))
	}
	momentum, variance := make([]float32, len(weights)), make([]float32, len(weights))
	step, steps := float32(0), float32(s.Epochs*((len(examples)+batchSize-1)/batchSize))
	for range s.Epochs {
		random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		for batch := range slices.Chunk(examples, batchSize) {
			gradient = network{}
			for i := range batch {
				n.addGradient(&gradient, &batch[i])
			}
			step++
			rate := learningRate * min(1, step/100) * (1 - step/(steps+1)) // warm up, then cool down
			for i, w := range weights {
				g := *gradients[i] + 1e-12 // keeps both averages clear of slow subnormal numbers
				momentum[i] += 0.1 * (g - momentum[i])
				variance[i] += 0.01 * (g*g - variance[i])
				*w -= rate * (momentum[i]/(sqrt(variance[i])+1e-6) + s.Decay**w)
			}
		}
	}
	for i := range n.in { // so that the network takes inputs as they come
		for k := range hidden {
			n.in[i][k] *= scale[i]
			n.bias[k] -= n.in[i][k] * mean[i]
		}
	}
}

func (n *network) addGradient(gradient *network, e *example) {
	sums := n.bias
	n.add(&sums, 0, e.x[:])
	miss := (n.output(&sums) - e.same) * e.weight
	gradient.outBias += miss
	for k, sum := range sums {
		if sum > 0 {
			delta := miss * n.out[k]
			gradient.out[k] += miss * sum
			gradient.bias[k] += delta
			for i, x := range &e.x {
				gradient.in[i][k] += delta * x
			}
		}
	}
}

// standardise gives each input mean 0 and variance 1, or 0 if it is constant.
func standardise(examples []example) (mean, scale [inputs]float32) {
	var sums, squares [inputs]float64
	for k := range examples {
		for i, x := range &examples[k].x {
			sums[i], squares[i] = sums[i]+float64(x), squares[i]+float64(x)*float64(x)
		}
	}
	for i := range inputs {
		m := sums[i] / float64(len(examples))
		if variance := squares[i]/float64(len(examples)) - m*m; variance > 1e-8 {
			mean[i], scale[i] = float32(m), float32(1/math.Sqrt(variance))
		}
	}
	for k := range examples {
		for i, x := range &examples[k].x {
			examples[k].x[i] = (x - mean[i]) * scale[i]
		}
	}
	return mean, scale
}

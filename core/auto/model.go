// Package auto is the default way to split a flat list. It reads only the
// dictionary's own links and spellings, so it serves any language.
// docs/methods.md explains it.
//
// Build a [Graph] once, and ask a [Model] to split each list. [Crowded] needs
// neither, and takes the lists that are too long or too rich for them.
package auto

import (
	_ "embed"
	"math"
	"slices"
	"sync"

	"github.com/polyseme/polyseme/core/cluster"
	"github.com/polyseme/polyseme/core/lexicon"
)

const passes = 2

// settled is how near 0 or 1 a chance must be for later passes to leave it alone.
const settled = 0.01

// A Model is three small networks. The first estimates the chance that each
// pair of words shares a sense. The second sees what the first thought of every
// pair, and revises those it was unsure of. The third cuts the dendrogram.
type Model struct {
	networks [passes + 1]network
	overlap  float32 // as in [Settings]
}

// The weights, which `make model` fits.
var (
	//go:embed synonyms.weights
	synonymWeights []byte
	//go:embed translations.weights
	translationWeights []byte

	synonyms     = sync.OnceValue(func() *Model { return decode(synonymWeights) })
	translations = sync.OnceValue(func() *Model { return decode(translationWeights) })
)

// Synonyms returns the model for a [Thesaurus].
func Synonyms() *Model { return synonyms() }

// Translations returns the model for a [Bilingual] dictionary.
func Translations() *Model { return translations() }

// weightSize is how many bytes of a float32 are stored: the lowest is below the noise of the fit.
const weightSize = 3

func decode(data []byte) *Model {
	m := new(Model)
	for i, w := range m.parameters() {
		b := data[weightSize*i:][:weightSize]
		*w = math.Float32frombits(uint32(b[0])<<24 | uint32(b[1])<<16 | uint32(b[2])<<8)
	}
	return m
}

// Bytes returns the weights as they are embedded.
func (m *Model) Bytes() (data []byte) {
	for _, w := range m.parameters() {
		bits := math.Float32bits(*w)
		data = append(data, byte(bits>>24), byte(bits>>16), byte(bits>>8))
	}
	return data
}

func (m *Model) parameters() []*float32 {
	all := []*float32{&m.overlap}
	for i := range m.networks {
		all = append(all, m.networks[i].parameters()...)
	}
	return all
}

// A Split is a list's senses, with words given by their place in the list.
type Split struct {
	Senses  [][]int
	Chances cluster.Matrix // that each pair shares a sense
	Linked  []bool         // by word: whether anything links it with another
}

// Split splits a list of distinct words. They must be in the graph; the head need not be.
func (m *Model) Split(g *Graph, head lexicon.Word, list []lexicon.Word) Split {
	s := Split{Linked: make([]bool, len(list))}
	if len(list) < 2 {
		s.Senses, s.Chances = cluster.NewPartition(len(list)).Groups(), cluster.NewMatrix(len(list))
		return s
	}
	w := g.gather(head, list)
	defer g.workspaces.Put(w)
	s.Chances = w.estimate(m)
	for i := range list {
		for j := range w.members {
			s.Linked[i] = s.Linked[i] || i != j && w.tallies[place(max(i, j), min(i, j))].isShared()
		}
	}
	s.Senses = w.cut(newDendrogram(s.Chances), m)
	return s
}

// agreementOdds multiplies the odds of a link that several sources give. No
// test data has several sources, so it is a judgement and not a fitted weight.
const agreementOdds = 4

// estimate returns the chances among the listed words.
func (w *workspace) estimate(m *Model) cluster.Matrix {
	chances := w.run(m.networks[:passes])
	list := w.members[:w.listed]
	for i, v := range list {
		for _, other := range w.g.agreed(v) {
			j := slices.Index(list, other)
			if j >= 0 && (j < i || !slices.Contains(w.g.agreed(other), v)) {
				p := chances.At(i, j)
				chances.Set(i, j, agreementOdds*p/(1+float32((agreementOdds-1)*p)))
			}
		}
	}
	return chances
}

// run makes the given passes over the list.
func (w *workspace) run(networks []network) (chances cluster.Matrix) {
	for pass := range networks {
		end := len(w.members)
		if pass == passes-1 {
			end = w.listed // the guests have done their work
		}
		if pass > 0 {
			w.remember(chances)
		}
		chances = w.pass(&networks[pass], end)
	}
	return chances
}

// pass estimates the chances among the first members.
func (w *workspace) pass(n *network, end int) cluster.Matrix {
	chances, used, ready := cluster.NewMatrix(end), pairInputs, false
	if w.prior.N == 0 {
		used -= pairPriors
	}
	var x [pairInputs]float32
	for i := range end {
		chances.Set(i, i, 1)
		for j := range i {
			if w.isSettled(i, j) {
				chances.Set(i, j, w.prior.At(i, j))
				continue
			}
			if !ready {
				w.prepare(n, end)
				ready = true
			}
			a, b := w.describePair(&x, i, j)
			var sums [hidden]float32
			for k := range sums {
				sums[k] = a.sums[0][k] + b.sums[1][k]
			}
			if w.prior.N == 0 && !w.tallies[place(i, j)].isShared() {
				n.add(&sums, 0, x[:strangerInputs])
			} else {
				n.add(&sums, 0, x[:used])
			}
			chances.Set(i, j, n.output(&sums))
		}
	}
	return chances
}

func (w *workspace) isSettled(i, j int) bool {
	return w.prior.N > 0 && !isOpen(w.prior.At(i, j))
}

func isOpen(chance float32) bool { return settled <= chance && chance <= 1-settled }

// prepare feeds the network the inputs that serve many pairs.
func (w *workspace) prepare(n *network, end int) {
	base := n.bias
	n.add(&base, pairInputs+2*wordInputs, w.list[:])
	for i := range end {
		f := &w.words[i]
		f.sums = [2][hidden]float32{base}
		n.add(&f.sums[0], pairInputs, f.x[:])
		n.add(&f.sums[1], pairInputs+wordInputs, f.x[:])
	}
}

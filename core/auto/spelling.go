package auto

import (
	"math/bits"
	"strings"
	"unicode/utf8"

	"github.com/polyseme/polyseme/core/text"
)

// An affixTable says how much more often than by chance two beginnings, or two
// endings, are linked in a dictionary. It stands in for parts of speech:
// Italian -are goes with -ire, and Indonesian me- with ber-.
type affixTable struct {
	class  []uint8 // by node, a hash of its affix
	links  [256][256]float32
	totals [256]float32
	total  float32
}

func (g *Graph) countAffixes() {
	starts, ends := &g.affixes[0], &g.affixes[1]
	starts.class, ends.class = make([]uint8, len(g.texts)), make([]uint8, len(g.texts))
	for v, s := range g.texts {
		s, _, _ = strings.Cut(s, " ")
		s = text.Fold(s)
		a, size := utf8.DecodeRuneInString(s)
		b, _ := utf8.DecodeRuneInString(s[size:])
		z, size := utf8.DecodeLastRuneInString(s)
		y, _ := utf8.DecodeLastRuneInString(s[:len(s)-size])
		starts.class[v], ends.class[v] = hash(a, b, 0), hash(0, y, z)
	}
	for k := range g.affixes {
		t := &g.affixes[k]
		for v, class := range t.class {
			for _, e := range g.neighbours(node(v)) {
				t.links[class][t.class[e.node()]]++
			}
			t.totals[class] += g.degree(node(v))
		}
		t.total = float32(max(len(g.edges), 1))
	}
}

// attraction is the smoothed ratio of links seen to links expected, scaled to lie between -1 and 1.
func (t *affixTable) attraction(v, w node) float32 {
	a, b := t.class[v], t.class[w]
	seen, expected := t.links[a][b], t.totals[a]*t.totals[b]/t.total
	return (seen - expected) / (seen + expected + 6)
}

func hash(a, b, c rune) uint8 {
	h := uint32(0)
	for _, r := range [...]rune{a, b, c} {
		h = (h ^ h>>15 + uint32(r)) * 0x9e3779b1
	}
	return uint8(h >> 24)
}

// trigrams is the set of a word's runs of three letters, hashed.
type trigrams struct {
	set   [4]uint64
	scale float32 // 1/√size
}

func trigramsOf(s string) (t trigrams) {
	add := func(h uint8) { t.set[h>>6] |= 1 << (h & 63) }
	a, b := ' ', ' '
	for i, c := range text.Fold(s) {
		if i > 0 {
			add(hash(a, b, c))
		}
		a, b = b, c
	}
	add(hash(a, b, ' '))
	t.scale = 1 / sqrt(t.shared(&t))
	return t
}

func (t *trigrams) shared(u *trigrams) float32 {
	n := 0
	for i := range t.set {
		n += bits.OnesCount64(t.set[i] & u.set[i])
	}
	return float32(n)
}

func (t *trigrams) cosine(u *trigrams) float32 { return t.shared(u) * t.scale * u.scale }

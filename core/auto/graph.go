package auto

import (
	"cmp"
	"iter"
	"slices"
	"sync"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/text"
)

// A node is a word of a [Graph]. The dictionary's heads keep their numbers.
type node = lexicon.Word

// An edge is a neighbour above two flags for the ways in which the link runs.
type edge uint32

const (
	lists    edge = 1 << iota // the node lists the neighbour
	listedBy                  // the neighbour lists the node
	mutual   = lists | listedBy
)

func (e edge) node() node { return node(e >> 2) }

// maxListers is how many one-way links into a word are kept. Without a limit, a
// word that every entry lists would make a whole dictionary take quadratic time.
const maxListers = 1000

// A Graph is a dictionary's links made two-way. It is safe for concurrent use.
type Graph struct {
	texts      []string
	offset     node    // what to add to a listed word to get its node
	start      []int32 // by node, where its edges begin
	edges      []edge
	listLength []int32 // by node
	// Both shares are near 1 in a dictionary that was made from synsets. A bilingual
	// graph leaves them 0: with two dictionaries to learn from, they would only tell which is which.
	mutualShare float32 // of links that run both ways
	cliqueShare float32 // of short lists whose words are all linked
	affixes     [2]affixTable
	agreed      func(node) []node // the listed words that several sources give
	workspaces  sync.Pool
}

// Thesaurus returns the graph of a thesaurus.
func Thesaurus(l *lexicon.Lexicon) *Graph {
	g := &Graph{texts: l.Texts(), agreed: l.Agreed}
	g.link(l.Synonyms)
	g.mutualShare, g.cliqueShare = g.countMutual(), g.countCliques()
	return g
}

// Bilingual returns the graph of a bilingual dictionary, in which each language
// has its own nodes. The reverse dictionary may be nil.
func Bilingual(forward, reverse *lexicon.Lexicon) *Graph {
	g := &Graph{texts: slices.Concat(forward.Texts(), forward.Texts()), offset: node(forward.Len())}
	g.agreed = func(node) []node { return nil }
	var first []node // by word of the reverse dictionary, its node in the first language
	entries := map[node]lexicon.Word{}
	if reverse != nil {
		number := make(map[string]node, forward.Len())
		for w, s := range g.texts[:forward.Len()] {
			number[text.Fold(s)] = node(w)
		}
		for r, s := range reverse.Texts() {
			w, known := number[text.Fold(s)]
			v := w + g.offset
			if !known {
				w, v, g.texts = node(len(g.texts)), node(len(g.texts)+1), append(g.texts, s, s)
			}
			first = append(first, w)
			entries[v] = lexicon.Word(r)
		}
	}
	g.link(func(list []node, v node) []node {
		start := len(list)
		if v < g.offset {
			list = forward.Translations(list, v)
			for i := start; i < len(list); i++ {
				list[i] += g.offset
			}
		} else if r, ok := entries[v]; ok {
			list = reverse.Translations(list, r)
			for i := start; i < len(list); i++ {
				list[i] = first[list[i]]
			}
			slices.Sort(list[start:])
		}
		return list
	})
	return g
}

// link makes the edges from each node's list, which must be in ascending order.
func (g *Graph) link(appendList func([]node, node) []node) {
	n := len(g.texts)
	g.start, g.listLength = make([]int32, n+1), make([]int32, n)
	var out []node
	for v := range n {
		before := len(out)
		if cap(out)-before < 1024 { // append alone would leave four times as much garbage
			out = slices.Grow(out, before+1024)
		}
		out = appendList(out, node(v))
		g.listLength[v] = int32(len(out) - before)
	}
	// A counting sort inverts the lists; next[w] ends up where w's listers end.
	next, in := make([]int32, n+1), make([]node, len(out))
	for _, w := range out {
		next[w+1]++
	}
	for v := range n {
		next[v+1] += next[v]
	}
	rest := out
	for v, length := range g.listLength {
		for _, w := range rest[:length] {
			in[next[w]] = node(v)
			next[w]++
		}
		rest = rest[length:]
	}
	room := len(out)
	if g.offset > 0 { // few bilingual links run both ways
		room *= 2
	}
	g.edges = make([]edge, 0, room)
	from := int32(0)
	for v, length := range g.listLength {
		g.appendEdges(out[:length], in[from:next[v]])
		out, from, g.start[v+1] = out[length:], next[v], int32(len(g.edges))
	}
	g.countAffixes()
}

func (g *Graph) countMutual() float32 {
	var mutuals, links int
	for _, e := range g.edges {
		links += int(e & lists)
		mutuals += int(e & lists & (e >> 1))
	}
	return float32(mutuals) / float32(max(links, 1))
}

// countCliques returns the share, in a sample of the words that have a few
// neighbours, of those whose neighbours are all linked with each other.
func (g *Graph) countCliques() float32 {
	cliques, all := float32(0.5), float32(1)
	for v := 0; v < len(g.texts); v += 1 + len(g.texts)/8192 {
		near := g.neighbours(node(v))
		if len(near) < 3 || len(near) > 8 {
			continue
		}
		isClique := true
		for i, a := range near {
			for _, b := range near[:i] {
				_, linked := slices.BinarySearchFunc(g.neighbours(a.node()), b, func(x, y edge) int { return cmp.Compare(x.node(), y.node()) })
				isClique = isClique && linked
			}
		}
		cliques, all = cliques+is(isClique), all+1
	}
	return cliques / all
}

// appendEdges merges a node's list with its listers.
func (g *Graph) appendEdges(list, listers []node) {
	for room := maxListers; len(list)+len(listers) > 0; {
		switch {
		case len(listers) == 0 || len(list) > 0 && list[0] < listers[0]:
			g.edges, list = append(g.edges, edge(list[0])<<2|lists), list[1:]
		case len(list) > 0 && list[0] == listers[0]:
			g.edges, list, listers = append(g.edges, edge(list[0])<<2|mutual), list[1:], listers[1:]
		default:
			if room--; room >= 0 {
				g.edges = append(g.edges, edge(listers[0])<<2|listedBy)
			}
			listers = listers[1:]
		}
	}
}

// neighbours returns no edges for a word that the graph lacks.
func (g *Graph) neighbours(v node) []edge {
	if int64(v) >= int64(len(g.texts)) {
		return nil
	}
	return g.edges[g.start[v]:g.start[v+1]]
}

func (g *Graph) degree(v node) float32 { return float32(g.start[v+1] - g.start[v]) }

// Neighbours yields the number and spelling of each word that a listed word is
// linked with either way: in a bilingual dictionary, its back-translations.
// Numbers below the forward dictionary's length are its words.
func (g *Graph) Neighbours(w lexicon.Word) iter.Seq2[lexicon.Word, string] {
	return func(yield func(lexicon.Word, string) bool) {
		for _, e := range g.neighbours(w + g.offset) {
			if !yield(e.node(), g.texts[e.node()]) {
				return
			}
		}
	}
}

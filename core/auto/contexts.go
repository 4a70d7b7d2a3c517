package auto

import "slices"

// A context is any word, other than the head, that a word of the list is linked
// with; each word is also its own. Two words that share contexts tend to share a
// sense. The channels are the ways in which a shared context is weighed.
const (
	inside    = iota // 1, if it is in the list
	insideHub        // the same over its number of links there, since a hub bridges senses
	outside          // if it is not in the list, 1/√degree
	rare             // 1/log degree
	focused          // the squared share of its links that stay in the list
	witness          // if it lists both words, the share of its own list that is in this one
	channels
)

// A tally is what two words have in common. A word's tally with itself is all that it has.
type tally struct {
	sums        [channels]float32
	bestWitness float32
	reach       float32 // see diffuse
	link        edge    // as the later word has it
}

func (t *tally) isShared() bool { return t.sums[rare] > 0 }

// maxGuests bounds the words that are linked with the head and are not in its list.
// They are split along with the list, since they connect parts of it.
const maxGuests = 16

// A workspace holds the evidence on one list. It is reused, to spare allocations.
type workspace struct {
	g       *Graph
	head    node
	members []node // the list, then its guests
	listed  int    // the length of the list
	toHead  []edge // by member
	tallies []tally

	slot     []int32 // by node: 1 + its place in contexts, or 0
	contexts []context
	touches  []touch
	mass     []float32 // by node
	steps    []step

	features
}

type context struct {
	node     node
	toHead   edge  // as the head has it
	from, to int32 // its touches
}

// A touch is a member's link to a context.
type touch struct {
	member int32
	edge   edge
}

// place returns where the pair i ≥ j stands in a triangular table.
func place(i, j int) int { return i*(i+1)/2 + j }

// resize returns n zeros, in s if they fit.
func resize[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// gather returns a workspace with the evidence on a list. The caller puts it back in g.workspaces.
func (g *Graph) gather(head node, list []node) *workspace {
	w, ok := g.workspaces.Get().(*workspace)
	if !ok {
		w = &workspace{g: g, slot: make([]int32, len(g.texts))}
	}
	w.head, w.members, w.listed, w.contexts = head, w.members[:0], len(list), w.contexts[:0]
	for _, word := range list {
		w.members = append(w.members, word+g.offset)
		w.context(word + g.offset)
	}
	for _, e := range g.neighbours(head) {
		if w.slot[e.node()] == 0 && len(w.members) < len(list)+maxGuests {
			w.members = append(w.members, e.node())
			w.context(e.node())
		}
	}
	w.findContexts()
	w.tallies = resize(w.tallies, place(len(w.members), 0))
	for c := range w.contexts {
		w.weigh(c)
		w.slot[w.contexts[c].node] = 0
	}
	w.describe()
	return w
}

func (w *workspace) context(v node) *context {
	if w.slot[v] == 0 {
		w.contexts = append(w.contexts, context{node: v})
		w.slot[v] = int32(len(w.contexts))
	}
	return &w.contexts[w.slot[v]-1]
}

// findContexts groups the members' links by context, with a counting sort.
func (w *workspace) findContexts() {
	w.toHead = resize(w.toHead, len(w.members))
	for i, v := range w.members {
		w.contexts[i].to++
		for _, e := range w.g.neighbours(v) {
			if e.node() == w.head {
				w.toHead[i] = e & mutual
			} else {
				w.context(e.node()).to++
			}
		}
	}
	total := int32(0)
	for i := range w.contexts {
		c := &w.contexts[i]
		c.from, c.to, total = total, total, total+c.to
	}
	w.touches = slices.Grow(w.touches[:0], int(total))[:total]
	add := func(c *context, member int, e edge) {
		w.touches[c.to] = touch{int32(member), e & mutual}
		c.to++
	}
	for i, v := range w.members {
		if w.g.listLength[v] > 0 {
			add(&w.contexts[i], i, mutual)
		} else {
			add(&w.contexts[i], i, lists)
		}
		for _, e := range w.g.neighbours(v) {
			if e.node() != w.head {
				add(&w.contexts[w.slot[e.node()]-1], i, e)
			}
		}
	}
	for _, e := range w.g.neighbours(w.head) {
		if s := w.slot[e.node()]; s > 0 {
			w.contexts[s-1].toHead = e & mutual
		}
	}
}

// weigh adds a context to the tally of every pair that shares it.
func (w *workspace) weigh(index int) {
	c := &w.contexts[index]
	touches := w.touches[c.from:c.to]
	count, degree, itsListed := float32(len(touches)), w.g.degree(c.node), float32(0)
	for _, t := range touches {
		itsListed += is(t.edge&listedBy != 0)
		if i := int(t.member); index < i {
			w.tallies[place(i, index)].link = t.edge
		}
	}
	var insideWeight, hubWeight, outsideWeight float32
	if index < len(w.members) {
		insideWeight, hubWeight = 1, 1/count
	} else {
		outsideWeight = 1 / sqrt(degree)
	}
	focus := (count + is(c.toHead != 0)) / (degree + 1)
	share := (itsListed + is(c.toHead&listedBy != 0)) / float32(w.g.listLength[c.node]+1)
	rareWeight, focusedWeight, witnessWeight := 1/log(2+degree), float32(focus*focus), share/sqrt(max(itsListed, 1))
	for k, a := range touches {
		row := w.tallies[place(int(a.member), 0):]
		for _, b := range touches[:k+1] {
			t := &row[b.member]
			t.sums[inside] += insideWeight
			t.sums[insideHub] += hubWeight
			t.sums[outside] += outsideWeight
			t.sums[rare] += rareWeight
			t.sums[focused] += focusedWeight
			if a.edge&b.edge&listedBy != 0 {
				t.sums[witness] += witnessWeight
				if share > t.bestWitness {
					t.bestWitness = share
				}
			}
		}
	}
}

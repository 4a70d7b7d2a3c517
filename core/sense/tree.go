package sense

import (
	"cmp"
	"fmt"
	"math"

	"github.com/polyseme/polyseme/core/cluster"
	"github.com/polyseme/polyseme/core/text"
)

// MaxMatrix is the length of the longest list whose tree may have its similarities, which are then 40 MB of JSON.
const MaxMatrix = 2000

// TreeOptions choose a dendrogram and its cut. The zero value is Cappelli's
// simple matching and single linkage, cut at the widest gap.
type TreeOptions struct {
	Measure cluster.Measure
	Linkage cluster.Linkage
	Among   []string // use these words instead of the word's own synonyms
	Senses  int      // if positive, cut into this many senses
	Height  *float64 // else, if set, keep the merges of at least this similarity
	Brief   bool     // leave out the similarity matrix
}

// A Tree is the dendrogram of a word's synonyms, as in Cappelli (2003).
type Tree struct {
	Word string `json:"word"`
	// Base is the entry that was used, if the word is only an inflection of it.
	Base    string          `json:"base,omitempty"`
	Measure cluster.Measure `json:"measure"`
	Linkage cluster.Linkage `json:"linkage"`
	// Words are in alphabetical order. The other fields refer to them by index.
	Words      []string        `json:"words"`
	Similarity [][]float32     `json:"similarity,omitzero"`
	Merges     []cluster.Merge `json:"merges"`
	// Order is the order of the words in a drawing.
	Order []int `json:"order"`
	// OneWay lists the words whose own entry does not list the head back, which
	// Cappelli reads as a sign of a narrower or broader word.
	OneWay []int `json:"oneWay"`
	// Cophenetic is how well the tree fits the similarities; null if they are all equal.
	Cophenetic *float64 `json:"cophenetic"`
	// Senses is the cut.
	Senses []Sense `json:"senses"`
}

// Tree returns the dendrogram of a word or, if it has no entry, of its first base form.
func (s *Splitter) Tree(word string, o TreeOptions) (Tree, error) {
	lists, err := s.lists(word, Options{Among: o.Among})
	if err != nil {
		return Tree{}, err
	}
	l := lists[0]
	if !o.Brief && len(l.terms) > MaxMatrix {
		return Tree{}, fmt.Errorf("%w: %q has %d words, and the limit for a matrix is %d: ask for a brief tree", ErrTooLong, word, len(l.terms), MaxMatrix)
	}
	defer l.wait()()
	t := Tree{
		Word: text.Squeeze(word), Words: []string{}, Order: []int{}, OneWay: []int{},
		Measure: cmp.Or(o.Measure, cluster.SimpleMatching), Linkage: cmp.Or(o.Linkage, cluster.Single),
	}
	if text.Fold(l.headText) != text.Fold(word) {
		t.Base = l.headText
	}
	links := s.links(l)
	for i, term := range l.terms {
		t.Words = append(t.Words, term.Text)
		if l.head != absent && term.Word != absent && s.lex.HasEntry(term.Word) && !links.Has(i, links.N) {
			t.OneWay = append(t.OneWay, i)
		}
	}
	similarity := links.Similarity(t.Measure)
	tree := cluster.Link(similarity.Clone(), t.Linkage)
	if r, ok := tree.Cophenetic(similarity); ok {
		r = math.Round(r*1000) / 1000
		t.Cophenetic = &r
	}
	if t.Merges = tree.Merges; tree.N > 0 {
		t.Order = tree.Items()[tree.N+len(tree.Merges)-1]
	}
	t.Senses = s.present(l, byPaper(l, o.cut(tree), links))
	if !o.Brief {
		t.Similarity = make([][]float32, similarity.N)
		for i := range t.Similarity {
			t.Similarity[i] = similarity.Row(i)
		}
	}
	return t, nil
}

func (o TreeOptions) cut(t cluster.Tree) [][]int {
	switch {
	case o.Senses > 0:
		return t.Cut(o.Senses)
	case o.Height != nil:
		return t.CutAt(float32(*o.Height))
	}
	return t.CutWidest()
}

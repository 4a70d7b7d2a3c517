package theme

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/polyseme/polyseme/core/text"
)

// What a term weighs, beside 1 for a noun.
const (
	asideWeight   = 4
	stopWeight    = 0.2
	pairWeight    = 0.4
	notNounWeight = 0.75 // themes are mostly things
	vagueWeight   = 0.5
)

// A word is one folded spelling.
type word struct {
	text, stem string
	stop       bool
	roles      role
	uses       int
	term       int32 // -1 until a text needs it
	mended     *word // what a misspelling stands for
}

// A term is a stem, a pair of stems that recurs, or a kind of non-answer.
type term struct {
	text      string // the commonest spelling
	stem      string
	kind      termKind
	answers   float32  // how many distinct answers have it
	synonyms  vector   // terms, each with the chance of the sense that lists it
	antonyms  []string // stems
	opposites []int32  // those of them that the answers use, and the terms that list this one
	vague     bool     // such as "issue" or "think"
	notNoun   bool     // in its likeliest sense
}

type termKind uint8

const (
	contentTerm termKind = iota
	stopTerm
	pairTerm
	asideTerm
)

// A vocabulary turns texts into terms, and terms into features.
type vocabulary struct {
	analyzer  *text.Analyzer
	tokens    []text.Token // of the text last read
	roles     map[string]role
	thesaurus thesaurus

	words  map[string]*word
	order  []*word // as first seen
	byStem map[string]int32
	pairs  map[[2]int32]int32
	terms  []term
	total  float32 // distinct answers

	features    []vector // of each term that has been described
	featureIDs  map[featureKey]int32
	featureUses []float32 // roughly, how many answers have each
}

func newVocabulary(o Options) *vocabulary {
	analyzer, _ := text.AnalyzerFor(o.Language)
	v := &vocabulary{
		analyzer: analyzer, roles: rolesOf(analyzer.Language()),
		words: map[string]*word{}, byStem: map[string]int32{}, pairs: map[[2]int32]int32{}, featureIDs: map[featureKey]int32{},
	}
	v.thesaurus = newThesaurus(o.Thesaurus, v)
	for aside := range Nothing + 1 { // so that an Aside is the number of its term
		v.terms = append(v.terms, term{stem: aside.String(), kind: asideTerm})
	}
	return v
}

// read splits a text into words.
func (v *vocabulary) read(s string) []*word {
	v.tokens = v.analyzer.AppendTokens(v.tokens[:0], s[:min(len(s), maxBytes)])
	words := make([]*word, min(len(v.tokens), maxWords))
	for i, t := range v.tokens[:len(words)] {
		w := v.words[t.Folded]
		if w == nil {
			roles := v.roles[text.Loosen(t.Folded)]
			w = &word{text: t.Folded, stem: t.Term, stop: t.Stop, roles: roles, term: -1}
			if roles&negator != 0 || len(w.text) == 1 && w.text[0] <= '9' { // dont, and the 1 2 3 of a list
				w.stem, w.stop = "_"+w.text, true
			}
			v.words[t.Folded], v.order = w, append(v.order, w)
		}
		w.uses++
		words[i] = w
	}
	return words
}

// settle makes the terms of the answers: it mends misspellings, names each stem
// by its commonest spelling, and finds the pairs of words that recur.
func (v *vocabulary) settle(answers [][]*word) {
	slices.SortStableFunc(v.order, func(a, b *word) int { return cmp.Compare(b.uses, a.uses) })
	v.mend()
	for _, w := range v.order {
		v.termOf(w)
	}
	uses := map[[2]int32]int{}
	for _, words := range answers {
		eachPair(words, func(phrase []*word) {
			a, b := phrase[0], phrase[len(phrase)-1]
			pair := [2]int32{a.term, b.term}
			if uses[pair]++; uses[pair] != 2 {
				return
			}
			if joined := v.words[a.text+b.text]; joined != nil && !joined.stop { // health care, healthcare
				v.pairs[pair] = joined.term
				return
			}
			t := term{text: a.text, stem: a.stem, kind: pairTerm}
			for _, w := range phrase[1:] {
				t.text, t.stem = t.text+" "+w.text, t.stem+" "+w.stem
			}
			v.pairs[pair], v.terms = int32(len(v.terms)), append(v.terms, t)
		})
	}
}

// eachPair visits each phrase of two words with content and only stop words between them.
func eachPair(words []*word, visit func(phrase []*word)) {
	previous := -1
	for i, w := range words {
		if w.stop {
			continue
		}
		if previous >= 0 {
			visit(words[previous : i+1])
		}
		previous = i
	}
}

func (v *vocabulary) termOf(w *word) int32 {
	if w.term >= 0 {
		return w.term
	}
	if w.mended != nil {
		w.term = v.termOf(w.mended)
		return w.term
	}
	t := term{text: w.text, stem: w.stem, vague: w.roles != 0}
	if w.stop {
		t.kind = stopTerm
	}
	var known bool
	if w.term, known = v.byStem[t.stem]; !known {
		w.term = int32(len(v.terms))
		v.byStem[t.stem], v.terms = w.term, append(v.terms, t)
	}
	return w.term
}

// termsOf returns the terms of a text, weighted by their kind.
func (v *vocabulary) termsOf(words []*word, aside Aside) vector {
	terms := make(vector, 0, len(words)+1)
	if aside != Substantive {
		terms = append(terms, entry{int32(aside), 1})
	}
	for _, w := range words {
		terms = terms.raise(v.termOf(w), 1)
	}
	eachPair(words, func(phrase []*word) {
		if t, ok := v.pairs[[2]int32{phrase[0].term, phrase[len(phrase)-1].term}]; ok {
			terms = terms.raise(t, 1)
		}
	})
	for i, e := range terms {
		terms[i].x = [...]float32{contentTerm: 1, stopTerm: stopWeight, pairTerm: pairWeight, asideTerm: asideWeight}[v.terms[e.at].kind]
	}
	return terms
}

// mend reads each word that the thesaurus lacks as a much commoner word one edit away.
func (v *vocabulary) mend() {
	const (
		minLength, maxLength = 5, 30 // shorter words have too many neighbours
		rare                 = 2
	)
	// Two words within an edit are the same once at most one letter is cut from each.
	cuts := func(s string, visit func(string)) {
		visit(s)
		for i, r := range s {
			visit(s[:i] + s[i+utf8.RuneLen(r):])
		}
	}
	frequent := map[string]*word{}
	for _, w := range v.order {
		if n := utf8.RuneCountInString(w.text); n < minLength || n > maxLength || w.stop {
			continue
		}
		timesCommoner := 3
		if w.uses > rare {
			timesCommoner = 30
		}
		cuts(w.text, func(cut string) {
			// Slips spare the first letter, which is what tells moral from amoral.
			if f := frequent[cut]; f != nil && w.mended == nil && f.text[0] == w.text[0] && f.uses >= timesCommoner*w.uses &&
				text.Distance([]rune(w.text), []rune(f.text), 1) == 1 && len(v.thesaurus.forms(w.text)) == 0 {
				w.mended = f
			}
		})
		if w.uses > rare {
			cuts(w.text, func(cut string) { frequent[cut] = cmp.Or(frequent[cut], w) })
		}
	}
}

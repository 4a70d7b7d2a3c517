package lexicon

import (
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/text"
)

// A Builder gathers meanings and compiles them. The zero value is ready to use.
// The same calls give the same bytes.
type Builder struct {
	sources    []Source
	meanings   []draftMeaning
	words      []draftWord
	spellings  []draftSpelling
	marks      []string // the first is ""
	byKey      map[string]int32
	bySpelling map[string]int32
	byMarks    map[string]int32
}

// Drafts refer to words, spellings and marks by their index in the Builder.
type (
	draftWord struct {
		key         string
		spellings   []int32
		meanings    []MeaningID
		bases       []draftBase
		pos         POS
		familiarity byte // as rated by another lexicon
	}
	draftBase struct {
		word int32
		pos  POS
	}
	draftSpelling struct {
		text string
		word int32
		uses int32
	}
	draftMeaning struct {
		source     int
		pos        POS
		flat       bool
		key, gloss string
		heads      []draftHead
		terms      []draftTerm
		pointers   []Pointer
	}
	draftHead struct {
		spelling int32
		count    int
		terms    []draftTerm
	}
	draftTerm struct {
		spelling, marks int32
		relation        Relation
	}
)

// AddSource records a source and returns its number, for [Meaning.Source].
func (b *Builder) AddSource(s Source) int {
	if i := slices.Index(b.sources, s); i >= 0 {
		return i
	}
	b.sources = append(b.sources, s)
	return len(b.sources) - 1
}

// NextID returns the number that the next meaning will get, so that a reader
// can make pointers to meanings that it has yet to add.
func (b *Builder) NextID() MeaningID { return MeaningID(len(b.meanings)) }

// Add files a meaning under each of its heads, after those they already have.
// It needs a head, and no blank word. It keeps none of m's slices.
func (b *Builder) Add(m Meaning) MeaningID {
	id := b.NextID()
	d := draftMeaning{
		source: m.Source, pos: m.POS, flat: m.Flat, key: m.Key, gloss: m.Gloss,
		heads: make([]draftHead, len(m.Heads)), terms: b.draftTerms(m.Terms), pointers: slices.Clone(m.Pointers),
	}
	for i, h := range m.Heads {
		s := b.intern(h.Text)
		d.heads[i] = draftHead{s, h.Count, b.draftTerms(h.Terms)}
		w := &b.words[b.spellings[s].word]
		w.pos |= m.POS
		if n := len(w.meanings); n == 0 || w.meanings[n-1] != id {
			w.meanings = append(w.meanings, id)
		}
	}
	b.meanings = append(b.meanings, d)
	return id
}

// Order moves the given meanings of a head after its others, in the given
// order. Meanings that are not the head's are ignored.
func (b *Builder) Order(head string, ids []MeaningID) {
	if w, ok := b.byKey[text.Fold(head)]; ok {
		slices.SortStableFunc(b.words[w].meanings, func(x, y MeaningID) int {
			return slices.Index(ids, x) - slices.Index(ids, y)
		})
	}
}

// AddForm records that form is an irregular inflection of base: "mice" of "mouse".
// A word given as its own base is one that only looks inflected.
func (b *Builder) AddForm(form, base string, pos POS) {
	f, w := b.wordOf(form), b.wordOf(base)
	if d := (draftBase{w, pos}); !slices.Contains(b.words[f].bases, d) {
		b.words[f].bases = append(b.words[f].bases, d)
	}
}

// Trim removes from the meanings added so far what neither splitting nor search
// reads: definitions, keys, and finer relations such as parts and members.
func (b *Builder) Trim() {
	unused := func(r Relation) bool { return r > InstanceOf && r != Pertains && r != Topic && r != Usage }
	unusedTerm := func(t draftTerm) bool { return unused(t.relation) }
	for i := range b.meanings {
		m := &b.meanings[i]
		m.key, m.gloss = "", ""
		m.pointers = slices.DeleteFunc(m.pointers, func(p Pointer) bool { return unused(p.Relation) })
		for j := range m.heads {
			m.heads[j].terms = slices.DeleteFunc(m.heads[j].terms, unusedTerm)
		}
	}
}

// Lexicon compiles what was added and opens it.
func (b *Builder) Lexicon() (*Lexicon, error) { return Open(b.Bytes()) }

func (b *Builder) draftTerms(terms []Term) []draftTerm {
	if len(terms) == 0 {
		return nil
	}
	drafts := make([]draftTerm, len(terms))
	for i, t := range terms {
		drafts[i] = draftTerm{b.intern(t.Text), b.internMarks(t.Marks), t.Relation}
	}
	return drafts
}

// wordOf returns the index of a word without counting a use of its spelling.
func (b *Builder) wordOf(s string) int32 {
	if w, ok := b.byKey[text.Fold(s)]; ok {
		return w
	}
	return b.spellings[b.intern(s)].word
}

// intern counts a use of a spelling and returns its index.
func (b *Builder) intern(s string) int32 {
	i, ok := b.bySpelling[s]
	if !ok {
		if tidy := text.Squeeze(s); tidy != s {
			return b.intern(tidy)
		}
		i = b.addSpelling(strings.Clone(s)) // s may be a slice of a long line
	}
	b.spellings[i].uses++
	return i
}

func (b *Builder) addSpelling(s string) int32 {
	if b.byKey == nil {
		b.byKey, b.bySpelling = map[string]int32{}, map[string]int32{}
	}
	key, i := text.Fold(s), int32(len(b.spellings))
	w, ok := b.byKey[key]
	if !ok {
		w = int32(len(b.words))
		b.byKey[key] = w
		b.words = append(b.words, draftWord{key: key})
	}
	b.bySpelling[s] = i
	b.spellings = append(b.spellings, draftSpelling{text: s, word: w})
	b.words[w].spellings = append(b.words[w].spellings, i)
	return i
}

func (b *Builder) internMarks(marks string) int32 {
	if b.marks == nil {
		b.marks, b.byMarks = []string{""}, map[string]int32{}
	}
	if marks == "" {
		return 0
	}
	i, ok := b.byMarks[marks]
	if !ok {
		i, marks = int32(len(b.marks)), strings.Clone(marks)
		b.byMarks[marks], b.marks = i, append(b.marks, marks)
	}
	return i
}

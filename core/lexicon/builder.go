package lexicon

import (
	"cmp"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/text"
)

// A Builder gathers meanings and compiles them. The zero value is ready to use.
// The same calls give the same bytes.
//
// Its drafts are few large arrays that refer to each other by index, which
// keeps a dictionary of millions of links small and out of the collector's way.
type Builder struct {
	sources   []Source
	spellings []draftSpelling
	meanings  []draftMeaning
	heads     []draftHead
	terms     []draftTerm
	pointers  []Pointer
	forms     []draftForm
	notes     []string // marks, keys and glosses; note n is notes[n-1], and note 0 is ""
	turns     int32    // the last that a head was given

	bySpelling map[string]int32
	byMarks    map[string]int32
}

type (
	// A word is known by the draftSpelling of its folded key, which holds what
	// is known about it, and may itself have no uses.
	draftSpelling struct {
		text        string
		word        int32
		uses        int32
		pos         POS
		familiarity byte // as rated by another lexicon
	}
	draftMeaning struct {
		source, key, gloss     int32
		heads, terms, pointers span
		pos                    POS
		flat                   bool
	}
	draftHead struct {
		spelling, count int32
		meaning         MeaningID
		turn            int32 // a word's meanings go in order of turn
		terms           span
	}
	draftTerm struct {
		spelling, marks int32
		relation        Relation
	}
	draftForm struct {
		form, base int32
		pos        POS
	}
	span struct{ from, to int32 }
)

func within[T any](all []T, s span) []T { return all[s.from:s.to] }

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
	return b.add(&m, func(_ Word, s string) int32 { return b.intern(s) })
}

func (b *Builder) add(m *Meaning, intern func(Word, string) int32) MeaningID {
	use := func(w Word, s string) int32 {
		i := intern(w, s)
		b.spellings[i].uses++
		return i
	}
	addTerms := func(terms []Term) span {
		b.terms = grow(b.terms, len(terms))
		for _, t := range terms {
			b.terms = append(b.terms, draftTerm{use(t.Word, t.Text), b.internMarks(t.Marks), t.Relation})
		}
		return lastOf(b.terms, len(terms))
	}
	id := b.NextID()
	for _, h := range m.Heads {
		s := use(h.Word, h.Text)
		b.spellings[b.wordOf(s)].pos |= m.POS
		b.turns++
		b.heads = append(grow(b.heads, 1), draftHead{s, int32(h.Count), id, b.turns, addTerms(h.Terms)})
	}
	b.pointers = append(b.pointers, m.Pointers...)
	b.meanings = append(grow(b.meanings, 1), draftMeaning{
		source: int32(m.Source), key: b.addNote(m.Key), gloss: b.addNote(m.Gloss), pos: m.POS, flat: m.Flat,
		heads: lastOf(b.heads, len(m.Heads)), terms: addTerms(m.Terms), pointers: lastOf(b.pointers, len(m.Pointers)),
	})
	return id
}

func lastOf[T any](all []T, n int) span { return span{int32(len(all) - n), int32(len(all))} }

// grow makes room by doubling. Append's smaller steps copy a large array five
// times over, and [slices.Grow] touches the memory that may never be used.
func grow[T any](s []T, n int) []T {
	if len(s)+n > cap(s) {
		return append(make([]T, 0, 2*len(s)+n), s...)
	}
	return s
}

// Order moves the given meanings of a head after its others, in the given
// order. Meanings that are not the head's are ignored.
func (b *Builder) Order(head string, ids []MeaningID) {
	w, ok := b.find(head)
	for _, id := range ids {
		if !ok || id >= b.NextID() {
			continue
		}
		b.turns++
		heads := within(b.heads, b.meanings[id].heads)
		for i := range heads {
			if b.wordOf(heads[i].spelling) == w {
				heads[i].turn = b.turns
			}
		}
	}
}

// AddForm records that form is an irregular inflection of base: "mice" of "mouse".
// A word given as its own base is one that only looks inflected.
func (b *Builder) AddForm(form, base string, pos POS) {
	b.forms = append(b.forms, draftForm{b.wordOf(b.intern(form)), b.wordOf(b.intern(base)), pos})
}

// Trim removes from the meanings added so far what neither splitting nor search
// reads: definitions, keys, and finer relations such as parts and members.
func (b *Builder) Trim() {
	unused := func(r Relation) bool { return r > InstanceOf && r != Pertains && r != Topic && r != Usage }
	for i := range b.meanings {
		m := &b.meanings[i]
		kept := slices.DeleteFunc(within(b.pointers, m.pointers), func(p Pointer) bool { return unused(p.Relation) })
		m.key, m.gloss, m.pointers.to = 0, 0, m.pointers.from+int32(len(kept))
	}
	for i := range b.heads {
		h := &b.heads[i]
		kept := slices.DeleteFunc(within(b.terms, h.terms), func(t draftTerm) bool { return unused(t.relation) })
		h.terms.to = h.terms.from + int32(len(kept))
	}
}

// Lexicon compiles what was added and opens it.
func (b *Builder) Lexicon() (*Lexicon, error) { return Open(b.Bytes()) }

func (b *Builder) wordOf(spelling int32) int32 { return b.spellings[spelling].word }

// find returns the word that s is a spelling of, if the builder has it.
func (b *Builder) find(s string) (word int32, ok bool) {
	word, ok = b.bySpelling[text.Fold(s)]
	return word, ok
}

// intern returns the index of a spelling, which it adds if need be.
func (b *Builder) intern(s string) int32 {
	if i, ok := b.bySpelling[s]; ok {
		return i
	}
	key := text.Fold(s)
	if key == s {
		return b.addSpelling(s, int32(len(b.spellings)))
	}
	if tidy := text.Squeeze(s); tidy != s {
		return b.intern(tidy)
	}
	word, ok := b.bySpelling[key]
	if !ok {
		word = b.addSpelling(key, int32(len(b.spellings)))
	}
	return b.addSpelling(s, word)
}

func (b *Builder) addSpelling(s string, word int32) int32 {
	if b.bySpelling == nil {
		b.bySpelling = map[string]int32{}
	}
	i := int32(len(b.spellings))
	s = strings.Clone(s) // it may be a slice of a long line
	b.bySpelling[s], b.spellings = i, append(grow(b.spellings, 1), draftSpelling{text: s, word: word})
	return i
}

func (b *Builder) internMarks(marks string) int32 {
	if marks == "" {
		return 0
	}
	if b.byMarks == nil {
		b.byMarks = map[string]int32{}
	}
	n, ok := b.byMarks[marks]
	if !ok {
		n = b.addNote(marks)
		b.byMarks[b.note(n)] = n
	}
	return n
}

func (b *Builder) addNote(s string) int32 {
	if s == "" {
		return 0
	}
	b.notes = append(b.notes, strings.Clone(s))
	return int32(len(b.notes))
}

func (b *Builder) note(n int32) string {
	if n == 0 {
		return ""
	}
	return b.notes[n-1]
}

// An index lists the items, numbered from 0, that have each key.
type index struct{ starts, items []int32 }

// newIndex sorts n items by counting; each key is below keys.
func newIndex(n, keys int, key func(item int) int32) index {
	x := index{make([]int32, keys+2), make([]int32, n)}
	for i := range n {
		x.starts[key(i)+2]++
	}
	for k := range keys {
		x.starts[k+2] += x.starts[k+1]
	}
	for i := range n {
		next := &x.starts[key(i)+1]
		x.items[*next] = int32(i)
		*next++
	}
	return x
}

func (x index) of(key int32) []int32 { return x.items[x.starts[key]:x.starts[key+1]] }

// headsByWord returns each word's heads, in order of turn.
func (b *Builder) headsByWord() index {
	x := newIndex(len(b.heads), len(b.spellings), func(i int) int32 { return b.wordOf(b.heads[i].spelling) })
	for w := range b.spellings {
		slices.SortStableFunc(x.of(int32(w)), func(g, h int32) int { return cmp.Compare(b.heads[g].turn, b.heads[h].turn) })
	}
	return x
}

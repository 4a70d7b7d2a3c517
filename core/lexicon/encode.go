package lexicon

import (
	"cmp"
	"encoding/binary"
	"iter"
	"math"
	"slices"
	"strings"
	"sync"
)

// maxFamiliarity is the top of the stored scale; more steps would only cost bytes.
const maxFamiliarity = 31

// An encoder holds the numbering that a Builder's drafts get in the file.
type encoder struct {
	*Builder
	words     []int32 // in order of key
	number    []int32 // by spelling: its word's place in words
	spelled   index   // by word: its spellings, the most used first
	variant   []int32 // by spelling: its place among those
	headed    index   // by word: its heads
	inflected index   // by word: the forms that it is
	filed     index   // by word number: the meanings that it is the first head of
	filedAt   []int32 // by meaning: its number in the file
	antonyms  map[[2]int32]bool
	opposed   []bool // by word: whether it is in antonyms
	sorted    []placedTerm
}

type placedTerm struct {
	kind [3]int32 // relation, spelling and marks, which a run shares
	word int32
}

// Bytes compiles what was added. A synonym that any source gives as an antonym
// of the same head becomes an antonym.
func (b *Builder) Bytes() []byte {
	e := encoder{Builder: b}
	e.numberWords()
	e.numberMeanings()
	e.findAntonyms()
	var sections [sectionCount][]byte
	for _, s := range b.sources {
		for _, field := range []string{s.Name, s.Language, s.Notice} {
			sections[sourceSection] = appendString(sections[sourceSection], field)
		}
	}
	var others sync.WaitGroup // they take about as long together as the meanings do
	others.Go(func() {
		sections[spellingSection], sections[familiaritySection] = e.spellingTable(), e.familiarities()
		sections[wordSection], sections[posSection] = e.wordTable()
	})
	sections[meaningSection] = e.meaningTable()
	others.Wait()
	return seal(sections)
}

func (e *encoder) wordTable() (records, pos []byte) {
	var t tableWriter
	var record []byte
	pos = make([]byte, len(e.words))
	for n, w := range e.words {
		record, pos[n] = e.appendWord(record[:0], w, e.filed.starts[n]), byte(e.spellings[w].pos)
		t.addAnchored(int(e.filed.starts[n]), record)
	}
	return t.bytes(), pos
}

func (e *encoder) meaningTable() []byte {
	var t tableWriter
	var record []byte
	for n := range e.words {
		for _, id := range e.filed.of(int32(n)) {
			record = e.appendMeaning(record[:0], id)
			t.addAnchored(n, record)
		}
	}
	return t.bytes()
}

func (e *encoder) numberWords() {
	n := len(e.spellings)
	e.spelled = newIndex(n, n, func(s int) int32 { return e.wordOf(int32(s)) })
	e.inflected = newIndex(len(e.forms), n, func(f int) int32 { return e.forms[f].form })
	e.headed, e.number, e.variant = e.headsByWord(), make([]int32, n), make([]int32, n)
	// Most comparisons are settled by the first bytes, without a visit to the text.
	type sortable struct {
		start uint64
		word  int32
	}
	order := make([]sortable, 0, n)
	for w, s := range e.spellings {
		if s.word == int32(w) {
			var start [8]byte
			copy(start[:], s.text)
			order = append(order, sortable{binary.BigEndian.Uint64(start[:]), s.word})
		}
	}
	slices.SortFunc(order, func(a, b sortable) int {
		if a.start != b.start {
			return cmp.Compare(a.start, b.start)
		}
		return strings.Compare(e.spellings[a.word].text, e.spellings[b.word].text)
	})
	e.words = make([]int32, len(order))
	for number, o := range order {
		spellings := e.spelled.of(o.word)
		slices.SortStableFunc(spellings, func(a, b int32) int { return cmp.Compare(e.spellings[b].uses, e.spellings[a].uses) })
		for rank, s := range spellings {
			e.number[s], e.variant[s] = int32(number), int32(rank)
		}
		e.words[number] = o.word
	}
}

// numberMeanings files each meaning beside its first head, so that the link
// between the two, which is most of a wordnet's links, costs almost nothing.
func (e *encoder) numberMeanings() {
	e.filed = newIndex(len(e.meanings), len(e.words), func(id int) int32 {
		return e.number[e.heads[e.meanings[id].heads.from].spelling]
	})
	e.filedAt = make([]int32, len(e.meanings))
	for n, id := range e.filed.items {
		e.filedAt[id] = int32(n)
	}
}

func (e *encoder) findAntonyms() {
	e.antonyms, e.opposed = map[[2]int32]bool{}, make([]bool, len(e.spellings))
	for _, h := range e.heads {
		a := e.wordOf(h.spelling)
		for _, terms := range []span{h.terms, e.meanings[h.meaning].terms} {
			for _, t := range within(e.terms, terms) {
				if t.relation == Antonym && a != e.wordOf(t.spelling) {
					b := e.wordOf(t.spelling)
					e.antonyms[[2]int32{a, b}], e.antonyms[[2]int32{b, a}] = true, true
					e.opposed[a], e.opposed[b] = true, true
				}
			}
		}
	}
}

func (e *encoder) spellingTable() []byte {
	var t tableWriter
	var previous, s []byte
	for n, w := range e.words {
		s = append(s[:0], e.spellings[e.spelled.of(w)[0]].text...)
		shared := 0
		flip := n%stride > 0 && len(s) > 0 && len(previous) > 0 && s[0] == previous[0]^caseBit
		if flip {
			previous[0] = s[0]
		}
		for n%stride > 0 && shared < min(len(s), len(previous)) && s[shared] == previous[shared] {
			shared++
		}
		t.add(shared<<1|flag(flip, 1), s[shared:])
		previous, s = s, previous
	}
	return t.bytes()
}

// familiarities rates each word by its use in a tagged corpus, where a source
// counted that, and by how often the dictionary itself mentions it. Mentions
// alone reach only half the scale: a thesaurus is fond of rare words.
func (e *encoder) familiarities() []byte {
	counts, mentions := make([]int32, len(e.words)), make([]int32, len(e.words))
	for _, h := range e.heads {
		counts[e.number[h.spelling]] += h.count
		mentions[e.number[h.spelling]]++
	}
	for _, m := range e.meanings {
		for _, t := range within(e.terms, m.terms) {
			mentions[e.number[t.spelling]]++
		}
	}
	// A word tagged 200 times is as familiar as a word can be.
	perMention, perCount := 0.5/math.Log(float64(slices.Max(append(mentions, 2)))), 0.75/math.Log(200)
	ratings := make([]byte, len(e.words))
	for n, w := range e.words {
		r := perMention*math.Log(float64(max(1, mentions[n]))) + perCount*math.Log1p(float64(counts[n]))
		ratings[n] = max(e.spellings[w].familiarity, byte(math.Round(maxFamiliarity*min(r, 1))))
	}
	return ratings
}

func (e *encoder) appendWord(b []byte, w, anchor int32) []byte {
	heads := slices.CompactFunc(e.headed.of(w), func(g, h int32) bool { return e.heads[g].meaning == e.heads[h].meaning })
	others := e.spelled.of(w)[1:]
	for len(others) > 0 && e.spellings[others[len(others)-1]].uses == 0 {
		others = others[:len(others)-1]
	}
	var forms []draftForm
	for _, f := range e.inflected.of(w) {
		if !slices.Contains(forms, e.forms[f]) {
			forms = append(forms, e.forms[f])
		}
	}
	b = appendUint(b, len(heads))
	for _, h := range heads {
		b = appendInt(b, e.filedAt[e.heads[h].meaning]-anchor)
	}
	if len(others)+len(forms) == 0 {
		return b
	}
	b = appendUint(b, len(others))
	for _, s := range others {
		b = appendString(b, e.spellings[s].text)
	}
	b = appendUint(b, len(forms))
	for _, f := range forms {
		b = appendUint(appendInt(b, e.number[f.base]-e.number[w]), int(f.pos))
	}
	return b
}

func (e *encoder) appendMeaning(b []byte, id int32) []byte {
	m := &e.meanings[id]
	flags := int(m.source)<<2 | flag(m.flat, isFlat) | flag(m.key != 0 || m.gloss != 0, hasText)
	b = appendUint(appendUint(b, flags), int(m.pos))
	if flags&hasText != 0 {
		b = appendString(appendString(b, e.note(m.key)), e.note(m.gloss))
	}
	b = appendUint(b, int(m.heads.to-m.heads.from))
	var head int32
	for i, h := range within(e.heads, m.heads) {
		previous := head
		if head = e.wordOf(h.spelling); i > 0 {
			b = appendInt(b, e.number[head]-e.number[previous])
		}
		variant, terms := int(e.variant[h.spelling]), within(e.terms, h.terms)
		b = appendUint(b, int(h.count)<<headFlagBits|flag(variant > 0, hasSpelling)|flag(len(terms) > 0, hasTerms))
		if variant > 0 {
			b = appendUint(b, variant)
		}
		if len(terms) > 0 {
			b = e.appendTerms(b, terms, head)
		}
	}
	b = e.appendTerms(b, within(e.terms, m.terms), head)
	return e.appendPointers(b, within(e.pointers, m.pointers), e.filedAt[id])
}

// appendPointers writes pointers as runs of one relation.
func (e *encoder) appendPointers(b []byte, pointers []Pointer, at int32) []byte {
	slices.SortFunc(pointers, func(p, q Pointer) int {
		return cmp.Or(cmp.Compare(p.Relation, q.Relation), cmp.Compare(e.filedAt[p.To], e.filedAt[q.To]))
	})
	for run := range runs(pointers, func(p, q Pointer) bool { return p.Relation == q.Relation }) {
		b = appendRunHeader(b, len(run), run[0].Relation, 0, "")
		for _, p := range run {
			b, at = appendInt(b, e.filedAt[p.To]-at), e.filedAt[p.To]
		}
	}
	return b
}

// appendTerms writes terms as runs of ascending words.
func (e *encoder) appendTerms(b []byte, terms []draftTerm, head int32) []byte {
	sorted := e.sorted[:0]
	for _, t := range terms {
		if t.relation == Synonym && e.opposed[head] && e.antonyms[[2]int32{head, e.wordOf(t.spelling)}] {
			t.relation = Antonym
		}
		sorted = append(sorted, placedTerm{[3]int32{int32(t.relation), e.variant[t.spelling], t.marks}, e.number[t.spelling]})
	}
	slices.SortFunc(sorted, func(a, b placedTerm) int {
		if a.kind == b.kind {
			return cmp.Compare(a.word, b.word)
		}
		return slices.Compare(a.kind[:], b.kind[:])
	})
	e.sorted, sorted = sorted, slices.Compact(sorted)
	kinds, n := runs(sorted, func(a, b placedTerm) bool { return a.kind == b.kind }), 0
	for range kinds {
		n++
	}
	b = appendUint(b, n)
	for run := range kinds {
		kind := run[0].kind
		b = appendRunHeader(b, len(run), Relation(kind[0]), int(kind[1]), e.note(kind[2]))
		b = appendInt(b, run[0].word-e.number[head])
		for i := 1; i < len(run); i++ {
			b = appendUint(b, int(run[i].word-run[i-1].word))
		}
	}
	return b
}

func appendRunHeader(b []byte, length int, r Relation, spelling int, marks string) []byte {
	details := spelling > 0 || marks != ""
	b = appendUint(b, (length-1)<<runFlagBits|flag(details, hasDetails)|int(r))
	if details {
		b = appendString(appendUint(b, spelling), marks)
	}
	return b
}

// runs yields each stretch of list whose items are alike.
func runs[T any](list []T, alike func(a, b T) bool) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		for start, end := 0, 0; start < len(list); start = end {
			for end < len(list) && alike(list[start], list[end]) {
				end++
			}
			if !yield(list[start:end]) {
				return
			}
		}
	}
}

func flag(set bool, bit int) int {
	if set {
		return bit
	}
	return 0
}

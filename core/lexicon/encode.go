package lexicon

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strings"
)

// maxFamiliarity is the top of the stored scale; more steps would only cost bytes.
const maxFamiliarity = 31

// An encoder holds the numbering that a Builder's drafts get in the file.
type encoder struct {
	*Builder
	order    []int32 // draft words by key
	number   []int   // by draft word: its place in order
	variant  []int   // by draft spelling: its place among its word's spellings
	filed    []int   // draft meanings by first head
	filedAt  []int   // by draft meaning: its place in filed
	antonyms map[[2]int32]bool
	opposed  []bool // by draft word: whether it is in antonyms
	sorted   []placedTerm
}

type placedTerm struct {
	kind [3]int32 // relation, spelling and marks, which a run shares
	word int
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
	sections[spellingSection] = e.spellingTable()
	sections[familiaritySection] = e.familiarities()
	var words, meanings tableWriter
	var record []byte
	anchor := 0
	for n, w := range e.order {
		for anchor < len(e.filed) && e.firstHead(e.filed[anchor]) < n {
			anchor++
		}
		sections[posSection] = append(sections[posSection], byte(b.words[w].pos))
		record = e.appendWord(record[:0], w, anchor)
		words.addAnchored(anchor, record)
	}
	for _, id := range e.filed {
		record = e.appendMeaning(record[:0], id)
		meanings.addAnchored(e.firstHead(id), record)
	}
	sections[wordSection], sections[meaningSection] = words.bytes(), meanings.bytes()
	return seal(sections)
}

func (e *encoder) numberWords() {
	e.order, e.number, e.variant = make([]int32, len(e.words)), make([]int, len(e.words)), make([]int, len(e.spellings))
	for i, w := range e.words {
		e.order[i] = int32(i)
		slices.SortStableFunc(w.spellings, func(a, b int32) int { return int(e.spellings[b].uses - e.spellings[a].uses) })
		for rank, s := range w.spellings {
			e.variant[s] = rank
		}
	}
	slices.SortFunc(e.order, func(a, b int32) int { return strings.Compare(e.words[a].key, e.words[b].key) })
	for n, w := range e.order {
		e.number[w] = n
	}
}

// numberMeanings files each meaning beside its first head, so that the link
// between the two, which is most of a wordnet's links, costs almost nothing.
func (e *encoder) numberMeanings() {
	e.filed, e.filedAt = make([]int, len(e.meanings)), make([]int, len(e.meanings))
	first := make([]int, len(e.meanings))
	for id := range e.meanings {
		e.filed[id], first[id] = id, e.firstHead(id)
	}
	slices.SortFunc(e.filed, func(a, b int) int { return cmp.Or(first[a]-first[b], a-b) })
	for n, id := range e.filed {
		e.filedAt[id] = n
	}
}

func (e *encoder) firstHead(id int) int {
	return e.number[e.spellings[e.meanings[id].heads[0].spelling].word]
}

func (e *encoder) findAntonyms() {
	e.antonyms, e.opposed = map[[2]int32]bool{}, make([]bool, len(e.words))
	for _, m := range e.meanings {
		for _, h := range m.heads {
			a := e.spellings[h.spelling].word
			for _, terms := range [][]draftTerm{h.terms, m.terms} {
				for _, t := range terms {
					if b := e.spellings[t.spelling].word; t.relation == Antonym && a != b {
						e.antonyms[[2]int32{a, b}], e.antonyms[[2]int32{b, a}] = true, true
						e.opposed[a], e.opposed[b] = true, true
					}
				}
			}
		}
	}
}

func (e *encoder) spellingTable() []byte {
	var t tableWriter
	var previous []byte
	for n, w := range e.order {
		s, shared := []byte(e.spellings[e.words[w].spellings[0]].text), 0
		flip := n%stride > 0 && len(s) > 0 && len(previous) > 0 && s[0] == previous[0]^caseBit
		if flip {
			previous[0] = s[0]
		}
		for n%stride > 0 && shared < min(len(s), len(previous)) && s[shared] == previous[shared] {
			shared++
		}
		t.add(shared<<1|flag(flip, 1), s[shared:])
		previous = s
	}
	return t.bytes()
}

// familiarities rates each word by its use in a tagged corpus, where a source
// counted that, and by how often the dictionary itself mentions it. Mentions
// alone reach only half the scale: a thesaurus is fond of rare words.
func (e *encoder) familiarities() []byte {
	counts, mentions := make([]float64, len(e.words)), make([]float64, len(e.words))
	for _, m := range e.meanings {
		for _, h := range m.heads {
			counts[e.spellings[h.spelling].word] += float64(h.count)
			mentions[e.spellings[h.spelling].word]++
		}
		for _, t := range m.terms {
			mentions[e.spellings[t.spelling].word]++
		}
	}
	most := 2.0
	for _, n := range mentions {
		most = max(most, n)
	}
	ratings := make([]byte, len(e.words))
	for n, w := range e.order {
		// A word tagged 200 times is as familiar as a word can be.
		r := 0.5*math.Log(max(1, mentions[w]))/math.Log(most) + 0.75*math.Log1p(counts[w])/math.Log(200)
		ratings[n] = max(e.words[w].familiarity, byte(math.Round(maxFamiliarity*min(r, 1))))
	}
	return ratings
}

func (e *encoder) appendWord(b []byte, draft int32, anchor int) []byte {
	w := &e.words[draft]
	extras := len(w.spellings) > 1 || len(w.bases) > 0
	b = appendUint(b, len(w.meanings)<<1|flag(extras, 1))
	for _, id := range w.meanings {
		b = appendInt(b, e.filedAt[id]-anchor)
	}
	if !extras {
		return b
	}
	b = appendUint(b, len(w.spellings)-1)
	for _, s := range w.spellings[1:] {
		b = appendString(b, e.spellings[s].text)
	}
	b = appendUint(b, len(w.bases))
	for _, base := range w.bases {
		b = appendUint(appendInt(b, e.number[base.word]-e.number[draft]), int(base.pos))
	}
	return b
}

func (e *encoder) appendMeaning(b []byte, id int) []byte {
	m := &e.meanings[id]
	flags := m.source<<2 | flag(m.flat, isFlat) | flag(m.key != "" || m.gloss != "", hasText)
	b = appendUint(appendUint(b, flags), int(m.pos))
	if flags&hasText != 0 {
		b = appendString(appendString(b, m.key), m.gloss)
	}
	b = appendUint(b, len(m.heads))
	var head int32
	for i, h := range m.heads {
		previous := head
		if head = e.spellings[h.spelling].word; i > 0 {
			b = appendInt(b, e.number[head]-e.number[previous])
		}
		variant := e.variant[h.spelling]
		b = appendUint(b, h.count<<headFlagBits|flag(variant > 0, hasSpelling)|flag(len(h.terms) > 0, hasTerms))
		if variant > 0 {
			b = appendUint(b, variant)
		}
		if len(h.terms) > 0 {
			b = e.appendTerms(b, h.terms, head)
		}
	}
	return e.appendPointers(e.appendTerms(b, m.terms, head), m.pointers, e.filedAt[id])
}

// appendPointers writes pointers as runs of one relation.
func (e *encoder) appendPointers(b []byte, pointers []Pointer, at int) []byte {
	slices.SortFunc(pointers, func(p, q Pointer) int {
		return cmp.Or(cmp.Compare(p.Relation, q.Relation), e.filedAt[p.To]-e.filedAt[q.To])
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
		w := e.spellings[t.spelling].word
		if t.relation == Synonym && e.opposed[head] && e.antonyms[[2]int32{head, w}] {
			t.relation = Antonym
		}
		sorted = append(sorted, placedTerm{[3]int32{int32(t.relation), int32(e.variant[t.spelling]), t.marks}, e.number[w]})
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
		b = appendRunHeader(b, len(run), Relation(kind[0]), int(kind[1]), e.marks[kind[2]])
		b = appendInt(b, run[0].word-e.number[head])
		for i := 1; i < len(run); i++ {
			b = appendUint(b, run[i].word-run[i-1].word)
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

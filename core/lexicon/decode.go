package lexicon

import "slices"

// Flags of a meaning's record.
const (
	isFlat = 1 << iota
	hasText
)

// Flags below the count in a head's record.
const (
	hasTerms = 1 << iota
	hasSpelling
	headFlagBits = iota
)

// A run of terms or pointers starts with one number: from the top, its length
// less one, a flag for a spelling and marks to follow, and its relation.
const (
	relationMask = 1<<5 - 1
	hasDetails   = 1 << 5
	runFlagBits  = 6
)

// A run is the header of terms or pointers that are stored together.
type run struct {
	length   int
	relation Relation
	spelling int
	marks    []byte
}

func (c *cursor) run() run {
	v := c.uint()
	r := run{relation: Relation(v & relationMask)}
	if v&hasDetails != 0 {
		r.spelling, r.marks = c.uint(), c.bytes()
	}
	r.length = min(v>>runFlagBits+1, len(*c))
	return r
}

// word and meaningID keep a decoded number in range.
func (l *Lexicon) word(n int) Word { return Word(max(0, min(n, l.words.count-1))) }

func (l *Lexicon) meaningID(n int) MeaningID { return MeaningID(max(0, min(n, l.meanings.count-1))) }

// wordRecord appends w's meanings to ids, and returns what follows them.
func (l *Lexicon) wordRecord(ids []MeaningID, w Word) ([]MeaningID, cursor) {
	c, anchor := l.words.record(int(w))
	n := c.uint()
	for range min(n, len(c), l.meanings.count) {
		ids = append(ids, l.meaningID(anchor+c.int()))
	}
	return ids, c
}

// extras returns w's other spellings, and the words that it is an irregular form of.
func (l *Lexicon) extras(w Word) (spellings []string, bases []Form) {
	var buf [16]MeaningID
	_, c := l.wordRecord(buf[:0], w)
	for range c.count() {
		spellings = append(spellings, c.string())
	}
	for range c.count() {
		bases = append(bases, Form{Word: l.word(int(w) + c.int()), POS: POS(c.uint()), Derived: true})
	}
	return spellings, bases
}

// spelling returns w's i-th spelling; the usual one is 0.
func (l *Lexicon) spelling(w Word, i int) string {
	if i > 0 {
		if others, _ := l.extras(w); i <= len(others) {
			return others[i-1]
		}
	}
	return l.Text(w)
}

type meaningStart struct {
	source int
	pos    POS
	flat   bool
}

// openMeaning decodes what precedes a meaning's heads.
func (l *Lexicon) openMeaning(id MeaningID) (m meaningStart, key, gloss []byte, firstHead int, c cursor) {
	c, firstHead = l.meanings.record(int(id))
	flags := c.uint()
	m = meaningStart{min(flags>>2, len(l.sources)-1), POS(c.uint()), flags&isFlat != 0}
	if flags&hasText != 0 {
		key, gloss = c.bytes(), c.bytes()
	}
	return m, key, gloss, firstHead, c
}

// nextHead decodes the i-th head of a meaning up to its terms, and moves at on to it.
func (l *Lexicon) nextHead(c *cursor, at *int, i int) (head Word, info, spelling int) {
	if i > 0 {
		*at += c.int()
	}
	if info = c.uint(); info&hasSpelling != 0 {
		spelling = c.uint()
	}
	return l.word(*at), info, spelling
}

// Meaning returns the meaning with the given number.
func (l *Lexicon) Meaning(id MeaningID) (m Meaning) {
	l.decode(&m, id)
	return m
}

// decode overwrites m, and reuses its slices.
func (l *Lexicon) decode(m *Meaning, id MeaningID) {
	start, key, gloss, at, c := l.openMeaning(id)
	n := max(1, c.count())
	*m = Meaning{
		ID: id, Source: start.source, POS: start.pos, Flat: start.flat, Key: string(key), Gloss: string(gloss),
		Heads: slices.Grow(m.Heads[:0], n)[:n], Terms: m.Terms[:0], Pointers: m.Pointers[:0],
	}
	for i := range m.Heads {
		head, info, spelling := l.nextHead(&c, &at, i)
		m.Heads[i] = Head{Word: head, Text: l.spelling(head, spelling), Count: info >> headFlagBits}
		if info&hasTerms != 0 {
			m.Heads[i].Terms = l.appendTerms(nil, &c, at)
		}
	}
	m.Terms = l.appendTerms(m.Terms, &c, at)
	for to := int(id); len(c) > 0; {
		r := c.run()
		m.Pointers = slices.Grow(m.Pointers, r.length)
		for range r.length {
			to += c.int()
			m.Pointers = append(m.Pointers, Pointer{r.relation, l.meaningID(to)})
		}
	}
}

// appendTerms decodes runs of terms that share a relation, spelling and marks.
func (l *Lexicon) appendTerms(terms []Term, c *cursor, head int) []Term {
	var buf [256]Word
	for range c.count() {
		r := c.run()
		marks := string(r.marks)
		terms = slices.Grow(terms, r.length)
		for _, w := range l.appendRun(buf[:0], c, r.length, head) {
			terms = append(terms, Term{w, l.spelling(w, r.spelling), r.relation, marks})
		}
	}
	return terms
}

// appendRun decodes the words of one run. Whole-lexicon passes spend their time
// here, so gaps of one and two bytes are decoded in line.
func (l *Lexicon) appendRun(dst []Word, c *cursor, n, head int) []Word {
	if n == 0 {
		return dst
	}
	at, last := int(l.word(head+c.int())), l.words.count-1
	dst = append(dst, Word(at))
	rest := *c
	for ; n > 1; n-- {
		if len(rest) >= 2 && rest[0]&rest[1] < 0x80 {
			long := int(rest[0] >> 7)
			at += int(rest[0]&0x7f) | long*int(rest[1])<<7
			rest = rest[1+long:]
		} else {
			*c = rest
			at += min(c.uint(), last)
			rest = *c
		}
		at = min(at, last)
		dst = append(dst, Word(at))
	}
	*c = rest
	return dst
}

// appendHeads appends a meaning's heads but w, as terms, and decodes nothing else of it.
func (l *Lexicon) appendHeads(terms []Term, id MeaningID, w Word, r Relation) []Term {
	_, _, _, at, c := l.openMeaning(id)
	n := c.count()
	terms = slices.Grow(terms, n)
	for i := range n {
		head, info, spelling := l.nextHead(&c, &at, i)
		if head != w {
			terms = append(terms, Term{Word: head, Text: l.spelling(head, spelling), Relation: r})
		}
		if info&hasTerms != 0 {
			var skipped [16]Word
			l.appendRuns(skipped[:0], &c, at, false)
		}
	}
	return terms
}

// appendSynonyms appends w's fellow heads in one meaning, and its terms that are synonyms.
func (l *Lexicon) appendSynonyms(dst []Word, id MeaningID, w Word) []Word {
	_, _, _, at, c := l.openMeaning(id)
	for i := range c.count() {
		head, info, _ := l.nextHead(&c, &at, i)
		if head != w {
			dst = append(dst, head)
		}
		if info&hasTerms != 0 {
			dst = l.appendRuns(dst, &c, at, head == w)
		}
	}
	return l.appendRuns(dst, &c, at, true)
}

// appendRuns steps over a list of terms and, if asked to keep them, appends the synonyms among them.
func (l *Lexicon) appendRuns(dst []Word, c *cursor, head int, keep bool) []Word {
	for range c.count() {
		r := c.run()
		if more := l.appendRun(dst, c, r.length, head); keep && r.relation == Synonym {
			dst = more
		}
	}
	return dst
}

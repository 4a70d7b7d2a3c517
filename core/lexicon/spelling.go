package lexicon

import (
	"iter"
	"sort"

	"github.com/polyseme/polyseme/core/text"
)

// caseBit tells an ASCII capital from its small letter.
const caseBit = 'a' ^ 'A'

// nextSpelling decodes the front-coded spelling that follows previous, which
// it overwrites. A flag lets "Abel" share a prefix with "abed".
func nextSpelling(c *cursor, previous []byte) []byte {
	var record cursor
	var n int
	if b := *c; len(b) > 1 && b[0]|b[1] < 0x80 && b[0] > 0 && int(b[0]) < len(b) { // both numbers are short
		n, record, *c = int(b[1]), b[2:1+b[0]], b[1+b[0]:]
	} else {
		record = c.bytes()
		n = record.uint()
	}
	if len(previous) > 0 {
		previous[0] ^= byte(n&1) * caseBit
	}
	return append(previous[:min(n>>1, len(previous))], record...)
}

// Text returns the usual spelling of a word.
func (l *Lexicon) Text(w Word) string {
	if l.texts != nil {
		return l.texts[w]
	}
	c, s := l.spellings.block(int(w)), make([]byte, 0, 64)
	for range w%stride + 1 {
		s = nextSpelling(&c, s)
	}
	return string(s)
}

// Words yields each word from the given one on, with its usual spelling.
func (l *Lexicon) Words(from Word) iter.Seq2[Word, string] {
	return func(yield func(Word, string) bool) {
		c, s := l.spellings.block(int(from)), make([]byte, 0, 64)
		for w := from - from%stride; int(w) < l.Len(); w++ {
			if s = nextSpelling(&c, s); w >= from && !yield(w, string(s)) {
				return
			}
		}
	}
}

// Texts returns every word's usual spelling. The caller must not change the list.
func (l *Lexicon) Texts() []string {
	if l.texts != nil {
		return l.texts
	}
	// One string holds them all, which spares the collector.
	all, ends := make([]byte, 0, 2*len(l.spellings.records)), make([]int, l.Len())
	c, s := l.spellings.block(0), []byte(nil)
	for w := range ends {
		s = nextSpelling(&c, s)
		all = append(all, s...)
		ends[w] = len(all)
	}
	joined, texts, start := string(all), make([]string, len(ends)), 0
	for w, end := range ends {
		texts[w], start = joined[start:end], end
	}
	return texts
}

// Unpack returns the same lexicon with its spellings decoded and its records
// located, which pays when a job will read most of them.
func (l *Lexicon) Unpack() *Lexicon {
	unpacked := *l
	unpacked.texts = l.Texts()
	unpacked.words.unpack()
	unpacked.meanings.unpack()
	return &unpacked
}

// seek returns the first word whose key is not below the given one, and whether it has that key.
func (l *Lexicon) seek(key string) (Word, bool) {
	s := make([]byte, 0, 64)
	// The first spelling of a block is the cheap one to decode, so find the block first.
	blocks := sort.Search((l.Len()+stride-1)/stride, func(b int) bool {
		c := l.spellings.block(b * stride)
		return text.CompareFolded(nextSpelling(&c, s[:0]), key) > 0
	})
	w := max(0, blocks-1) * stride
	for c := l.spellings.block(w); w < min(blocks*stride, l.Len()); w++ {
		s = nextSpelling(&c, s)
		if order := text.CompareFolded(s, key); order >= 0 {
			return Word(w), order == 0
		}
	}
	return Word(w), false
}

// Find returns the word with the given spelling, in any letter case.
func (l *Lexicon) Find(s string) (Word, bool) { return l.seek(text.Fold(s)) }

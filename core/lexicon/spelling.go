package lexicon

import (
	"cmp"
	"iter"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/polyseme/polyseme/core/text"
)

// caseBit tells an ASCII capital from its small letter.
const caseBit = 'a' ^ 'A'

// nextSpelling decodes the front-coded spelling that follows previous, which
// it overwrites. A flag lets "Abel" share a prefix with "abed".
func nextSpelling(c *cursor, previous []byte) []byte {
	record := cursor(c.bytes())
	n := record.uint()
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

// seek returns the first word whose key is not below the given one.
func (l *Lexicon) seek(key string) Word {
	// The first spelling of a block is the cheap one to decode, so find the block first.
	reaches := func(w int) bool { return w >= l.Len() || text.Fold(l.Text(Word(w))) >= key }
	blocks := sort.Search(l.Len()/stride+1, func(b int) bool { return reaches(b * stride) })
	from := max(0, blocks-1) * stride
	return Word(from + sort.Search(stride, func(i int) bool { return reaches(from + i) }))
}

// Find returns the word with the given spelling, in any letter case.
func (l *Lexicon) Find(s string) (Word, bool) {
	key := text.Fold(s)
	w := l.seek(key)
	return w, int(w) < l.Len() && text.Fold(l.Text(w)) == key
}

// Complete returns up to n entries that start with prefix: the word itself,
// then the most familiar.
func (l *Lexicon) Complete(prefix string, n int) []Word {
	key := text.Fold(prefix)
	if key != "" && strings.HasSuffix(prefix, " ") {
		key += " "
	}
	var found []candidate
	for w, s := range l.Words(l.seek(key)) {
		rest, ok := strings.CutPrefix(text.Fold(s), key)
		if !ok {
			break
		}
		found = l.offer(found, candidate{w, min(len(rest), 1)}, n)
	}
	return candidateWords(found)
}

// Near returns up to n entries within two edits of s (one, if s is short),
// accents aside: the closest first, then the most familiar.
func (l *Lexicon) Near(s string, n int) []Word {
	typed, limit := []rune(text.Loosen(s)), 2
	if len(typed) <= 4 {
		limit = 1
	}
	var found []candidate
	var runes []rune
	for w, spelled := range l.Words(0) {
		if gap := utf8.RuneCountInString(spelled) - len(typed); gap > limit || gap < -limit {
			continue
		}
		runes = runes[:0]
		for _, r := range text.Loosen(spelled) {
			runes = append(runes, r)
		}
		if d := text.Distance(typed, runes, limit); d <= limit {
			found = l.offer(found, candidate{w, d}, n)
		}
	}
	return candidateWords(found)
}

type candidate struct {
	word     Word
	distance int
}

// offer puts c among the best n if it belongs there and has an entry.
func (l *Lexicon) offer(best []candidate, c candidate, n int) []candidate {
	i, _ := slices.BinarySearchFunc(best, c, func(a, b candidate) int {
		return cmp.Or(a.distance-b.distance,
			cmp.Compare(l.familiarity[b.word], l.familiarity[a.word]), cmp.Compare(a.word, b.word))
	})
	if i >= n || !l.HasEntry(c.word) {
		return best
	}
	best = slices.Insert(best, i, c)
	return best[:min(len(best), n)]
}

func candidateWords(found []candidate) []Word {
	words := make([]Word, len(found))
	for i, c := range found {
		words[i] = c.word
	}
	return words
}

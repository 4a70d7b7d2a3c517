package lexicon

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/text"
)

// Complete returns up to n entries that start with prefix: the word itself,
// then the most familiar.
func (l *Lexicon) Complete(prefix string, n int) []Word {
	key := text.Fold(prefix)
	if key != "" && strings.HasSuffix(prefix, " ") {
		key += " "
	}
	var found []candidate
	first, _ := l.seek(key)
	for w, s := range l.Words(first) {
		rest, ok := strings.CutPrefix(text.Fold(s), key)
		if !ok {
			break
		}
		found = l.offer(found, candidate{w, min(len(rest), 1)}, n)
	}
	return candidateWords(found)
}

// Near returns up to n entries within two edits of s (fewer, if s is short),
// accents aside: the closest first, then the most familiar. One that s only adds an ending to counts as close.
func (l *Lexicon) Near(s string, n int) []Word {
	typed := []rune(text.Loosen(s))
	switch {
	case len(typed) <= 1: // one edit would leave nothing of it
		return l.within(0, typed, n)
	case len(typed) <= 4:
		return l.within(1, typed, n)
	}
	return l.within(2, typed, n)
}

func (l *Lexicon) within(limit int, typed []rune, n int) []Word {
	var found []candidate
	wanted := outlineOf(string(typed))
	for w, o := range l.outlines() {
		if !o.isWithin(limit, wanted) {
			continue
		}
		spelled := []rune(text.Loosen(l.Text(Word(w))))
		if d := text.Distance(typed, spelled, limit); d <= limit {
			if len(spelled) < len(typed) && slices.Equal(spelled, typed[:len(spelled)]) {
				d = 1
			}
			found = l.offer(found, candidate{Word(w), d}, n)
		}
	}
	return candidateWords(found)
}

// FindLoosely returns the entry that differs from s only in its accents, if there is just one.
func (l *Lexicon) FindLoosely(s string) (Word, bool) {
	near := l.within(0, []rune(text.Loosen(s)), 2)
	if len(near) != 1 {
		return 0, false
	}
	return near[0], true
}

// An outline is enough of a spelling to rule out nearly all that are far from it.
type outline struct {
	letters uint32 // a bit for each that it has; several letters share a bit
	length  int32
}

func outlineOf(s string) (o outline) {
	for _, r := range s {
		o.letters, o.length = o.letters|1<<(r%32), o.length+1
	}
	return o
}

func (l *Lexicon) findOutlines() []outline {
	outlines := make([]outline, l.Len())
	for w, s := range l.Texts() {
		outlines[w] = outlineOf(text.Loosen(s))
	}
	return outlines
}

// isWithin reports whether so many edits might be enough. Each brings at most one letter, and takes one.
func (o outline) isWithin(edits int, other outline) bool {
	return bits.OnesCount32(other.letters&^o.letters) <= edits && bits.OnesCount32(o.letters&^other.letters) <= edits &&
		int(max(o.length-other.length, other.length-o.length)) <= edits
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

package lexicon

import (
	"fmt"
	"iter"
	"slices"
	"sync"
)

// A Lexicon is a compiled dictionary. It is immutable and safe for concurrent use.
type Lexicon struct {
	data        []byte
	sources     []Source
	spellings   table
	familiarity []byte
	pos         []byte
	words       table
	meanings    table
	texts       []string // every usual spelling, in a lexicon made by Unpack

	// Each of these takes a pass over the whole lexicon, so it waits until it is needed.
	outlines func() []outline
	listers  func() index
	plurals  func() map[Word][]Word // irregular ones, by singular
}

// Open reads a compiled lexicon in place: it checks the header and checksum and
// decodes nothing else. The caller must not change data afterwards.
func Open(data []byte) (*Lexicon, error) {
	sections, err := unseal(data)
	if err != nil {
		return nil, err
	}
	spellings, ok1 := openTable(sections[spellingSection])
	words, ok2 := openTable(sections[wordSection])
	meanings, ok3 := openTable(sections[meaningSection])
	l := &Lexicon{
		data: data, spellings: spellings, words: words, meanings: meanings,
		familiarity: sections[familiaritySection], pos: sections[posSection],
	}
	for c := cursor(sections[sourceSection]); len(c) > 0; {
		l.sources = append(l.sources, Source{Name: c.string(), Language: c.string(), Notice: c.string()})
	}
	n := words.count
	if !ok1 || !ok2 || !ok3 || spellings.count != n || len(l.familiarity) != n || len(l.pos) != n ||
		meanings.count > 0 && (n == 0 || len(l.sources) == 0) {
		return nil, fmt.Errorf("%w: its sections disagree", ErrDamaged)
	}
	l.outlines, l.listers = sync.OnceValue(l.findOutlines), sync.OnceValue(l.findListers)
	l.plurals = sync.OnceValue(l.findPlurals)
	return l, nil
}

// Bytes returns the compiled form, which the caller must not change.
func (l *Lexicon) Bytes() []byte { return l.data }

// Sources lists the dictionaries that the lexicon was compiled from.
func (l *Lexicon) Sources() []Source { return l.sources }

// Language returns the first language that a source names, or "".
func (l *Lexicon) Language() string {
	for _, s := range l.sources {
		if s.Language != "" {
			return s.Language
		}
	}
	return ""
}

// Len returns the number of words, with an entry of their own or not.
func (l *Lexicon) Len() int { return l.words.count }

// MeaningCount returns the number of meanings.
func (l *Lexicon) MeaningCount() int { return l.meanings.count }

// Familiarity rates how well known a word is, from 0 (obscure) to 1.
func (l *Lexicon) Familiarity(w Word) float64 { return float64(l.familiarity[w]) / maxFamiliarity }

// POS returns every part of speech that the word is known to have.
func (l *Lexicon) POS(w Word) POS { return POS(l.pos[w]) }

// HasEntry reports whether the word heads a meaning, rather than only being listed in one.
func (l *Lexicon) HasEntry(w Word) bool {
	c, _ := l.words.record(int(w))
	return c.uint() > 0
}

// Breadth estimates how many synonyms the word has, without decoding them.
func (l *Lexicon) Breadth(w Word) int {
	var buf [16]MeaningID
	ids, _ := l.wordRecord(buf[:0], w)
	n := 0
	for _, id := range ids {
		_, _, _, _, c := l.openMeaning(id)
		heads := c.count()
		// Only a lone head with nothing of its own puts the first run within reach.
		if n += heads - 1; heads == 1 && c.uint()&(hasSpelling|hasTerms) == 0 && c.count() > 0 {
			if r := c.run(); r.relation == Synonym {
				n += r.length
			}
		}
	}
	return n
}

// Entries yields the words that have an entry, in order.
func (l *Lexicon) Entries() iter.Seq[Word] {
	return func(yield func(Word) bool) {
		for w := range Word(l.Len()) {
			if l.HasEntry(w) && !yield(w) {
				return
			}
		}
	}
}

// Meanings returns the meanings that w heads, in its sources' order.
func (l *Lexicon) Meanings(w Word) []Meaning {
	var buf [16]MeaningID
	ids, _ := l.wordRecord(buf[:0], w)
	meanings := make([]Meaning, len(ids))
	for i, id := range ids {
		meanings[i] = l.Meaning(id)
	}
	return meanings
}

// Linked returns what stands in the given relation to w in meaning m, whether
// the source linked words or whole meanings. w itself is left out.
func (l *Lexicon) Linked(w Word, m *Meaning, r Relation) []Term {
	var terms []Term
	if r == Synonym {
		terms = make([]Term, 0, len(m.Heads)+len(m.Terms))
		for _, h := range m.Heads {
			if h.Word != w {
				terms = append(terms, Term{Word: h.Word, Text: h.Text})
			}
		}
	}
	for _, list := range [][]Term{m.Head(w).Terms, m.Terms} {
		for _, t := range list {
			if t.Relation == r && t.Word != w {
				terms = append(terms, t)
			}
		}
	}
	for _, p := range m.Pointers {
		if p.Relation == r {
			terms = l.appendHeads(terms, p.To, w, r)
		}
	}
	return terms
}

// Synonyms appends to dst the flat list of w: its synonyms in all its meanings,
// in ascending order, once each. It decodes no text and, given room in dst,
// does not allocate.
func (l *Lexicon) Synonyms(dst []Word, w Word) []Word {
	start := len(dst)
	dst = l.Translations(dst, w)
	if i, ok := slices.BinarySearch(dst[start:], w); ok {
		dst = slices.Delete(dst, start+i, start+i+1)
	}
	return dst
}

// Translations is [Lexicon.Synonyms] for a bilingual dictionary, where an entry
// may list a word that is spelled as its head is.
func (l *Lexicon) Translations(dst []Word, w Word) []Word {
	var buf [16]MeaningID
	ids, _ := l.wordRecord(buf[:0], w)
	start := len(dst)
	for _, id := range ids {
		dst = l.appendSynonyms(dst, id, w)
	}
	return dst[:start+len(sortedSet(dst[start:]))]
}

// ListedBy returns the entries that give as a synonym a word that has no entry of its own.
func (l *Lexicon) ListedBy(w Word) []Word {
	var listers []Word
	for _, entry := range l.listers().of(int32(w)) {
		listers = append(listers, Word(entry))
	}
	return listers
}

func (l *Lexicon) findListers() index {
	entries, isEntry := slices.Collect(l.Entries()), make([]bool, l.Len())
	for _, w := range entries {
		isEntry[w] = true
	}
	var from, to, list []Word
	for _, entry := range entries {
		list = l.Synonyms(list[:0], entry)
		for _, w := range list {
			if !isEntry[w] {
				from, to = append(grow(from, 1), entry), append(grow(to, 1), w)
			}
		}
	}
	x := newIndex(len(to), l.Len(), func(link int) int32 { return int32(to[link]) })
	for i, link := range x.items {
		x.items[i] = int32(from[link])
	}
	return x
}

// Agreed returns those of w's synonyms that more than one source gives, in ascending order.
func (l *Lexicon) Agreed(w Word) []Word {
	var buf [16]MeaningID
	ids, _ := l.wordRecord(buf[:0], w)
	if len(l.sources) < 2 || len(ids) < 2 {
		return nil
	}
	bySource := make([][]Word, len(l.sources))
	for _, id := range ids {
		m, _, _, _, _ := l.openMeaning(id)
		bySource[m.source] = l.appendSynonyms(bySource[m.source], id, w)
	}
	var agreed []Word
	for i := range bySource {
		bySource[i] = sortedSet(bySource[i])
		for _, earlier := range bySource[:i] {
			for _, s := range earlier {
				if _, ok := slices.BinarySearch(bySource[i], s); ok && s != w {
					agreed = append(agreed, s)
				}
			}
		}
	}
	return sortedSet(agreed)
}

// sortedSet sorts words in place and drops repeats. Most lists need neither.
func sortedSet(words []Word) []Word {
	for i := 1; i < len(words); i++ {
		if words[i-1] >= words[i] {
			slices.Sort(words)
			return slices.Compact(words)
		}
	}
	return words
}

package embedded

import (
	"cmp"
	"context"
	"slices"

	segment "github.com/blevesearch/scorch_segment_api/v2"

	"github.com/polyseme/polyseme/core/text"
)

// havingAll returns the documents in which a phrase may be. It
// does not ask about stop words, whose lists are long, unless there is nothing else.
func (v *view) havingAll(ctx context.Context, terms []string) (*postings, error) {
	words := slices.DeleteFunc(slices.Clone(terms), text.IsStop)
	if len(words) == 0 {
		words = terms
	}
	lists := make([][]uint32, len(words))
	for i, term := range words {
		p, err := v.word(ctx, term)
		if err != nil || len(p.docs) == 0 {
			return p, err
		}
		lists[i] = p.docs
	}
	slices.SortFunc(lists, func(a, b []uint32) int { return len(a) - len(b) })
	docs := slices.Clone(lists[0])
	for _, list := range lists[1:] {
		docs = slices.DeleteFunc(docs, func(doc uint32) bool {
			i, found := slices.BinarySearch(list, doc)
			list = list[i:]
			return !found
		})
	}
	return &postings{docs, make([]float32, len(docs))}, nil
}

// A cursor walks the positions of one word of a phrase.
type cursor struct {
	segment.PostingsIterator
	at      segment.Posting
	offsets []uint64 // in the phrase, which may have it many times
	count   uint64
}

// cursors returns one for each distinct word, the rarest first, or none if the field lacks one of them.
func (v *view) cursors(part int, field string, terms []string) (cursors []*cursor, err error) {
	byTerm := make(map[string]*cursor, len(terms))
	for i, term := range terms {
		if byTerm[term] == nil {
			list, err := v.list(part, field, term)
			if err != nil || list.Count() == 0 {
				return nil, err
			}
			byTerm[term] = &cursor{PostingsIterator: list.Iterator(true, false, true, nil), count: list.Count()}
			cursors = append(cursors, byTerm[term])
		}
		byTerm[term].offsets = append(byTerm[term].offsets, uint64(i))
	}
	slices.SortFunc(cursors, func(a, b *cursor) int { return cmp.Compare(a.count, b.count) })
	return cursors, nil
}

// adjacent counts a phrase in one field of the given documents of a segment.
func (v *view) adjacent(part int, field string, terms []string, docs []uint32, weight float32) (*postings, error) {
	found := &postings{}
	cursors, err := v.cursors(part, field, terms)
	if len(cursors) == 0 {
		return found, err
	}
	var starts []uint64 // where the phrase may start
	for _, doc := range docs {
		doc -= v.starts[part]
		for i, c := range cursors {
			if c.at == nil || c.at.Number() < uint64(doc) {
				if c.at, err = c.Advance(uint64(doc)); c.at == nil || err != nil {
					return found, err
				}
			}
			if starts = c.narrow(starts, doc, i == 0); len(starts) == 0 {
				break
			}
		}
		if len(starts) > 0 {
			found.add(doc, weight*float32(len(starts)))
		}
	}
	return found, nil
}

// narrow keeps the starts at which this word is in its places.
func (c *cursor) narrow(starts []uint64, doc uint32, first bool) []uint64 {
	if c.at.Number() != uint64(doc) {
		return starts[:0]
	}
	offsets := c.offsets
	if first {
		starts, offsets = starts[:0], offsets[1:]
		for _, l := range c.at.Locations() {
			if l.Pos() > c.offsets[0] {
				starts = append(starts, l.Pos()-c.offsets[0])
			}
		}
	}
	for _, offset := range offsets {
		locations := c.at.Locations()
		starts = slices.DeleteFunc(starts, func(start uint64) bool {
			for len(locations) > 0 && locations[0].Pos() < start+offset {
				locations = locations[1:]
			}
			return len(locations) == 0 || locations[0].Pos() != start+offset
		})
	}
	return starts
}

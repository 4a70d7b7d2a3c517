package embedded

import (
	"context"
	"slices"

	"github.com/polyseme/polyseme/core/recent"
)

// cacheBudget is the memory, in bytes, for one index's decoded postings.
const cacheBudget = 256 << 20

// A cache holds each key's postings as they were in the last snapshot that asked for them.
type cache = recent.Cache[postingsKey, dated]

type postingsKey struct {
	variant string // the fields' weights, or the end of a range
	key     string
}

type dated struct {
	*postings
	*layout
}

func newCache() *cache {
	return recent.New(cacheBudget, func(k postingsKey, d dated) int { return 200 + len(k.variant) + len(k.key) + 8*cap(d.docs) })
}

// A layout numbers a snapshot's documents through its segments in turn, deleted ones included.
type layout struct {
	age    uint64   // higher in a later snapshot
	ids    []uint64 // of the segments
	starts []uint32 // each segment's first number, then the number past the last
}

// cut returns those of a snapshot's postings that are in one segment, under the snapshot's numbers.
func (l *layout) cut(p *postings, part int) postings {
	from, _ := slices.BinarySearch(p.docs, l.starts[part])
	to, _ := slices.BinarySearch(p.docs, l.starts[part+1])
	return postings{p.docs[from:to], p.counts[from:to]}
}

// gather returns the snapshot's postings for a key, without deleted documents. A
// segment only ever loses documents, so a write costs the decoding of its own segment only.
func (v *view) gather(ctx context.Context, variant, key string, decode func(part int) (*postings, error)) (*postings, error) {
	old, ok := v.cache.Get(postingsKey{variant, key})
	if old.layout == v.layout {
		return old.postings, nil
	} else if err := ctx.Err(); err != nil {
		return nil, err
	}
	isLatest := !ok || old.age < v.age
	var known []uint64 // the segments whose postings carry over
	if ok && isLatest {
		known = old.ids
	}
	parts, firsts, size := make([]postings, len(v.ids)), make([]uint32, len(v.ids)), 0
	for i, id := range v.ids {
		if was := slices.Index(known, id); was >= 0 {
			parts[i], firsts[i] = old.cut(old.postings, was), old.starts[was]
		} else if p, err := decode(i); err != nil {
			return nil, err
		} else {
			parts[i] = *p
		}
		size += len(parts[i].docs)
	}
	all := &postings{make([]uint32, 0, size), make([]float32, 0, size)}
	for i, p := range parts {
		deleted := v.segments[i].Deleted()
		for k, doc := range p.docs {
			if doc -= firsts[i]; deleted == nil || !deleted.Contains(doc) {
				all.add(v.starts[i]+doc, p.counts[k])
			}
		}
	}
	if isLatest {
		v.cache.Put(postingsKey{variant, key}, dated{all, v.layout})
	}
	return all, nil
}

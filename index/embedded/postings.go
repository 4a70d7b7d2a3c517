package embedded

import (
	"context"
	"slices"

	segment "github.com/blevesearch/scorch_segment_api/v2"

	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/index"
)

// postings are the documents that have something, in order, and how often. They are never changed.
type postings struct {
	docs   []uint32
	counts []float32
}

func (p *postings) add(doc uint32, count float32) {
	p.docs, p.counts = append(p.docs, doc), append(p.counts, count)
}

// plus merges two lists, adding the counts of a document that is in both.
func (p *postings) plus(q *postings) *postings {
	if len(p.docs) == 0 {
		return q
	} else if len(q.docs) == 0 {
		return p
	}
	sum, k := &postings{}, 0
	for i, doc := range p.docs {
		for ; k < len(q.docs) && q.docs[k] < doc; k++ {
			sum.add(q.docs[k], q.counts[k])
		}
		if sum.add(doc, p.counts[i]); k < len(q.docs) && q.docs[k] == doc {
			sum.counts[len(sum.counts)-1] += q.counts[k]
			k++
		}
	}
	sum.docs, sum.counts = append(sum.docs, q.docs[k:]...), append(sum.counts, q.counts[k:]...)
	return sum
}

// phrase returns the postings of a word or phrase, with the fields' counts weighted and added.
func (v *view) phrase(ctx context.Context, phrase *expand.Phrase) (*postings, error) {
	if len(phrase.Terms) == 1 {
		return v.word(ctx, phrase.Key)
	}
	var candidates *postings
	return v.gather(ctx, v.weights, phrase.Key, func(part int) (_ *postings, err error) {
		if candidates == nil {
			if candidates, err = v.havingAll(ctx, phrase.Terms); err != nil {
				return nil, err
			}
		}
		docs := v.cut(candidates, part).docs
		if len(docs) == 0 {
			return &postings{}, nil
		}
		return v.inFields(func(field string, weight float32) (*postings, error) {
			return v.adjacent(part, field, phrase.Terms, docs, weight)
		})
	})
}

func (v *view) word(ctx context.Context, term string) (*postings, error) {
	return v.gather(ctx, v.weights, term, func(part int) (*postings, error) {
		return v.inFields(func(field string, weight float32) (*postings, error) { return v.decode(part, field, term, weight) })
	})
}

func (v *view) inFields(read func(field string, weight float32) (*postings, error)) (*postings, error) {
	sum := &postings{}
	for _, name := range v.fields {
		if weight := v.scope.Weight(name); weight > 0 {
			p, err := read(textPrefix+name, float32(weight))
			if err != nil {
				return nil, err
			}
			sum = sum.plus(p)
		}
	}
	return sum, nil
}

func (v *view) decode(part int, field, term string, weight float32) (*postings, error) {
	list, err := v.list(part, field, term)
	if err != nil || list.Count() == 0 {
		return &postings{}, err
	}
	p := &postings{make([]uint32, 0, list.Count()), make([]float32, 0, list.Count())}
	for it := list.Iterator(true, false, false, nil); ; {
		posting, err := it.Next()
		if posting == nil || err != nil {
			return p, err
		}
		p.add(uint32(posting.Number()), weight*float32(posting.Frequency()))
	}
}

// keys returns the documents that have a filter key in a range.
func (v *view) keys(ctx context.Context, r index.Range) (*postings, error) {
	return v.gather(ctx, "to "+r.Max, r.Min, func(part int) (*postings, error) {
		if r.Exact() {
			return v.decode(part, keysField, r.Min, 1)
		}
		dictionary, err := v.dictionary(part, keysField)
		if err != nil || r.Min >= r.Max {
			return &postings{}, err
		}
		var docs []uint32
		for it := dictionary.AutomatonIterator(nil, []byte(r.Min), []byte(r.Max)); ; {
			entry, err := it.Next()
			if entry == nil || err != nil {
				slices.Sort(docs)
				docs = slices.Compact(docs)
				return &postings{docs, make([]float32, len(docs))}, err
			}
			p, err := v.decode(part, keysField, entry.Term, 1)
			if err != nil {
				return nil, err
			}
			docs = append(docs, p.docs...)
		}
	})
}

func (v *view) list(part int, field, term string) (segment.PostingsList, error) {
	dictionary, err := v.dictionary(part, field)
	if err != nil {
		return nil, err
	}
	return dictionary.PostingsList([]byte(term), nil, nil)
}

type dictionaryKey struct {
	part  int
	field string
}

// dictionary keeps what it opens for this view only, since a dictionary is not safe to share.
func (v *view) dictionary(part int, field string) (d segment.TermDictionary, err error) {
	if v.dictionaries == nil {
		v.dictionaries = map[dictionaryKey]segment.TermDictionary{}
	}
	d, ok := v.dictionaries[dictionaryKey{part, field}]
	if !ok {
		if d, err = v.segments[part].Segment().Dictionary(field); err == nil {
			v.dictionaries[dictionaryKey{part, field}] = d
		}
	}
	return d, err
}

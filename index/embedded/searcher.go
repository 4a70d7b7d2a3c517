package embedded

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/blevesearch/bleve/v2/mapping"
	"github.com/blevesearch/bleve/v2/search"
	"github.com/blevesearch/bleve/v2/search/query"
	bleveapi "github.com/blevesearch/bleve_index_api"

	"github.com/polyseme/polyseme/core/expand"
)

// A bm25Query is a bleve query that scores each group as one term of textbook BM25.
type bm25Query struct {
	view  *view
	query *expand.Query
	keep  int // how many of the best the collector wants
}

var _ query.Query = (*bm25Query)(nil)

// Searcher scores every match at once, a term at a time. Handing each one to
// bleve's collector would cost more than that, so it yields only the best, and
// its Count is that of all.
func (q *bm25Query) Searcher(ctx context.Context, _ bleveapi.IndexReader, _ mapping.IndexMapping, _ search.SearcherOptions) (search.Searcher, error) {
	if err := q.view.measure(); err != nil {
		return nil, err
	}
	t := newTally(q.view)
	if err := t.run(ctx, q.query); err != nil {
		return nil, err // the tally is not clean, so it is not reused
	}
	r := ranking{snapshot: q.view.snapshot, keep: q.keep}
	total := t.drain(&r)
	slices.SortFunc(r.heap, func(a, b scored) int { return cmp.Compare(a.doc, b.doc) })
	return &searcher{r.heap, total}, r.err
}

type scored struct {
	doc   uint32
	score float32
}

// A ranking keeps the best documents offered, in a heap with the worst of them on top.
type ranking struct {
	*snapshot
	keep int
	heap []scored
	err  error
}

// offer returns the score below which no document need be offered.
func (r *ranking) offer(s scored) (floor float32) {
	if len(r.heap) < r.keep {
		r.heap = append(r.heap, s)
		if len(r.heap) < r.keep {
			return 0
		}
		for i := r.keep/2 - 1; i >= 0; i-- {
			r.sink(i)
		}
	} else if r.worse(r.heap[0], s) {
		r.heap[0] = s
		r.sink(0)
	}
	return r.heap[0].score
}

func (r *ranking) sink(i int) {
	for h := r.heap; 2*i+1 < len(h); {
		child := 2*i + 1
		if child+1 < len(h) && r.worse(h[child+1], h[child]) {
			child++
		}
		if !r.worse(h[child], h[i]) {
			return
		}
		h[i], h[child], i = h[child], h[i], child
	}
}

// worse breaks ties by id, since numbers change when segments merge.
func (r *ranking) worse(a, b scored) bool {
	if a.score != b.score {
		return a.score < b.score
	}
	return bytes.Compare(r.name(a.doc), r.name(b.doc)) > 0
}

func (r *ranking) name(doc uint32) []byte {
	part, local := r.locate(doc)
	id, err := part.DocID(local)
	r.err = cmp.Or(r.err, err)
	return id
}

// A searcher yields documents that are scored already, in bleve's order.
type searcher struct {
	rest  []scored
	total int
}

func (s *searcher) Next(ctx *search.SearchContext) (*search.DocumentMatch, error) {
	if len(s.rest) == 0 {
		return nil, nil
	}
	match := ctx.DocumentMatchPool.Get()
	match.IndexInternalID = bleveapi.NewIndexInternalID(match.IndexInternalID, uint64(s.rest[0].doc))
	// Going through text gives 1.2 rather than 1.2000000476837158.
	var digits [24]byte
	match.Score, _ = strconv.ParseFloat(string(strconv.AppendFloat(digits[:0], float64(s.rest[0].score), 'g', -1, 32)), 64)
	s.rest = s.rest[1:]
	return match, nil
}

func (s *searcher) Advance(ctx *search.SearchContext, id bleveapi.IndexInternalID) (*search.DocumentMatch, error) {
	for len(s.rest) > 0 && uint64(s.rest[0].doc) < id.Value() {
		s.rest = s.rest[1:]
	}
	return s.Next(ctx)
}

func (s *searcher) Count() uint64              { return uint64(s.total) }
func (s *searcher) Close() error               { return nil }
func (s *searcher) Weight() float64            { return 1 }
func (s *searcher) SetQueryNorm(float64)       {} // BM25 is not normalised
func (s *searcher) Min() int                   { return 0 }
func (s *searcher) Size() int                  { return 8 * len(s.rest) }
func (s *searcher) DocumentMatchPoolSize() int { return 1 }

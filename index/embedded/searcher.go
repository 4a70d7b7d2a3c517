package embedded

import (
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
	keep  int  // how many of the best the collector wants
	rough bool // see [index.Page]
}

var _ query.Query = (*bm25Query)(nil)

// Searcher scores every match at once, a term at a time. Handing each one to
// bleve's collector would cost more than that, so it yields only the best, and
// its Count is that of all.
func (q *bm25Query) Searcher(ctx context.Context, _ bleveapi.IndexReader, _ mapping.IndexMapping, _ search.SearcherOptions) (search.Searcher, error) {
	if err := q.view.measure(); err != nil {
		return nil, err
	}
	groups, later := q.query.Groups, []expand.Group(nil)
	r := ranking{keep: q.keep}
	if q.rough {
		var err error
		if groups, later, err = q.view.postpone(ctx, groups); err != nil {
			return nil, err
		} else if len(later) > 0 {
			r.keep = max(r.keep, shortlist)
		}
	}
	t := newTally(q.view)
	if err := t.run(ctx, groups); err != nil {
		return nil, err // the tally is not clean, so it is not reused
	}
	total := t.drain(&r)
	if err := r.settle(q.view.snapshot); err != nil {
		return nil, err
	}
	if len(later) > 0 {
		if err := q.view.complete(ctx, &r, later, q.keep); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(r.heap, func(a, b scored) int { return cmp.Compare(a.doc, b.doc) })
	return &searcher{r.heap, total}, nil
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
	match.Score, _ = strconv.ParseFloat(strconv.FormatFloat(float64(s.rest[0].score), 'g', -1, 32), 64)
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

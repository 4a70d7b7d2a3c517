package embedded

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"sort"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/blevesearch/bleve/v2/index/scorch"
	"github.com/blevesearch/bleve/v2/search"
	"github.com/blevesearch/bleve/v2/search/collector"
	segment "github.com/blevesearch/scorch_segment_api/v2"

	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/index"
)

// A snapshot is one state of the index, with what every search of it needs.
type snapshot struct {
	*layout
	reader   *scorch.IndexSnapshot
	segments []*scorch.SegmentSnapshot
	fields   []string // the searched ones, sorted

	measured sync.Once
	err      error
	live     []uint32
	damping  []float32 // by document: BM25's k1·(1 − b + b·length/average)
}

var snapshots atomic.Uint64

func newSnapshot(reader *scorch.IndexSnapshot) *snapshot {
	s := &snapshot{layout: &layout{age: snapshots.Add(1), starts: []uint32{0}}, reader: reader, segments: reader.Segments(), fields: []string{}}
	for i, part := range s.segments {
		s.ids, s.starts = append(s.ids, part.Id()), append(s.starts, s.starts[i]+uint32(part.Segment().Count()))
		for _, name := range part.Fields() {
			if name, ok := strings.CutPrefix(name, textPrefix); ok {
				s.fields = append(s.fields, name)
			}
		}
	}
	slices.Sort(s.fields)
	s.fields = slices.Compact(s.fields)
	return s
}

func (s *snapshot) size() int { return int(s.starts[len(s.segments)]) }

func (s *snapshot) locate(doc uint32) (*scorch.SegmentSnapshot, uint64) {
	i := sort.Search(len(s.segments), func(i int) bool { return s.starts[i+1] > doc })
	return s.segments[i], uint64(doc - s.starts[i])
}

// A view is a snapshot held open for one search. It implements [index.View].
type view struct {
	*snapshot
	scope        index.Scope
	weights      string // the scope's, as part of a cache key
	cache        *cache
	rough        []index.Hit // of the last rough search, which are mostly those of the next
	dictionaries map[dictionaryKey]segment.TermDictionary
}

func newView(s *snapshot, scope index.Scope, c *cache) *view {
	v := &view{snapshot: s, scope: scope, cache: c}
	if len(scope.Weights) > 0 {
		v.weights = fmt.Sprintf("%#v", scope.Weights)
	}
	return v
}

func (v *view) Close() error { return v.reader.Close() }

// measure reads the lengths of the documents that are not deleted. Taking the
// average from them is what keeps scores the same however they were written.
func (v *view) measure() error {
	v.measured.Do(func() {
		var lengths *postings
		if lengths, v.err = v.keys(context.Background(), index.Range{Min: lengthTerm, Max: lengthTerm + "\x01"}); v.err != nil {
			return
		}
		words := 0
		for _, n := range lengths.counts {
			words += int(n) - 1
		}
		average := max(1, float64(words)) / float64(len(lengths.docs))
		v.live, v.damping = lengths.docs, make([]float32, v.size())
		for i, doc := range lengths.docs {
			v.damping[doc] = float32(expand.K1 * (1 - expand.B + expand.B*float64(lengths.counts[i]-1)/average))
		}
	})
	return v.err
}

func (v *view) Frequencies(ctx context.Context, phrases []*expand.Phrase) ([]int, int, error) {
	if err := v.measure(); err != nil {
		return nil, 0, err
	}
	frequencies := make([]int, len(phrases))
	for i, phrase := range phrases {
		p, err := v.phrase(ctx, phrase)
		if err != nil {
			return nil, 0, err
		}
		frequencies[i] = len(p.docs)
	}
	return frequencies, len(v.live), nil
}

func (v *view) Search(ctx context.Context, q *expand.Query, page index.Page) ([]index.Hit, int, error) {
	s, err := (&bm25Query{v, q, page.Offset + page.Limit, page.Rough}).Searcher(ctx, v.reader, nil, search.SearcherOptions{})
	if err != nil {
		return nil, 0, err
	}
	best := collector.NewTopNCollector(page.Limit, page.Offset, search.SortOrder{&search.SortScore{Desc: true}, &search.SortDocID{}})
	if err := best.Collect(ctx, s, v.reader); err != nil {
		return nil, 0, err
	}
	hits, size := make([]index.Hit, len(best.Results())), 0
	for i, match := range best.Results() {
		if hits[i] = (index.Hit{ID: match.ID, Score: match.Score}); page.Sources {
			if k := slices.IndexFunc(v.rough, func(h index.Hit) bool { return h.ID == match.ID }); k >= 0 {
				hits[i].Source = v.rough[k].Source
			} else if hits[i].Source, err = v.source(uint32(match.IndexInternalID.Value())); err != nil {
				return nil, 0, err
			}
		}
		if size += len(hits[i].Source); size > index.MaxPageSize {
			return nil, 0, index.PageTooLarge()
		}
	}
	if page.Rough && page.Sources {
		v.rough = hits
	}
	return hits, int(s.Count()), nil
}

func (v *view) get(id string) ([]byte, error) {
	doc, err := v.reader.InternalID(id)
	if err != nil {
		return nil, err
	} else if doc == nil {
		return nil, index.NoDocument(id)
	}
	return v.source(uint32(doc.Value()))
}

func (v *view) source(doc uint32) (source []byte, err error) {
	part, local := v.locate(doc)
	err = part.VisitDocument(local, func(field string, _ byte, value []byte, _ []uint64) bool {
		if field == sourceField {
			source = bytes.Clone(value)
		}
		return source == nil
	})
	return source, err
}

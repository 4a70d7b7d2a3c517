package index

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/core/text"
)

// Search expands a query with the service's thesaurus and rules, and runs it.
func Search(ctx context.Context, ix Index, s *api.Service, r api.SearchRequest) (api.SearchReply, error) {
	limit, err := r.Page()
	if err != nil {
		return api.SearchReply{}, err
	}
	scope, err := ParseScope(r)
	if err != nil {
		return api.SearchReply{}, err
	}
	c, err := openCorpus(ctx, ix, scope)
	if err != nil {
		return api.SearchReply{}, err
	}
	defer c.close()
	plan, err := s.Plan(ctx, r.Query, c)
	if err != nil {
		return api.SearchReply{}, err
	}
	// An empty query lists every document, but one of punctuation alone finds none.
	if len(plan.Query.Groups) == 0 && strings.TrimSpace(r.Q) != "" {
		return api.SearchReply{Hits: []api.Hit{}, Expansion: plan.Expansion}, nil
	}
	page := Page{Offset: r.Offset, Limit: limit, Sources: !r.Brief}
	hits, total, err := c.view.Search(ctx, plan.Query, page)
	for errors.Is(err, ErrTooManyClauses) && plan.Shrink() {
		hits, total, err = c.view.Search(ctx, plan.Query, page)
	}
	if err != nil {
		return api.SearchReply{}, explain(err)
	}
	reply := api.SearchReply{Total: total, Hits: make([]api.Hit, len(hits)), Expansion: plan.Expansion}
	marker := newMarker(plan.Query)
	for i, h := range hits {
		reply.Hits[i] = api.Hit{ID: h.ID, Score: h.Score, Document: h.Source}
		if !r.Brief {
			reply.Hits[i].Snippets, reply.Hits[i].Matches = marker.mark(c.analyze(h))
		}
	}
	if total == 0 {
		reply.Warnings, err = CheckFilters(ctx, ix, r)
	}
	return reply, err
}

func explain(err error) error {
	if errors.Is(err, ErrTooManyClauses) {
		return api.Errorf(api.TooLarge, "%v", err)
	}
	return err
}

// Expand expands a query as [Search] would, and does not run it.
func Expand(ctx context.Context, ix Index, s *api.Service, r api.ExpandRequest) (api.ExpandReply, error) {
	c, err := openCorpus(ctx, ix, Scope{})
	if err != nil {
		return api.ExpandReply{}, err
	}
	defer c.close()
	if r.Format == "opensearch" && r.Field == nil {
		info, err := ix.Info(ctx)
		if err != nil {
			return api.ExpandReply{}, err
		}
		r.Field = info.Fields
	}
	return s.ExpandIn(ctx, r, c)
}

// CheckFilters warns of each filter for which no document has a value of the
// right kind. That is no error, since the next document may, but it is often a slip.
func CheckFilters(ctx context.Context, ix Index, r api.SearchRequest) (warnings []string, err error) {
	scope, err := ParseScope(r)
	for _, f := range scope.Filters {
		widest, kind := f.widest()
		view, err := ix.View(ctx, Scope{Filters: []Filter{widest}})
		if err != nil {
			return nil, err
		}
		_, total, err := view.Search(ctx, &expand.Query{}, Page{})
		if err := errors.Join(err, view.Close()); err != nil {
			return nil, err
		} else if total == 0 {
			warnings = append(warnings, fmt.Sprintf("no document has %s in the field %q to filter on", kind, f.Field))
		}
	}
	return warnings, err
}

// A corpus is a view as package expand sees it. It analyses each document
// once, for the evidence and the snippets both.
type corpus struct {
	view     View
	schema   Schema
	scope    Scope
	analyzer *text.Analyzer
	analyzed map[string]analyzed // by id
	buffer   *[]text.Token
}

// analyzed is a document's searched text.
type analyzed struct {
	source string
	texts  []Value
	tokens []text.Token // of all the texts
	ends   []int        // where each text's tokens end
}

var tokenBuffers = sync.Pool{New: func() any { return new([]text.Token) }}

func openCorpus(ctx context.Context, ix Index, scope Scope) (*corpus, error) {
	view, err := ix.View(ctx, scope)
	if err != nil {
		return nil, err
	}
	schema := ix.Schema()
	return &corpus{view, schema, scope, schema.Analyzer(), map[string]analyzed{}, tokenBuffers.Get().(*[]text.Token)}, nil
}

func (c *corpus) close() {
	if *c.buffer = (*c.buffer)[:0]; cap(*c.buffer) < 1<<18 {
		tokenBuffers.Put(c.buffer)
	}
	_ = c.view.Close() // a view only reads
}

func (c *corpus) Analyzer() *text.Analyzer { return c.analyzer }

func (c *corpus) Frequencies(ctx context.Context, phrases []*expand.Phrase) ([]int, int, error) {
	return c.view.Frequencies(ctx, phrases)
}

func (c *corpus) Best(ctx context.Context, q *expand.Query, n int) ([]expand.Document, int, error) {
	page := Page{Limit: n, Sources: true, Rough: true}
	hits, total, err := c.view.Search(ctx, q, page)
	if errors.Is(err, ErrTooManyClauses) {
		for i := range q.Groups {
			q.Groups[i].Choices = q.Groups[i].Choices[:1]
		}
		hits, total, err = c.view.Search(ctx, q, page)
	}
	best := make([]expand.Document, len(hits))
	for i, h := range hits {
		best[i] = expand.Document{Score: h.Score, Tokens: c.analyze(h).tokens}
	}
	return best, total, explain(err)
}

// maxAnalyzed is how much of a hit's text, in bytes, is read for evidence and snippets.
const maxAnalyzed = 1 << 20

func (c *corpus) analyze(h Hit) analyzed {
	if d, ok := c.analyzed[h.ID]; ok && d.source == string(h.Source) {
		return d
	}
	d := analyzed{source: string(h.Source)}
	d.texts = slices.DeleteFunc(c.schema.Texts(d.source), func(v Value) bool { return c.scope.Weight(v.Field) == 0 })
	if len(*c.buffer) > 1<<16 { // let long documents be collected one by one
		*c.buffer = nil
		clear(c.analyzed)
	}
	start, room := len(*c.buffer), maxAnalyzed
	for _, v := range d.texts {
		*c.buffer = c.analyzer.AppendTokens(*c.buffer, v.Text[:min(len(v.Text), room)])
		d.ends, room = append(d.ends, len(*c.buffer)-start), max(0, room-len(v.Text))
	}
	d.tokens = (*c.buffer)[start:]
	c.analyzed[h.ID] = d
	return d
}

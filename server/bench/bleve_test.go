package bench

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/blevesearch/bleve/v2"
	"github.com/blevesearch/bleve/v2/analysis"
	"github.com/blevesearch/bleve/v2/analysis/lang/en"
	"github.com/blevesearch/bleve/v2/search/query"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/index"
	"github.com/polyseme/polyseme/index/indextest"
)

// stock makes a plain bleve index of the same field: stored, with positions, and without doc values or _all.
func (c collection) stock(b *testing.B) (bleve.Index, time.Duration) {
	m, field := bleve.NewIndexMapping(), bleve.NewTextFieldMapping()
	field.Analyzer, field.DocValues, field.IncludeInAll = en.AnalyzerName, false, false
	m.ScoringModel, m.DefaultField = "bm25", "text"
	m.DefaultMapping.AddFieldMappingsAt("text", field)
	path, start := filepath.Join(b.TempDir(), "stock"), time.Now()
	ix, err := bleve.New(path, m)
	must(b, err)
	b.Cleanup(func() { ix.Close() })
	for documents := range slices.Chunk(c.documents, 2000) {
		batch := ix.NewBatch()
		for _, d := range documents {
			must(b, batch.Index(d.id, map[string]any{"text": d.text}))
		}
		must(b, ix.Batch(batch))
	}
	return ix, time.Since(start)
}

// disjunction asks bleve for the same words and alternatives.
func disjunction(e expand.Expansion) query.Query {
	either := bleve.NewDisjunctionQuery()
	add := func(text string, weight float64) {
		if strings.ContainsAny(text, " -") {
			q := bleve.NewMatchPhraseQuery(text)
			q.SetBoost(weight)
			either.AddQuery(q)
		} else if tokens := analyzer().Analyze([]byte(text)); len(tokens) > 0 {
			q := bleve.NewTermQuery(string(tokens[0].Term))
			q.SetBoost(weight)
			either.AddQuery(q)
		}
	}
	for _, t := range e.Terms {
		if !strings.Contains(t.Text, " ") {
			add(t.Text, 1)
		}
		for _, a := range t.Alternatives {
			add(a.Text, a.Weight)
		}
	}
	return either
}

var analyzer = sync.OnceValue(func() analysis.Analyzer { return bleve.NewIndexMapping().AnalyzerNamed(en.AnalyzerName) })

// BenchmarkBleve times whole searches for ten hits. Ours make snippets too; the peer's do not.
func BenchmarkBleve(b *testing.B) {
	eachSize(b, func(b *testing.B, c collection) {
		stock, _ := c.stock(b)
		ix, _ := c.load(b)
		service, peers := indextest.English(), make([]query.Query, len(c.queries))
		ours := func(name string, mode expand.Mode) contender {
			return contender{name, func(i int) error {
				reply, err := index.Search(b.Context(), ix, service, api.SearchRequest{Query: api.Query{Q: c.queries[i].text, Plain: true, Expand: mode}})
				if peers[i] == nil {
					peers[i] = disjunction(reply.Expansion)
				}
				return err
			}}
		}
		race(b, len(c.queries), 1, ours("first", expand.BySense))
		race(b, len(c.queries), 5, ours("senses", expand.BySense), ours("none", expand.None), contender{"stock", func(i int) error {
			_, err := stock.Search(bleve.NewSearchRequest(peers[i]))
			return err
		}})
	})
}

// BenchmarkIndexing takes turns with plain bleve, and reports the best rate of each.
func BenchmarkIndexing(b *testing.B) {
	eachSize(b, func(b *testing.B, c collection) {
		ours, theirs := time.Hour, time.Hour
		for range max(1, 40_000/len(c.documents)) {
			_, took := c.load(b)
			_, stockTook := c.stock(b)
			ours, theirs = min(ours, took), min(theirs, stockTook)
		}
		b.ReportMetric(float64(len(c.documents))/ours.Seconds(), "docs/s")
		b.ReportMetric(float64(len(c.documents))/theirs.Seconds(), "stock-docs/s")
		b.ReportMetric(0, "ns/op")
	})
}

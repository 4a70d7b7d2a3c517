// Package indextest is the one test suite that every back end passes.
package indextest

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/index"
)

// A Backend is what the suite needs of a back end.
type Backend struct {
	// Place returns a location that has no index, and removes what the test leaves there.
	Place func(t testing.TB) string
	Load  func(ctx context.Context, location string, schema index.Schema, read func(index.Schema) index.Documents) (int, error)
	Open  func(ctx context.Context, location string) (index.Index, error)
}

// Run runs the suite.
func Run(t *testing.T, b Backend) {
	t.Run("synonyms", func(t *testing.T) { runCases(t, b, "synonyms.json") })
	t.Run("search", func(t *testing.T) { runCases(t, b, "search.json") })
	t.Run("writes", b.testWrites)
	t.Run("failed loads", b.testFailedLoads)
	t.Run("long query", b.testLongQuery)
}

// Lines reads documents from JSON Lines.
func Lines(lines string) func(index.Schema) index.Documents {
	return func(s index.Schema) index.Documents {
		return s.Read("test.jsonl", index.JSON, strings.NewReader(lines))
	}
}

var english = sync.OnceValue(func() *lexicon.Lexicon { return builtin.English().Unpack() })

// English returns a service with the built-in thesaurus, as the server makes it.
func English() *api.Service {
	splitter := sense.NewSplitter(english())
	return &api.Service{Splitter: splitter, Expander: expand.New(splitter)}
}

// Find returns the ids of the first hits for a query, joined by spaces.
func Find(t testing.TB, ix index.Index, q string) string {
	t.Helper()
	reply, err := index.Search(t.Context(), ix, English(), api.SearchRequest{Query: api.Query{Q: q}})
	must(t, err)
	return strings.Join(ids(reply.Hits), " ")
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (b Backend) fill(t *testing.T, schema index.Schema, lines string) index.Index {
	place := b.Place(t)
	_, err := b.Load(t.Context(), place, schema, Lines(lines))
	must(t, err)
	return b.open(t, place)
}

func (b Backend) open(t *testing.T, place string) index.Index {
	ix, err := b.Open(t.Context(), place)
	must(t, err)
	t.Cleanup(func() { must(t, ix.Close()) })
	return ix
}

func (b Backend) testWrites(t *testing.T) {
	const id, latest = "a/../b c?", `{"_id": "a/../b c?", "text": "an automobile", "n": 12345678901234567890}`
	ctx, ix := t.Context(), b.fill(t, index.Schema{}, `{"id": 7, "text": "a car"}`)
	expect := func(q, want string) {
		t.Helper()
		if got := Find(t, ix, q); got != want {
			t.Errorf("%q finds %q, want %q", q, got, want)
		}
	}
	expect("car", "7")
	for batch, err := range index.Batches(Lines(`{"id": "a/../b c?", "text": "a heron"}`+latest)(ix.Schema()), 1<<20) {
		must(t, err)
		must(t, ix.Put(ctx, batch))
	}
	expect("heron", "")
	expect("car", "7 "+id)
	if source, err := ix.Get(ctx, id); string(source) != latest {
		t.Errorf("got %s, %v", source, err)
	}
	must(t, ix.Delete(ctx, id))
	expect("car", "7")
	_, err := ix.Get(ctx, id)
	for _, err := range []error{err, ix.Delete(ctx, id)} {
		if err == nil || api.AsProblem(err).Code != api.NotFound {
			t.Errorf("a deleted document gives %v", err)
		}
	}
	reply, err := index.Search(ctx, ix, English(), api.SearchRequest{Filter: []string{"id=8", "id>9", "Text!=x", "txet!=x", "text>2024-01-31"}})
	want := []string{`no document has a value in the field "txet" to filter on`, `no document has a date written as 2024-01-31 in the field "text" to filter on`}
	if !slices.Equal(reply.Warnings, want) {
		t.Errorf("the warnings are %q, %v", reply.Warnings, err)
	}
	if info, err := ix.Info(ctx); fmt.Sprint(info.Documents, info.Fields, err) != "1 [text] <nil>" {
		t.Errorf("got %+v, %v", info, err)
	}
}

func (b Backend) testFailedLoads(t *testing.T) {
	ctx, place := t.Context(), b.Place(t)
	fails := func(schema index.Schema, lines, want string) {
		t.Helper()
		if _, err := b.Load(ctx, place, schema, Lines(lines)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	// The bad line comes after more than one batch.
	bad := copies(`{"id": "{12000}", "text": "heron"}`) + "{oops}"
	fails(index.Schema{}, "{oops}", "test.jsonl:1: ")
	if _, err := b.Open(ctx, place); err == nil {
		t.Fatal("a failed load made an index")
	}
	_, err := b.Load(ctx, place, index.Schema{}, Lines(`{"id": "1", "text": "egret"}`))
	must(t, err)
	fails(index.Schema{}, bad, "test.jsonl:12001: ")
	fails(index.Schema{Language: "de"}, "", "its language is en")
	fails(index.Schema{}, copies(`{"id": "f", "field{201}": "x"}`), "the limit is 200")
	// The last of many versions wins, across batches.
	total, err := b.Load(ctx, place, index.Schema{}, Lines(copies(`{"id": "2", "text": "heron {12000}"}`)+`{"id": "2", "text": "egret"}`))
	must(t, err)
	if found := Find(t, b.open(t, place), "egret -heron"); total != 2 || found != "1 2" {
		t.Errorf("the index has %d documents, and finds %q", total, found)
	}
}

// testLongQuery sends a thousand different words with a synonym each, which is past OpenSearch's limit on clauses.
func (b Backend) testLongQuery(t *testing.T) {
	ix := b.fill(t, index.Schema{}, copies(`{"id": "d{1000}", "text": "w{1000} s{1000}"}`))
	rules, err := expand.ReadRules("rules", strings.NewReader(copies("w{1000} => s{1000}")))
	must(t, err)
	service := English()
	service.Rules = func() *expand.Rules { return rules }
	reply, err := index.Search(t.Context(), ix, service, api.SearchRequest{Query: api.Query{Q: copies("w{1000}")}})
	must(t, err)
	if last := reply.Expansion.Terms[999]; reply.Total != 1000 || len(last.Dropped) != 1 {
		t.Errorf("%d hits, and the last term is %+v", reply.Total, last)
	}
}

package embedded_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"go.etcd.io/bbolt"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/index"
	"github.com/polyseme/polyseme/index/embedded"
	"github.com/polyseme/polyseme/index/indextest"
)

func TestSuite(t *testing.T) {
	indextest.Run(t, indextest.Backend{
		Place: func(t testing.TB) string { return filepath.Join(t.TempDir(), "index") },
		Load:  embedded.Load,
		Open:  func(_ context.Context, path string) (index.Index, error) { return embedded.Open(path, false) },
	})
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func load(t *testing.T, lines string) (*embedded.Index, string) {
	path := t.TempDir()
	_, err := embedded.Load(t.Context(), path, index.Schema{}, indextest.Lines(lines))
	must(t, err)
	ix, err := embedded.Open(path, false)
	must(t, err)
	t.Cleanup(func() { must(t, ix.Close()) })
	return ix, path
}

func TestScoreIsTextbookBM25(t *testing.T) {
	ix, _ := load(t, `{"id": 1, "title": "owl", "text": "the owl hunts mice"} {"id": 2, "text": "mice hide"} {"id": 3, "text": "grain store roof"}`)
	reply, err := index.Search(t.Context(), ix, indextest.English(), api.SearchRequest{Query: api.Query{Q: "owl", Expand: expand.None}})
	must(t, err)
	// Twice in four words, where the average is three, and in one document of three.
	want := math.Log(1+2.5/1.5) * 2 * 2.2 / (2 + 1.2*(0.25+0.75*4/3))
	if got := reply.Hits[0].Score; math.Abs(got-want) > 1e-6 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPhrasesAreFoundFarIntoADocument(t *testing.T) {
	ix, _ := load(t, `{"id": 1, "text": "barn cat `+strings.Repeat("x ", 10_000)+`barn owl"} {"id": 2, "text": "owl barn owl cat"}`)
	for q, want := range map[string]string{`"barn owl"`: "2 1", `"barn cat"`: "1", `"owl barn"`: "2", `"x barn owl"`: "1"} {
		if got := indextest.Find(t, ix, q); got != want {
			t.Errorf("%s finds %q, want %q", q, got, want)
		}
	}
}

func TestRepliesDoNotDependOnHistory(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	words := strings.Fields("car automobile plane airplane crash flat surface of the large big forest")
	sentence := func(n int) string {
		var s []string
		for range 1 + random.IntN(n) {
			s = append(s, words[random.IntN(len(words))])
		}
		return strings.Join(s, " ")
	}
	service := indextest.English()
	search := func(ix index.Index, r api.SearchRequest) api.SearchReply {
		reply, err := index.Search(t.Context(), ix, service, r)
		must(t, err)
		return reply
	}
	churned, _ := load(t, "")
	final := map[string]string{}
	for range 40 {
		var batch []index.Document
		for range 1 + random.IntN(20) {
			id := fmt.Sprint(random.IntN(150))
			final[id] = fmt.Sprintf(`{"id": %s, "title": %q, "text": %q, "n": %d}`, id, sentence(2), sentence(6), random.IntN(9))
			batch = append(batch, index.Document{ID: id, Source: final[id]})
		}
		must(t, churned.Put(t.Context(), batch))
		search(churned, api.SearchRequest{Query: api.Query{Q: sentence(4)}}) // fills the caches
		must(t, churned.Delete(t.Context(), batch[0].ID))
		delete(final, batch[0].ID)
	}
	fresh, _ := load(t, strings.Join(slices.Collect(maps.Values(final)), "\n"))
	for i := range 60 {
		r := api.SearchRequest{Query: api.Query{Q: sentence(4), Feedback: i%2 == 0}, Offset: i % 7}
		if i%3 == 0 {
			r.Q, r.Filter, r.Weight = `"`+sentence(2)+`"`, []string{"n>2"}, []string{"title=2.5"}
		}
		if a, b := search(churned, r), search(fresh, r); !reflect.DeepEqual(a, b) {
			t.Fatalf("%+v:\n%+v\n%+v", r, a, b)
		}
	}
}

// Writes that arrive together are stored together, and each must still get its own answer.
func TestConcurrentWrites(t *testing.T) {
	ix, _ := load(t, "")
	wide := []byte(`{"id": "wide"`)
	for i := range index.MaxFields + 1 {
		wide = fmt.Appendf(wide, `, "f%d": "x"`, i)
	}
	var writers sync.WaitGroup
	for i := range 32 {
		writers.Go(func() {
			put := func(id, source string) error { return ix.Put(t.Context(), []index.Document{{ID: id, Source: source}}) }
			kept, gone := fmt.Sprint("kept", i), fmt.Sprint("gone", i)
			if err := errors.Join(put(kept, `{"text": "owl"}`), put(gone, `{"text": "owl"}`), ix.Delete(t.Context(), gone)); err != nil {
				t.Error(err)
			}
			if ix.Delete(t.Context(), gone) == nil || put("wide", string(wide)+"}") == nil {
				t.Error("a write that should be refused was taken")
			}
		})
	}
	writers.Wait()
	if info, err := ix.Info(t.Context()); fmt.Sprint(info.Documents, info.Fields, err) != "32 [text] <nil>" {
		t.Errorf("got %+v, %v", info, err)
	}
}

func TestSmallDocumentsAfterALargeOneTakeLittleMemory(t *testing.T) {
	// bleve remembers the last size in a sync.Pool, which is by processor and is emptied by the collector.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	ix, _ := load(t, "")
	must(t, ix.Put(t.Context(), []index.Document{{ID: "large", Source: `{"text": "` + strings.Repeat("a ", 100_000) + `"}`}}))
	var small []index.Document
	for i := range 2000 {
		small = append(small, index.Document{ID: fmt.Sprint(i), Source: `{"text": "a"}`})
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	must(t, ix.Put(t.Context(), small))
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 200<<20 {
		t.Errorf("the batch allocated %d MiB", (after.TotalAlloc-before.TotalAlloc)>>20)
	}
}

func TestAnOldViewStillFindsWhatWasDeleted(t *testing.T) {
	ix, _ := load(t, `{"id": 1, "text": "barn owl"} {"id": 2, "text": "barn owl"}`)
	old, err := ix.View(t.Context(), index.Scope{})
	must(t, err)
	defer old.Close()
	must(t, ix.Delete(t.Context(), "1"))
	for range 2 { // each finds the other's postings in the cache
		now := indextest.Find(t, ix, `"barn owl"`)
		then, _, err := old.Frequencies(t.Context(), []*expand.Phrase{expand.NewPhrase(ix.Schema().Analyzer(), "barn owl")})
		if fmt.Sprint(now, then, err) != "2[2] <nil>" {
			t.Errorf("got %q now, and %v, %v then", now, then, err)
		}
	}
}

func TestHeldIndexFailsAtOnce(t *testing.T) {
	_, path := load(t, "")
	_, opened := embedded.Open(path, true)
	_, loaded := embedded.Load(t.Context(), path, index.Schema{}, indextest.Lines(""))
	for _, err := range []error{opened, loaded} {
		if err == nil || !strings.Contains(err.Error(), "in use by another process") {
			t.Errorf("got %v", err)
		}
	}
}

// testdata/v1 was written by the first release. Never regenerate it: add another.
func TestFormats(t *testing.T) {
	path := t.TempDir()
	must(t, os.CopyFS(path, os.DirFS("testdata/v1")))
	ix, err := embedded.Open(path, true)
	must(t, err)
	reply, err := index.Search(t.Context(), ix, indextest.English(), api.SearchRequest{
		Query: api.Query{Q: `"owls of the north" US café`, Match: "all"}, Filter: []string{"year>2000"},
	})
	if must(t, err); len(reply.Hits) != 1 || reply.Hits[0].ID != "a" {
		t.Errorf("got %+v", reply.Hits)
	}
	must(t, ix.Close())

	db, err := bbolt.Open(filepath.Join(path, "polyseme.db"), 0o600, nil)
	must(t, err)
	must(t, db.Update(func(tx *bbolt.Tx) error {
		return tx.Bucket([]byte("manifest")).Put([]byte("manifest"), []byte(`{"version": 99}`))
	}))
	must(t, db.Close())
	if _, err := embedded.Open(path, true); err == nil || !strings.Contains(err.Error(), "a newer polyseme") {
		t.Errorf("got %v", err)
	}
}

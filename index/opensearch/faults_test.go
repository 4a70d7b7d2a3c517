package opensearch_test

import (
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/index"
	"github.com/polyseme/polyseme/index/indextest"
	"github.com/polyseme/polyseme/index/opensearch"
)

// A proxy stands before the real cluster, and answers some requests itself.
type proxy struct {
	index.Index
	left     atomic.Int32 // how many more requests to the route get the fault
	requests atomic.Int32
}

func newProxy(t *testing.T, route string, times int32, fault http.HandlerFunc) *proxy {
	location := place(t)
	_, err := opensearch.Load(t.Context(), location+"?shards=3", index.Schema{}, indextest.Lines(`{"id": "a", "text": "car"} {"id": "b", "text": "automobile"}`))
	must(t, err)
	target, err := url.Parse(cluster(t))
	must(t, err)
	p, forward := &proxy{}, httputil.NewSingleHostReverseProxy(target)
	p.left.Store(times)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if p.requests.Add(1); strings.HasSuffix(r.URL.Path, route) && p.left.Add(-1) >= 0 {
			fault(w, r)
		} else {
			forward.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	p.Index = open(t, server.URL+"/"+path.Base(location))
	p.requests.Store(0)
	return p
}

func reply(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func stopMidway(w http.ResponseWriter, _ *http.Request) {
	fmt.Fprint(w, `{"timed_out": false, "hits": {"total": {"value": 0}, "hits": [`)
	_ = http.NewResponseController(w).Flush()
	panic(http.ErrAbortHandler)
}

const (
	always   = 1000
	noHits   = `"hits": {"total": {"value": 0}, "hits": []}`
	rejected = `{"type": "rejected_execution_exception", "reason": "the queue is full"}`
)

func TestSearchFaults(t *testing.T) {
	cluster(t)
	partial := reply(200, `{"timed_out": false, "_shards": {"total": 3, "successful": 2, "failed": 1,
		"failures": [{"reason": {"type": "node_not_connected_exception", "reason": "gone"}}]}, `+noHits+`}`)
	for name, c := range map[string]struct {
		times int32
		fault http.HandlerFunc
		want  string // in the error; with none, the right hits
	}{
		"busy twice":         {2, reply(429, `{"error": `+rejected+`}`), ""},
		"busy":               {always, reply(429, `{"error": `+rejected+`}`), "still too busy after 7 tries"},
		"a shard fails once": {1, partial, ""},
		"a shard fails":      {always, partial, "1 of 3 shards failed"},
		"timed out":          {1, reply(200, `{"timed_out": true, `+noHits+`}`), "timed out"},
		"stops once":         {1, stopMidway, ""},
		"stops":              {always, stopMidway, "unexpected EOF"},
		"hits are lost":      {always, reply(200, `{"hits": {"total": {"value": 2}, "hits": []}}`), "gave 0 of 2 hits"},
		"not a cluster":      {1, reply(200, "<html>"), "not whole JSON"},
		"clauses":            {always, reply(500, `{"error": {"root_cause": [{"type": "too_many_nested_clauses"}]}}`), "more clauses"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got, err := index.Search(t.Context(), newProxy(t, "/_search", c.times, c.fault), indextest.English(), api.SearchRequest{Query: api.Query{Q: "car"}})
			if c.want == "" && (err != nil || len(got.Hits) != 2) || c.want != "" && (err == nil || !strings.Contains(err.Error(), c.want)) {
				t.Errorf("got %d hits and %v, want %q", len(got.Hits), err, c.want)
			}
		})
	}
}

func TestTimeout(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	defer server.Close()
	t.Setenv("POLYSEME_OPENSEARCH_TIMEOUT", "50ms")
	if _, err := opensearch.Open(t.Context(), server.URL+"/x", true); err == nil || !strings.Contains(err.Error(), "no answer within 50ms") {
		t.Errorf("got %v", err)
	}
}

func TestBulkFaults(t *testing.T) {
	cluster(t)
	items := func(second string) http.HandlerFunc {
		return reply(200, `{"items": [{"index": {"status": 429, "error": `+rejected+`}}`+second+`]}`)
	}
	for name, c := range map[string]struct {
		fault       http.HandlerFunc
		found, want string
	}{
		"only the busy item is sent again": {items(`, {"index": {"status": 201}}`), "c", ""},
		"an item is refused":               {items(`, {"index": {"status": 400, "error": {"type": "mapper_parsing_exception", "reason": "no"}}}`), "", `(document "d")`},
		"an item is not answered":          {items(""), "", "answered for 1 of 2"},
		"the node stops":                   {stopMidway, "c d", ""},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProxy(t, "/_bulk", 1, c.fault)
			err := p.Put(t.Context(), []index.Document{{ID: "c", Source: `{"text": "owl"}`}, {ID: "d", Source: `{"text": "owl"}`}})
			if found := indextest.Find(t, p, "owl"); found != c.found || (err != nil) != (c.want != "") || !strings.Contains(fmt.Sprint(err), c.want) {
				t.Errorf("found %q after %v", found, err)
			}
		})
	}
}

func TestRoundTrips(t *testing.T) {
	p := newProxy(t, "", 0, nil)
	_, err := index.Search(t.Context(), p, indextest.English(), api.SearchRequest{Query: api.Query{Q: "cheap car crash", Feedback: true}})
	if n := p.requests.Load(); err != nil || n > 3 {
		t.Errorf("%d requests, %v", n, err)
	}
}

func TestTLSAndCredentials(t *testing.T) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if user, password, _ := r.BasicAuth(); user != "me" || password != "s3cret" {
			w.WriteHeader(http.StatusUnauthorized)
		}
		fmt.Fprint(w, `{"x": {"mappings": {"properties": {"text": {"type": "text"}}}}}`)
	}))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	fails := func(url, want string) {
		t.Helper()
		if _, err := opensearch.Open(t.Context(), url, true); !strings.Contains(fmt.Sprint(err), want) || strings.Contains(fmt.Sprint(err), "s3cret") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	fails(server.URL+"/x", "certificate")
	authority := filepath.Join(t.TempDir(), "ca.pem")
	must(t, os.WriteFile(authority, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600))
	t.Setenv("POLYSEME_OPENSEARCH_CA", authority)
	fails(strings.Replace(server.URL, "//", "//me:s3cret@", 1)+"/x", "with credentials in POLYSEME_OPENSEARCH_USERNAME")
	t.Setenv("POLYSEME_OPENSEARCH_USERNAME", "you")
	t.Setenv("POLYSEME_OPENSEARCH_PASSWORD", "s3cret")
	fails(server.URL+"/x", "refused them")
	t.Setenv("POLYSEME_OPENSEARCH_USERNAME", "me")
	open(t, server.URL+"/x")
}

package opensearch_test

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/index"
	"github.com/polyseme/polyseme/index/indextest"
	"github.com/polyseme/polyseme/index/opensearch"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// cluster returns the URL of a real cluster, which start.sh starts.
func cluster(t testing.TB) string {
	url := os.Getenv("POLYSEME_TEST_OPENSEARCH")
	if url == "" && os.Getenv("CI") == "true" {
		t.Fatal("POLYSEME_TEST_OPENSEARCH is not set")
	} else if url == "" {
		t.Skip("POLYSEME_TEST_OPENSEARCH is not set")
	}
	return url
}

func send(t testing.TB, method, url, body string) gjson.Result {
	t.Helper()
	request, err := http.NewRequest(method, url, strings.NewReader(body))
	must(t, err)
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if must(t, err); response.StatusCode >= 300 && method != http.MethodDelete {
		t.Fatalf("%s %s: %s", method, url, reply)
	}
	return gjson.ParseBytes(reply)
}

func place(t testing.TB) string {
	url := cluster(t) + "/polyseme-test-" + strings.ToLower(rand.Text())
	t.Cleanup(func() { send(t, http.MethodDelete, url, "") })
	return url
}

func open(t *testing.T, url string) index.Index {
	t.Helper()
	ix, err := opensearch.Open(t.Context(), url, false)
	must(t, err)
	t.Cleanup(func() { must(t, ix.Close()) })
	return ix
}

func TestSuite(t *testing.T) {
	cluster(t)
	indextest.Run(t, indextest.Backend{
		Place: func(t testing.TB) string { return place(t) + "?shards=3" },
		Load:  opensearch.Load,
		Open:  func(ctx context.Context, url string) (index.Index, error) { return opensearch.Open(ctx, url, false) },
	})
}

func TestTeamsOwnIndex(t *testing.T) {
	url := place(t)
	send(t, http.MethodPut, url, `{"settings": {"number_of_shards": 3}, "mappings": {"properties": {
		"name": {"type": "text", "analyzer": "english", "fields": {"raw": {"type": "keyword"}}},
		"about": {"properties": {"body": {"type": "text"}}}, "kind": {"type": "keyword"}, "price": {"type": "float"}}}}`)
	send(t, http.MethodPost, url+"/_bulk?refresh=true", `{"index": {"_id": "a"}}
{"name": "Used cars", "about": [{"body": "You will find a bargain"}], "kind": "dealer", "price": 5}
{"index": {"_id": "b"}}
{"name": "Showroom", "about": {"body": "One automobile a week"}, "kind": "dealer", "price": 50}
{"index": {"_id": "c"}}
{"name": "Bakery", "kind": "car", "price": 7}
`)
	ix := open(t, url)
	for want, r := range map[string]api.SearchRequest{
		"a cars b automobile": {Query: api.Query{Q: "car"}},
		"b automobile":        {Query: api.Query{Q: "car"}, Filter: []string{"price>10", "kind=dealer"}},
		"a cars":              {Query: api.Query{Q: "car"}, Filter: []string{"name=Used cars"}},
		"a cars bargain":      {Query: api.Query{Q: "cars bargain", Match: "all"}},
	} {
		reply, err := index.Search(t.Context(), ix, indextest.English(), r)
		must(t, err)
		var got []string
		for _, h := range reply.Hits {
			got = append(got, h.ID)
			for _, m := range h.Matches {
				got = append(got, m.Text)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if found := indextest.Find(t, open(t, url+"?field=name"), "car"); found != "a" {
		t.Errorf("one field finds %q", found)
	}

	_, loaded := opensearch.Load(t.Context(), url, index.Schema{}, indextest.Lines(`{"id": "x"}`))
	if loaded == nil || ix.Delete(t.Context(), "a") == nil || ix.Put(t.Context(), []index.Document{{ID: "x", Source: "{}"}}) == nil {
		t.Error("the team's index took a write")
	}

	reply, err := index.Expand(t.Context(), ix, indextest.English(), api.ExpandRequest{Query: api.Query{Q: "car"}, Format: "opensearch"})
	must(t, err)
	query, err := json.Marshal(reply.OpenSearch)
	must(t, err)
	own := `{"query": {"bool": {"must": ` + string(query) + `, "filter": {"term": {"kind": "dealer"}}}}}`
	if found := send(t, http.MethodPost, url+"/_search", own).Get("hits.total.value").Int(); found != 2 {
		t.Errorf("inside the team's own query, ours finds %d", found)
	}
}

// testdata/v1.json and v1.ndjson are an index as the first release made it. Never regenerate them: add others.
func TestFormats(t *testing.T) {
	definition, err := os.ReadFile("testdata/v1.json")
	must(t, err)
	documents, err := os.ReadFile("testdata/v1.ndjson")
	must(t, err)
	url := place(t)
	send(t, http.MethodPut, url, string(definition))
	send(t, http.MethodPost, url+"/_bulk?refresh=true", string(documents))
	if found := indextest.Find(t, open(t, url), `"owls of the north" "US"`); found != "a" {
		t.Errorf("found %q", found)
	}
	send(t, http.MethodPut, url+"/_mapping", `{"_meta": {"polyseme": {"version": 99}}}`)
	if _, err := opensearch.Open(t.Context(), url, true); err == nil || !strings.Contains(err.Error(), "a newer polyseme") {
		t.Errorf("got %v", err)
	}
}

func TestAnotherServersWriteIsSeen(t *testing.T) {
	url := place(t)
	_, err := opensearch.Load(t.Context(), url, index.Schema{}, indextest.Lines(`{"id": "a", "text": "car"}`))
	must(t, err)
	reader := open(t, url)
	for start := time.Now(); time.Since(start) < 2*time.Second; time.Sleep(100 * time.Millisecond) {
		indextest.Find(t, reader, "car") // until it trusts that no document says automobile
	}
	must(t, open(t, url).Put(t.Context(), []index.Document{{ID: "b", Source: `{"text": "automobile"}`}}))
	time.Sleep(time.Second)
	if found := indextest.Find(t, reader, "car"); found != "a b" {
		t.Errorf("found %q", found)
	}
}

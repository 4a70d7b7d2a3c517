package bench

import (
	"crypto/rand"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/eval"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/solr"
	"github.com/polyseme/polyseme/index"
	"github.com/polyseme/polyseme/index/indextest"
	"github.com/polyseme/polyseme/index/opensearch"
	"github.com/polyseme/polyseme/server/routes"
)

func place(b *testing.B) string {
	cluster := os.Getenv("POLYSEME_TEST_OPENSEARCH")
	if cluster == "" {
		b.Skip("POLYSEME_TEST_OPENSEARCH is not set")
	}
	url := cluster + "/polyseme-bench-" + strings.ToLower(rand.Text())
	b.Cleanup(func() { _, _ = send(http.MethodDelete, url, "") })
	return url
}

// peer makes an index as a team would: the english analyzer, and "graph", which
// is the same with each of WordNet's synsets as a rule of synonym_graph.
func (c collection) peer(b *testing.B, shards int) string {
	url, l := place(b), builtin.English().Unpack()
	var rules []string
	for id := range lexicon.MeaningID(l.MeaningCount()) {
		var rule solr.Rule
		for _, h := range l.Meaning(id).Heads {
			rule.From = append(rule.From, h.Text)
		}
		if len(rule.From) > 1 {
			rules = append(rules, string(quote(rule.String())))
		}
	}
	do(b, http.MethodPut, url, fmt.Sprintf(`{"mappings": {"properties": {"text": {"type": "text", "analyzer": "english"}}},
		"settings": {"number_of_shards": %d, "number_of_replicas": 0, "analysis": {
		"filter": {"wordnet": {"type": "synonym_graph", "lenient": true, "synonyms": [%s]}, "possessive": {"type": "stemmer", "language": "possessive_english"}},
		"analyzer": {"graph": {"tokenizer": "standard", "filter": ["possessive", "lowercase", "wordnet", "stop", "porter_stem"]}}}}}`, shards, strings.Join(rules, ",")))
	for documents := range slices.Chunk(c.documents, 5000) {
		var bulk strings.Builder
		for _, d := range documents {
			fmt.Fprintf(&bulk, "{\"index\":{\"_id\":%s}}\n{\"text\":%s}\n", quote(d.id), quote(d.text))
		}
		if do(b, http.MethodPost, url+"/_bulk", bulk.String()).Get("errors").Bool() {
			b.Fatal("the peer refused documents")
		}
	}
	do(b, http.MethodPost, url+"/_refresh", "")
	return url
}

// match asks the peer. A query past its limit on clauses counts as answered, with no hits.
func match(url, analyzer, text string) (gjson.Result, error) {
	reply, err := send(http.MethodPost, url+"/_search?search_type=dfs_query_then_fetch", fmt.Sprintf(`{"query": {"match": {"text": {"query": %s, "analyzer": %q}}}}`, quote(text), analyzer))
	if strings.Contains(reply.Get("error").Raw, "_clauses") {
		err = nil
	}
	return reply, err
}

func (c collection) loadCluster(b *testing.B, shards int) (index.Index, string) {
	url := place(b)
	_, err := opensearch.Load(b.Context(), fmt.Sprint(url, "?shards=", shards), index.Schema{}, c.lines())
	must(b, err)
	ix, err := opensearch.Open(b.Context(), url, true)
	must(b, err)
	b.Cleanup(func() { ix.Close() })
	return ix, url
}

// BenchmarkOpenSearch times ten hits with their documents over HTTP, from indexes of one shard.
// "bleve" is our server on its own index, and "through" is our search of the cluster.
func BenchmarkOpenSearch(b *testing.B) {
	eachSize(b, func(b *testing.B, c collection) {
		peer, service := c.peer(b, 1), indextest.English()
		remote, url := c.loadCluster(b, 1)
		local, _ := c.load(b)
		server := httptest.NewServer(routes.New(routes.Config{
			Service: service, Indexes: map[string]index.Index{"x": local}, MaxRequests: clients, Log: slog.New(slog.NewJSONHandler(io.Discard, nil)),
		}))
		defer server.Close()
		theirs := func(analyzer string) contender {
			return contender{analyzer, func(i int) error { _, err := match(peer, analyzer, c.queries[i].text); return err }}
		}
		contenders := []contender{{"bleve", func(i int) error {
			_, err := send(http.MethodPost, server.URL+"/v1/indexes/x/search", fmt.Sprintf(`{"q": %s, "plain": true}`, quote(c.queries[i].text)))
			return err
		}}, theirs("graph"), theirs("english"), {"through", func(i int) error {
			_, err := index.Search(b.Context(), remote, service, api.SearchRequest{Query: api.Query{Q: c.queries[i].text, Plain: true}})
			return err
		}}}
		race(b, len(c.queries), 5, contenders...) // warms the JVM; the next replaces its figures
		race(b, len(c.queries), 3, contenders...)
		for _, contender := range contenders[:2] {
			run := func(i int) error { return contender.run(i % len(c.queries)) }
			b.ReportMetric(throughput(b, 5*len(c.queries), run), contender.name+"-searches/s")
		}
		do(b, http.MethodPost, url+"/_flush", "")
		b.ReportMetric(do(b, http.MethodGet, url+"/_stats/store", "").Get("_all.primaries.store.size_in_bytes").Float()/float64(len(c.documents)), "bytes/doc")
	})
}

// BenchmarkOpenSearchQuality reports nDCG@10 on indexes of three shards.
func BenchmarkOpenSearchQuality(b *testing.B) {
	for _, name := range []string{"cranfield", "cisi", "med", "npl", "stackfaq"} {
		b.Run(name, func(b *testing.B) {
			c := collection{items(b, name, "corpus.jsonl.gz"), items(b, name, "queries.jsonl")}
			judgements, err := eval.ReadJudgements(name, dataFile(b, name, "qrels.tsv"))
			must(b, err)
			peer, service, sums := c.peer(b, 3), indextest.English(), map[string]float64{}
			ix, _ := c.loadCluster(b, 3)
			for _, q := range slices.DeleteFunc(c.queries, func(q item) bool { return judgements[q.id] == nil }) {
				rankings := map[string][]string{}
				for _, analyzer := range []string{"english", "graph"} {
					reply, err := match(peer, analyzer, q.text)
					must(b, err)
					for _, id := range reply.Get("hits.hits.#._id").Array() {
						rankings[analyzer] = append(rankings[analyzer], id.Str)
					}
				}
				reply, err := index.Search(b.Context(), ix, service, api.SearchRequest{Query: api.Query{Q: q.text, Plain: true}, Brief: true})
				must(b, err)
				for _, h := range reply.Hits {
					rankings["senses"] = append(rankings["senses"], h.ID)
				}
				for method, ranking := range rankings {
					sums[method] += judgements[q.id].NDCG(ranking, 10)
				}
			}
			for method, sum := range sums {
				b.ReportMetric(sum/float64(len(judgements)), method+"-nDCG@10")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

package bench

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/polyseme/polyseme/core/textfile"
	"github.com/polyseme/polyseme/index"
	"github.com/polyseme/polyseme/index/embedded"
	"github.com/polyseme/polyseme/index/indextest"
)

const largeSize = 200_000

func dataFile(b *testing.B, collection, name string) *os.File {
	folder := os.Getenv("POLYSEME_DATA")
	if folder == "" {
		b.Skip("POLYSEME_DATA is not set")
	}
	file, err := os.Open(filepath.Join(folder, "search", collection, name))
	must(b, err)
	b.Cleanup(func() { file.Close() })
	return file
}

// An item is a document or a query, with all its text.
type item struct{ id, text string }

func items(b *testing.B, collection, name string) (list []item) {
	schema := index.Schema{Only: []string{"title", "text"}}
	for d, err := range schema.Read(name, index.JSON, textfile.Unpack(dataFile(b, collection, name), math.MaxInt64)) {
		must(b, err)
		var texts []string
		for _, v := range schema.Texts(d.Source) {
			texts = append(texts, v.Text)
		}
		list = append(list, item{d.ID, strings.Join(texts, " ")})
	}
	return list
}

// A collection is documents of one field, and queries.
type collection struct{ documents, queries []item }

// eachSize runs a benchmark on NPL, and on 200,000 documents that each join two
// passages of 25 words, drawn from four collections.
func eachSize(b *testing.B, run func(*testing.B, collection)) {
	b.Run("npl", func(b *testing.B) {
		run(b, collection{items(b, "npl", "corpus.jsonl.gz"), items(b, "npl", "queries.jsonl")})
	})
	b.Run("200k", func(b *testing.B) {
		var c collection
		var words []string
		for _, name := range []string{"cranfield", "cisi", "med", "npl"} {
			for _, d := range items(b, name, "corpus.jsonl.gz") {
				words = append(words, strings.Fields(d.text)...)
			}
			c.queries = append(c.queries, items(b, name, "queries.jsonl")[:30]...)
		}
		random := rand.New(rand.NewPCG(1, 1))
		passage := func() string { return strings.Join(words[random.IntN(len(words)-25):][:25], " ") }
		for i := range largeSize {
			c.documents = append(c.documents, item{fmt.Sprint(i), passage() + " " + passage()})
		}
		run(b, c)
	})
}

func (c collection) lines() func(index.Schema) index.Documents {
	var lines strings.Builder
	for _, d := range c.documents {
		fmt.Fprintf(&lines, "{\"id\":%s,\"text\":%s}\n", quote(d.id), quote(d.text))
	}
	return indextest.Lines(lines.String())
}

func quote(s string) []byte {
	data, _ := json.Marshal(s)
	return data
}

// load makes an embedded index, and returns how long that took.
func (c collection) load(b *testing.B) (*embedded.Index, time.Duration) {
	path, lines, start := b.TempDir(), c.lines(), time.Now()
	_, err := embedded.Load(b.Context(), path, index.Schema{}, lines)
	must(b, err)
	took := time.Since(start)
	ix, err := embedded.Open(path, true)
	must(b, err)
	b.Cleanup(func() { ix.Close() })
	return ix, took
}

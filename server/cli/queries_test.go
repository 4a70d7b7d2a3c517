package cli

import (
	"fmt"
	"strings"
	"testing"
)

func TestReadQueries(t *testing.T) {
	const two = "[{1 red car} {2 heron}] <nil>"
	for _, c := range []struct{ name, content, want string }{
		{"q.txt", "\ufeff" + `{"_id":1,"text":"red car"}` + "\n" + `{"id":"2","text":"heron"}`, two},
		{"q.json", `[ {"id":1,"text":"red car"}, {"id":2,"text":"heron"} ]`, two},
		{"q.tsv", "ID\tText\n1\tred car\n2\theron", two},
		{"q.tsv", "1\tred car\r\n2\theron\r\n", two},
		{"q.txt", "red car\n\nheron\n", two},
		{"q", "[sic] heron", "[{1 [sic] heron}] <nil>"},
		{"q.txt", "heron\t12\nred car\t7", "q.txt:2: a line must be a query"},
		{"q.tsv", "q1\theron\nq2\t\n", "q.tsv:2: a line must be a query"},
		{"q.jsonl", "Monday\n" + `{"id":1,"text":"heron"}`, "q.jsonl:1: a document must be a JSON object"},
		{"q.json", `["red car", "heron"]`, "q.json:1: a document must be a JSON object"},
		{"q.csv", "1,red car", "q.csv:1: no header"},
		{"q.jsonl", `{"id":1}`, "query 1 has no text"},
		{"q.txt", "\n", "it holds no queries"},
	} {
		if got := fmt.Sprint(readQueries(c.name, strings.NewReader(c.content))); !strings.Contains(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.content, got, c.want)
		}
	}
}

func FuzzReadQueries(f *testing.F) {
	f.Add("1\tred car\nheron")
	f.Add(`{"id":1,"text":"red car"}`)
	f.Fuzz(func(t *testing.T, content string) {
		queries, err := readQueries("q.tsv", strings.NewReader(content))
		for _, q := range queries {
			if err == nil && (q.id == "" || strings.TrimSpace(q.text) == "") {
				t.Errorf("got %q", q)
			}
		}
	})
}

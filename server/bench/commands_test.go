//go:build linux

package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

const polyseme = "../../bin/polyseme"

// execute runs a command line, whose arguments hold no spaces, and returns its peak memory in kB.
// GNU time measures that, since Linux would count this large process's memory as its own child's.
func execute(b *testing.B, line string) int {
	var stderr strings.Builder
	cmd := exec.Command("time", strings.Fields("-f \\n%M "+line)...)
	cmd.Stderr = &stderr
	if err := cmd.Run(); err != nil {
		b.Fatalf("%s: %v\n%s", line, err, &stderr)
	}
	printed := strings.Fields(stderr.String())
	peak, err := strconv.Atoi(printed[len(printed)-1])
	must(b, err)
	return peak
}

func measure(b *testing.B, name, line string) {
	b.Run(name, func(b *testing.B) {
		peak := 0
		for b.Loop() {
			peak = max(peak, execute(b, line))
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms")
		b.ReportMetric(float64(peak)/1024, "peak-MiB")
	})
}

func BenchmarkBuiltIn(b *testing.B) {
	const merge = polyseme + " senses plane -l en -l en-moby"
	b.Setenv("XDG_CACHE_HOME", os.DevNull)
	measure(b, "merging without a cache", merge)
	b.Setenv("XDG_CACHE_HOME", b.TempDir())
	execute(b, merge)
	for _, args := range []string{
		"senses plane", "senses run", "senses plane -l en-moby", "senses run -l en-moby", "senses cut -l en-moby",
		"senses plane -l en -l en-moby", "tree run", "tree cut -l en-moby --format svg", "expand plane",
		"senses --all --format jsonl", "senses --all --format jsonl -l en-moby",
	} {
		measure(b, args, polyseme+" "+args)
	}
}

// BenchmarkPeer needs POLYSEME_DATA, and POLYSEME_HIERARCHY_PEER: a command that splits the flat file it is given.
func BenchmarkPeer(b *testing.B) {
	data, peer := os.Getenv("POLYSEME_DATA"), os.Getenv("POLYSEME_HIERARCHY_PEER")
	if data == "" || peer == "" {
		b.Skip("skipped: POLYSEME_DATA or POLYSEME_HIERARCHY_PEER is not set")
	}
	for _, name := range []string{"en", "es"} {
		file := filepath.Join(data, "senses", name+".flat.txt.gz")
		measure(b, name+"/peer", peer+" "+file)
		for _, method := range []string{"hierarchy", "auto"} {
			measure(b, name+"/"+method, polyseme+" senses --all --format jsonl -l "+file+" --method "+method)
		}
	}
}

// BenchmarkGrowth runs each command on made-up dictionaries of a usual size and of ten times that.
func BenchmarkGrowth(b *testing.B) {
	for _, words := range sizes {
		dir := invent(b, words)
		for _, c := range []struct{ name, args string }{
			{"compile", "compile @/flat.txt -o @/flat.lex"},
			{"compile sets", "compile @/sets.txt --from solr -o @/sets.lex"},
			{"senses", "senses -l @/flat.lex " + word(0, "a")},
			{"tree", "tree -l @/flat.lex " + word(0, "a")},
			{"senses all", "senses -l @/flat.lex --all --format jsonl"},
			{"senses all hierarchy", "senses -l @/flat.lex --all --format jsonl --method hierarchy"},
			{"translate all", "translate --dictionary @/bilingual.txt --all --format jsonl"},
			{"eval senses", "eval senses -l @/sets.lex"},
			{"export mythes", "export -l @/flat.lex --to mythes -o @/out.dat"},
			{"export lmf", "export -l @/flat.lex --to lmf --language en -o @/out.xml"},
			{"export solr", "export -l @/flat.lex --to solr -o @/out.txt"},
			{"wordnet", "wordnet --from @/sets.lex --dictionary @/bilingual.txt --language it"},
			{"enrich", "enrich @/vocabulary.nt -l @/flat.lex"},
			{"index", "index @/index @/documents.jsonl"},
			{"search", "search @/index -l @/sets.lex " + sentence(0, words, 4)},
			{"search rules", "search @/index --expand rules --synonyms @/sets.txt " + sentence(0, words, 4)},
			{"search queries", "search @/index -l @/sets.lex --queries @/queries.jsonl --format trec"},
			{"expand", "expand --index @/index -l @/sets.lex " + sentence(0, words, 4)},
			{"eval search", "eval search @/index -l @/sets.lex --queries @/queries.jsonl --qrels @/qrels.tsv"},
			{"export index", "export -l @/sets.lex --to solr --index @/index"},
		} {
			measure(b, fmt.Sprintf("%s/%d", c.name, words), polyseme+" "+strings.ReplaceAll(c.args, "@", dir))
		}
	}
}

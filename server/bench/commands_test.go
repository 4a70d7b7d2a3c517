//go:build linux

// Package bench times the commands as whole processes, with their peak memory.
// `make bench` runs it, with the binary that it has just built.
package bench

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const polyseme = "../../bin/polyseme"

// measure runs a command line, whose arguments hold no spaces.
func measure(b *testing.B, name, line string) {
	b.Run(name, func(b *testing.B) {
		args, peak := strings.Fields(line), int64(0)
		for b.Loop() {
			var stderr strings.Builder
			cmd := exec.Command(args[0], args[1:]...)
			if cmd.Stderr = &stderr; cmd.Run() != nil {
				b.Fatalf("%s: %v\n%s", line, cmd.ProcessState, &stderr)
			}
			peak = max(peak, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms")
		b.ReportMetric(float64(peak)/1024, "peak-MiB")
	})
}

func BenchmarkBuiltIn(b *testing.B) {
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
	for _, words := range []int{30_000, 300_000} {
		dir := b.TempDir()
		invent(b, dir, words)
		for _, c := range []struct{ name, args string }{
			{"compile", "compile @/flat.txt -o @/flat.lex"},
			{"compile sets", "compile @/sets.txt --from solr -o @/sets.lex"},
			{"senses", "senses -l @/flat.lex " + word(0, "a")},
			{"senses all", "senses -l @/flat.lex --all --format jsonl"},
			{"senses all hierarchy", "senses -l @/flat.lex --all --format jsonl --method hierarchy"},
			{"translate all", "translate --dictionary @/bilingual.txt --all --format jsonl"},
			{"eval senses", "eval senses -l @/sets.lex"},
			{"export mythes", "export -l @/flat.lex --to mythes -o @/out.dat"},
			{"export lmf", "export -l @/flat.lex --to lmf --language en -o @/out.xml"},
			{"export solr", "export -l @/flat.lex --to solr -o @/out.txt"},
			{"wordnet", "wordnet --from @/sets.lex --dictionary @/bilingual.txt --language it"},
			{"enrich", "enrich @/vocabulary.nt -l @/flat.lex"},
		} {
			measure(b, fmt.Sprintf("%s/%d", c.name, words), polyseme+" "+strings.ReplaceAll(c.args, "@", dir))
		}
	}
}

// word spells a number in syllables, with an ending that tells its language.
func word(n int, ending string) string {
	const consonants, vowels = "bdfgklmnprstvz", "aeiou"
	var s []byte
	for n += 100; n > 0; n /= len(consonants) * len(vowels) {
		s = append(s, consonants[n%len(consonants)], vowels[n/len(consonants)%len(vowels)])
	}
	return string(s) + ending
}

// invent writes synsets, in which some words recur, and what dictionaries would make of them:
// a flat thesaurus that lacks a fifth of the links, a bilingual one, and a vocabulary.
func invent(b *testing.B, dir string, words int) {
	create := func(name string) *bufio.Writer {
		file, err := os.Create(filepath.Join(dir, name))
		if err != nil {
			b.Fatal(err)
		}
		b.Cleanup(func() { file.Close() })
		return bufio.NewWriter(file)
	}
	sets, flat, bilingual, vocabulary := create("sets.txt"), create("flat.txt"), create("bilingual.txt"), create("vocabulary.nt")
	random := rand.New(rand.NewPCG(7, 7))
	for n := range words / 2 {
		var set, translations []string
		for range 2 + random.IntN(5) {
			k := int(random.Float64() * float64(random.IntN(words)))
			set, translations = append(set, word(k, "a")), append(translations, word(random.IntN(words), "o"))
		}
		set[0] = word(n, "a")
		fmt.Fprintln(sets, strings.Join(set, ", "))
		for _, head := range set {
			fmt.Fprintf(bilingual, "%s: %s\n", head, strings.Join(translations[random.IntN(len(set)):], ", "))
			for _, other := range set {
				if random.IntN(5) > 0 {
					fmt.Fprintf(flat, "%s: %s\n", head, other)
				}
			}
		}
		if n%5 == 0 {
			const skos = "http://www.w3.org/2004/02/skos/core#"
			fmt.Fprintf(vocabulary, "<urn:x:%d> <%sprefLabel> %q .\n<urn:x:%d> <%sbroader> <urn:x:%d> .\n", n, skos, set[0], n, skos, n/50*5)
		}
	}
	for _, w := range []*bufio.Writer{sets, flat, bilingual, vocabulary} {
		if err := w.Flush(); err != nil {
			b.Fatal(err)
		}
	}
}

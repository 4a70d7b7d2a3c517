//go:build linux

package bench

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// sizes are the words of a usual dictionary, and ten times as many.
var sizes = []int{30_000, 300_000}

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
// a flat thesaurus that lacks a fifth of the links, a bilingual one, and a vocabulary. It also writes
// two documents for every three words, and queries that are each judged to be about one of them.
func invent(b *testing.B, words int) (dir string) {
	dir = b.TempDir()
	var writers []*bufio.Writer
	create := func(name string) *bufio.Writer {
		file, err := os.Create(filepath.Join(dir, name))
		must(b, err)
		b.Cleanup(func() { file.Close() })
		writers = append(writers, bufio.NewWriter(file))
		return writers[len(writers)-1]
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
	documents, queries, qrels := create("documents.jsonl"), create("queries.jsonl"), create("qrels.tsv")
	for n := range words * 2 / 3 {
		text := sentence(n, words, 50)
		fmt.Fprintf(documents, `{"id": %d, "year": %d, "text": %q}`+"\n", n, 1990+n%35, text)
		if n < 1000 {
			fmt.Fprintf(queries, `{"_id": %d, "text": %q}`+"\n", n, sentence(n, words, 4))
			fmt.Fprintln(qrels, n, n, 1)
		}
	}
	for _, w := range writers {
		must(b, w.Flush())
	}
	return dir
}

// sentence returns the first words of the n-th document, which follow Zipf's law.
func sentence(n, words, length int) string {
	random := rand.NewZipf(rand.New(rand.NewPCG(8, uint64(n))), 1.1, 20, uint64(words/2-1))
	text := make([]string, length)
	for i := range text {
		text[i] = word(int(random.Uint64()), "a")
	}
	return strings.Join(text, " ")
}

package wordnet_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/wordnet"
)

// BenchmarkProjection scores both methods against each wordnet made by people
// in $POLYSEME_DATA/wordnet. docs/wordnet.md says what the folder holds.
func BenchmarkProjection(b *testing.B) {
	folder := filepath.Join(os.Getenv("POLYSEME_DATA"), "wordnet")
	golds, _ := filepath.Glob(filepath.Join(folder, "*.gold.tsv.gz"))
	if len(golds) == 0 {
		b.Skip("skipped: POLYSEME_DATA has no wordnets")
	}
	var builder lexicon.Builder
	must(dict.ReadWordNet(&builder, "WordNet", os.DirFS(filepath.Join(folder, "princeton-3.0")), dict.Options{}))
	source := must(builder.Lexicon())
	read := func(name string) string {
		file := must(os.Open(filepath.Join(folder, name)))
		defer file.Close()
		return string(must(dict.ReadAll(name, file)))
	}
	for _, path := range golds {
		language, _, _ := strings.Cut(filepath.Base(path), ".")
		t := sense.NewTranslator(load(read("eng-"+language+".flat.txt.gz")), load(read("eng-"+language+".reverse.txt.gz")))
		run := func(method string, project func() []wordnet.Lemma) {
			b.Run(language+"/"+method, func(b *testing.B) {
				var lemmas []wordnet.Lemma
				for b.Loop() {
					lemmas = project()
				}
				report(b, source, lemmas, read(filepath.Base(path)))
			})
		}
		run("auto", func() []wordnet.Lemma { return wordnet.Score(source, t, wordnet.DefaultThreshold) })
		run("overlap", func() []wordnet.Lemma { return must(wordnet.Overlap(source, t)) })
	}
}

// report judges a pair if the gold rows have its synset, and its word somewhere.
// Recall is over the rows that the dictionary can reach, which end in 1.
func report(b *testing.B, source *lexicon.Lexicon, lemmas []wordnet.Lemma, rows string) {
	reachable, known := map[[2]string]bool{}, map[string]bool{}
	var judged, right, reached, wanted float64
	for row := range strings.Lines(rows) {
		cells := strings.Split(strings.TrimSpace(row), "\t")
		reachable[[2]string(cells)], known[cells[0]], known[cells[1]] = cells[2] == "1", true, true
		if cells[2] == "1" {
			wanted++
		}
	}
	for _, l := range lemmas {
		if pair := [2]string{source.Meaning(l.Synset).Key, strings.ToLower(l.Word)}; known[pair[0]] && known[pair[1]] {
			judged++
			if _, ok := reachable[pair]; ok {
				right++
			}
			if reachable[pair] {
				reached++
			}
		}
	}
	precision, recall := 100*right/judged, 100*reached/wanted
	b.ReportMetric(precision, "precision")
	b.ReportMetric(recall, "recall")
	b.ReportMetric(2*precision*recall/(precision+recall), "F1")
}

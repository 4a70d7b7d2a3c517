// Train fits the weights that package auto embeds. `make model POLYSEME_DATA=folder` runs it.
//
// The folder holds senses/ and translations/. Each NAME.train.jsonl.gz in them
// gives the true senses of some words of NAME.flat.txt.gz; a bilingual
// dictionary also has NAME.reverse.txt.gz. No other file is read.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/polyseme/polyseme/core/auto"
	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/eval"
	"github.com/polyseme/polyseme/core/lexicon"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: train DATA OUTPUT")
	}
	// There is far less to learn translations from, so their weights decay faster.
	train("senses", "synonyms.weights", auto.Settings{Epochs: 24, Decay: 0.02, Overlap: 0.75, Score: scorer(1.3, 0.005, 0.4)})
	train("translations", "translations.weights", auto.Settings{Epochs: 10, Decay: 0.2, Overlap: 0.85, Score: scorer(0.5, 0.03, 0.25)})
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func train(folder, output string, settings auto.Settings) {
	var lessons []auto.Lesson
	for _, path := range must(filepath.Glob(filepath.Join(os.Args[1], folder, "*.train.jsonl.gz"))) {
		name := strings.TrimSuffix(path, ".train.jsonl.gz")
		l := load(name + ".flat.txt.gz")
		if folder == "translations" {
			lessons = append(lessons, read(path, l, auto.Bilingual(l, load(name+".reverse.txt.gz")))...)
			continue
		}
		own := read(path, l, auto.Thesaurus(l))
		lessons = append(lessons, own...)
		if filepath.Base(name) == "en" { // WordNet, whose lists are complete
			for seed := range uint64(thinnings) {
				lessons = append(lessons, thin(l, own, seed)...)
			}
		}
		// A dictionary read from pairs has only two-way links, yet was not made
		// from synsets. Without such lessons the model would take it for one that was.
		if closed, grew := twoWay(l); grew {
			for i := 0; i < len(own); i += 3 {
				lessons = append(lessons, auto.Lesson{Graph: closed, Head: own[i].Head, Senses: own[i].Senses})
			}
		}
	}
	if len(lessons) == 0 {
		log.Fatalf("no training files in %s", filepath.Join(os.Args[1], folder))
	}
	weights := auto.Fit(lessons, settings).Bytes()
	must(0, os.WriteFile(filepath.Join(os.Args[2], output), weights, 0o644))
	fmt.Printf("%s: %d bytes from %d lists\n", output, len(weights), len(lessons))
}

func load(path string) *lexicon.Lexicon {
	file := must(os.Open(path))
	defer file.Close()
	l, _, err := dict.Load(path, file, dict.Options{})
	return must(l, err).Unpack()
}

func read(path string, l *lexicon.Lexicon, g *auto.Graph) (lessons []auto.Lesson) {
	find := func(s string) lexicon.Word {
		w, ok := l.Find(s)
		if !ok {
			log.Fatalf("%s: %q is not in the dictionary", path, s)
		}
		return w
	}
	file := must(os.Open(path))
	defer file.Close()
	for _, line := range must(dict.ReadWords(path, file)) {
		gold := must(eval.ParseGold(line))
		lessons = append(lessons, auto.Lesson{Graph: g, Head: find(gold.Word), Senses: mapSenses(gold.Senses, find)})
	}
	return lessons
}

// scorer rates a split by match. A word with one sense counts whole times as
// much as a word with several, in which each pair also wins or loses a little.
// F1 gains by pairs that are right more often than half its value: breakEven.
func scorer(whole, perPair, breakEven float64) func(found, truth [][]int) float64 {
	return func(found, truth [][]int) float64 {
		var tally eval.SenseTally
		tally.Add(mapSenses(found, strconv.Itoa), mapSenses(truth, strconv.Itoa))
		s := tally.Scores()
		claimed := 0
		for _, group := range found {
			claimed += len(group) * (len(group) - 1) / 2
		}
		if len(truth) == 1 {
			return whole * s.Whole / 100
		}
		return s.Match/100 + perPair*float64(claimed)*(s.Precision/100-breakEven)
	}
}

func mapSenses[A, B any](senses [][]A, f func(A) B) [][]B {
	mapped := make([][]B, len(senses))
	for i, sense := range senses {
		for _, word := range sense {
			mapped[i] = append(mapped[i], f(word))
		}
	}
	return mapped
}

package wordnet_test

import (
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/wordnet"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func load(text string) *lexicon.Lexicon {
	l, _, err := dict.Load("f", strings.NewReader(text), dict.Options{Bilingual: true})
	return must(l, err)
}

// english has the synsets "tax-n: duty, tax", "task-n: duty, task" and so on.
func english(synsets ...string) *lexicon.Lexicon {
	var rows strings.Builder
	for _, s := range synsets {
		id, words, _ := strings.Cut(s, ": ")
		for word := range strings.SplitSeq(words, ", ") {
			fmt.Fprintf(&rows, "%s\tlemma\t%s\n", id, word)
		}
	}
	return load(rows.String())
}

func show(source *lexicon.Lexicon, lemmas []wordnet.Lemma) string {
	var pairs []string
	for _, l := range lemmas {
		pairs = append(pairs, source.Meaning(l.Synset).Key+" "+l.Word)
	}
	slices.Sort(pairs)
	return strings.Join(pairs, ", ")
}

func TestOverlapKeepsWholeSensesThatMeet(t *testing.T) {
	source := english("tax-n: duty, tax", "task-n: duty, task", "oak-n: oak")
	// Dazio translates one member only, and comes in with tassa, since both mean toll.
	forward := load("duty: dazio, dovere, tassa\ntax: tassa\ntask: compito\noak: quercia")
	lemmas, err := wordnet.Overlap(source, sense.NewTranslator(forward, load("dazio: toll\ntassa: toll")))
	if got, want := show(source, lemmas), "tax-n dazio, tax-n tassa"; err != nil || got != want || lemmas[0].Confidence != 1 {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
}

func TestScore(t *testing.T) {
	for _, c := range []struct {
		about, dictionary, want string
		source                  *lexicon.Lexicon
	}{
		{"one sense", "oak: quercia", "oak-n quercia", english("oak-n: oak")},
		{
			"other members", "duty: tassa, dovere\ntax: tassa\ntask: dovere", "task-n dovere, tax-n tassa",
			english("tax-n: duty, tax", "task-n: duty, task"),
		},
		{
			"the dictionary's part of speech", "fly\tn\tmosca\nfly\tv\tvolo", "bug-n mosca, soar-v volo",
			english("bug-n: fly", "soar-v: fly"),
		},
		{
			"endings", "fly: volare\nsing: cantare\neat: mangiare\ngo: andare\npay: pagare",
			"eat-v mangiare, go-v andare, pay-v pagare, sing-v cantare, soar-v volare",
			english("bug-n: fly", "soar-v: fly", "sing-v: sing", "eat-v: eat", "go-v: go", "pay-v: pay"),
		},
	} {
		if got := show(c.source, wordnet.Score(c.source, sense.NewTranslator(load(c.dictionary), nil), 0.5)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.about, got, c.want)
		}
	}
}

func ExampleScore() {
	source := english("tax-n: duty, tax", "task-n: duty, task")
	dictionary := sense.NewTranslator(load("duty: tassa\ntax: tassa"), nil)
	for _, s := range wordnet.Synsets(source, wordnet.Score(source, dictionary, wordnet.DefaultThreshold)) {
		for _, w := range s.Words {
			fmt.Printf("%s %s %.2f\n", s.ID, w.Text, w.Confidence)
		}
	}
	// Output: tax-n tassa 0.96
}

package eval_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/eval"
	"github.com/polyseme/polyseme/core/sense"
)

func ExampleSenseTally() {
	truth := [][]string{{"sportello", "anta", "battente"}, {"persiana", "scuro", "scuretto"}, {"tassa", "tributo"}}
	found := [][]string{{"sportello", "anta", "battente", "persiana", "scuro", "scuretto"}, {"tassa", "tributo"}}
	var tally eval.SenseTally
	tally.Add(found, truth)
	s := tally.Scores()
	// 7 of the 16 pairs found are right; the senses pair off at F1 1 and 2/3, and one is left over.
	fmt.Printf("precision %.1f, recall %.0f, match %.1f\n", s.Precision, s.Recall, s.Match)
	// Output: precision 43.8, recall 100, match 66.7
}

func TestThePapersExperiment(t *testing.T) {
	const thesaurus = "UTF-8\nplane|2\n-|flat|level\n-|airplane|jet\nflat|1\n-|plane|level\nlevel|1\n-|flat\n"
	l, _, err := dict.Load("test", strings.NewReader(thesaurus), dict.Options{})
	if err != nil {
		t.Fatal(err)
	}
	flat, gold, err := eval.Flatten(l, false)
	if got, want := fmt.Sprint(gold, err), "[{flat [[level plane]]} {plane [[flat level] [airplane jet]]}] <nil>"; got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
	// Nothing links airplane with jet, so components finds one pair of the two.
	scores, err := eval.Senses(sense.NewSplitter(flat), sense.Components, gold)
	if got, want := fmt.Sprintf("%.0f %v", scores, err), "{100 50 67 100 50 67 100} <nil>"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if _, _, err := eval.Flatten(flat, false); err == nil {
		t.Error("a flat dictionary was taken to have senses")
	}
}

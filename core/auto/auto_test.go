package auto_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/auto"
	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/lexicon"
)

func load(text string) *lexicon.Lexicon {
	l, _, err := dict.Load("example", strings.NewReader(text), dict.Options{})
	if err != nil {
		panic(err)
	}
	return l
}

func Example() {
	l := load(`
plane: airplane, aircraft, flat, level
airplane: aircraft, plane
aircraft: airplane, plane
flat: level, plane
level: flat, plane`)
	plane, _ := l.Find("plane")
	list := l.Synonyms(nil, plane)
	for _, sense := range auto.Synonyms().Split(auto.Thesaurus(l), plane, list).Senses {
		fmt.Println(l.Text(list[sense[0]]), l.Text(list[sense[1]]))
	}
	// Output:
	// aircraft airplane
	// flat level
}

func TestALinkThatSourcesAgreeOnIsLikelier(t *testing.T) {
	const first = "pot: jar, kitty, pool, vase\njar: vase, shock\nkitty: pool, cat"
	chance := func(again string) float32 {
		var b lexicon.Builder
		for i, text := range []string{first, again} {
			if _, err := dict.Read(&b, fmt.Sprint("source", i), strings.NewReader(text), dict.Options{}); err != nil {
				t.Fatal(err)
			}
		}
		l, _ := b.Lexicon()
		pot, _ := l.Find("pot")
		return auto.Synonyms().Split(auto.Thesaurus(l), pot, l.Synonyms(nil, pot)).Chances.At(0, 3)
	}
	if once, twice := chance("jar: shock"), chance("jar: vase"); twice <= once {
		t.Errorf("jar and vase have a chance of %v with one source, and %v with two", once, twice)
	}
}

func TestModelsAreSmall(t *testing.T) {
	if size := len(auto.Synonyms().Bytes()) + len(auto.Translations().Bytes()); size > 50_000 {
		t.Errorf("the models take %d bytes", size)
	}
}

// patchy makes a thesaurus in which each head has two senses of four words, and a third of the links within a sense are missing.
func patchy(heads int) (*lexicon.Lexicon, []auto.Lesson) {
	r := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	name := func(head, k int) string { return fmt.Sprintf("w%dx%d", head, k) }
	for h := range heads {
		for k := range 8 {
			fmt.Fprintf(&text, "head%d: %s\n", h, name(h, k))
			for other := range 8 {
				if k%2 == other%2 && r.IntN(3) > 0 {
					fmt.Fprintf(&text, "%s: %s\n", name(h, k), name(h, other))
				}
			}
		}
	}
	l := load(text.String())
	g, lessons := auto.Thesaurus(l), make([]auto.Lesson, heads)
	for h := range lessons {
		head, _ := l.Find(fmt.Sprint("head", h))
		lessons[h] = auto.Lesson{Graph: g, Head: head, Senses: make([][]lexicon.Word, 2)}
		for k, w := range l.Synonyms(nil, head) {
			lessons[h].Senses[k%2] = append(lessons[h].Senses[k%2], w)
		}
	}
	return l, lessons
}

func TestFitLearnsAndRepeats(t *testing.T) {
	l, lessons := patchy(150)
	settings := auto.Settings{Epochs: 8, Overlap: 0.75, Score: func(found, truth [][]int) float64 {
		return -float64(max(len(found)-len(truth), len(truth)-len(found)))
	}}
	model, right := auto.Fit(lessons[:100], settings), 0
	for _, lesson := range lessons[100:] {
		found := model.Split(lesson.Graph, lesson.Head, l.Synonyms(nil, lesson.Head)).Senses
		if slices.EqualFunc(found, [][]int{{0, 2, 4, 6}, {1, 3, 5, 7}}, slices.Equal) {
			right++
		}
	}
	if right < 45 {
		t.Errorf("%d of 50 new lists were split right", right)
	}
	if !bytes.Equal(model.Bytes(), auto.Fit(lessons[:100], settings).Bytes()) {
		t.Error("the same lessons gave another model")
	}
}

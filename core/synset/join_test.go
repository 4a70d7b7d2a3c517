package synset_test

import (
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/synset"
)

// join takes one sense a line, "head: word, word", and prints the synsets.
func join(senses string) (printed string, synsets []synset.Synset) {
	l, _, err := dict.Load("f", strings.NewReader(senses), dict.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var entries []sense.Entry
	for w := range l.Entries() {
		var e sense.Entry
		for _, m := range l.Meanings(w) {
			s := sense.Sense{Head: w, Confidence: 1}
			for _, t := range l.Linked(w, &m, lexicon.Synonym) {
				s.Members = append(s.Members, sense.Member{Term: t})
			}
			e.Senses = append(e.Senses, s)
		}
		entries = append(entries, e)
	}
	synsets = synset.Join(l, slices.Values(entries))
	var lines []string
	for _, s := range synsets {
		var words []string
		for _, w := range s.Words {
			words = append(words, w.Text)
		}
		slices.Sort(words)
		lines = append(lines, strings.Join(words, " "))
	}
	slices.Sort(lines)
	return strings.Join(lines, " | "), synsets
}

func TestJoin(t *testing.T) {
	for _, c := range []struct{ about, senses, want string }{
		{"heads agree", "a: b, c\nb: a, c\nc: a, b", "a b c"},
		{"a shared word chains nothing", "a: b\nb: a\nb: c\nc: b", "a b | b c"},
		{"a word that one head forgot", "a: b, c, d\nb: a, c, d\nc: a, b\nd: a, b, c", "a b c d"},
		{"a word that one head added", "a: b, c, x\nb: a, c\nc: a, b", "a b c"},
		{"two accounts of one synset", "a: b, c, d\nd: b, c, a, e\nb: x\nc: a, b, e", "a b c d e | b x"},
		{"words with no entry", "a: b, c", "a b c"},
	} {
		if got, _ := join(c.senses); got != c.want {
			t.Errorf("%s: got %s, want %s", c.about, got, c.want)
		}
	}
}

func TestIDsOutliveOtherChanges(t *testing.T) {
	_, before := join("x: y")
	_, after := join("a: b\nx: y")
	if before[0].ID != after[1].ID || after[0].ID == after[1].ID {
		t.Errorf("%v became %v", before, after)
	}
}

func ExampleJoin() {
	printed, _ := join("plane: airplane, jet\nplane: flat\njet: airplane, plane\nflat: plane")
	fmt.Println(printed)
	// Output: airplane jet plane | flat plane
}

package export_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/synset"
	"github.com/polyseme/polyseme/core/text"
)

// BenchmarkSynsets flattens WordNet, makes synsets of it again, and counts the
// distinct sets of two or more words that come back exactly.
func BenchmarkSynsets(b *testing.B) {
	key := func(words []string) string {
		for i, word := range words {
			words[i] = text.Fold(word)
		}
		slices.Sort(words)
		return strings.Join(slices.Compact(words), "|")
	}
	wordNet, gold := builtin.English().Unpack(), map[string]bool{}
	var flat lexicon.Builder
	source := flat.AddSource(lexicon.Source{})
	for w := range wordNet.Entries() {
		list := lexicon.Meaning{Source: source, Flat: true, Heads: []lexicon.Head{{Text: wordNet.Text(w)}}}
		for _, m := range wordNet.Meanings(w) {
			words := []string{wordNet.Text(w)}
			for _, t := range wordNet.Linked(w, &m, lexicon.Synonym) {
				list.Terms, words = append(list.Terms, t), append(words, t.Text)
			}
			if len(words) > 1 {
				gold[key(words)] = true
			}
		}
		if len(list.Terms) > 0 {
			flat.Add(list)
		}
	}
	l := must(flat.Lexicon()).Unpack()
	var synsets []synset.Synset
	for b.Loop() {
		synsets = synset.Join(l, entriesOf(l))
	}
	right := 0.0
	for _, s := range synsets {
		var words []string
		for _, w := range s.Words {
			words = append(words, w.Text)
		}
		if gold[key(words)] {
			right++
		}
	}
	b.ReportMetric(100*right/float64(len(gold)), "%recovered")
	b.ReportMetric(100*right/float64(len(synsets)), "%right")
}

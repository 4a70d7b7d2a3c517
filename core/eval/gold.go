package eval

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/text"
)

// A Gold entry is a word with the senses that people gave it.
type Gold struct {
	Word   string     `json:"word"`
	Senses [][]string `json:"senses"`
}

// ParseGold reads one entry from a line of JSON.
func ParseGold(line string) (Gold, error) {
	var g Gold
	if err := json.Unmarshal([]byte(line), &g); err != nil {
		return g, err
	}
	if g.Senses = foldSenses(g.Senses); g.Word == "" || len(g.Senses) == 0 {
		return g, errors.New(`an entry looks like {"word": "plane", "senses": [["airplane"], ["flat", "level"]]}`)
	}
	return g, nil
}

// foldSenses makes each sense a sorted set of folded words, and drops the empty ones.
func foldSenses(senses [][]string) [][]string {
	var folded [][]string
	for _, words := range senses {
		set := make([]string, len(words))
		for i, word := range words {
			set[i] = text.Fold(word)
		}
		if slices.Sort(set); len(set) > 0 {
			folded = append(folded, slices.Compact(set))
		}
	}
	return folded
}

// Flatten sets up Pazienza and Stellato's experiment. It returns the lexicon as
// bare flat lists, and the senses it had for each word that lists two words or
// more. In a bilingual dictionary, a word may be its own translation.
func Flatten(l *lexicon.Lexicon, bilingual bool) (*lexicon.Lexicon, []Gold, error) {
	var b lexicon.Builder
	var gold []Gold
	source := b.AddSource(lexicon.Source{Name: "flattened"})
	l = l.Unpack()
	for w := range l.Entries() {
		g, flat := Gold{Word: l.Text(w)}, lexicon.Meaning{Source: source, Flat: true}
		for _, m := range l.Meanings(w) {
			terms := l.Linked(w, &m, lexicon.Synonym)
			if bilingual {
				terms = slices.DeleteFunc(m.Terms, func(t lexicon.Term) bool { return t.Relation != lexicon.Synonym })
			}
			var words []string
			for _, t := range terms {
				words, flat.Terms = append(words, t.Text), append(flat.Terms, lexicon.Term{Text: t.Text})
			}
			for _, set := range foldSenses([][]string{words}) {
				if !slices.ContainsFunc(g.Senses, func(s []string) bool { return slices.Equal(s, set) }) {
					g.Senses = append(g.Senses, set)
				}
			}
		}
		if len(flat.Terms) > 0 {
			flat.Heads = []lexicon.Head{{Text: g.Word}}
			b.Add(flat)
		}
		if len(g.Senses) > 1 || len(g.Senses) == 1 && len(g.Senses[0]) > 1 {
			gold = append(gold, g)
		}
	}
	if !slices.ContainsFunc(gold, func(g Gold) bool { return len(g.Senses) > 1 }) {
		return nil, nil, errors.New("the dictionary gives no word more than one sense, so there is nothing to score against")
	}
	flat, err := b.Lexicon()
	return flat, gold, err
}

// A WordSplitter is a [sense.Splitter] or a [sense.Translator].
type WordSplitter interface {
	Lexicon() *lexicon.Lexicon
	SplitWord(lexicon.Word, sense.Method) (sense.Entry, error)
}

// Senses splits each gold word by one method and scores the result.
func Senses(s WordSplitter, method sense.Method, gold []Gold) (SenseScores, error) {
	var tally SenseTally
	for _, g := range gold {
		w, ok := s.Lexicon().Find(g.Word)
		if !ok {
			return SenseScores{}, fmt.Errorf("the gold word %q is not in the dictionary", strings.TrimSpace(g.Word))
		}
		entry, err := s.SplitWord(w, method)
		if err != nil {
			return SenseScores{}, err
		}
		found := make([][]string, len(entry.Senses))
		for i, sense := range entry.Senses {
			found[i] = sense.Words
		}
		tally.Add(foldSenses(found), g.Senses)
	}
	return tally.Scores(), nil
}

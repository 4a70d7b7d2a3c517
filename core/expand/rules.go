package expand

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/polyseme/polyseme/core/solr"
	"github.com/polyseme/polyseme/core/text"
)

// MaxRuleWords is the length of the longest term in a rule.
const MaxRuleWords = 32

// Rules are a team's own synonyms. They are safe for concurrent use.
type Rules struct {
	rules  []rule
	tables sync.Map // from *text.Analyzer to a func() *ruleTable
}

type rule struct {
	line     int
	from, to []weighted
}

type weighted struct {
	text   string
	weight float64
}

// ReadRules reads rules in Solr's format, where a term may end in a weight, as
// in "big cat|0.8". An error starts with the name and the line.
func ReadRules(name string, r io.Reader) (*Rules, error) {
	lines, err := solr.Read(name, r)
	if err != nil {
		return nil, err
	}
	rules := &Rules{rules: make([]rule, len(lines))}
	for i, line := range lines {
		r := rule{line: line.Line}
		r.from, err = weigh(line.From)
		if r.to = r.from; err == nil && len(line.To) > 0 {
			r.to, err = weigh(line.To)
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, line.Line, err)
		}
		rules.rules[i] = r
	}
	return rules, nil
}

// Len returns the number of rules.
func (r *Rules) Len() int { return len(r.rules) }

func weigh(terms []string) ([]weighted, error) {
	plain, _ := text.AnalyzerFor("none")
	list := make([]weighted, len(terms))
	for i, term := range terms {
		list[i] = weighted{term, synonymWeight}
		if bar := strings.LastIndexByte(term, '|'); bar >= 0 {
			weight, err := strconv.ParseFloat(strings.TrimSpace(term[bar+1:]), 64)
			if err != nil || math.IsNaN(weight) || weight < minWeight || weight > 100 {
				return nil, fmt.Errorf("the weight in %q must be a number from %g to 100", term, minWeight)
			}
			list[i] = weighted{strings.TrimSpace(term[:bar]), weight}
		}
		if n := len(plain.Tokens(list[i].text)); n == 0 {
			return nil, fmt.Errorf("%q has no letter or digit, so no search could find it", term)
		} else if n > MaxRuleWords {
			return nil, fmt.Errorf("a term has %d words, and the limit is %d", n, MaxRuleWords)
		}
	}
	return list, nil
}

// A ruleTable holds the rules as one language analyses them.
type ruleTable struct {
	analyzer *text.Analyzer
	// keys has a map for each of spellings.
	keys [spellings]map[string][]trigger
	// longest is the most words in any key.
	longest int
}

// A trigger is a rule's term that fires it.
type trigger struct {
	key  *Phrase // with acronyms as such
	line int
	to   []Choice
}

// spellings counts the ways to compare a typed word with a rule's. See [ruleTable.spell].
const spellings = 3

// spell gives a word exactly, then by its stem, then without accents.
func (t *ruleTable) spell(w *text.Word, way int) string {
	switch way {
	case 0:
		return w.Folded
	case 1:
		return w.Term
	}
	return t.analyzer.Word(t.analyzer.Loosen(w.Folded)).Term
}

func (t *ruleTable) key(tokens []text.Token, way int) string {
	words := make([]string, len(tokens))
	for i, token := range tokens {
		words[i] = t.spell(token.Word, way)
	}
	return strings.Join(words, " ")
}

func (r *Rules) table(a *text.Analyzer) *ruleTable {
	build, ok := r.tables.Load(a)
	if !ok {
		build, _ = r.tables.LoadOrStore(a, sync.OnceValue(func() *ruleTable { return r.compile(a) }))
	}
	return build.(func() *ruleTable)()
}

func (r *Rules) compile(a *text.Analyzer) *ruleTable {
	t := &ruleTable{analyzer: a}
	for way := range t.keys {
		t.keys[way] = map[string][]trigger{}
	}
	for _, rule := range r.rules {
		to := make([]Choice, len(rule.to))
		for i, term := range rule.to {
			to[i] = Choice{Phrase: NewPhrase(a, term.text), Weight: term.weight}
		}
		for _, term := range rule.from {
			tokens := a.Tokens(term.text)
			t.longest = max(t.longest, len(tokens))
			fire := trigger{phraseOf(term.text, tokens, isAcronym), rule.line, to}
			for way, keys := range t.keys {
				key := t.key(tokens, way)
				keys[key] = append(keys[key], fire)
			}
		}
	}
	return t
}

// match returns the rules of the longest key that tokens start with, and its
// length. The closest spelling wins, and an acronym fires only in capitals.
func (t *ruleTable) match(tokens []text.Token) ([]trigger, int) {
	if t == nil {
		return nil, 0
	}
	for n := min(len(tokens), t.longest); n > 0; n-- {
		for way, keys := range t.keys {
			fired := slices.DeleteFunc(slices.Clone(keys[t.key(tokens[:n], way)]), func(fire trigger) bool {
				return !fire.keepsCapitals(tokens)
			})
			if len(fired) > 0 {
				return fired, n
			}
		}
	}
	return nil, 0
}

func (fire trigger) keepsCapitals(tokens []text.Token) bool {
	for i, term := range fire.key.Terms {
		if term != strings.ToLower(term) && tokens[i].Acronym != term {
			return false
		}
	}
	return true
}

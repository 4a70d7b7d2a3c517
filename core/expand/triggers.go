package expand

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/polyseme/polyseme/core/text"
)

// A ruleTable finds the rules that words fire, as one language analyses them.
// It holds only hashes, so a file of a million rules is ready in seconds.
type ruleTable struct {
	analyzer *text.Analyzer
	rules    []rule
	slots    []slot // in order of hash, then of rule
	longest  int    // the most words in any term that fires a rule
}

// A slot is a term that fires a rule, under the hash of one of its spellings.
type slot struct {
	hash       uint64
	rule, term int32
}

func (s slot) compare(other slot) int {
	if s.hash != other.hash {
		return cmp.Compare(s.hash, other.hash)
	}
	return int(cmp.Or(s.rule-other.rule, s.term-other.term))
}

// A trigger is a rule, with the term that fired it.
type trigger struct {
	*rule
	key *Phrase // with acronyms as such
}

// The ways to compare a typed word with a rule's, the closest first.
const (
	exactly = iota
	byStem
	withoutAccents
)

func (t *ruleTable) spell(tokens []text.Token, way int) string {
	words := make([]string, 0, 4)
	for _, w := range tokens {
		if way == withoutAccents && t.analyzer.Loosen(w.Folded) != w.Folded {
			w.Word = t.analyzer.Word(t.analyzer.Loosen(w.Folded))
		}
		if way == exactly {
			words = append(words, w.Folded)
		} else {
			words = append(words, w.Term)
		}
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

// compile files no term under its exact spelling, since words that are spelled alike have one stem.
func (r *Rules) compile(a *text.Analyzer) *ruleTable {
	t := &ruleTable{analyzer: a, rules: r.rules}
	var tokens []text.Token
	for i, rule := range r.rules {
		for k, term := range rule.from {
			tokens = a.AppendTokens(tokens[:0], term.text)
			t.longest = max(t.longest, len(tokens))
			for _, spelling := range slices.Compact([]string{t.spell(tokens, byStem), t.spell(tokens, withoutAccents)}) {
				t.slots = append(t.slots, slot{text.Hash(spelling), int32(i), int32(k)})
			}
		}
	}
	slices.SortFunc(t.slots, slot.compare)
	return t
}

// match returns the rules of the longest term that tokens start with, and its
// length. The closest spelling wins, and an acronym fires only in capitals.
func (t *ruleTable) match(tokens []text.Token) (fired []trigger, n int) {
	if t == nil {
		return nil, 0
	}
	for n := min(len(tokens), t.longest); n > 0; n-- {
		for way := exactly; way <= withoutAccents; way++ {
			typed, hash := t.spell(tokens[:n], way), text.Hash(t.spell(tokens[:n], max(way, byStem)))
			i, _ := slices.BinarySearchFunc(t.slots, slot{hash: hash}, slot.compare)
			for ; i < len(t.slots) && t.slots[i].hash == hash; i++ {
				rule := &t.rules[t.slots[i].rule]
				term := rule.from[t.slots[i].term].text
				own := t.analyzer.Tokens(term)
				if key := phraseOf(term, own, isAcronym); t.spell(own, way) == typed && keepsCapitals(key, tokens) {
					fired = append(fired, trigger{rule, key})
				}
			}
			if len(fired) > 0 {
				return fired, n
			}
		}
	}
	return nil, 0
}

func keepsCapitals(key *Phrase, tokens []text.Token) bool {
	for i, term := range key.Terms {
		if term != strings.ToLower(term) && tokens[i].Acronym != term {
			return false
		}
	}
	return true
}

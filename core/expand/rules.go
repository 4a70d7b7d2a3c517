package expand

import (
	"fmt"
	"io"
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
	list := make([]weighted, len(terms))
	for i, term := range terms {
		list[i] = weighted{term, synonymWeight}
		if word, weight, ok := solr.CutWeight(term); ok && weight >= minWeight && weight <= 100 {
			list[i] = weighted{word, weight}
		} else if strings.Contains(term, "|") {
			return nil, fmt.Errorf("the weight in %q must be a number from %g to 100", term, minWeight)
		}
		if n := text.CountWords(list[i].text); n == 0 {
			return nil, fmt.Errorf("%q has no letter or digit, so no search could find it", term)
		} else if n > MaxRuleWords {
			return nil, fmt.Errorf("a term has %d words, and the limit is %d", n, MaxRuleWords)
		}
	}
	return list, nil
}

package expand

import (
	"cmp"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/text"
)

// pinnedWeight is what a pinned word counts for. It may still have any of its
// senses in a document, so the pinned sense's own words come before it.
const pinnedWeight = 0.3

// A Plan is an expanded query.
type Plan struct {
	Query     *Query
	Expansion Expansion

	options  Options
	analyzer *text.Analyzer
	groups   []Group        // without alternatives
	typed    map[string]int // groups by key
	terms    []*term
	evidence *evidence // nil if there is no corpus
	telling  []telling
	budget   int // alternatives, counted once for each group that they join
}

// Shrink halves the number of alternatives, for a back end that found the query
// too large. It reports whether there were any.
func (p *Plan) Shrink() bool {
	n := 0
	for _, g := range p.Query.Groups {
		n += len(g.Choices) - 1
	}
	p.budget = n / 2
	p.assemble()
	return n > 0
}

func (p *Plan) usesThesaurus() bool { return p.options.Mode != None && p.options.Mode != RulesOnly }

func (p *Plan) hasPin() bool {
	return slices.ContainsFunc(p.terms, func(t *term) bool { return t.pinned })
}

// assemble makes the query and its explanation.
func (p *Plan) assemble() {
	for _, t := range p.terms {
		t.alternatives = slices.DeleteFunc(t.alternatives, func(a alternative) bool { return !p.mayHave(a.phrase) })
		slices.SortFunc(t.alternatives, func(a, b alternative) int {
			return cmp.Or(cmp.Compare(b.Weight, a.Weight), strings.Compare(a.Text, b.Text))
		})
	}
	p.Query = p.build(p.budget)
	p.Expansion.Terms = make([]Term, len(p.terms))
	for i, t := range p.terms {
		shown := Term{Text: t.Text, Missing: t.missing, Senses: t.senses, Alternatives: make([]Alternative, 0, len(t.alternatives))}
		for _, g := range t.groups {
			shown.Weight = round(shown.Weight + p.groups[g].Weight)
		}
		for k := range t.senses {
			t.senses[k].Weight = round(t.senses[k].Weight)
		}
		for _, a := range t.alternatives {
			if a.dropped {
				shown.Dropped = append(shown.Dropped, a.Alternative)
			} else {
				shown.Alternatives = append(shown.Alternatives, a.Alternative)
			}
		}
		p.Expansion.Terms[i] = shown
	}
}

// build puts the strongest alternatives, up to a budget, into their groups.
func (p *Plan) build(budget int) *Query {
	p.trim(budget)
	q := &Query{Groups: slices.Clone(p.groups)}
	var frequencies map[string]int
	if p.evidence != nil {
		q.Documents, frequencies = p.evidence.documents, p.evidence.frequencies
	}
	for i := range q.Groups {
		typed := q.Groups[i].Choices[0]
		typed.Frequency = frequencies[typed.Key]
		q.Groups[i].Choices = []Choice{typed}
	}
	for _, t := range p.terms {
		for _, g := range t.groups {
			group := &q.Groups[g]
			if t.pinned && len(t.senses) > 1 && len(t.alternatives) > 0 {
				group.Choices[0].Weight = pinnedWeight
			}
			for _, a := range t.alternatives {
				if !a.dropped && !slices.ContainsFunc(group.Choices, func(c Choice) bool { return c.Key == a.phrase.Key }) {
					group.Choices = append(group.Choices, Choice{a.phrase, a.Weight, frequencies[a.phrase.Key], t.Text, a.Sense})
				}
			}
		}
	}
	return q
}

// trim marks the alternatives that are past the budget: the thesaurus's before the rules', the lightest first.
func (p *Plan) trim(budget int) {
	type costed struct {
		*alternative
		cost int
	}
	var all []costed
	total := 0
	for _, t := range p.terms {
		for i := range t.alternatives {
			t.alternatives[i].dropped = false
			all, total = append(all, costed{&t.alternatives[i], len(t.groups)}), total+len(t.groups)
		}
	}
	if total <= budget {
		return
	}
	slices.SortStableFunc(all, func(a, b costed) int {
		return cmp.Or(cmp.Compare(min(b.Rule, 1), min(a.Rule, 1)), cmp.Compare(b.Weight, a.Weight))
	})
	for _, a := range all {
		budget -= a.cost
		a.dropped = budget < 0
	}
}

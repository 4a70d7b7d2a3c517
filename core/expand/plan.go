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
					choice := Choice{a.phrase, a.Weight, frequencies[a.phrase.Key], t.Text, a.Sense}
					if a.Relation == inflection {
						choice.For = ""
					}
					group.Choices = append(group.Choices, choice)
				}
			}
		}
	}
	return q
}

// A costed alternative knows what it adds to a search.
type costed struct {
	*alternative
	clauses, postings int
	share             float64 // of the query's weight
}

// trim marks the alternatives that are past the budget: the thesaurus's before the rules', the lightest first.
func (p *Plan) trim(budget int) {
	var all []costed
	clauses, weight := 0, 0.0
	for _, g := range p.groups {
		weight += g.Weight
	}
	for _, t := range p.terms {
		for i := range t.alternatives {
			a := &t.alternatives[i]
			c := costed{alternative: a, clauses: len(t.groups), share: a.Weight * p.groups[t.groups[0]].Weight / weight}
			if p.evidence != nil && p.options.Mode != AllSenses && a.Rule == 0 && a.Step == 0 && !t.pinned && !t.missing {
				c.postings = p.evidence.frequencies[a.phrase.Key]
			}
			a.dropped, all, clauses = false, append(all, c), clauses+c.clauses
		}
	}
	p.ration(all)
	if clauses <= budget {
		return
	}
	slices.SortStableFunc(all, func(a, b costed) int {
		return cmp.Or(cmp.Compare(min(b.Rule, 1), min(a.Rule, 1)), cmp.Compare(b.Weight, a.Weight))
	})
	for _, a := range all {
		if !a.dropped {
			budget -= a.clauses
			a.dropped = budget < 0
		}
	}
}

// An alternative with a small share of the query hardly moves the best hits, and
// if it is common it costs much time. Together, such alternatives may be in an
// eighth as many documents as the typed words are, and in freePostings more.
const (
	smallShare   = 0.04
	freePostings = 1000
)

// ration drops the small alternatives that give least for their cost.
func (p *Plan) ration(all []costed) {
	small := slices.DeleteFunc(slices.Clone(all), func(c costed) bool { return c.postings == 0 || c.share >= smallShare })
	if len(small) == 0 {
		return
	}
	room := freePostings
	for _, g := range p.groups {
		room += p.evidence.frequencies[g.Choices[0].Key] / 8
	}
	slices.SortStableFunc(small, func(a, b costed) int { return cmp.Compare(b.share/float64(b.postings), a.share/float64(a.postings)) })
	for _, c := range small {
		room -= c.postings
		c.dropped = room < 0
	}
}

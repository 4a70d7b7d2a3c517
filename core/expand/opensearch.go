package expand

import (
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/text"
)

// tieBreaker is the share of its other choices that adds to a group's best, as further occurrences do in BM25.
const tieBreaker = 0.3

// An object is a JSON object.
type object = map[string]any

// OpenSearch writes queries for OpenSearch and Elasticsearch, ready for
// [encoding/json]. Users' text goes only into match queries, which have no syntax.
type OpenSearch struct {
	// Fields may carry weights, as in "title^2". With none, the index's default fields are searched.
	Fields []string
	// Acronyms names a keyword field that holds each document's acronyms, if there is one.
	Acronyms string
}

// Query translates a query.
//
// Each group is a dis_max of its choices. The engine weighs each choice by its
// own rarity, so where frequencies are known the boosts undo that.
func (o OpenSearch) Query(q *Query) map[string]any {
	var clauses [Not + 1][]any
	for _, g := range q.Groups {
		shared := 0.0
		for _, c := range g.Choices {
			shared = max(shared, SharedFrequency(c.Weight, c.Frequency))
		}
		choices := make([]any, len(g.Choices))
		for i, c := range g.Choices {
			// This is what a single occurrence of this weight scores in a document of average length.
			boost := g.Weight * c.Weight * (K1 + 1) / (c.Weight + K1)
			if q.Documents > 0 && len(g.Choices) > 1 {
				// A phrase is weighed by the sum of its words' rarities, none above its own.
				own := IDF(float64(c.Frequency), q.Documents) * float64(contentWords(c.Phrase))
				boost *= IDF(shared, q.Documents) / own
				if i == 0 && len(c.Terms) > 1 {
					boost = g.Weight * c.Weight
				}
			}
			choices[i] = o.match(c.Phrase, float32(boost), g.Role == Must && i == 0)
		}
		clause := choices[0]
		if len(choices) > 1 {
			clause = object{"dis_max": object{"queries": choices, "tie_breaker": tieBreaker}}
		}
		clauses[g.Role] = append(clauses[g.Role], clause)
	}
	must, should := clauses[Must], slices.Concat(clauses[Should], clauses[Boost])
	switch {
	case len(must) > 0:
	case len(clauses[Should]) == 0:
		must = []any{object{"match_all": object{}}}
	case len(clauses[Boost]) > 0:
		must, should = []any{object{"bool": object{"should": clauses[Should]}}}, clauses[Boost]
	}
	query := object{}
	for name, list := range map[string][]any{"must": must, "should": should, "must_not": clauses[Not]} {
		if len(list) > 0 {
			query[name] = list
		}
	}
	return object{"bool": query}
}

func contentWords(p *Phrase) int {
	n := 0
	for _, term := range p.Terms {
		if !text.IsStop(term) {
			n++
		}
	}
	return max(n, 1)
}

// Phrase returns a query for one word or phrase, as [OpenSearch.Query] would ask for it.
func (o OpenSearch) Phrase(p *Phrase) map[string]any { return o.match(p, 1, false) }

// match leaves the analysis to the engine. Lenient means that a word which the
// index's analyzer removes matches every document, instead of none.
func (o OpenSearch) match(p *Phrase, boost float32, lenient bool) object {
	if o.Acronyms != "" && len(p.Terms) == 1 && p.Key != strings.ToLower(p.Key) {
		return object{"term": object{o.Acronyms: object{"value": p.Key, "boost": boost}}}
	}
	match := object{"query": p.Text}
	if len(p.Terms) > 1 {
		match["type"] = "phrase"
	} else if match["operator"] = "and"; len(o.Fields) != 1 {
		match["type"], match["tie_breaker"] = "cross_fields", 1
	}
	if len(o.Fields) > 0 {
		match["fields"] = o.Fields
	}
	if boost != 1 {
		match["boost"] = boost
	}
	if lenient {
		match["zero_terms_query"] = "all"
	}
	return object{"multi_match": match}
}

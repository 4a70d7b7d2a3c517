package enrich

import (
	"maps"
	"math"
	"slices"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

// A bag weighs the terms that describe something.
type bag map[string]float64

func (b bag) add(terms []string, weight float64) {
	for _, term := range terms {
		b[term] = max(b[term], weight)
	}
}

func (e *enricher) termsOf(phrases ...string) (terms []string) {
	for _, phrase := range phrases {
		for _, t := range e.analyzer.Tokens(phrase) {
			if !t.Stop {
				terms = append(terms, t.Term)
			}
		}
	}
	return terms
}

const (
	maxNeighbours = 100  // of one kind, which keeps a flat list of concepts from costing its square
	inVocabulary  = 0.05 // the weight of a term that only some distant concept has
	minFit        = 0.1
)

// fitting chooses the only sense, or the one whose words best meet those around
// the concept, as in Lesk's method. A term counts less the more senses share it.
func (e *enricher) fitting(c choice) []sense.Sense {
	senses := c.senses
	if len(senses) < 2 {
		return senses
	}
	around, own := e.surroundings(c.concept), e.termsOf(c.label)
	around.add(e.termsOf(c.hints...), 1)
	signatures, sharers := make([]bag, len(senses)), map[string]float64{}
	for i := range senses {
		signatures[i] = c.signature(&senses[i])
		for term := range signatures[i] {
			sharers[term]++
		}
	}
	fits := make([]float64, len(senses))
	for i, signature := range signatures {
		for _, term := range slices.Sorted(maps.Keys(signature)) { // sums must not depend on the map's order
			if (e.mentions[term] > 0 || around[term] > 0) && !slices.Contains(own, term) {
				fits[i] += signature[term] * max(around[term], inVocabulary) / sharers[term]
			}
		}
		// A long signature meets more terms by chance.
		fits[i] /= math.Pow(float64(max(len(signature), 1)), 0.25)
	}
	best := slices.Index(fits, slices.Max(fits))
	if fits[best] < minFit || slices.Contains(fits[best+1:], fits[best]) {
		return nil
	}
	return senses[best : best+1]
}

// surroundings weighs the terms of a concept and its neighbours 1, and those a step further a half.
func (e *enricher) surroundings(c *Concept) bag {
	around := bag{}
	add := func(concepts []*Concept, weight float64) {
		for _, other := range concepts[:min(len(concepts), maxNeighbours)] {
			around.add(e.terms[other], weight)
		}
	}
	for _, near := range [][]*Concept{{c}, c.Broader, c.Narrower, c.Related} {
		add(near, 1)
	}
	for _, parent := range c.Broader[:min(len(c.Broader), maxNeighbours)] {
		add(parent.Broader, 0.5)
		add(parent.Narrower, 0.5)
	}
	for _, note := range c.Notes {
		if e.understands(note) {
			around.add(e.termsOf(note.Text), 0.5)
		}
	}
	return around
}

// signature gathers the terms that speak for a sense: its words and definition,
// then what the source relates it to or, in a flat thesaurus, its words' own synonyms.
func (e *enricher) signature(s *sense.Sense) bag {
	b, l := bag{}, e.Splitter.Lexicon()
	b.add(e.termsOf(s.Words...), 1)
	b.add(e.termsOf(s.Definition), 1)
	for _, id := range s.Meanings {
		e.addRelated(b, l.Meaning(id), 1)
	}
	if len(s.Meanings) == 0 {
		for _, m := range s.Members {
			for _, w := range l.Synonyms(nil, m.Word) {
				b.add(e.termsOf(l.Text(w)), 0.25)
			}
		}
	}
	return b
}

// backSignature gathers the terms that speak for a group of translations.
func (e *enricher) backSignature(s *sense.Sense) bag {
	b := bag{}
	b.add(e.termsOf(s.Back...), 1)
	b.add(e.termsOf(s.Definition), 1)
	return b
}

// addRelated adds what a meaning links to, and at half the weight each time what its broader ones do.
func (e *enricher) addRelated(b bag, m lexicon.Meaning, weight float64) {
	for _, t := range m.Terms {
		b.add(e.termsOf(t.Text), weight)
	}
	for _, p := range m.Pointers {
		to := e.Splitter.Lexicon().Meaning(p.To)
		for _, h := range to.Heads {
			b.add(e.termsOf(h.Text), weight)
		}
		if (p.Relation == lexicon.Broader || p.Relation == lexicon.InstanceOf) && weight > 0.5 {
			e.addRelated(b, to, weight/2)
		}
	}
}

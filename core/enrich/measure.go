package enrich

import "github.com/polyseme/polyseme/core/sense"

// A Result says how many hidden labels one way of choosing senses found again.
type Result struct {
	Method    string
	Suggested int // words
	Found     int // of those, the ones that had been hidden
}

// Measure hides the alternative labels, and compares [Suggest] with taking every
// sense and the first. It returns the number hidden, and leaves the concepts without them.
func Measure(concepts []*Concept, o Options) (results []Result, hidden int) {
	alternatives := map[*Concept][]Label{}
	for _, c := range concepts {
		alternatives[c], c.Alternatives = c.Alternatives, nil
	}
	type use struct {
		*Concept
		Label
	}
	e, wanted := newEnricher(concepts, o), map[use]bool{}
	for c, labels := range alternatives {
		for _, l := range labels {
			if !e.inUse[e.key(l)] { // a mere inflection is no synonym
				wanted[use{c, e.key(l)}] = true
			}
		}
	}
	for _, method := range []struct {
		name   string
		choose chooser
	}{
		{"every sense", func(c choice) []sense.Sense { return c.senses }},
		{"first sense", func(c choice) []sense.Sense { return c.senses[:min(1, len(c.senses))] }},
		{"fitting sense", e.fitting},
	} {
		r := Result{Method: method.name}
		for _, s := range e.suggest(method.choose) {
			for _, w := range s.Words {
				if r.Suggested++; wanted[use{s.Concept, e.key(w)}] {
					r.Found++
				}
			}
		}
		results = append(results, r)
	}
	return results, len(wanted)
}

package expand

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// These were fitted on the Cranfield, CISI and MED collections.
const (
	emphasis       = 0.4 // the share of the typed words' weight that is dealt out again
	feedbackPool   = 200 // words whose frequency is asked
	feedbackWords  = 30  // words that are kept
	feedbackWeight = 1.3 // their weight together, where the typed words' is 1
	sharpness      = 6   // how fast trust in a document falls with its score
)

// A telling word is one that the best documents use.
type telling struct {
	phrase *Phrase
	uses   []use
	weight float64
}

// A use is how much one of the best documents uses a word, from 0 to 1.
type use struct {
	doc    int
	amount float64
}

func byWeight(a, b telling) int {
	return cmp.Or(cmp.Compare(b.weight, a.weight), strings.Compare(a.phrase.Key, b.phrase.Key))
}

// gather finds the words that the best documents use most, and asks how common they are.
func (p *Plan) gather(ask func(*Phrase)) {
	e := p.evidence
	if !p.options.Feedback && !p.hasPin() || len(e.best) == 0 {
		return
	}
	places := map[string]int{}
	for doc, d := range e.best {
		for _, t := range d.Tokens {
			if t.Stop {
				continue
			}
			i, ok := places[t.Term]
			if !ok {
				i, places[t.Term] = len(p.telling), len(p.telling)
				p.telling = append(p.telling, telling{phrase: newPhrase(t.Folded, t.Term)})
			}
			w := &p.telling[i]
			if len(w.uses) == 0 || w.uses[len(w.uses)-1].doc != doc {
				w.uses = append(w.uses, use{doc: doc})
			}
			w.uses[len(w.uses)-1].amount++
		}
	}
	damping := e.damping()
	for i := range p.telling {
		w := &p.telling[i]
		for k, u := range w.uses {
			w.uses[k].amount = u.amount / (u.amount + 2*damping[u.doc])
			w.weight += w.uses[k].amount / float64(u.doc+2)
		}
	}
	slices.SortFunc(p.telling, byWeight)
	p.telling = p.telling[:min(len(p.telling), feedbackPool)]
	for _, w := range p.telling {
		ask(w.phrase)
	}
}

// damping returns BM25's term for the length of each of the best documents, among themselves.
func (e *evidence) damping() []float64 {
	average, damping := 0.0, make([]float64, len(e.best))
	for _, d := range e.best {
		average += float64(len(d.Tokens)) / float64(len(e.best))
	}
	for i, d := range e.best {
		damping[i] = K1 * (1 - B + B*float64(len(d.Tokens))/max(1, average))
	}
	return damping
}

// rescore scores the best documents again, by the query as it now stands.
func (p *Plan) rescore() []float64 {
	e := p.evidence
	scores, damping := make([]float64, len(e.best)), e.damping()
	for _, g := range p.build(p.budget).Groups {
		var counts [sampleSize]float64
		frequency := 0.0
		for _, c := range g.Choices {
			frequency = max(frequency, SharedFrequency(c.Weight, c.Frequency))
			for doc := range e.holding(c.Phrase).all {
				counts[doc] += c.Weight * e.count(doc, c.Phrase)
			}
		}
		for doc := range scores {
			scores[doc] += g.Weight * IDF(frequency, e.documents) * counts[doc] / (counts[doc] + damping[doc])
		}
	}
	return scores
}

// relevance says how far each of the best documents is taken to be relevant: by its
// score, now that synonyms count, and by its rank.
func (p *Plan) relevance() []float64 {
	scores := p.rescore()
	trust, best := make([]float64, len(scores)), slices.Max(scores)
	for doc, score := range scores {
		rank := 2.0
		for _, other := range scores {
			if other > score {
				rank++
			}
		}
		if score > 0 {
			trust[doc] = math.Exp(sharpness*(score/best-1)) / math.Sqrt(rank)
		}
	}
	return trust
}

// feedBack adds the most telling words. For a pin alone they only reorder the hits, towards the pinned sense.
func (p *Plan) feedBack() {
	if len(p.telling) == 0 {
		return
	}
	e, trust := p.evidence, p.relevance()
	for i := range p.telling {
		w := &p.telling[i]
		w.weight = 0
		for _, u := range w.uses {
			w.weight += trust[u.doc] * u.amount
		}
		// A word that hardly any document has can find no others.
		frequency := float64(e.frequencies[w.phrase.Key])
		w.weight *= IDF(frequency, e.documents) * frequency / (frequency + 2)
	}
	slices.SortFunc(p.telling, byWeight)
	words := p.telling[:min(len(p.telling), feedbackWords)]
	typed, total, role := 0.0, math.SmallestNonzeroFloat32, Boost
	for _, g := range p.groups {
		typed += g.Weight
	}
	for _, w := range words {
		total += w.weight
	}
	if p.options.Feedback {
		role = Should
	}
	for _, w := range words {
		weight := round(feedbackWeight * typed * w.weight / total)
		if g, ok := p.typed[w.phrase.Key]; ok {
			p.groups[g].Weight += weight / 2
		} else if weight >= minWeight {
			p.groups = append(p.groups, Group{Role: role, Weight: weight, Added: true, Choices: []Choice{{Phrase: w.phrase, Weight: 1}}})
			p.Expansion.Feedback = append(p.Expansion.Feedback, Alternative{Text: w.phrase.Text, Weight: weight})
		}
	}
}

// emphasise moves some weight to the typed words that the best documents agree on.
func (p *Plan) emphasise() {
	e := p.evidence
	if e == nil || len(e.best) == 0 || e.best[0].Score == 0 || len(p.groups) < 2 {
		return
	}
	var trust [sampleSize]float64
	for doc, d := range e.best {
		trust[doc] = math.Exp(4 * (d.Score/e.best[0].Score - 1))
	}
	// A word that the index lacks had no chance to show itself, so it keeps its weight.
	counts := func(g Group) bool { return g.Role != Not && e.frequencies[g.Choices[0].Key] > 0 }
	shares, before, total := make([]float64, len(p.groups)), 0.0, 0.0
	for g, group := range p.groups {
		if phrase := group.Choices[0].Phrase; counts(group) {
			for doc := range e.holding(phrase).all {
				n := e.count(doc, phrase)
				shares[g] += trust[doc] * n / (n + 2)
			}
			shares[g] *= IDF(float64(e.frequencies[phrase.Key]), e.documents)
			before, total = before+group.Weight, total+shares[g]
		}
	}
	for g, group := range p.groups {
		if total > 0 && counts(group) {
			p.groups[g].Weight = round((1-emphasis)*group.Weight + emphasis*before*shares[g]/total)
		}
	}
}

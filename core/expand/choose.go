package expand

import (
	"math"
	"slices"

	"github.com/polyseme/polyseme/core/lexicon"
)

// These were fitted on the Cranfield, CISI and MED collections.
const (
	contextWords = 3    // terms on each side that may point to a sense
	noEvidence   = 0.1  // what a sense's prior is multiplied by when nothing speaks for it
	clueWorth    = 0.5  // the evidence that a word of the query gives
	hintWorth    = 0.3  // the least that a word in the documents is worth as evidence
	rival        = 0.25 // the share of the best sense's weight that another needs to be used
	seenWeight   = 0.8  // the most that a word in the best documents counts for
	unseenWeight = 0.2  // the most that one which is not there counts for
	habitual     = 0.4  // the prior from which a sense is used on no evidence
	loyal        = 0.25 // the loyalty under which a word mostly means something else
)

// choose weighs a term's senses, marks those that are used, and adds their alternatives.
func (p *Plan) choose(t *term) {
	e := p.evidence
	t.missing = e != nil && e.documents > 0 && len(t.groups) == 1 && e.frequencies[t.Key] == 0 && p.groups[t.groups[0]].Choices[0].Key == t.Key
	switch {
	case t.profile == nil:
	case t.pinned:
		p.trust(t, Pinned, func(s Sense) bool { return s.Reason == Pinned })
	case p.options.Mode == AllSenses:
		p.trust(t, ByRequest, func(s Sense) bool { return s.Reason != Off })
	default:
		p.inflect(t)
		p.infer(t)
	}
}

// trust uses every synonym of the wanted senses, and no other sense.
func (p *Plan) trust(t *term, reason Reason, wanted func(Sense) bool) {
	for k := range t.senses {
		s := &t.senses[k]
		if s.Used, s.Weight = wanted(*s), 0; s.Used {
			s.Weight, s.Reason = 1, reason
		}
	}
	t.normalize()
	for i := range t.profile.synonyms {
		if c := &t.profile.synonyms[i]; t.senses[c.sense].Used {
			p.offer(t, c, synonymWeight, 0)
		}
	}
}

func (t *term) normalize() (best float64) {
	total := 0.0
	for _, s := range t.senses {
		total += s.Weight
	}
	for k := range t.senses {
		if total > 0 {
			t.senses[k].Weight /= total
		}
		best = max(best, t.senses[k].Weight)
	}
	return best
}

// infer chooses senses by the evidence of the query and the documents.
func (p *Plan) infer(t *term) {
	byQuery, byDocuments := p.clues(t), make([]float64, len(t.senses))
	beliefs := make([]float64, len(t.sightings))
	if len(t.sightings) > 0 {
		witnesses := p.witnesses(t)
		for i, s := range t.sightings {
			if _, typed := p.typed[s.Key]; !typed {
				beliefs[i] = p.evidence.belief(s, &witnesses)
			}
			if beliefs[i] > 0 {
				byDocuments[s.sense] = max(byDocuments[s.sense], beliefs[i]*max(hintWorth, worth(s.relation))*s.reliability())
			}
		}
	}
	for k := range t.senses {
		s := &t.senses[k]
		if s.Weight = math.Sqrt(s.Weight) * (noEvidence + byQuery[k] + byDocuments[k]); s.Reason == Off {
			s.Weight = 0
		}
	}
	best := t.normalize()
	for k := range t.senses {
		switch s := &t.senses[k]; {
		case s.Weight == 0 || s.Weight < rival*best:
		case byDocuments[k] > 0 && byDocuments[k] >= byQuery[k]:
			s.Used, s.Reason = true, ByDocuments
		case byQuery[k] > 0:
			s.Used, s.Reason = true, ByQuery
		case s.Weight == best && (t.missing || t.profile.senses[k].Weight >= habitual):
			s.Used, s.Reason = true, ByHabit
		}
	}
	for i, s := range t.sightings {
		if sense := t.senses[s.sense]; sense.Used && beliefs[i] > 0 {
			p.offer(t, s.candidate, seenWeight*beliefs[i]*worth(s.relation)*s.reliability()*math.Sqrt(sense.Weight), 0)
		}
	}
	// The likeliest sense also brings the synonyms that no document vouched for,
	// by how seldom they mean anything else. For a missing word they are all there is.
	for i := range t.profile.synonyms {
		c := &t.profile.synonyms[i]
		switch sense := t.senses[c.sense]; {
		case !sense.Used || !p.mayHave(c.Phrase):
		case t.missing:
			p.offer(t, c, c.reliability()*sense.Weight/best, 0)
		case sense.Weight == best && sense.Reason == ByQuery:
			p.offer(t, c, unseenWeight*c.reliability()*sense.Weight, 0)
		case sense.Weight == best && c.loyalty() >= loyal:
			p.offer(t, c, unseenWeight*c.loyalty()*c.fit*sense.Weight, 0)
		}
	}
}

// reliability says, from 0 to 1, how safely a word stands for its sense.
func (c *candidate) reliability() float64 { return c.fit * math.Sqrt(math.Sqrt(c.loyalty())) }

// clues says how strongly the nearby words of the query point to each sense:
// one of them describes the sense, or one of the sense's synonyms describes it.
func (p *Plan) clues(t *term) []float64 {
	if t.clues != nil {
		return t.clues
	}
	clues := make([]float64, len(t.senses))
	t.clues = clues
	for _, other := range p.terms[max(0, t.place-contextWords):min(len(p.terms), t.place+contextWords+1)] {
		if slices.ContainsFunc(other.groups, func(g int) bool { return slices.Contains(t.groups, g) }) {
			continue
		}
		senses := t.profile.describedBy(other.Phrase, other.hash)
		for _, k := range senses {
			clues[k] = max(clues[k], 2*clueWorth/float64(len(senses)))
		}
		if other.profile == nil {
			continue
		}
		for i := range t.profile.synonyms {
			if c := &t.profile.synonyms[i]; other.profile.describedBy(c.Phrase, c.hash) != nil {
				clues[c.sense] = max(clues[c.sense], clueWorth)
			}
		}
	}
	return clues
}

// mayHave reports whether a phrase is in the corpus, or there is no corpus to say.
func (p *Plan) mayHave(phrase *Phrase) bool {
	return p.evidence == nil || p.evidence.documents == 0 || p.evidence.frequencies[phrase.Key] > 0
}

// offer makes a candidate an alternative, and reports whether it is a new one.
// A word that was typed is never another's alternative, or it would count twice.
func (p *Plan) offer(t *term, c *candidate, weight float64, step int) bool {
	if _, typed := p.typed[c.Key]; typed || weight < minWeight || !p.mayHave(c.Phrase) {
		return false
	}
	a := Alternative{Text: c.Text, Weight: round(min(weight, synonymWeight)), Sense: t.senses[c.sense].ID, Step: step}
	if c.relation != lexicon.Synonym {
		a.Relation = c.relation.String()
	}
	return t.add(alternative{Alternative: a, phrase: c.Phrase})
}

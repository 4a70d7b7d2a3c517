package expand

import (
	"context"
	"math/bits"
	"slices"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/text"
)

const (
	// sampleSize is how many of the best documents are the evidence. A docSet has room for 32.
	sampleSize = 20
	// halfBelief is the lift at which a word is half believed.
	halfBelief = 0.2
	// maxSampleTokens is how much of each of the best documents is read.
	maxSampleTokens = 5000
	// maxQuestions bounds the thesaurus's words whose frequency is asked on the chance that they are needed.
	maxQuestions = 1000
)

// A docSet holds documents of the sample, the best in the lowest bit.
type docSet uint32

func (s docSet) len() int { return bits.OnesCount32(uint32(s)) }

func (s docSet) all(yield func(int) bool) {
	for s != 0 && yield(bits.TrailingZeros32(uint32(s))) {
		s &= s - 1
	}
}

// evidence is what the corpus said about one query.
type evidence struct {
	best        []Document
	total       int
	holders     []holder
	frequencies map[string]int // by key, for the phrases that were asked about
	documents   int
}

// consult asks the corpus its two questions: which documents are best for the
// typed words, and how common the words are that might be added.
func (p *Plan) consult(ctx context.Context, corpus Corpus) (err error) {
	e := &evidence{frequencies: make(map[string]int, 8*len(p.terms))}
	p.evidence = e
	if len(p.terms) > 0 && (p.options.Feedback || p.usesThesaurus() && p.options.Mode != AllSenses || p.hasPin()) {
		n := sampleSize
		if !p.options.Feedback {
			n /= 2 // which chooses senses as well, and is mostly the page that is shown
		}
		if e.best, e.total, err = corpus.Best(ctx, p.probe(), n); err != nil {
			return err
		}
	}
	e.index()
	var questions []*Phrase
	ask := func(phrase *Phrase) {
		if _, ok := e.frequencies[phrase.Key]; !ok {
			e.frequencies[phrase.Key], questions = 0, append(questions, phrase)
		}
	}
	for _, g := range p.groups {
		ask(g.Choices[0].Phrase)
	}
	few := p.wantsWidening()
	for _, t := range p.terms {
		for _, a := range t.alternatives {
			ask(a.phrase)
		}
		p.survey(t, few, len(questions) < maxQuestions, ask)
	}
	p.gather(ask)
	frequencies, documents, err := corpus.Frequencies(ctx, questions)
	if err != nil {
		return err
	}
	for i, phrase := range questions {
		e.frequencies[phrase.Key] = frequencies[i]
	}
	e.documents = documents
	return nil
}

// probe is the query whose best documents are the evidence: the typed words,
// none of them required unless quoted, with what the rules and pins give.
func (p *Plan) probe() *Query {
	for _, t := range p.terms {
		if t.pinned {
			p.choose(t)
		}
	}
	q := p.build(p.budget)
	for i := range q.Groups {
		if g := &q.Groups[i]; g.Role == Must && len(g.Choices[0].Terms) == 1 {
			g.Role = Should
		}
	}
	return q
}

// survey notes which of the best documents have each of a term's candidates,
// and asks about those that could become alternatives.
func (p *Plan) survey(t *term, few, room bool, ask func(*Phrase)) {
	if t.profile == nil {
		return
	}
	for _, form := range t.profile.forms() {
		ask(form)
	}
	unseen := len(t.Terms) == 1 && p.evidence.holding(t.Phrase) == 0
	clues := p.clues(t)
	for i := range t.profile.nearest {
		c := &t.profile.nearest[i]
		synonym := c.relation == lexicon.Synonym
		docs := p.evidence.holder(c.hash).docs
		if docs != 0 {
			docs = p.evidence.holding(c.Phrase)
		}
		if docs != 0 {
			t.sightings = append(t.sightings, sighting{candidate: c, docs: docs})
			ask(c.Phrase)
		} else if synonym && (p.options.Mode == AllSenses || c.sense == t.profile.usual || clues[c.sense] > 0 || t.pinned) || room && worth(c.relation) > 0 && (few || unseen && synonym) {
			ask(c.Phrase)
		}
	}
	if few && room {
		for _, c := range t.profile.candidates[len(t.profile.nearest):] {
			ask(c.Phrase)
		}
	}
}

// A sighting is a candidate that is in some of the best documents.
type sighting struct {
	*candidate
	docs docSet
}

// A holder is a slot in an open hash table of the sample's terms.
type holder struct {
	hash uint64
	docs docSet
}

func (e *evidence) index() {
	tokens := 0
	for i := range e.best {
		d := &e.best[i]
		d.Tokens = d.Tokens[:min(len(d.Tokens), maxSampleTokens)]
		tokens += len(d.Tokens)
	}
	e.holders = make([]holder, 1<<bits.Len(uint(2*tokens))) // a token has at most two terms, so it is never full
	for i, d := range e.best {
		for _, t := range d.Tokens {
			h := e.holder(t.Hash)
			if h.hash, h.docs = t.Hash, h.docs|1<<i; t.Acronym != "" {
				h = e.holder(text.Hash(t.Acronym))
				h.hash, h.docs = text.Hash(t.Acronym), h.docs|1<<i
			}
		}
	}
}

// holder returns a term's slot, or the empty one that it would take.
func (e *evidence) holder(hash uint64) *holder {
	for i := hash ^ hash>>32; ; i++ {
		if h := &e.holders[i&uint64(len(e.holders)-1)]; h.hash == hash || h.docs == 0 {
			return h
		}
	}
}

// holding returns the best documents that have a phrase.
func (e *evidence) holding(phrase *Phrase) docSet {
	docs := e.holder(phrase.hash).docs
	if len(phrase.Terms) == 1 {
		return docs
	}
	for _, term := range phrase.Terms {
		docs &= e.holder(text.Hash(term)).docs
	}
	for i := range docs.all {
		if e.count(i, phrase) == 0 {
			docs &^= 1 << i
		}
	}
	return docs
}

// count returns how often one of the best documents has a phrase.
func (e *evidence) count(doc int, phrase *Phrase) (n float64) {
	tokens, first := e.best[doc].Tokens, text.Hash(phrase.Terms[0])
	for i, t := range tokens {
		if (t.Hash == first || t.Acronym != "") && phrase.Starts(tokens[i:]) {
			n++
		}
	}
	return n
}

// witnesses weighs the best documents as evidence about one term: by rank, and
// only if they have another of the typed words. A document that says just
// "plane" has nothing to tell about "plane crash".
func (p *Plan) witnesses(t *term) (weights [sampleSize]float64) {
	e, others := p.evidence, docSet(0)
	alone := true
	for g, group := range p.groups {
		if group.Role != Not && !slices.Contains(t.groups, g) {
			others, alone = others|e.holding(group.Choices[0].Phrase), false
		}
	}
	sum := 0.0
	for i := range e.best {
		if sum += 1 / float64(i+2); alone || others&(1<<i) != 0 {
			weights[i] = 1 / float64(i+2)
		}
	}
	for i := range e.best {
		weights[i] /= sum
	}
	return weights
}

// belief says, from 0 to 1, how much more often the witnesses have a word than documents at large do.
func (e *evidence) belief(s sighting, witnesses *[sampleSize]float64) float64 {
	share := 0.0
	for i := range s.docs.all {
		share += witnesses[i]
	}
	frequency := float64(e.frequencies[s.Key])
	lift := max(0, share-frequency/float64(max(1, e.documents))) * IDF(frequency, e.documents)
	return lift / (lift + halfBelief)
}

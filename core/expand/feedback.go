package expand

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strings"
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
				p.telling = append(p.telling, telling{phrase: &Phrase{t.Folded, []string{t.Term}, t.Term}})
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
			w.uses[k].amount = u.amount / (u.amount + damping[u.doc]*(1+P["fbk"]))
			w.weight += w.uses[k].amount / float64(u.doc+2)
		}
	}
	slices.SortFunc(p.telling, byWeight)
	p.telling = p.telling[:min(len(p.telling), int(P["pool"]))]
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

// count returns how often one of the best documents has a phrase.
func (e *evidence) count(doc int, phrase *Phrase) (n float64) {
	for tokens := e.best[doc].Tokens; len(tokens) > 0; tokens = tokens[1:] {
		if phrase.Starts(tokens) {
			n++
		}
	}
	return n
}

// rescore scores the best documents again, by the query as it now stands.
func (p *Plan) rescore() []float64 {
	e := p.evidence
	scores, damping := make([]float64, len(e.best)), e.damping()
	for _, g := range p.build(p.budget).Groups {
		var counts [64]float64
		frequency := 0.0
		for _, c := range g.Choices {
			frequency = max(frequency, SharedFrequency(c.Weight, c.Frequency))
			for rest := e.holding(c.Phrase); rest != 0; rest &= rest - 1 {
				doc := bits.TrailingZeros64(uint64(rest))
				counts[doc] += c.Weight * e.count(doc, c.Phrase)
			}
		}
		for doc := range scores {
			scores[doc] += g.Weight * IDF(frequency, e.documents) * counts[doc] / (counts[doc] + damping[doc])
		}
	}
	return scores
}

// feedBack adds the most telling words, which together weigh about as much as
// the typed ones. For a pin they only reorder the hits, towards the pinned sense.
func (p *Plan) feedBack() {
	if len(p.telling) == 0 {
		return
	}
	e, trust := p.evidence, p.rescore()
	best := slices.Max(trust)
	if best == 0 {
		return
	}
	for doc, score := range trust {
		trust[doc] = math.Exp(P["fbsharp"] * (score/best - 1))
	}
	if P["central"] > 0 {
		n := len(trust)
		dots := make([]float64, n*n)
		for _, w := range p.telling {
			idf := IDF(float64(e.frequencies[w.phrase.Key]), e.documents)
			for _, a := range w.uses {
				for _, b := range w.uses {
					dots[a.doc*n+b.doc] += idf * idf * a.amount * b.amount
				}
			}
		}
		next := make([]float64, n)
		for a := range n {
			for b := range n {
				if a != b {
					next[a] += trust[b] * dots[a*n+b] / math.Sqrt(dots[a*n+a]*dots[b*n+b]+1e-9)
				}
			}
		}
		for a := range n {
			trust[a] *= math.Pow(next[a]+1e-6, P["central"])
		}
	}
	order := slices.Clone(trust)
	slices.Sort(order)
	for doc, t := range trust {
		i, _ := slices.BinarySearch(order, t)
		if trust[doc] /= math.Pow(float64(len(order)-i+1), P["fbrank"]); len(order)-i > int(P["fbdocs"]) {
			trust[doc] = 0
		}
	}
	for i := range p.telling {
		w := &p.telling[i]
		w.weight = 0
		for _, u := range w.uses {
			w.weight += trust[u.doc] * u.amount
		}
		f := float64(e.frequencies[w.phrase.Key])
		w.weight *= math.Pow(IDF(f, e.documents), 1+P["fbidf"]) * f / (f + P["fbrare"])
	}
	slices.SortFunc(p.telling, byWeight)
	words := p.telling[:min(len(p.telling), int(P["fbterms"]))]
	typed, total := 0.0, 0.0
	for _, g := range p.groups {
		typed += g.Weight
	}
	for _, t := range words {
		total += t.weight
	}
	for _, t := range words {
		weight := round(P["fbmix"] * typed * t.weight / total)
		if g, ok := p.typed[t.phrase.Key]; ok {
			p.groups[g].Weight += weight * P["fbown"]
		} else if weight >= minWeight {
			group := Group{Role: Boost, Weight: weight, Added: true, Choices: []Choice{{Phrase: t.phrase, Weight: 1}}}
			if p.options.Feedback {
				group.Role = Should
			}
			p.groups = append(p.groups, group)
			p.Expansion.Feedback = append(p.Expansion.Feedback, Alternative{Text: t.phrase.Text, Weight: weight})
		}
	}
}

// emphasise shifts weight towards the typed words that the best documents agree on.
func (p *Plan) emphasise() {
	e := p.evidence
	if e == nil || len(e.best) == 0 || P["emph"] == 0 {
		return
	}
	shares, before, total := make([]float64, len(p.groups)), 0.0, 0.0
	for g, group := range p.groups {
		if group.Role == Not || group.Role == Boost {
			continue
		}
		phrase := group.Choices[0].Phrase
		for rest := e.holding(phrase); rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(uint64(rest))
			n := 0.0
			for _, t := range e.best[i].Tokens {
				if t.Term == phrase.Key {
					n++
				}
			}
			if P["etf"] > 0 {
				n = n / (n + P["etf"])
			} else {
				n = 1
			}
			shares[g] += n * math.Exp(P["esharp"]*(e.best[i].Score/e.best[0].Score-1))
		}
		shares[g] *= math.Pow(IDF(float64(e.frequencies[phrase.Key]), e.documents), P["eidf"])
		before, total = before+group.Weight, total+shares[g]
	}
	for g := range p.groups {
		if group := &p.groups[g]; total > 0 && group.Role != Not && group.Role != Boost {
			group.Weight = (1-P["emph"])*group.Weight + P["emph"]*before*shares[g]/total
		}
	}
}

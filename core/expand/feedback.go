package expand

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/text"
)

// feedbackPool is how many words of the best documents are weighed for rarity.
const feedbackPool = 150

// A telling word is one that the best documents use.
type telling struct {
	word   *text.Word
	phrase *Phrase
	weight float64
}

func byWeight(a, b telling) int {
	return cmp.Or(cmp.Compare(b.weight, a.weight), strings.Compare(a.word.Term, b.word.Term))
}

// gather finds the words that the best documents use most, and asks how common they are.
func (p *Plan) gather(ask func(*Phrase)) {
	best := p.evidence.best
	if !p.options.Feedback && !p.hasPin() && P["emph"] == 0 || len(best) == 0 {
		return
	}
	best = best[:min(len(best), int(P["fbdocs"]))]
	average := 0.0
	for _, d := range best {
		average += float64(len(d.Tokens)) / float64(len(best))
	}
	places := map[string]int{}
	for _, d := range best {
		trust := math.Exp(P["fbsharp"] * (d.Score/best[0].Score - 1))
		saturation := K1 * (1 - B + B*float64(len(d.Tokens))/average) * (1 + P["fbk"])
		counts := map[int]float64{}
		for _, t := range d.Tokens {
			if t.Stop {
				continue
			}
			i, ok := places[t.Term]
			if !ok {
				i, places[t.Term] = len(p.telling), len(p.telling)
				p.telling = append(p.telling, telling{word: t.Word})
			}
			counts[i]++
		}
		for i, n := range counts {
			p.telling[i].weight += trust * n / (n + saturation)
		}
	}
	slices.SortFunc(p.telling, byWeight)
	p.telling = p.telling[:min(len(p.telling), feedbackPool)]
	for i := range p.telling {
		t := &p.telling[i]
		t.phrase = &Phrase{t.word.Folded, []string{t.word.Term}, t.word.Term}
		ask(t.phrase)
	}
}

// feedBack adds the most telling words, which together weigh about as much as
// the typed ones. For a pin they only reorder the hits, towards the pinned sense.
func (p *Plan) feedBack() {
	if len(p.telling) == 0 {
		return
	}
	e := p.evidence
	for i := range p.telling {
		t := &p.telling[i]
		t.weight *= math.Pow(IDF(float64(e.frequencies[t.phrase.Key]), e.documents), 1+P["fbidf"])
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
		if !p.options.Feedback && !p.hasPin() {
			if g, ok := p.typed[t.phrase.Key]; ok {
				p.groups[g].Weight += weight * P["emph"]
			}
			continue
		}
		if g, ok := p.typed[t.phrase.Key]; ok {
			p.groups[g].Weight += weight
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

package theme

import (
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

// How far a sense reaches, beside 1 for the sense itself.
const (
	linkWeight    = 0.8 // to the stems of synonyms and derived words
	broaderWeight = 0.7 // for each step up
	broaderSteps  = 2
	maxLinks      = 50 // of one kind, in one sense

	verbChance   = 0.4 // answers name things: "pay" is seldom to pay attention
	likelyChance = 0.5 // senses less likely than this, beside the likeliest, are left out
)

// A thesaurus says what terms mean. Without a lexicon it says nothing.
type thesaurus struct {
	lex        *lexicon.Lexicon
	rejects    func(head, word lexicon.Word) bool // a person's corrections; may be nil
	vocabulary *vocabulary
	meanings   map[lexicon.MeaningID]*meaning
	stems      map[lexicon.Word]string
}

// A meaning is a sense of the lexicon, decoded, and its feature.
type meaning struct {
	lexicon.Meaning
	feature int32
}

func newThesaurus(s *sense.Splitter, v *vocabulary) thesaurus {
	th := thesaurus{vocabulary: v, meanings: map[lexicon.MeaningID]*meaning{}, stems: map[lexicon.Word]string{}}
	if s != nil {
		th.lex, th.rejects = s.Lexicon(), s.Rejects
	}
	return th
}

// forms returns the entries that a spelling may stand for.
func (th *thesaurus) forms(spelling string) []lexicon.Form {
	if th.lex == nil {
		return nil
	}
	forms := th.lex.Forms(spelling)
	// Most thesauri list no inflections, and in many languages these are plurals.
	for _, ending := range []string{"s", "es"} {
		if base, ok := strings.CutSuffix(spelling, ending); ok && len(forms) == 0 && len(base) > 2 {
			forms = th.lex.Forms(base)
		}
	}
	return forms
}

func (th *thesaurus) meaning(id lexicon.MeaningID) *meaning {
	s := th.meanings[id]
	if s == nil {
		s = &meaning{th.lex.Meaning(id), th.vocabulary.newFeature()}
		th.meanings[id] = s
	}
	return s
}

// stem returns the stem of a word of the lexicon, or the stems of a phrase as a pair term has them.
func (th *thesaurus) stem(w lexicon.Word, spelling string) string {
	stem, ok := th.stems[w]
	if !ok {
		var stems []string
		for _, t := range th.vocabulary.analyzer.Tokens(spelling) {
			stems = append(stems, t.Term)
		}
		stem = strings.Join(stems, " ")
		th.stems[w] = stem
	}
	return stem
}

// A reading is a sense that a term may have.
type reading struct {
	*meaning
	head   lexicon.Word
	chance float32
}

// readings returns the likely senses of a term, with chances relative to the
// likeliest. It notes the term's antonyms in every sense.
func (th *thesaurus) readings(t *term) []reading {
	var readings []reading
	var top float32
	for _, form := range th.forms(t.text) {
		rank := map[lexicon.POS]float32{}
		for _, m := range th.lex.Meanings(form.Word) {
			if !m.POS.Allows(form.POS) {
				continue
			}
			for _, opposite := range th.lex.Linked(form.Word, &m, lexicon.Antonym) {
				t.antonyms = append(t.antonyms, th.stem(opposite.Word, opposite.Text))
			}
			if th.meanings[m.ID] == nil {
				th.meanings[m.ID] = &meaning{m, th.vocabulary.newFeature()}
			}
			rank[m.POS]++
			chance := sqrt(float32(m.Head(form.Word).Count) + 1/rank[m.POS])
			if m.POS == lexicon.Verb {
				chance *= verbChance
			}
			readings, top = append(readings, reading{th.meanings[m.ID], form.Word, chance}), max(top, chance)
		}
	}
	for i := range readings {
		readings[i].chance /= top
		if readings[i].chance == 1 && !readings[i].POS.Allows(lexicon.Noun) {
			t.notNoun = true
		}
	}
	return slices.DeleteFunc(readings, func(r reading) bool { return r.chance < likelyChance })
}

// describe adds to features what the thesaurus knows about a term.
func (th *thesaurus) describe(t *term, features vector) vector {
	readings := th.readings(t)
	var total float32
	for _, r := range readings {
		total += r.chance * r.chance
	}
	for _, r := range readings {
		weight := r.chance / sqrt(sqrt(total))
		if len(r.Heads) > 1 || len(r.Pointers) > 0 { // else no other word has the sense
			features = features.raise(r.feature, weight)
		}
		for _, relation := range []lexicon.Relation{lexicon.Synonym, lexicon.Derived, lexicon.Pertains} {
			linked := th.lex.Linked(r.head, &r.Meaning, relation)
			each := weight * linkWeight / sqrt(sqrt(float32(len(linked))))
			for _, l := range linked[:min(len(linked), maxLinks)] {
				stem := th.stem(l.Word, l.Text)
				if slices.Contains(t.antonyms, stem) || th.rejects != nil && th.rejects(r.head, l.Word) {
					continue
				}
				features = features.raise(th.vocabulary.feature(stemFeature, stem), each)
				if other, ok := th.vocabulary.byStem[stem]; ok && relation == lexicon.Synonym {
					t.synonyms = t.synonyms.raise(other, r.chance)
				}
			}
		}
		features = th.addBroader(features, r.meaning, weight, broaderSteps)
	}
	return features
}

// addBroader adds the senses above s: its kinds, its topic and, for a lesser adjective, the one that it is like.
func (th *thesaurus) addBroader(features vector, s *meaning, weight float32, depth int) vector {
	if depth == 0 {
		return features
	}
	weight *= broaderWeight
	for _, p := range s.Pointers {
		switch {
		case p.Relation == lexicon.Broader || p.Relation == lexicon.InstanceOf:
			features = th.addBroader(features.raise(th.meaning(p.To).feature, weight), th.meaning(p.To), weight, depth-1)
		case p.Relation == lexicon.Topic || p.Relation == lexicon.Similar && len(s.Pointers) <= 2:
			features = features.raise(th.meaning(p.To).feature, weight)
		}
	}
	return features
}

// synonymy is 1 for terms that list each other in their likeliest senses, and 0 unless both list the other.
func (v *vocabulary) synonymy(a, b int32) float32 {
	return sqrt(v.terms[a].synonyms.get(b) * v.terms[b].synonyms.get(a))
}

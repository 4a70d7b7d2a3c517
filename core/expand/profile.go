package expand

import (
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/text"
)

// A profile is what the thesaurus says of a typed word, as one language analyses it.
type profile struct {
	senses     []Sense // weighted by how usual they are
	candidates []candidate
	// synonyms and nearest are prefixes of candidates. Nearest leaves out the
	// narrower words, which are most of them, and which only widening uses.
	synonyms, nearest []candidate
	usual             int // the commonest sense
	// near has the hash of each word that describes a sense, with those senses.
	near map[uint64][]int
	// sieve has a bit for each key of near. Most look-ups fail, and it tells so at a fraction of the cost.
	sieve [32]uint64
	// forms are the noun in another number, where that has another stem. Only a search of documents needs them.
	forms func() []*Phrase
	// ladder is the word's dendrogram, which only widening needs.
	ladder func() sense.Tree
}

// A candidate is a word that a sense may bring, or that only hints at the sense.
type candidate struct {
	*Phrase
	hash     uint64 // the phrase's, at hand
	sense    int
	relation lexicon.Relation
	fit      float64
	// loyalty is the chance that the word, met in a document, has this sense.
	// It means reading the word's own entry, so it waits until it is needed.
	loyalty func() float64
}

// worth returns what a relation is worth as an alternative. One worth nothing is only a hint.
func worth(r lexicon.Relation) float64 {
	switch r {
	case lexicon.Synonym:
		return 1
	case lexicon.Derived, lexicon.Pertains:
		return 0.7
	case lexicon.Similar, lexicon.Narrower:
		return 0.5
	}
	return 0
}

var relatives = []lexicon.Relation{
	lexicon.Derived, lexicon.Pertains, lexicon.Similar, lexicon.Narrower, lexicon.Broader, lexicon.InstanceOf, lexicon.Topic,
}

type profileKey struct {
	analyzer *text.Analyzer
	typed    string
}

// profile returns nil for a word that the thesaurus lacks, or cannot split.
func (e *Expander) profile(a *text.Analyzer, typed string) *profile {
	p, ok := e.profiles.Get(profileKey{a, typed})
	if !ok {
		typed = strings.Clone(typed) // or the cache would hold the whole query
		p = e.lookUp(a, typed)
		e.profiles.Put(profileKey{a, typed}, p)
	}
	return p
}

func (e *Expander) lookUp(a *text.Analyzer, word string) *profile {
	entry, err := e.splitter.Split(word, sense.Options{Exact: true})
	if tokens := a.Tokens(word); err != nil && len(tokens) == 1 {
		word = e.entryFor(a, tokens[0].Word)
		entry, err = e.splitter.Split(word, sense.Options{Exact: true})
	}
	if err != nil || len(entry.Senses) == 0 {
		return nil
	}
	p := newProfile(e.splitter, a, entry)
	p.forms = sync.OnceValue(func() []*Phrase { return otherNumbers(e.splitter, a, word) })
	p.ladder = sync.OnceValue(func() sense.Tree { return ladder(e.splitter, word) })
	return p
}

// entryFor returns the word without its article or possessive ending. If the
// thesaurus lacks that too, and has no rules for the language's inflections, it returns the nearest entry with that stem.
func (e *Expander) entryFor(a *text.Analyzer, w *text.Word) string {
	const tries = 10
	lex := e.splitter.Lexicon()
	if _, known := lex.Find(w.Folded); known || lex.Language() == "en" {
		return w.Folded
	}
	for _, near := range lex.Near(w.Folded, tries) {
		if a.Word(lex.Text(near)).Term == w.Term {
			return lex.Text(near)
		}
	}
	return w.Folded
}

// profileBudget is the memory, in bytes, for the words that an expander remembers.
const profileBudget = 128 << 20

// size estimates a profile's memory in bytes.
func (p *profile) size() int {
	if p == nil {
		return 0
	}
	return 400*len(p.candidates) + 100*len(p.near) + 200*len(p.senses)
}

func newProfile(splitter *sense.Splitter, a *text.Analyzer, entry sense.Entry) *profile {
	lex := splitter.Lexicon()
	p := &profile{near: map[uint64][]int{}}
	barred := barred(lex, a, entry)
	total, own := 0.0, entry.Senses[0].Base == ""
	for k, s := range entry.Senses {
		// Senses come commonest first, which is all there is to go by without counts.
		usual := float64(s.Count) + 1/float64(k+1)
		if own && s.Base != "" {
			usual /= 2 // "stamina" is seldom the plural of stamen
		}
		total += usual
		p.senses = append(p.senses, Sense{ID: s.ID, Label: s.Label, POS: s.POS, Base: s.Base, Weight: usual})

		have := map[string]bool{}
		add := func(t lexicon.Term, fit float64) {
			tokens := a.Tokens(t.Text)
			phrase := phraseOf(t.Text, tokens, isAcronym)
			if phrase == nil || barred[phrase.Key] || have[phrase.Key] {
				return
			}
			have[phrase.Key] = true
			p.describe(k, tokens)
			if len(tokens) > 1 && t.Relation == lexicon.Synonym || len(tokens) == 1 && (!tokens[0].Stop || tokens[0].Capitals) {
				loyalty := sync.OnceValue(func() float64 { return loyalty(lex, t, s.Meanings) })
				p.candidates = append(p.candidates, candidate{phrase, phrase.hash, k, t.Relation, fit, loyalty})
			}
		}
		for _, m := range s.Members {
			add(m.Term, float64(m.Fit))
		}
		for _, id := range s.Meanings {
			meaning := lex.Meaning(id)
			for _, r := range relatives {
				for _, t := range lex.Linked(s.Head, &meaning, r) {
					if splitter.Rejects == nil || !splitter.Rejects(s.Head, t.Word) {
						add(t, 1)
					}
				}
			}
		}
		p.describe(k, a.Tokens(s.Definition))
	}
	p.arrange()
	for k := range p.senses {
		if p.senses[k].Weight /= total; p.senses[k].Weight > p.senses[p.usual].Weight {
			p.usual = k
		}
	}
	return p
}

func (p *profile) arrange() {
	var tiers [3][]candidate
	for _, c := range p.candidates {
		tier := 1
		switch c.relation {
		case lexicon.Synonym:
			tier = 0
		case lexicon.Narrower:
			tier = 2
		}
		tiers[tier] = append(tiers[tier], c)
	}
	p.candidates = slices.Concat(tiers[:]...)
	p.synonyms, p.nearest = p.candidates[:len(tiers[0])], p.candidates[:len(tiers[0])+len(tiers[1])]
}

// barred returns the keys that may never be alternatives: the word itself, and its opposites in any sense.
func barred(lex *lexicon.Lexicon, a *text.Analyzer, entry sense.Entry) map[string]bool {
	keys := map[string]bool{}
	bar := func(s string) {
		if phrase := NewPhrase(a, s); phrase != nil {
			keys[phrase.Key] = true
		}
	}
	bar(text.Fold(entry.Word))
	for _, form := range lex.Forms(entry.Word) {
		for _, m := range lex.Meanings(form.Word) {
			for _, t := range lex.Linked(form.Word, &m, lexicon.Antonym) {
				bar(t.Text)
			}
		}
	}
	return keys
}

func (p *profile) describe(sense int, tokens []text.Token) {
	for _, t := range tokens {
		if senses := p.near[t.Hash]; !t.Stop && !slices.Contains(senses, sense) {
			p.near[t.Hash] = append(senses, sense)
			p.sieve[t.Hash>>6%32] |= 1 << (t.Hash % 64)
		}
	}
}

// describedBy returns the senses that a single word describes.
func (p *profile) describedBy(word *Phrase, hash uint64) []int {
	if p.sieve[hash>>6%32]&(1<<(hash%64)) == 0 || len(word.Terms) > 1 {
		return nil
	}
	return p.near[hash]
}

// loyalty estimates how often a word means what it does in the given meanings.
func loyalty(lex *lexicon.Lexicon, t lexicon.Term, meanings []lexicon.MeaningID) float64 {
	own := lex.Meanings(t.Word)
	here, all := 0.0, 0.0
	for _, m := range own {
		uses := float64(m.Head(t.Word).Count) + 0.5
		if m.Flat { // a long list is the only sign of many senses
			uses = math.Sqrt(float64(len(m.Terms))) / 2
		}
		if all += uses; slices.Contains(meanings, m.ID) {
			here += uses
		}
	}
	if here == 0 { // it is linked from outside, so take its average sense
		return 1 / max(1, float64(len(own)), min(all, 2*float64(len(own))))
	}
	return here / all
}

package export

import (
	"context"
	"iter"
	"math"
	"slices"

	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/text"
)

// A Collection is the documents that rules are meant for.
type Collection interface {
	// Frequencies returns how many documents have each phrase, and how many there are in all.
	Frequencies(ctx context.Context, phrases []*expand.Phrase) (frequencies []int, documents int, err error)
	// Together returns how many documents have both phrases.
	Together(ctx context.Context, a, b *expand.Phrase) (int, error)
}

// An engine gives a synonym the weight of the typed word, so these are strict.
const (
	tieWeight = 60
	minTie    = 0.05 // between a word that the collection has and its synonym
	minChance = 0.25 // that both words mean the sense
)

// RulesInUse is like [Rules], but keeps the senses that a collection uses, and of
// those the synonyms that it holds and mostly uses in that sense. The analyser is the collection's.
//
// A word's senses start from how common they are. Each gains from how much more
// often than by chance the word shares a document with the sense's other words.
func RulesInUse(ctx context.Context, entries iter.Seq[sense.Entry], l *lexicon.Lexicon, a *text.Analyzer, c Collection) ([]Rule, error) {
	u := usage{
		collection: c, phrases: make([]*expand.Phrase, l.Len()), stems: make([]lexicon.Word, l.Len()),
		frequencies: make([]float64, l.Len()), uses: make([][]use, l.Len()), ties: map[[2]lexicon.Word]float64{},
	}
	if err := u.count(ctx, l, a); err != nil {
		return nil, err
	}
	var heads []lexicon.Word
	for e := range entries {
		if slices.ContainsFunc(e.Senses, u.touches) {
			heads = append(heads, e.Senses[0].Head)
			if err := u.weigh(ctx, e.Senses); err != nil {
				return nil, err
			}
		}
	}
	var rules []Rule
	for _, head := range heads {
		var synonyms []string
		for _, s := range u.uses[head] {
			for _, w := range s.synonyms {
				if u.fits(head, s.share, w) {
					synonyms = append(synonyms, l.Text(w))
				}
			}
		}
		rules = appendRule(rules, l.Text(head), synonyms)
	}
	return rules, nil
}

// usage is what is known of a collection. Its slices are by word.
type usage struct {
	collection  Collection
	documents   float64
	phrases     []*expand.Phrase // nil for what an engine cannot tell from other words
	stems       []lexicon.Word   // the first word that an engine takes for the same
	frequencies []float64
	uses        [][]use
	ties        map[[2]lexicon.Word]float64
}

// A use is what is kept of a sense, since all are in memory at once.
type use struct {
	share    float64 // of its head's uses
	synonyms []lexicon.Word
}

func (u *usage) count(ctx context.Context, l *lexicon.Lexicon, a *text.Analyzer) error {
	var words []lexicon.Word
	var phrases []*expand.Phrase
	first := map[string]lexicon.Word{}
	for w, s := range l.Words(0) {
		// To an engine, "give up" may be just "give", and "IN" is "in".
		tokens := a.Tokens(text.Fold(s))
		if n := len(tokens); n > 0 && n <= expand.MaxRuleWords && !tokens[0].Stop && !tokens[n-1].Stop {
			p := expand.NewPhrase(a, text.Fold(s))
			if _, ok := first[p.Key]; !ok {
				first[p.Key] = w
			}
			u.phrases[w], u.stems[w] = p, first[p.Key]
			words, phrases = append(words, w), append(phrases, p)
		}
	}
	frequencies, documents, err := u.collection.Frequencies(ctx, phrases)
	for i, n := range frequencies {
		u.frequencies[words[i]] = float64(n)
	}
	u.documents = float64(documents)
	return err
}

// touches reports whether the collection has a sense's head, or any of its words.
func (u *usage) touches(s sense.Sense) bool {
	return u.frequencies[s.Head] > 0 || slices.ContainsFunc(s.Members, func(m sense.Member) bool { return u.frequencies[m.Word] > 0 })
}

func (u *usage) weigh(ctx context.Context, senses []sense.Sense) error {
	head, uses, total := senses[0].Head, make([]use, len(senses)), 0.0
	for i, s := range senses {
		strongest := 0.0
		for _, m := range s.Members {
			tie, err := u.tie(ctx, head, m.Word)
			if err != nil {
				return err
			}
			if strongest = max(strongest, tie); m.Relation == lexicon.Synonym {
				uses[i].synonyms = append(uses[i].synonyms, m.Word)
			}
		}
		uses[i].share = math.Sqrt(float64(s.Count)+1/float64(i+1)) * (1 + tieWeight*strongest)
		total += uses[i].share
	}
	for i := range uses {
		uses[i].share /= total
	}
	u.uses[head] = uses
	return nil
}

// tie is the cosine between two words' documents, less what chance would give.
func (u *usage) tie(ctx context.Context, a, b lexicon.Word) (float64, error) {
	x, y := u.phrases[a], u.phrases[b]
	// A phrase is always found with its own words.
	if u.frequencies[a]*u.frequencies[b] == 0 || slices.ContainsFunc(x.Terms, func(t string) bool { return slices.Contains(y.Terms, t) }) {
		return 0, nil
	}
	key := u.pair(a, b)
	if _, known := u.ties[key]; !known {
		n, err := u.collection.Together(ctx, x, y)
		if err != nil {
			return 0, err
		}
		product := u.frequencies[a] * u.frequencies[b]
		expected := product / u.documents
		u.ties[key] = max(0, float64(n)-expected-math.Sqrt(expected)) / math.Sqrt(product)
	}
	return u.ties[key], nil
}

// fits reports whether a synonym, in a sense with the given share, is worth a search whenever the head is typed.
func (u *usage) fits(head lexicon.Word, share float64, synonym lexicon.Word) bool {
	if u.phrases[head] == nil || u.frequencies[synonym] == 0 || u.stems[head] == u.stems[synonym] {
		return false
	}
	back := 0.5 // for a word with no entry, or one that does not list the head
	if k := slices.IndexFunc(u.uses[synonym], func(s use) bool { return slices.Contains(s.synonyms, head) }); k >= 0 {
		back = u.uses[synonym][k].share
	}
	tied := u.frequencies[head] == 0 || u.ties[u.pair(head, synonym)] >= minTie
	return tied && share*back >= minChance
}

func (u *usage) pair(a, b lexicon.Word) [2]lexicon.Word {
	return [2]lexicon.Word{min(u.stems[a], u.stems[b]), max(u.stems[a], u.stems[b])}
}

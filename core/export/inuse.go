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

// InUse narrows entries to the senses that a collection uses, and those to the
// synonyms that it holds and mostly uses in that sense. The analyser is the collection's.
//
// A word's senses start from how common they are. Each gains from how much more
// often than by chance the word shares a document with the sense's other words.
func InUse(ctx context.Context, all iter.Seq[sense.Entry], l *lexicon.Lexicon, a *text.Analyzer, c Collection) (iter.Seq[sense.Entry], error) {
	u := usage{
		collection: c, phrases: make([]*expand.Phrase, l.Len()), frequencies: make([]float64, l.Len()),
		senses: make([][]sense.Sense, l.Len()), shares: make([][]float64, l.Len()), ties: map[[2]string]float64{},
	}
	if err := u.count(ctx, l, a); err != nil {
		return nil, err
	}
	var entries []sense.Entry
	for e := range all {
		if slices.ContainsFunc(e.Senses, u.touches) {
			entries = append(entries, e)
			if err := u.weigh(ctx, e.Senses); err != nil {
				return nil, err
			}
		}
	}
	var kept []sense.Entry
	for _, e := range entries {
		narrowed := sense.Entry{Word: e.Word}
		for i, s := range e.Senses {
			s.Members = slices.DeleteFunc(slices.Clone(s.Members), func(m sense.Member) bool { return !u.fits(&s, i, m) })
			if s.Words = nil; len(s.Members) > 0 {
				for _, m := range s.Members {
					s.Words = append(s.Words, m.Text)
				}
				narrowed.Senses = append(narrowed.Senses, s)
			}
		}
		kept = append(kept, narrowed)
	}
	return slices.Values(kept), nil
}

// usage is what is known of a collection. Its slices are by word.
type usage struct {
	collection  Collection
	documents   float64
	phrases     []*expand.Phrase // nil for what an engine cannot tell from other words
	frequencies []float64
	senses      [][]sense.Sense
	shares      [][]float64 // of each sense in the word's uses
	ties        map[[2]string]float64
}

func (u *usage) count(ctx context.Context, l *lexicon.Lexicon, a *text.Analyzer) error {
	var words []lexicon.Word
	var phrases []*expand.Phrase
	for w, s := range l.Words(0) {
		// To an engine, "give up" may be just "give", and "IN" is "in".
		tokens := a.Tokens(text.Fold(s))
		if n := len(tokens); n > 0 && n <= expand.MaxRuleWords && !tokens[0].Stop && !tokens[n-1].Stop {
			u.phrases[w] = expand.NewPhrase(a, text.Fold(s))
			words, phrases = append(words, w), append(phrases, u.phrases[w])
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
	head, shares, total := senses[0].Head, make([]float64, len(senses)), 0.0
	for i, s := range senses {
		strongest := 0.0
		for _, m := range s.Members {
			tie, err := u.tie(ctx, head, m.Word)
			if err != nil {
				return err
			}
			strongest = max(strongest, tie)
		}
		shares[i] = math.Sqrt(float64(s.Count)+1/float64(i+1)) * (1 + tieWeight*strongest)
		total += shares[i]
	}
	for i := range shares {
		shares[i] /= total
	}
	u.senses[head], u.shares[head] = senses, shares
	return nil
}

// tie is the cosine between two words' documents, less what chance would give.
func (u *usage) tie(ctx context.Context, a, b lexicon.Word) (float64, error) {
	x, y := u.phrases[a], u.phrases[b]
	// A phrase is always found with its own words.
	if u.frequencies[a]*u.frequencies[b] == 0 || slices.ContainsFunc(x.Terms, func(t string) bool { return slices.Contains(y.Terms, t) }) {
		return 0, nil
	}
	key := pairOf(x, y)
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

// fits reports whether a synonym is worth a search whenever the head of its sense, the i-th, is typed.
func (u *usage) fits(s *sense.Sense, i int, m sense.Member) bool {
	if u.phrases[s.Head] == nil || u.frequencies[m.Word] == 0 || u.phrases[s.Head].Key == u.phrases[m.Word].Key {
		return false
	}
	back := 0.5 // for a word with no entry, or one that does not list the head
	if k := slices.IndexFunc(u.senses[m.Word], func(other sense.Sense) bool { return hasSynonym(&other, s.Head) }); k >= 0 {
		back = u.shares[m.Word][k]
	}
	tied := u.frequencies[s.Head] == 0 || u.ties[pairOf(u.phrases[s.Head], u.phrases[m.Word])] >= minTie
	return tied && u.shares[s.Head][i]*back >= minChance
}

func pairOf(a, b *expand.Phrase) [2]string { return [2]string{min(a.Key, b.Key), max(a.Key, b.Key)} }

func hasSynonym(s *sense.Sense, w lexicon.Word) bool {
	return slices.ContainsFunc(s.Members, func(m sense.Member) bool { return m.Word == w && m.Relation == lexicon.Synonym })
}

package sense

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/polyseme/polyseme/core/cluster"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/text"
)

// A Translator splits the translations in a bilingual dictionary: a lexicon
// whose heads are in one language and whose terms are in another.
// It is safe for concurrent use.
type Translator struct {
	forward *Splitter
	reverse *lexicon.Lexicon
	back    func() *backTranslations
}

// backTranslations joins the reverse dictionary with the forward one inverted.
// Words of the first language keep their numbers in the forward dictionary;
// those that only the reverse one has come after.
type backTranslations struct {
	of    [][]lexicon.Word // by translation, in order
	extra []string
}

// NewTranslator returns a translator. The reverse dictionary may be nil.
func NewTranslator(forward, reverse *lexicon.Lexicon) *Translator {
	return &Translator{NewSplitter(forward), reverse, sync.OnceValue(func() *backTranslations { return invert(forward, reverse) })}
}

// Lexicon returns the forward dictionary.
func (t *Translator) Lexicon() *lexicon.Lexicon { return t.forward.lex }

// Reverse returns the reverse dictionary, or nil.
func (t *Translator) Reverse() *lexicon.Lexicon { return t.reverse }

// translations returns a word's translations, once each. Unlike a synonym, one may be spelled as the word is.
func translations(meanings []lexicon.Meaning) []lexicon.Term {
	var terms []lexicon.Term
	for _, m := range meanings {
		terms = append(terms, m.Terms...)
	}
	return distinct(slices.DeleteFunc(terms, func(t lexicon.Term) bool { return t.Relation != lexicon.Synonym }))
}

func invert(forward, reverse *lexicon.Lexicon) *backTranslations {
	b := &backTranslations{of: make([][]lexicon.Word, forward.Len())}
	forward = forward.Unpack()
	for w := range forward.Entries() {
		for _, t := range translations(forward.Meanings(w)) {
			b.of[t.Word] = append(b.of[t.Word], w)
		}
	}
	if reverse == nil {
		return b
	}
	number := make(map[string]lexicon.Word, forward.Len())
	for w, s := range forward.Words(0) {
		number[text.Fold(s)] = w
	}
	reverse = reverse.Unpack()
	for r := range reverse.Entries() {
		translation, ok := number[text.Fold(reverse.Text(r))]
		if !ok || int(translation) >= len(b.of) {
			continue
		}
		back := b.of[translation]
		for _, t := range translations(reverse.Meanings(r)) {
			w, ok := number[text.Fold(t.Text)]
			if !ok {
				w, b.extra = lexicon.Word(len(number)), append(b.extra, t.Text)
				number[text.Fold(t.Text)] = w
			}
			back = append(back, w)
		}
		slices.Sort(back)
		b.of[translation] = slices.Compact(back)
	}
	return b
}

// Split returns the translations of a word as typed, by [Auto] or [Components].
func (t *Translator) Split(word string, method Method) (Entry, error) {
	forms := t.Lexicon().Forms(word)
	if len(forms) == 0 {
		return Entry{}, fmt.Errorf("%w %q", ErrUnknown, word)
	}
	e, err := t.SplitWord(forms[0].Word, method)
	if forms[0].Derived {
		for i := range e.Senses {
			e.Senses[i].Base = e.Word
		}
	}
	e.Word = text.Squeeze(word)
	return e, err
}

// SplitWord returns the translations of one entry.
func (t *Translator) SplitWord(w lexicon.Word, _ Method) (Entry, error) {
	lex := t.Lexicon()
	l := &list{head: w, headText: lex.Text(w), meanings: lex.Meanings(w)}
	l.terms = translations(l.meanings)
	if err := checkLength(l.headText, len(l.terms)); err != nil {
		return Entry{}, err
	}
	links := t.links(l)
	senses := t.forward.present(l, t.forward.sensesOf(l, cluster.Components(links), links.Similarity(cluster.Jaccard)))
	for i := range senses {
		senses[i].Back = t.backOf(&senses[i])
	}
	return Entry{Word: l.headText, Senses: senses}, nil
}

// links joins translations that share a back-translation other than the head,
// as in Pazienza and Stellato (2006), section 3.2.
func (t *Translator) links(l *list) cluster.Lists {
	links, sharers := cluster.NewLists(len(l.terms)), map[lexicon.Word][]int{}
	for i, term := range l.terms {
		for _, w := range t.back().of[term.Word] {
			if w == l.head {
				continue
			}
			for _, j := range sharers[w] {
				links.Add(i, j)
				links.Add(j, i)
			}
			sharers[w] = append(sharers[w], i)
		}
	}
	return links
}

// maxBack is how many back-translations a sense shows.
const maxBack = 8

func (t *Translator) backOf(sense *Sense) []string {
	back, lex := t.back(), t.Lexicon()
	// A translation with few back-translations says more with each.
	votes := map[lexicon.Word]float64{}
	var words []lexicon.Word
	for _, m := range sense.Members {
		for _, w := range back.of[m.Word] {
			if votes[w] == 0 && w != sense.Head {
				words = append(words, w)
			}
			votes[w] += 1 + 1/float64(len(back.of[m.Word]))
		}
	}
	slices.SortFunc(words, func(a, b lexicon.Word) int { return cmp.Or(cmp.Compare(votes[b], votes[a]), cmp.Compare(a, b)) })
	var texts []string
	for _, w := range words[:min(len(words), maxBack)] {
		if int(w) < lex.Len() {
			texts = append(texts, lex.Text(w))
		} else {
			texts = append(texts, back.extra[int(w)-lex.Len()])
		}
	}
	return texts
}

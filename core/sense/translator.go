package sense

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/polyseme/polyseme/core/auto"
	"github.com/polyseme/polyseme/core/cluster"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/text"
)

// maxBack is how many back-translations a sense shows.
const maxBack = 8

// A Translator splits the translations in a bilingual dictionary: a lexicon
// whose heads are in one language and whose terms are in another. A word's
// back-translations are those of the reverse dictionary, joined with the
// forward one inverted. It is safe for concurrent use.
type Translator struct {
	forward *Splitter
	reverse *lexicon.Lexicon
	graph   func() *auto.Graph
}

// NewTranslator returns a translator. The reverse dictionary may be nil.
func NewTranslator(forward, reverse *lexicon.Lexicon) *Translator {
	return &Translator{NewSplitter(forward), reverse, sync.OnceValue(func() *auto.Graph { return auto.Bilingual(forward, reverse) })}
}

// Lexicon returns the forward dictionary.
func (t *Translator) Lexicon() *lexicon.Lexicon { return t.forward.lex }

// Forward returns the splitter of the forward dictionary, whose Revise and Rejects the translator obeys.
func (t *Translator) Forward() *Splitter { return t.forward }

// Reverse returns the reverse dictionary, or nil.
func (t *Translator) Reverse() *lexicon.Lexicon { return t.reverse }

// Split returns the translations of a word as typed or, if it has no entry, of
// its first base form. The method is [Auto] or [Components].
func (t *Translator) Split(word string, method Method) (Entry, error) {
	forms := t.Lexicon().Forms(word)
	if len(forms) == 0 {
		w, ok := t.Lexicon().FindLoosely(word)
		if !ok {
			return Entry{}, fmt.Errorf("%w %q", ErrUnknown, word)
		}
		forms = []lexicon.Form{{Word: w, Derived: true}}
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
func (t *Translator) SplitWord(w lexicon.Word, method Method) (Entry, error) {
	l, err := t.forward.listOf(w, true)
	if err != nil {
		return Entry{}, err
	}
	defer l.wait()()
	var senses []Sense
	if method == Components {
		links := t.links(l)
		senses = t.forward.present(l, byPaper(l, cluster.Components(links), links))
	} else {
		senses = t.forward.revised(l, t.found)
	}
	for i := range senses {
		senses[i].Back = t.backOf(&senses[i])
	}
	return Entry{Word: l.headText, Senses: senses}, nil
}

func (t *Translator) found(l *list) []Sense {
	if len(l.terms) > auto.MaxList {
		return sensesOf(l, auto.Crowded(t.links(l)))
	}
	return sensesOf(l, auto.Translations().Split(t.graph(), l.head, wordsOf(l.terms)))
}

// links joins translations that share a back-translation other than the head,
// as in Pazienza and Stellato (2006), section 3.2.
func (t *Translator) links(l *list) cluster.Lists {
	links, sharers := cluster.NewLists(len(l.terms)), map[lexicon.Word][]int{}
	for i, term := range l.terms {
		for w := range t.graph().Neighbours(term.Word) {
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

// backOf returns the back-translations that most of a sense's words share.
func (t *Translator) backOf(sense *Sense) []string {
	var words []string
	votes := map[string]int{}
	for _, m := range sense.Members {
		for w, spelled := range t.graph().Neighbours(m.Word) {
			if votes[spelled]++; votes[spelled] == 1 && w != sense.Head {
				words = append(words, spelled)
			}
		}
	}
	slices.SortStableFunc(words, func(a, b string) int { return cmp.Compare(votes[b], votes[a]) })
	return words[:min(len(words), maxBack)]
}

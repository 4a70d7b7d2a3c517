package sense

import (
	"fmt"
	"slices"
	"sync"

	"github.com/polyseme/polyseme/core/auto"
	"github.com/polyseme/polyseme/core/cluster"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/text"
)

// A Splitter splits the words of one thesaurus. It is safe for concurrent use.
type Splitter struct {
	// Revise, if it is set before the first look-up, has the last word on the
	// senses that [Auto] gives each entry. It may change the slice it is given.
	Revise func(head lexicon.Word, senses []Sense) []Sense
	// Rejects, if it is set before the first look-up, says which words are never
	// to be offered for a head, by any method.
	Rejects func(head, word lexicon.Word) bool

	lex    *lexicon.Lexicon
	isRich func() bool
	graph  func() *auto.Graph
	// columns has arrays of zeros, in which [Splitter.links] notes 1 + each word's column.
	columns sync.Pool
}

// NewSplitter returns a splitter. It does no work until it is asked for a word.
func NewSplitter(l *lexicon.Lexicon) *Splitter {
	return &Splitter{
		lex:     l,
		isRich:  sync.OnceValue(func() bool { return auto.IsRich(l) }),
		graph:   sync.OnceValue(func() *auto.Graph { return auto.Thesaurus(l) }),
		columns: sync.Pool{New: func() any { return new(make([]int16, l.Len())) }},
	}
}

// Lexicon returns the thesaurus.
func (s *Splitter) Lexicon() *lexicon.Lexicon { return s.lex }

// Options narrow a look-up. The zero value gives every sense, by [Auto].
type Options struct {
	Method Method
	POS    lexicon.POS // keep only senses that may have one of these parts of speech
	Among  []string    // split these words instead of the word's own synonyms
	Exact  bool        // do not try an unknown word with other accents
}

// Split returns the senses of a word as typed: those of its own entry, then
// those of its base forms.
func (s *Splitter) Split(word string, o Options) (Entry, error) {
	lists, err := s.lists(word, o)
	if err != nil {
		return Entry{}, err
	}
	e := Entry{Word: text.Squeeze(word), Senses: []Sense{}}
	for _, l := range lists {
		senses, isBase := s.split(l, o.Method), text.Fold(l.headText) != text.Fold(word)
		e.Senses = slices.Grow(e.Senses, len(senses))
		for _, sense := range senses {
			if isBase {
				sense.Base = l.headText
			}
			if sense.Parts.Allows(l.pos) {
				if l.pos != 0 && sense.Parts != 0 {
					sense.Parts &= l.pos
					sense.POS = sense.Parts.String()
				}
				sense.distinguish(e.Senses, l.headText)
				e.Senses = append(e.Senses, sense)
			}
		}
	}
	e.Senses = slices.DeleteFunc(e.Senses, func(sense Sense) bool { return !sense.Parts.Allows(o.POS) })
	return e, nil
}

// SplitWord returns the senses of one entry, without those of its base forms.
func (s *Splitter) SplitWord(w lexicon.Word, method Method) (Entry, error) {
	l, err := s.listOf(w, false)
	if err != nil {
		return Entry{}, err
	}
	return Entry{Word: l.headText, Senses: s.split(l, method)}, nil
}

// lists returns a list for each entry that a typed word may stand for.
func (s *Splitter) lists(word string, o Options) ([]*list, error) {
	if len(o.Among) > 0 {
		l, err := s.listAmong(word, o.Among)
		return []*list{l}, err
	}
	var lists []*list
	for _, form := range s.lex.Forms(word) {
		l, err := s.listOf(form.Word, false)
		if err != nil {
			return nil, err
		}
		l.pos, lists = form.POS, append(lists, l)
	}
	if len(lists) > 0 {
		return lists, nil
	}
	// A word with no entry is still known by the entries that list it.
	if w, ok := s.lex.Find(word); ok {
		l := &list{head: w, headText: s.lex.Text(w)}
		for _, lister := range s.lex.ListedBy(w) {
			if s.Rejects == nil || !s.Rejects(lister, w) {
				l.terms = append(l.terms, lexicon.Term{Word: lister, Text: s.lex.Text(lister)})
			}
		}
		if len(l.terms) > 0 {
			return []*list{l}, checkLength(word, len(l.terms))
		}
	}
	if !o.Exact {
		if w, ok := s.lex.FindLoosely(word); ok {
			l, err := s.listOf(w, false)
			return []*list{l}, err
		}
	}
	return nil, fmt.Errorf("%w %q", ErrUnknown, word)
}

func (s *Splitter) split(l *list, method Method) []Sense {
	defer l.wait()()
	switch method {
	case Components:
		links := s.links(l)
		return s.present(l, byPaper(l, cluster.Components(links), links))
	case Hierarchy:
		links := s.links(l)
		groups := cluster.Link(links.Similarity(cluster.SimpleMatching), cluster.Single).CutWidest()
		return s.present(l, byPaper(l, groups, links))
	}
	return s.revised(l, s.found)
}

// revised returns the senses that [Auto] gives, where find splits what the sources left flat.
func (s *Splitter) revised(l *list, find func(*list) []Sense) []Sense {
	senses := s.present(l, s.auto(l, find))
	if s.Revise != nil && l.meanings != nil {
		return s.Revise(l.head, senses)
	}
	return senses
}

package sense

import (
	"fmt"
	"slices"

	"github.com/polyseme/polyseme/core/cluster"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/text"
)

// A Splitter splits the words of one thesaurus. It is safe for concurrent use.
type Splitter struct {
	// Revise, if it is set before the first look-up, has the last word on the
	// senses that [Auto] gives each entry. It may change the slice it is given.
	Revise func(head lexicon.Word, senses []Sense) []Sense

	lex *lexicon.Lexicon
}

// NewSplitter returns a splitter. It does no work until it is asked for a word.
func NewSplitter(l *lexicon.Lexicon) *Splitter { return &Splitter{lex: l} }

// Lexicon returns the thesaurus.
func (s *Splitter) Lexicon() *lexicon.Lexicon { return s.lex }

// Options narrow a look-up. The zero value gives every sense, by [Auto].
type Options struct {
	Method Method
	POS    lexicon.POS // keep only senses that may have one of these parts of speech
	Among  []string    // split these words instead of the word's own synonyms
}

// Split returns the senses of a word as typed: those of its own entry, then
// those of its base forms.
func (s *Splitter) Split(word string, o Options) (Entry, error) {
	lists, err := s.lists(word, o.Among)
	if err != nil {
		return Entry{}, err
	}
	e := Entry{Word: text.Squeeze(word), Senses: []Sense{}}
	for _, l := range lists {
		for _, sense := range s.split(l, o.Method) {
			if text.Fold(l.headText) != text.Fold(word) {
				sense.Base = l.headText
			}
			if sense.Parts.Allows(l.pos) {
				e.Senses = append(e.Senses, distinguished(sense, e.Senses))
			}
		}
	}
	e.Senses = slices.DeleteFunc(e.Senses, func(sense Sense) bool { return !sense.Parts.Allows(o.POS) })
	return e, nil
}

// SplitWord returns the senses of one entry, without those of its base forms.
func (s *Splitter) SplitWord(w lexicon.Word, method Method) (Entry, error) {
	l, err := s.listOf(w)
	if err != nil {
		return Entry{}, err
	}
	return Entry{Word: l.headText, Senses: s.split(l, method)}, nil
}

// lists returns a list for each entry that a typed word may stand for.
func (s *Splitter) lists(word string, among []string) ([]*list, error) {
	if len(among) > 0 {
		l, err := s.listAmong(word, among)
		return []*list{l}, err
	}
	var lists []*list
	for _, form := range s.lex.Forms(word) {
		l, err := s.listOf(form.Word)
		if err != nil {
			return nil, err
		}
		l.pos, lists = form.POS, append(lists, l)
	}
	if len(lists) == 0 {
		return nil, fmt.Errorf("%w %q", ErrUnknown, word)
	}
	return lists, nil
}

func (s *Splitter) split(l *list, method Method) []Sense {
	var senses []Sense
	switch method {
	case Components:
		links := s.links(l)
		senses = s.sensesOf(l, cluster.Components(links), links.Similarity(cluster.Jaccard))
	case Hierarchy:
		links := s.links(l)
		groups := cluster.Link(links.Similarity(cluster.SimpleMatching), cluster.Single).CutWidest()
		senses = s.sensesOf(l, groups, links.Similarity(cluster.Jaccard))
	default:
		if senses = s.present(l, s.auto(l)); s.Revise != nil && l.meanings != nil {
			return s.Revise(l.head, senses)
		}
		return senses
	}
	return s.present(l, senses)
}

// sensesOf makes a sense of each group; fit says how well each pair goes together.
func (s *Splitter) sensesOf(l *list, groups [][]int, fit cluster.Matrix) []Sense {
	senses := make([]Sense, len(groups))
	for g, group := range groups {
		sense := &senses[g]
		sense.Members = make([]Member, len(group))
		for k, i := range group {
			sense.Members[k] = Member{Term: l.terms[i], Fit: fit.Mean(i, group)}
			sense.Confidence += float64(sense.Members[k].Fit) / float64(len(group))
		}
	}
	return senses
}

func (s *Splitter) auto(l *list) []Sense {
	senses := s.given(l)
	if len(senses) == 0 {
		chance := s.links(l).Similarity(cluster.Jaccard)
		senses = s.sensesOf(l, cluster.Overlapping(chance), chance)
	}
	return senses
}

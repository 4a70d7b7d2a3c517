// Package synset turns senses, each of which belongs to one head word, into
// synsets, which belong to all their words alike.
package synset

import (
	"slices"

	"github.com/polyseme/polyseme/core/lexicon"
)

// A Synset is a set of words that share a meaning.
type Synset struct {
	ID         string
	POS        lexicon.POS
	Words      []Word // the best first
	Definition string
	Links      []Link
}

// A Word is a member of a synset.
type Word struct {
	Text       string
	Confidence float64 // from 0 to 1
}

// A Link relates a synset to another in the same list.
type Link struct {
	Relation lexicon.Relation
	To       int
}

// Link adds a link, unless the synset has it.
func (s *Synset) Link(r lexicon.Relation, to int) {
	if link := (Link{r, to}); !slices.Contains(s.Links, link) {
		s.Links = append(s.Links, link)
	}
}

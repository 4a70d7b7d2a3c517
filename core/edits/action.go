package edits

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/text"
)

// A Verb is a kind of [Action].
type Verb string

// The verbs. Each but Reset also accepts the senses as they then stand.
const (
	Accept  Verb = "accept"
	Move    Verb = "move"    // Words, from Sense to sense To
	Split   Verb = "split"   // Words, from Sense to a new one
	Reject  Verb = "reject"  // Words, which are no synonyms of the head
	Merge   Verb = "merge"   // Sense into sense To
	Relabel Verb = "relabel" // Sense as Label; "" leaves it to the program
	Reset   Verb = "reset"   // forget what was decided about the head
)

// An Action is one step that a person takes on a word's senses, which are
// numbered from 0. Words that are in no sense, such as rejected ones, come from sense -1.
type Action struct {
	Verb  Verb     `json:"verb"`
	Words []string `json:"words,omitempty"`
	Sense int      `json:"sense,omitempty"`
	To    int      `json:"to,omitempty"`
	Label string   `json:"label,omitempty"`
}

// Rejected lists the words that were rejected for one head.
func (f *File) Rejected(head string) []string {
	if e := f.entries[text.Fold(head)]; e != nil {
		return e.rejected
	}
	return nil
}

// Do records an action on an entry, which is as a splitter that follows the file gives it.
// After an error the file is unchanged.
func (f *File) Do(current sense.Entry, a Action) error {
	if a.Verb == Reset {
		delete(f.entries, text.Fold(current.Word))
		return nil
	}
	groups := f.groupsOf(current)
	if err := a.check(len(groups)); err != nil {
		return err
	}
	words := make([]string, len(a.Words))
	for i, word := range a.Words {
		words[i] = text.Squeeze(word)
	}
	for i := range groups {
		if i == a.Sense || a.Verb == Reject {
			groups[i].words = without(groups[i].words, words)
		}
	}
	e := *f.entry(current.Word) // a clone of the file shares the old one
	f.entries[text.Fold(current.Word)], e.rejected = &e, without(e.rejected, words)
	switch a.Verb {
	case Merge:
		words, groups[a.Sense].words = groups[a.Sense].words, nil
		fallthrough
	case Move:
		groups[a.To].words = append(groups[a.To].words, without(words, groups[a.To].words)...)
	case Split:
		groups = append(groups, group{words: words})
	case Reject:
		e.rejected = append(e.rejected, words...)
	case Relabel:
		groups[a.Sense].label = text.Squeeze(a.Label)
	}
	e.senses = slices.DeleteFunc(groups, func(g group) bool { return len(g.words) == 0 })
	return nil
}

// without returns a new list of the words that are not among the others.
func without(words, others []string) []string {
	unwanted := folded(others)
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return unwanted[text.Fold(word)] })
}

// groupsOf writes down an entry's senses, with only the labels that a person gave.
func (f *File) groupsOf(current sense.Entry) []group {
	groups, e := make([]group, len(current.Senses)), f.entries[text.Fold(current.Word)]
	for i, s := range current.Senses {
		groups[i].words = slices.Clone(s.Words)
		if bits.OnesCount(uint(s.Parts)) == 1 {
			groups[i].pos = s.Parts
		}
		if e != nil && slices.ContainsFunc(e.senses, func(g group) bool { return g.label == s.Label }) {
			groups[i].label = s.Label
		}
	}
	return groups
}

func (a Action) check(senses int) error {
	takesWords := a.Verb == Move || a.Verb == Split || a.Verb == Reject
	switch {
	case !takesWords && a.Verb != Accept && a.Verb != Merge && a.Verb != Relabel:
		return fmt.Errorf("there is no action %q", a.Verb)
	case takesWords != (len(a.Words) > 0) || folded(a.Words)[""]:
		return errors.New("move, split and reject take words, and no other action does")
	case (a.Verb == Merge || a.Verb == Relabel) && (a.Sense < 0 || a.Sense >= senses),
		(a.Verb == Merge || a.Verb == Move) && (a.To < 0 || a.To >= senses):
		return fmt.Errorf("the word has %d senses, numbered from 0", senses)
	case a.Verb == Merge && a.Sense == a.To:
		return errors.New("a sense cannot be merged with itself")
	}
	return nil
}

// Package sense splits a word's synonyms, or its translations, into labelled senses.
//
// A [Splitter] works from one thesaurus and a [Translator] from a bilingual
// dictionary. docs/methods.md describes the methods.
package sense

import (
	"errors"
	"fmt"

	"github.com/polyseme/polyseme/core/lexicon"
)

// A Method is a way to split a list.
type Method string

// The methods. The papers' two see only flat lists, whatever senses the source gave.
const (
	Auto       Method = "auto"       // the source's senses where it has them, else a fitted model's
	Components Method = "components" // Pazienza and Stellato (2006)
	Hierarchy  Method = "hierarchy"  // Cappelli (2003), cut at the widest gap
)

// MaxList is the length of the longest list that is split. Memory grows with its square.
const MaxList = 5000

// Errors, to be tested with [errors.Is].
var (
	ErrUnknown = errors.New("unknown word")
	ErrTooLong = errors.New("list too long")
)

func checkLength(head string, n int) error {
	if n > MaxList {
		return fmt.Errorf("%w: %q has %d words, and the limit is %d", ErrTooLong, head, n, MaxList)
	}
	return nil
}

// An Entry is a word with its senses, the commonest first.
type Entry struct {
	Word   string  `json:"word"`
	Senses []Sense `json:"senses"`
}

// A Sense is a group of words that stand for one meaning of a head word.
type Sense struct {
	// ID names the sense among its siblings. It is the same in every run with the
	// same lexicon and method, and for a word and its inflections.
	ID string `json:"id"`
	// Label is a familiar word or two, unlike the label of any sibling.
	Label string `json:"label"`
	POS   string `json:"pos,omitempty"`
	// Base is the entry that the sense belongs to, if the word asked for is an inflection of it.
	Base string `json:"base,omitempty"`
	// Confidence runs from 0 to 1, which is for a sense that the source gave.
	Confidence float64 `json:"confidence"`
	// Words has the best first. They are synonyms unless Relation says otherwise.
	Words []string `json:"words"`
	// Relation says what they are, such as "similar" or "broader", in a sense that has no synonym.
	Relation string `json:"relation,omitempty"`
	// Unsure lists those of Words that were placed on no evidence.
	Unsure []string `json:"unsure,omitempty"`
	// Marks gives the register and usage labels of any of Words, and of the head.
	Marks    map[string]string `json:"marks,omitempty"`
	Antonyms []string          `json:"antonyms,omitempty"`
	// Back lists what a group of translations translates back to, the most shared first.
	Back       []string `json:"back,omitempty"`
	Definition string   `json:"definition,omitempty"`
	Sources    []string `json:"sources,omitempty"`

	// The rest is for code that has the lexicon, and is not sent.

	Head     lexicon.Word        `json:"-"` // the entry that the sense belongs to
	Parts    lexicon.POS         `json:"-"` // POS as a set
	Count    int                 `json:"-"` // how often a tagged corpus used the head in this sense
	Members  []Member            `json:"-"` // Words, in the same order
	Meanings []lexicon.MeaningID `json:"-"` // the senses of the source that it stands for, if any

	given int // how many of its members the source put in it
}

// A Member is a word in a sense.
type Member struct {
	lexicon.Term
	// Fit runs from 0 to 1: how surely the word belongs with the others.
	Fit float32
	// Unsure means that nothing links the word to any other in the list.
	Unsure bool

	uses  int     // how often a tagged corpus used the word in this sense
	merit float64 // by which members are ordered
}

// Package export writes senses and synsets in other people's formats.
// docs/export.md describes each. The same input gives the same bytes.
//
// Every writer returns the whole file, so that a caller can store all or nothing.
package export

import (
	"iter"
	"slices"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/ordered"
	"github.com/polyseme/polyseme/core/sense"
)

// Entries returns the entries of a whole lexicon in its order, and their number.
// They are split on every core as they are read. A list that is too long is an error at once.
func Entries(s *sense.Splitter) (entries iter.Seq[sense.Entry], n int, err error) {
	words := slices.Collect(s.Lexicon().Entries())
	split := func(i int) (sense.Entry, error) { return s.SplitWord(words[i], sense.Auto) }
	var list []lexicon.Word
	for i, w := range words {
		if list = s.Lexicon().Synonyms(list[:0], w); len(list) > sense.MaxList {
			if _, err := split(i); err != nil {
				return nil, 0, err
			}
		}
	}
	return func(yield func(sense.Entry) bool) {
		for e := range ordered.Map(len(words), 128, split) {
			if !yield(e) {
				return
			}
		}
	}, len(words), nil
}

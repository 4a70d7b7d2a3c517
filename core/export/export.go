// Package export writes senses and synsets in other people's formats.
// docs/export.md describes each. The same input gives the same bytes.
//
// Every writer returns the whole file, so that a caller can store all or nothing.
package export

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/polyseme/polyseme/core/sense"
)

// Entries splits a whole lexicon on every core, and returns the entries in its
// order. It calls progress, from any goroutine, with the number of words just done.
func Entries(ctx context.Context, s *sense.Splitter, progress func(words int)) ([]sense.Entry, error) {
	const chunk = 128
	words := slices.Collect(s.Lexicon().Entries())
	entries := make([]sense.Entry, len(words))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for start := 0; start < len(words); start += chunk {
		group.Go(func() (err error) {
			end := min(start+chunk, len(words))
			for i := start; i < end && err == nil && ctx.Err() == nil; i++ {
				entries[i], err = s.SplitWord(words[i], sense.Auto)
			}
			progress(end - start)
			return cmp.Or(err, ctx.Err())
		})
	}
	return entries, group.Wait()
}

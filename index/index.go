// Package index says what a search back end is, and searches any of them by sense.
//
// A back end implements [Index]: package embedded does with bleve, and package
// opensearch with a cluster. [Search] is the same code for both, and package
// indextest is the one suite that both pass.
package index

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/expand"
)

// An Index is a collection of JSON documents. It is safe for concurrent use.
type Index interface {
	Schema() Schema
	// Info describes the index, but does not name it.
	Info(ctx context.Context) (api.IndexInfo, error)
	// View returns the documents as they stand, for the steps of one search.
	View(ctx context.Context, scope Scope) (View, error)
	// Put adds documents, or replaces those with the same ids. When it returns nil,
	// they are on disk and searches find them.
	Put(ctx context.Context, documents []Document) error
	// Get returns a document's JSON. Get and Delete give [NoDocument] for an unknown id.
	Get(ctx context.Context, id string) ([]byte, error)
	Delete(ctx context.Context, id string) error
	Close() error
}

// A View searches an index within one [Scope]. It is for one goroutine.
type View interface {
	// Search returns one page of hits, by falling score and then by id, and the number of matches.
	Search(ctx context.Context, q *expand.Query, page Page) (hits []Hit, total int, err error)
	// Frequencies is as in [expand.Corpus]. It ignores the scope's filters.
	Frequencies(ctx context.Context, phrases []*expand.Phrase) (frequencies []int, documents int, err error)
	Close() error
}

// A Page says which hits are wanted.
type Page struct {
	Offset, Limit int
	Sources       bool // fetch each hit's JSON
	// Rough allows a cheaper ranking, and a total that is exact only up to Limit.
	Rough bool
}

// MaxPageSize is the limit, in bytes, on the documents of one page. It has room
// for the twenty that choose the senses, however large they are.
const MaxPageSize = 20 * MaxDocumentSize

// A Hit is a document that matches.
type Hit struct {
	ID     string
	Score  float64
	Source []byte
}

// Documents yields the documents of some files, from the start each time it is
// ranged over. It ends after an error.
type Documents = iter.Seq2[Document, error]

// ErrTooManyClauses means that the same search might succeed with fewer alternatives.
var ErrTooManyClauses = errors.New("the query has more clauses than the back end allows")

// NoDocument is the error for an unknown id.
func NoDocument(id string) error { return api.Errorf(api.NotFound, "there is no document %q", id) }

// Batches groups documents into slices of about size bytes.
func Batches(documents Documents, size int) iter.Seq2[[]Document, error] {
	// overhead stands for what even an empty document costs to index.
	const overhead = 200
	return func(yield func([]Document, error) bool) {
		var batch []Document
		bytes := 0
		for d, err := range documents {
			if err != nil {
				yield(nil, err)
				return
			}
			if batch, bytes = append(batch, d), bytes+len(d.Source)+overhead; bytes >= size {
				if !yield(batch, nil) {
					return
				}
				batch, bytes = nil, 0
			}
		}
		if len(batch) > 0 {
			yield(batch, nil)
		}
	}
}

// ReadOnly is the error for a write to an index that takes none.
func ReadOnly() error { return api.Errorf(api.Forbidden, "the index is read-only") }

// AddFields returns the searched fields that an index has after a write, or an error if they are past [MaxFields].
func AddFields(fields, written []string) ([]string, error) {
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(fields, written))))
	if len(all) > MaxFields {
		return nil, api.Errorf(api.TooLarge, "the documents have %d fields to search, and the limit is %d: choose some with --field", len(all), MaxFields)
	}
	return all, nil
}

// PageTooLarge is the error for a page past [MaxPageSize].
func PageTooLarge() error {
	return api.Errorf(api.TooLarge, "these hits' documents are past the limit of %d MiB: ask for fewer, or for brief ones", MaxPageSize>>20)
}

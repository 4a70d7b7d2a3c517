// Package embedded keeps an index in a folder, with bleve.
//
// The folder holds a bleve index, and polyseme.db, which names that index,
// holds the schema and the format's version, and is locked while it is open.
// Text is analysed by package text and scored by this package's own searcher,
// since bleve's BM25 is not the textbook's. docs/indexing.md has the layout.
package embedded

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync"

	"github.com/blevesearch/bleve/v2"
	"github.com/blevesearch/bleve/v2/index/scorch"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/index"
)

// An Index is an open folder. It implements [index.Index].
type Index struct {
	folder   *folder
	schema   index.Schema
	readOnly bool

	writer chan struct{} // holds a token while someone writes

	mu       sync.Mutex // for these
	waiting  []*write
	bleve    bleve.Index
	postings *cache
	latest   *snapshot
	closed   bool // bleve could not be reopened, and must not be closed twice
}

// Open opens an index that [Load] made. Any number of processes may hold it
// read-only, or one for writing; otherwise Open fails at once.
func Open(path string, readOnly bool) (*Index, error) {
	f, err := lock(path, readOnly)
	if err != nil {
		return nil, err
	}
	if f.manifest == nil {
		return nil, errors.Join(notAnIndex(path), f.unlock())
	}
	ix, err := open(f, *f.manifest, readOnly)
	if err != nil {
		return nil, errors.Join(err, f.unlock())
	}
	return ix, nil
}

func open(f *folder, m manifest, readOnly bool) (*Index, error) {
	b, err := openBleve(filepath.Join(f.path, m.Data), readOnly)
	if err != nil {
		return nil, fmt.Errorf("%s: the index is damaged: %w", f.path, err)
	}
	return wrap(f, m.Schema, b, readOnly), nil
}

func openBleve(path string, readOnly bool) (bleve.Index, error) {
	config := bleveConfig()
	config["read_only"], config["bolt_timeout"] = readOnly, lockTimeout.String()
	return bleve.OpenUsing(path, config)
}

// bleveConfig has bleve store each batch as it is. It would otherwise merge waiting
// ones in a goroutine of its own, where the panic that [Index.reopenAfter] describes ends the program.
func bleveConfig() map[string]any {
	return map[string]any{"scorchPersisterOptions": map[string]any{"MemoryPressurePauseThreshold": 0}}
}

func wrap(f *folder, schema index.Schema, b bleve.Index, readOnly bool) *Index {
	return &Index{
		folder: f, schema: schema, bleve: b, readOnly: readOnly,
		writer: make(chan struct{}, 1), postings: newCache(),
	}
}

// Close closes the index and lets other processes open it.
func (ix *Index) Close() error {
	ix.mu.Lock()
	defer ix.mu.Unlock()
	if ix.closed {
		return ix.folder.unlock()
	}
	return errors.Join(ix.bleve.Close(), ix.folder.unlock())
}

// Schema returns the schema that the index was made with.
func (ix *Index) Schema() index.Schema { return ix.schema }

// Info describes the index.
func (ix *Index) Info(context.Context) (api.IndexInfo, error) {
	v, err := ix.view(index.Scope{})
	if err != nil {
		return api.IndexInfo{}, err
	}
	defer v.Close()
	n, err := v.reader.DocCount()
	return api.IndexInfo{Documents: int(n), Language: ix.schema.Language, Fields: v.fields, ReadOnly: ix.readOnly}, err
}

// View returns a view that later writes do not change.
func (ix *Index) View(_ context.Context, scope index.Scope) (index.View, error) {
	v, err := ix.view(scope)
	if err != nil {
		return nil, err
	}
	if err := scope.Check(v.fields); err != nil {
		return nil, errors.Join(err, v.Close())
	}
	return v, nil
}

func (ix *Index) view(scope index.Scope) (*view, error) {
	ix.mu.Lock()
	defer ix.mu.Unlock()
	engine, err := ix.bleve.Advanced()
	if err != nil {
		return nil, err
	}
	r, err := engine.Reader()
	if err != nil {
		return nil, err
	}
	reader, ok := r.(*scorch.IndexSnapshot)
	if !ok || reader == nil {
		return nil, errors.New("the index is closed")
	}
	if ix.latest == nil || ix.latest.reader != reader {
		ix.latest = newSnapshot(reader)
	}
	return newView(ix.latest, scope, ix.postings), nil
}

// Get returns a document as it was given.
func (ix *Index) Get(_ context.Context, id string) ([]byte, error) {
	v, err := ix.view(index.Scope{})
	if err != nil {
		return nil, err
	}
	defer v.Close()
	return v.get(id)
}

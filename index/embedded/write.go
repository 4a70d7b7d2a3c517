package embedded

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/blevesearch/bleve/v2"
	zap "github.com/blevesearch/zapx/v17"

	"github.com/polyseme/polyseme/index"
)

// bleve sizes a segment's buffer by the documents of the segment before, so many
// small ones after a large one would ask for terabytes. This lets the buffer grow instead.
func init() { zap.NewSegmentBufferNumResultsFactor = 0 }

// A write is a batch that waits its turn.
type write struct {
	batch   *bleve.Batch
	fields  []string // the searched ones of its documents
	deletes string   // the id of a document that must be there
	done    chan error
}

// Put writes the documents as one batch: all of them, or none.
func (ix *Index) Put(_ context.Context, documents []index.Document) error {
	batch, fields, err := ix.prepare(documents)
	if err != nil {
		return err
	}
	return ix.commit(&write{batch: batch, fields: fields})
}

// Delete removes a document.
func (ix *Index) Delete(_ context.Context, id string) error {
	if id == "" {
		return index.NoDocument(id)
	}
	batch := ix.newBatch()
	batch.Delete(id)
	return ix.commit(&write{batch: batch, deletes: id})
}

// commit returns when a write is on disk. Whoever gets to write takes along all
// that wait, since a trip to the disk costs about the same for one as for many.
func (ix *Index) commit(w *write) error {
	if ix.readOnly {
		return index.ReadOnly()
	}
	w.done = make(chan error, 1)
	ix.mu.Lock()
	ix.waiting = append(ix.waiting, w)
	ix.mu.Unlock()
	select {
	case err := <-w.done:
		return err
	case ix.writer <- struct{}{}:
		defer func() { <-ix.writer }()
	}
	ix.mu.Lock()
	writes := ix.waiting
	ix.waiting = nil
	ix.mu.Unlock()
	refusals, err := ix.flush(writes)
	for _, each := range writes {
		each.done <- errors.Join(refusals[each], err)
	}
	return <-w.done
}

// flush stores, as one batch, those of the writes that it has no reason to refuse.
func (ix *Index) flush(writes []*write) (refusals map[*write]error, err error) {
	v, err := ix.view(index.Scope{})
	if err != nil {
		return nil, err
	}
	defer v.Close()
	all, fields, refusals := ix.newBatch(), v.fields, map[*write]error{}
	for _, w := range writes {
		more, err := index.AddFields(fields, w.fields)
		if w.deletes != "" {
			_, err = v.get(w.deletes)
		}
		if refusals[w] = err; err == nil {
			all.Merge(w.batch)
			fields = more
		}
	}
	if all.Size() == 0 {
		return refusals, nil
	}
	return refusals, ix.reopenAfter(store(ix.bleve, all))
}

// store writes a batch, and gives an error for the panic that [Index.reopenAfter] describes.
func store(b bleve.Index, batch *bleve.Batch) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("cannot write the index; is the disk full? (%v)", cause)
		}
	}()
	return b.Batch(batch)
}

// reopenAfter goes back to what is on disk if a write has failed. When bleve
// cannot store a batch, as on a full disk, it closes the batch's segment and yet
// goes on using it, which panics. The caller is the writer.
func (ix *Index) reopenAfter(err error) error {
	if err == nil {
		return nil
	}
	ix.mu.Lock()
	defer ix.mu.Unlock()
	_ = ix.bleve.Close() // it can only fail as the write did
	b, openErr := openBleve(ix.bleve.Name(), false)
	if ix.closed = openErr != nil; !ix.closed { // segments' numbers will be used again
		ix.bleve, ix.latest, ix.postings = b, nil, newCache()
	}
	return errors.Join(err, openErr)
}

// prepare analyses documents into a batch, and returns the names of their fields.
func (ix *Index) prepare(documents []index.Document) (*bleve.Batch, []string, error) {
	batch, a := ix.newBatch(), newAnalysis(ix.schema)
	for _, d := range documents {
		if err := batch.IndexAdvanced(a.document(d)); err != nil {
			return nil, nil, err
		}
	}
	return batch, slices.Collect(maps.Keys(a.fields)), nil
}

func (ix *Index) newBatch() *bleve.Batch {
	ix.mu.Lock()
	defer ix.mu.Unlock()
	return ix.bleve.NewBatch()
}

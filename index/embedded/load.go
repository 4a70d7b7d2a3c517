package embedded

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/blevesearch/bleve/v2"
	"github.com/blevesearch/bleve/v2/index/scorch"
	"golang.org/x/sync/errgroup"

	"github.com/polyseme/polyseme/index"
)

// batchSize is how many bytes of documents are analysed at a time, which bounds a load's memory.
const batchSize = 1 << 20

// Load adds documents to the index in a folder, making it if there is none, and
// returns how many it then has. Read is given the schema that is settled on.
//
// The work is done on a copy that shares the index's files, and takes its place
// at the end. So a load that fails, or is killed, leaves the index as it was.
func Load(ctx context.Context, path string, schema index.Schema, read func(index.Schema) index.Documents) (total int, err error) {
	f, undo, err := claim(path)
	if err != nil {
		return 0, err
	}
	defer func() {
		if err = errors.Join(err, f.sweep(), f.unlock()); f.manifest == nil {
			undo()
		}
	}()
	ix, m, err := stage(f, schema)
	if err != nil {
		return 0, err
	}
	err = ix.load(ctx, read(m.Schema))
	n, countErr := ix.bleve.DocCount()
	if err := errors.Join(err, countErr, ix.bleve.Close()); err != nil {
		return 0, err
	}
	return int(n), f.commit(m)
}

// claim locks an index, or a new or empty folder. Undo removes what claiming made.
func claim(path string) (f *folder, undo func(), err error) {
	entries, err := os.ReadDir(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	if isNew {
		err = os.MkdirAll(path, 0o750)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("name a folder for the index first, then the documents: %w", err)
	}
	if _, err := os.Stat(filepath.Join(path, manifestFile)); err != nil && len(entries) > 0 {
		return nil, nil, fmt.Errorf("%s holds files and is not an index: name a new folder first, then the documents", path)
	}
	f, err = lockOrCreate(path, false)
	return f, func() {
		if _ = os.Remove(filepath.Join(path, manifestFile)); isNew {
			_ = os.Remove(path)
		}
	}, err
}

// stage opens the copy, and returns the manifest that would make it the index.
func stage(f *folder, schema index.Schema) (ix *Index, m manifest, err error) {
	var stored *index.Schema
	generation := 0
	if f.manifest != nil {
		stored = &f.manifest.Schema
		generation, _ = strconv.Atoi(strings.TrimPrefix(f.manifest.Data, dataPrefix))
	}
	if schema, err = schema.Settle(stored); err != nil {
		return nil, m, err
	}
	m = manifest{version, schema, dataPrefix + strconv.Itoa(generation+1)}
	if err := f.sweep(); err != nil {
		return nil, m, err
	}
	path := filepath.Join(f.path, m.Data)
	if stored == nil {
		b, err := bleve.NewUsing(path, bleve.NewIndexMapping(), scorch.Name, scorch.Name, bleveConfig())
		return wrap(f, schema, b, false), m, err
	}
	if err := clone(filepath.Join(f.path, f.manifest.Data), path); err != nil {
		return nil, m, err
	}
	ix, err = open(f, m, false)
	return ix, m, err
}

// clone copies a bleve index. Its segments never change, so they are linked where the file system allows.
func clone(from, to string) error {
	return fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		source, target := filepath.Join(from, name), filepath.Join(to, name)
		switch {
		case err != nil:
			return err
		case entry.IsDir():
			return os.Mkdir(target, 0o700)
		case strings.HasSuffix(name, ".zap") && os.Link(source, target) == nil:
			return nil
		}
		in, err := os.Open(source)
		if err != nil {
			return err
		}
		defer in.Close()
		out, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return err
		}
		_, err = io.Copy(out, in)
		return errors.Join(err, out.Sync(), out.Close())
	})
}

// writers is how many batches bleve works on at once.
const writers = 2

// load analyses each batch while others are written. A batch waits for any that
// may hold one of its ids, so that the last of two versions wins.
func (ix *Index) load(ctx context.Context, documents index.Documents) (err error) {
	info, err := ix.Info(ctx)
	if err != nil {
		return err
	}
	ctx, fail := context.WithCancelCause(ctx) // so that no batch follows one that failed
	defer fail(nil)
	var writes errgroup.Group
	writes.SetLimit(writers)
	defer func() { err = cmp.Or(writes.Wait(), err) }()
	fields, pending := info.Fields, map[string]bool{}
	for documents, err := range index.Batches(documents, batchSize) {
		if err := cmp.Or(err, context.Cause(ctx)); err != nil {
			return err
		}
		batch, names, err := ix.prepare(documents)
		if err == nil {
			fields, err = index.AddFields(fields, names)
		}
		if err != nil {
			return err
		}
		if len(pending) > 10*len(documents) || slices.ContainsFunc(documents, func(d index.Document) bool { return pending[d.ID] }) {
			if err := writes.Wait(); err != nil {
				return err
			}
			clear(pending)
		}
		for _, d := range documents {
			pending[d.ID] = true
		}
		writes.Go(func() error {
			err := store(ix.bleve, batch)
			if err != nil {
				fail(err)
			}
			return err
		})
	}
	return nil
}

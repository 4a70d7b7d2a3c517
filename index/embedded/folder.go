package embedded

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"go.etcd.io/bbolt"
	bbolterrors "go.etcd.io/bbolt/errors"

	"github.com/polyseme/polyseme/index"
)

// version counts changes to what is stored, the analysis of text included.
const version = 1

const (
	manifestFile = "polyseme.db"
	dataPrefix   = "bleve-"
	lockTimeout  = 100 * time.Millisecond
)

var manifestKey = []byte("manifest")

type manifest struct {
	Version int          `json:"version"`
	Schema  index.Schema `json:"schema"`
	Data    string       `json:"data"` // the subfolder that holds the bleve index
}

// A folder is an index's folder, locked. The manifest is in a bbolt file, which
// gives a lock that dies with its process and an atomic update on every system.
type folder struct {
	path     string
	db       *bbolt.DB
	manifest *manifest // nil until the first load succeeds
}

func notAnIndex(path string) error {
	return fmt.Errorf("%s: there is no index here: make one with polyseme index", path)
}

func lock(path string, shared bool) (*folder, error) {
	if _, err := os.Stat(filepath.Join(path, manifestFile)); errors.Is(err, fs.ErrPermission) {
		return nil, err
	} else if err != nil {
		return nil, notAnIndex(path)
	}
	return lockOrCreate(path, shared)
}

func lockOrCreate(path string, shared bool) (*folder, error) {
	db, err := bbolt.Open(filepath.Join(path, manifestFile), 0o600, &bbolt.Options{ReadOnly: shared, Timeout: lockTimeout})
	if errors.Is(err, bbolterrors.ErrTimeout) {
		return nil, fmt.Errorf("%s: the index is in use by another process; if that is polyseme serve, go through its HTTP routes", path)
	} else if err != nil {
		return nil, fmt.Errorf("%s: cannot open the index: %w", path, err)
	}
	f := &folder{path: path, db: db}
	err = db.View(func(tx *bbolt.Tx) error {
		if b := tx.Bucket(manifestKey); b != nil {
			return json.Unmarshal(b.Get(manifestKey), &f.manifest)
		}
		return nil
	})
	if f.manifest != nil && f.manifest.Version > version {
		err = fmt.Errorf("a newer polyseme made this index (format %d; this one reads up to %d): upgrade", f.manifest.Version, version)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), f.unlock())
	}
	return f, nil
}

func (f *folder) unlock() error { return f.db.Close() }

func (f *folder) commit(m manifest) error {
	data, err := json.Marshal(m)
	if err != nil {
		return err
	}
	err = f.db.Update(func(tx *bbolt.Tx) error {
		b, err := tx.CreateBucketIfNotExists(manifestKey)
		if err != nil {
			return err
		}
		return b.Put(manifestKey, data)
	})
	if err == nil {
		f.manifest = &m
	}
	return err
}

// sweep removes the bleve indexes that the manifest does not name: the one
// before a load, or that of a load that failed.
func (f *folder) sweep() error {
	names, err := fs.Glob(os.DirFS(f.path), dataPrefix+"[0-9]*")
	for _, name := range names {
		if f.manifest == nil || name != f.manifest.Data {
			err = errors.Join(err, os.RemoveAll(filepath.Join(f.path, name)))
		}
	}
	return err
}

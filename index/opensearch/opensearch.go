// Package opensearch searches an OpenSearch or Elasticsearch index by sense: one
// that [Load] made, or, read-only, one that a team has already.
//
// An index is named by its URL. docs/opensearch.md describes the URL's
// parameters, the credentials, and where the results differ from bleve's.
package opensearch

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/index"
)

// mappingLife is how long a field that another process adds can go unnoticed.
const mappingLife = 10 * time.Second

// An Index implements [index.Index]. It holds only caches, so any number of processes may share one index.
type Index struct {
	*client
	schema      index.Schema
	ours        bool // Load made it
	readOnly    bool
	mapping     atomic.Pointer[mapping]
	frequencies atomic.Pointer[frequencyCache]
}

// Open opens an index that exists.
func Open(ctx context.Context, location string, readOnly bool) (*Index, error) {
	c, err := newClient(location)
	if err != nil {
		return nil, err
	}
	ix, err := open(ctx, c)
	if err != nil {
		return nil, errors.Join(err, c.transport.Close())
	}
	ix.readOnly = ix.readOnly || readOnly
	return ix, nil
}

func open(ctx context.Context, c *client) (*Index, error) {
	m, err := c.readMapping(ctx)
	if err != nil {
		return nil, err
	}
	ix := &Index{client: c, schema: m.schema, ours: m.ours, readOnly: !m.ours}
	ix.forget()
	ix.mapping.Store(m)
	return ix, nil
}

// forget drops what is remembered about the index, after a write.
func (ix *Index) forget() {
	ix.mapping.Store(nil)
	ix.frequencies.Store(newFrequencyCache())
}

func (ix *Index) currentMapping(ctx context.Context) (m *mapping, err error) {
	if m = ix.mapping.Load(); m == nil || time.Since(m.read) > mappingLife {
		if m, err = ix.readMapping(ctx); err == nil {
			ix.mapping.Store(m)
		}
	}
	return m, err
}

// Close closes the connections.
func (ix *Index) Close() error { return ix.transport.Close() }

// Schema returns the schema that the index was made with, or the one that its mapping implies.
func (ix *Index) Schema() index.Schema { return ix.schema }

// Info describes the index.
func (ix *Index) Info(ctx context.Context) (api.IndexInfo, error) {
	m, err := ix.currentMapping(ctx)
	if err != nil {
		return api.IndexInfo{}, err
	}
	reply, err := ix.search(ctx, "", object{"size": 0, "track_total_hits": true})
	return api.IndexInfo{Documents: total(reply), Language: ix.schema.Language, Fields: m.searched, ReadOnly: ix.readOnly}, err
}

// Get returns a document as it was given.
func (ix *Index) Get(ctx context.Context, id string) (source []byte, err error) {
	if id == "" {
		return nil, index.NoDocument(id)
	}
	reply, err := ix.call(ctx, http.MethodPost, "/_mget", object{"ids": []string{id}})
	switch doc := reply.Get("docs.0"); {
	case err != nil:
		return nil, err
	case !doc.Get("found").Exists():
		return nil, ix.explain(faultOf(http.StatusBadGateway, doc.Get("error")))
	case !doc.Get("found").Bool():
		return nil, index.NoDocument(id)
	default:
		return ix.source(doc), nil
	}
}

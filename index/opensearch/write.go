package opensearch

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/index"
)

// batchSize is how many bytes of documents go in one bulk request, which is about twice as long.
const batchSize = 2 << 20

// Load adds documents to an index, making it if there is none, and returns how
// many it then has. Read is given the schema that is settled on.
//
// The documents are read twice, so that a bad file changes nothing. If the
// cluster then fails, a new index is removed; an older one keeps what it took.
func Load(ctx context.Context, location string, schema index.Schema, read func(index.Schema) index.Documents) (int, error) {
	c, err := newClient(location)
	if err != nil {
		return 0, err
	}
	defer c.transport.Close()
	ix, err := open(ctx, c)
	_, isNew := errors.AsType[noIndex](err)
	switch {
	case isNew:
		ix = &Index{client: c, ours: true}
		ix.mapping.Store(&mapping{read: time.Now()})
		ix.schema, err = schema.Settle(nil)
	case err != nil:
	case !ix.ours:
		err = fmt.Errorf("%s: polyseme did not make this index, so it only searches it", c.url)
	default:
		_, err = schema.Settle(&ix.schema)
	}
	if err == nil {
		err = ix.check(ctx, read(ix.schema))
	}
	if err == nil && isNew {
		err = ix.create(ctx)
	}
	if err != nil {
		return 0, err
	}
	if err := ix.load(ctx, read(ix.schema)); err != nil && isNew {
		_, undone := c.call(context.WithoutCancel(ctx), http.MethodDelete, "", nil)
		return 0, errors.Join(err, undone)
	} else if err != nil {
		return 0, fmt.Errorf("%w; %s", err, partlyWritten)
	}
	info, err := ix.Info(ctx)
	return info.Documents, err
}

const partlyWritten = "other documents may have been written, and it is safe to send them all again"

// check reads the documents through, and counts their fields.
func (ix *Index) check(ctx context.Context, documents index.Documents) error {
	m, err := ix.currentMapping(ctx)
	if err != nil {
		return err
	}
	fields := map[string]bool{}
	for d, err := range documents {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		for _, v := range ix.schema.Texts(d.Source) {
			fields[v.Field] = true
		}
		if len(fields) > index.MaxFields {
			break
		}
	}
	_, err = index.AddFields(m.searched, slices.Collect(maps.Keys(fields)))
	return err
}

func (ix *Index) create(ctx context.Context) error {
	body, err := definition(ix.schema, ix.params.Get("shards"))
	if err == nil {
		_, err = ix.call(ctx, http.MethodPut, "", body)
	}
	return err
}

func (ix *Index) load(ctx context.Context, documents index.Documents) error {
	defer ix.forget()
	for batch, err := range index.Batches(documents, batchSize) {
		if err == nil {
			_, err = ix.bulk(ctx, ix.actions(batch))
		}
		if err != nil {
			return err
		}
	}
	return ix.refresh(ctx)
}

func (ix *Index) refresh(ctx context.Context) error {
	_, err := ix.call(ctx, http.MethodPost, "/_refresh", nil)
	return err
}

// Put writes documents. OpenSearch has no transactions, so an error from it may leave some written.
func (ix *Index) Put(ctx context.Context, documents []index.Document) error {
	if ix.readOnly {
		return index.ReadOnly()
	}
	each := func(yield func(index.Document, error) bool) {
		for _, d := range documents {
			if !yield(d, nil) {
				return
			}
		}
	}
	if err := ix.check(ctx, each); err != nil {
		return err
	}
	err := ix.load(ctx, each)
	if problem, ok := errors.AsType[*api.Problem](err); ok {
		problem.Detail += "; " + partlyWritten
	}
	return err
}

// Delete removes a document.
func (ix *Index) Delete(ctx context.Context, id string) error {
	if ix.readOnly {
		return index.ReadOnly()
	} else if id == "" || len(id) > index.MaxIDSize {
		return index.NoDocument(id)
	}
	defer ix.forget()
	missing, err := ix.bulk(ctx, []action{{id, lines(object{"delete": object{"_id": id}})}})
	if err != nil {
		return err
	} else if missing {
		return index.NoDocument(id)
	}
	return ix.refresh(ctx)
}

// An action is one item of a bulk request.
type action struct {
	id    string
	lines []byte
}

func lines(values ...object) []byte {
	var text []byte
	for _, v := range values {
		line, _ := json.Marshal(v) // strings, and lists and maps of them, can always be encoded
		text = append(append(text, line...), '\n')
	}
	return text
}

// actions keeps only the last version of each document, since a retry could otherwise put an older one back.
func (ix *Index) actions(documents []index.Document) []action {
	var actions []action
	seen, a := map[string]bool{}, ix.schema.Analyzer()
	for _, d := range slices.Backward(documents) {
		if seen[d.ID] {
			continue
		}
		seen[d.ID] = true
		texts, keys, acronyms := map[string][]string{}, []string{}, []string{}
		for _, v := range ix.schema.Texts(d.Source) {
			texts[v.Field] = append(texts[v.Field], v.Text)
			for _, t := range a.Tokens(v.Text) {
				if t.Acronym != "" {
					acronyms = append(acronyms, t.Acronym)
				}
			}
		}
		for _, v := range ix.schema.Values(d.Source) {
			keys = append(keys, v.Keys()...)
		}
		body := object{own: object{"id": d.ID, "source": d.Source, "keys": keys, "acronyms": acronyms}}
		for name, values := range texts {
			if body[escape(name)] = values; len(values) == 1 {
				body[escape(name)] = values[0]
			}
		}
		actions = append(actions, action{d.ID, lines(object{"index": object{"_id": d.ID}}, body)})
	}
	slices.Reverse(actions)
	return actions
}

// bulk sends actions, and again those that the cluster was too busy for. It
// reports whether a document to delete was not there.
func (ix *Index) bulk(ctx context.Context, actions []action) (missing bool, err error) {
	err = ix.retry(ctx, func() error {
		var body []byte
		for _, a := range actions {
			body = append(body, a.lines...)
		}
		reply, err := ix.send(ctx, http.MethodPost, "/_bulk?filter_path=items.*.status,items.*.error", body)
		items := reply.Get("items.#.*").Array()
		if err != nil {
			return err
		} else if len(items) != len(actions) {
			return &fault{reason: fmt.Sprintf("the cluster answered for %d of %d documents", len(items), len(actions))}
		}
		var again []action
		for i, item := range items {
			status := int(item.Get("status").Int())
			if !item.Get("error").Exists() && (status/100 == 2 || status == http.StatusNotFound) {
				missing = status == http.StatusNotFound
				continue
			}
			f := faultOf(status, item.Get("error"))
			if f.reason = fmt.Sprintf("%s (document %q)", f.reason, actions[i].id); !f.transient {
				return f
			}
			again, err = append(again, actions[i]), f
		}
		actions = again
		return err
	})
	return missing, err
}

// source returns the JSON of a hit, as it was given.
func (ix *Index) source(hit gjson.Result) []byte {
	if ix.ours {
		return []byte(hit.Get("_source." + sourceField).Str)
	}
	return []byte(hit.Get("_source").Raw)
}

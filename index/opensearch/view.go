package opensearch

import (
	"context"
	"fmt"
	"hash/crc32"
	"net/http"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/index"
)

// A view is a scope put in OpenSearch's terms. It implements [index.View], and sees writes as they land.
type view struct {
	*Index
	dialect           expand.OpenSearch
	filters, excluded []any
}

// View returns a view of the index.
func (ix *Index) View(ctx context.Context, scope index.Scope) (index.View, error) {
	v := &view{Index: ix}
	if ix.ours {
		v.dialect = expand.OpenSearch{Fields: []string{textField}, Acronyms: acronymsField}
	}
	m := ix.mapping.Load()
	if !ix.ours || len(scope.Weights) > 0 {
		var err error
		if m, err = ix.currentMapping(ctx); err != nil {
			return nil, err
		} else if err := v.weigh(scope, m.searched); err != nil {
			return nil, err
		}
	}
	for _, f := range scope.Filters {
		var clause object
		if ix.ours {
			clause = byKeys(f)
		} else if field := m.fields[f.Field].exact; field != "" {
			clause = byField(field, f.Conditions)
		} else {
			return nil, api.Errorf(api.BadRequest, "the index has no keyword, number or date field %q to filter on", f.Field)
		}
		if f.Not {
			v.excluded = append(v.excluded, clause)
		} else {
			v.filters = append(v.filters, clause)
		}
	}
	return v, nil
}

func (v *view) weigh(scope index.Scope, fields []string) error {
	v.dialect.Fields = nil
	for _, name := range fields {
		weight := scope.Weight(name)
		if v.ours {
			name = escape(name)
		}
		if weight > 0 {
			v.dialect.Fields = append(v.dialect.Fields, name+"^"+strconv.FormatFloat(weight, 'f', -1, 64))
		}
	}
	return scope.Check(fields)
}

func byKeys(f index.Filter) object {
	var either []object
	for _, r := range f.Ranges {
		if r.Exact() {
			either = append(either, object{"term": object{keysField: r.Min}})
		} else {
			either = append(either, object{"range": object{keysField: object{"gte": r.Min, "lt": r.Max}}})
		}
	}
	return object{"bool": object{"should": either}}
}

func byField(field string, conditions []index.Condition) object {
	var values []string
	var bounds []object
	for _, c := range conditions {
		if bound := map[string]string{"<": "lt", "<=": "lte", ">": "gt", ">=": "gte"}[c.Operator]; bound != "" {
			bounds = append(bounds, object{"range": object{field: object{bound: c.Value}}})
		} else {
			values = append(values, c.Value)
		}
	}
	if values != nil {
		return object{"terms": object{field: values}}
	} else if bounds == nil {
		return object{"exists": object{"field": field}}
	}
	return object{"bool": object{"filter": bounds}}
}

func (v *view) Close() error { return nil }

func (v *view) Search(ctx context.Context, q *expand.Query, page index.Page) ([]index.Hit, int, error) {
	query := v.dialect.Query(q)
	if len(v.filters)+len(v.excluded) > 0 {
		query = object{"bool": object{"must": query, "filter": append([]any{}, v.filters...), "must_not": append([]any{}, v.excluded...)}}
	}
	body := object{"query": query, "from": page.Offset, "size": page.Limit, "_source": page.Sources, "track_total_hits": true}
	if v.ours && page.Sources {
		body["_source"] = sourceField
	}
	// Each shard has its own frequencies unless they are gathered first. The same
	// preference sends a query to the same replicas, so that its pages fit together.
	options := fmt.Sprint("&search_type=dfs_query_then_fetch&preference=", crc32.ChecksumIEEE([]byte(q.String())))
	if page.Rough {
		options, body["track_total_hits"] = strings.TrimPrefix(options, "&search_type=dfs_query_then_fetch"), page.Limit
	} else if v.ours {
		body["sort"] = []string{"_score", idField}
	}
	reply, err := v.search(ctx, options, body)
	if err != nil {
		return nil, 0, err
	}
	var hits []index.Hit
	for _, hit := range reply.Get("hits.hits").Array() {
		hits = append(hits, index.Hit{ID: hit.Get("_id").Str, Score: hit.Get("_score").Float(), Source: v.source(hit)})
	}
	if want := min(page.Limit, total(reply)-page.Offset); len(hits) < want {
		return nil, 0, v.explain(&fault{reason: fmt.Sprintf("the cluster gave %d of %d hits", len(hits), want)})
	}
	return hits, total(reply), nil
}

func (ix *Index) search(ctx context.Context, options string, body object) (gjson.Result, error) {
	reply, err := ix.call(ctx, http.MethodPost, "/_search?allow_partial_search_results=false"+options, body)
	if err == nil && !reply.Get("hits.total.value").Exists() {
		err = ix.explain(&fault{reason: "the reply has no count of hits"})
	}
	return reply, err
}

func total(reply gjson.Result) int { return int(reply.Get("hits.total.value").Int()) }

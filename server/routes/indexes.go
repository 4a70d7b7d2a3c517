package routes

import (
	"cmp"
	"encoding/json"
	"maps"
	"mime"
	"net/http"
	"slices"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/textfile"
	"github.com/polyseme/polyseme/index"
)

func (s *server) index(name string) (index.Index, error) {
	ix, ok := s.Indexes[name]
	if !ok {
		return nil, api.Errorf(api.NotFound, "there is no index %q", name)
	}
	return ix, nil
}

func (s *server) serviceFor(ix index.Index) *api.Service {
	return cmp.Or(s.Languages[ix.Schema().Language], s.Service)
}

type indexList struct {
	Indexes []api.IndexInfo `json:"indexes"`
}

func (s *server) listIndexes(r *http.Request, _ none) (indexList, error) {
	list := indexList{[]api.IndexInfo{}}
	for _, name := range slices.Sorted(maps.Keys(s.Indexes)) {
		r.SetPathValue("name", name)
		info, err := s.describeIndex(r, none{})
		if err != nil {
			return list, err
		}
		list.Indexes = append(list.Indexes, info)
	}
	return list, nil
}

func (s *server) describeIndex(r *http.Request, _ none) (api.IndexInfo, error) {
	ix, err := s.index(r.PathValue("name"))
	if err != nil {
		return api.IndexInfo{}, err
	}
	info, err := ix.Info(r.Context())
	info.Name = r.PathValue("name")
	return info, err
}

func (s *server) search(r *http.Request, request api.SearchRequest) (api.SearchReply, error) {
	ix, err := s.index(r.PathValue("name"))
	if err != nil {
		return api.SearchReply{}, err
	}
	return index.Search(r.Context(), ix, s.serviceFor(ix), request)
}

func (s *server) expand(r *http.Request, request api.ExpandRequest) (api.ExpandReply, error) {
	if ix, ok := s.Indexes[request.Index]; ok {
		return index.Expand(r.Context(), ix, s.serviceFor(ix), request)
	}
	return s.Service.Expand(r.Context(), request)
}

type indexed struct {
	Indexed int `json:"indexed"`
}

// putDocuments reads the whole batch before it writes any of it.
func (s *server) putDocuments(r *http.Request, _ none) (indexed, error) {
	ix, err := s.index(r.PathValue("name"))
	if err != nil {
		return indexed{}, err
	}
	tooLarge := api.Errorf(api.TooLarge, "a batch may have at most %d documents and %d MiB", MaxBatchDocuments, MaxBatchSize>>20)
	if r.ContentLength > MaxBatchSize {
		return indexed{}, tooLarge
	}
	format := index.JSON
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind == "text/csv" {
		format = index.CSV
	}
	body := &batchReader{Reader: textfile.Unpack(r.Body, MaxBatchSize), ctx: r.Context(), gate: s.writing}
	defer body.close()
	var documents []index.Document
	size := 0 // which CSV's repeated names can make far more than the body's
	for d, err := range ix.Schema().Read("batch", format, body) {
		switch size += len(d.Source); {
		case body.size > MaxBatchSize || size > 2*MaxBatchSize || len(documents) == MaxBatchDocuments:
			return indexed{}, tooLarge
		case err != nil:
			return indexed{}, cmp.Or(r.Context().Err(), err)
		}
		documents = append(documents, d)
	}
	if len(documents) == 0 {
		return indexed{}, api.Errorf(api.BadRequest, "the request holds no document")
	}
	return indexed{len(documents)}, ix.Put(r.Context(), documents)
}

func (s *server) getDocument(r *http.Request, _ none) (json.RawMessage, error) {
	ix, err := s.index(r.PathValue("name"))
	if err != nil {
		return nil, err
	}
	return ix.Get(r.Context(), r.PathValue("id"))
}

type deleted struct {
	Deleted string `json:"deleted"`
}

func (s *server) deleteDocument(r *http.Request, _ none) (deleted, error) {
	ix, err := s.index(r.PathValue("name"))
	if err != nil {
		return deleted{}, err
	}
	return deleted{r.PathValue("id")}, ix.Delete(r.Context(), r.PathValue("id"))
}

type reloaded struct {
	Rules int `json:"rules"`
}

func (s *server) reload(*http.Request, none) (reloaded, error) {
	if s.Reload == nil {
		return reloaded{}, api.Errorf(api.NotFound, "the server was started without --synonyms")
	}
	n, err := s.Reload()
	if err != nil {
		return reloaded{}, api.Errorf(api.BadFile, "%v; the rules from before still serve", err)
	}
	return reloaded{n}, nil
}

package routes

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/index"
	"github.com/polyseme/polyseme/index/embedded"
	"github.com/polyseme/polyseme/index/indextest"
)

func newServer(t *testing.T, c Config) *server {
	path := t.TempDir()
	_, err := embedded.Load(t.Context(), path, index.Schema{}, indextest.Lines(`{"id": "a", "text": "an automobile"}`))
	ix, openErr := embedded.Open(path, false)
	if err := errors.Join(err, openErr); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { ix.Close() })
	c.Service, c.Indexes, c.MaxRequests = indextest.English(), map[string]index.Index{"x": ix}, 1
	c.Service.Translator = sense.NewTranslator(builtin.English(), nil)
	if c.Reload = func() (int, error) { return 1, nil }; c.Log == nil {
		c.Log = slog.New(slog.DiscardHandler)
	}
	return New(c).(*server)
}

// call sends a request written as "METHOD PATH BODY", with headers as "Name: value".
func call(s *server, request string, headers ...string) *httptest.ResponseRecorder {
	parts := append(strings.SplitN(request, " ", 3), "")
	r := httptest.NewRequest(parts[0], "http://localhost:7070"+parts[1], strings.NewReader(parts[2]))
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if r.Header.Set(name, value); name == "Host" {
			r.Host = value
		}
	}
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

// TestRoutes goes through every route, and holds each reply to the OpenAPI description.
func TestRoutes(t *testing.T) {
	s := newServer(t, Config{})
	description, visited := gjson.Parse(call(s, "GET /openapi.json").Body.String()), map[string]bool{}
	for _, c := range []struct {
		request string
		status  int
		want    string
	}{
		{"GET /healthz", 200, `"ok"`},
		{"GET /openapi.json", 200, `"3.1.0"`},
		{"GET /v1/senses?word=plane", 200, "airplane"},
		{`POST /v1/senses {"word": "plaen"}`, 404, `"suggestions"`},
		{"GET /v1/tree?word=plane", 200, `"merges"`},
		{`POST /v1/tree {"word": "plane", "brief": true}`, 200, `"merges"`},
		{"GET /v1/translate?word=plane", 200, `"senses"`},
		{`POST /v1/translate {}`, 400, "word is missing"},
		{"GET /v1/complete?prefix=pla", 200, `"words"`},
		{`POST /v1/complete {"prefix": "pla"}`, 200, `"words"`},
		{"GET /v1/about", 200, "WordNet"},
		{"POST /v1/about {}", 200, "WordNet"},
		{"GET /v1/expand?q=car&format=lucene", 200, `\"automobile\"^`},
		{`POST /v1/expand {"q": "car", "index": "x", "format": "opensearch"}`, 200, "dis_max"},
		{"GET /v1/expand?q=car&index=y", 404, `no index \"y\"`},
		{"GET /v1/indexes", 200, `"name":"x","documents":1`},
		{"GET /v1/indexes/x/search?q=car", 200, `"text":"automobile","kind":"synonym","for":"car"`},
		{"GET /v1/indexes/x/search?q=car&limit=x", 400, "whole number"},
		{"GET /v1/indexes/x/search?q=" + strings.Repeat("a+", 2001), 413, "the limit is 2000"},
		{"POST /v1/indexes/x/documents {\"id\": \"b/1\", \"text\": \"owl\"}\n{\"id\": ", 422, "batch:2: "},
		{"POST /v1/indexes/x/documents " + strings.Repeat(`{"id":1}`, MaxBatchDocuments+1), 413, "at most"},
		{"GET /v1/indexes/x", 200, `"documents":1`},
		{`POST /v1/indexes/x/documents {"id": "b/1", "text": "owl"}`, 200, `{"indexed":1}`},
		{`POST /v1/indexes/x/search {"q": "owl", "feedback": true}`, 200, `"total":1`},
		{"GET /v1/indexes/x/documents/b%2F1", 200, `"owl"`},
		{"DELETE /v1/indexes/x/documents/b/1", 200, `{"deleted":"b/1"}`},
		{"GET /v1/indexes/x/documents/b/1", 404, "no document"},
		{"POST /v1/synonyms/reload", 200, `{"rules":1}`},
		{"GET /metrics", 200, `polyseme_requests_total{operation="search",status="200"} 2`},
		{"PUT /v1/indexes/x/search", 405, "takes GET or POST"},
		{"GET /v1/nothing", 404, "/openapi.json"},
		{"GET /", 200, "data-search"},
	} {
		w := call(s, c.request)
		if w.Code != c.status || !strings.Contains(w.Body.String(), c.want) {
			t.Errorf("%.80s: got %d %.300s", c.request, w.Code, w.Body)
		}
		parts := strings.SplitN(c.request, " ", 3)
		if _, pattern := s.mux.Handler(httptest.NewRequest(parts[0], parts[1], nil)); pattern != "" {
			visited[pattern] = true
			if problem := described(description, s.routes[pattern], w); problem != "" {
				t.Errorf("%.80s: %s", c.request, problem)
			}
		}
	}
	for pattern, r := range s.routes {
		if !visited[pattern] || summaries[r.id] == "" {
			t.Errorf("%s has no test or no summary", pattern)
		}
		for _, f := range fields(r.request) {
			if parameters[f.Name] == "" {
				t.Errorf("%s: %s has no description", pattern, f.Name)
			}
		}
	}
}

func described(description gjson.Result, r route, w *httptest.ResponseRecorder) string {
	responses := description.Get("paths").Map()[strings.Replace(r.path, "...", "", 1)].Get(strings.ToLower(r.method) + ".responses")
	response := responses.Get(fmt.Sprint(w.Code))
	if !response.Exists() {
		response = responses.Get("default")
	}
	kind, _, _ := strings.Cut(w.Header().Get("Content-Type"), ";")
	content, ok := response.Get("content").Map()[kind]
	if !ok {
		return kind + " is not described"
	} else if kind == "text/plain" {
		return ""
	}
	return mismatch(description.Get("components.schemas").Map(), content.Get("schema"), gjson.Parse(w.Body.String()))
}

// mismatch checks a value against the few keywords of JSON Schema that the description uses.
func mismatch(named map[string]gjson.Result, schema, v gjson.Result) (problem string) {
	if ref := schema.Get("$ref").Str; ref != "" {
		schema = named[strings.TrimPrefix(ref, "#/components/schemas/")]
	} else if options := schema.Get("anyOf").Array(); len(options) > 0 {
		if v.Type == gjson.Null {
			return ""
		}
		return mismatch(named, options[0], v)
	}
	if is := map[string]bool{
		"object": v.IsObject(), "array": v.IsArray(), "string": v.Type == gjson.String, "boolean": v.IsBool(),
		"number": v.Type == gjson.Number, "integer": v.Type == gjson.Number && float64(v.Int()) == v.Num,
	}; !is[schema.Get("type").Str] {
		return fmt.Sprintf("%.40s is not %s", v.Raw, schema.Get("type"))
	}
	for _, name := range schema.Get("required").Array() {
		if !v.Get(name.Str).Exists() {
			return name.Str + " is missing"
		}
	}
	if properties := schema.Get("properties"); properties.Exists() || v.IsArray() {
		v.ForEach(func(key, child gjson.Result) bool {
			inner := schema.Get("items")
			if v.IsObject() {
				inner = properties.Get(key.Str)
			}
			problem = mismatch(named, inner, child)
			return problem == ""
		})
	}
	return problem
}

func TestGuards(t *testing.T) {
	const (
		read, write   = "GET /v1/indexes/x/search?q=car", `POST /v1/indexes/x/documents {"id": "b"}`
		other, friend = "Origin: https://other.example", "Origin: https://friend.example"
	)
	keyless := newServer(t, Config{Origins: []string{"https://friend.example"}})
	keyed := newServer(t, Config{APIKeys: []string{"admin"}, SearchKeys: []string{"public"}})
	for _, c := range []struct {
		s               *server
		request, header string
		status          int
	}{
		{keyless, write, "Origin: http://localhost:7070", 200},
		{keyless, read, "Host: [::1]:7070", 200},
		{keyless, read, other, 403},
		{keyless, write, other, 403},
		{keyless, write, "Origin: null", 403},
		{keyless, write, "Origin: http://localhost:8000", 403},
		{keyless, read, "Sec-Fetch-Site: cross-site", 403},
		{keyless, read, "Host: rebound.example:7070", 403},
		{keyless, read, friend, 200},
		{keyless, "OPTIONS /v1/indexes/x/search", friend, 204},
		{keyless, "OPTIONS /v1/indexes/x/search", other, 405},
		{keyless, write, friend, 403},
		{keyed, read, other, 401},
		{keyed, "GET /metrics", "Authorization: Bearer wrong", 401},
		{keyed, "GET /healthz", "Host: search.example", 200},
		{keyed, read, "Authorization: Bearer public", 200},
		{keyed, write, "Authorization: Bearer public", 403},
		{keyed, "DELETE /v1/indexes/x/documents/a", "Authorization: Bearer public", 403},
		{keyed, write, "Authorization: Bearer admin", 200},
	} {
		w := call(c.s, c.request, c.header)
		if w.Code != c.status || (w.Header().Get(allowOrigin) != "") != (c.header == friend) {
			t.Errorf("%s with %s: got %d %v", c.request, c.header, w.Code, w.Header())
		}
	}
}

func TestBusyServerRefusesAtOnce(t *testing.T) {
	s := newServer(t, Config{})
	body, slow := io.Pipe()
	done := make(chan struct{})
	go func() {
		defer close(done)
		s.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "http://localhost/v1/indexes/x/documents", body))
	}()
	fmt.Fprint(slow, " ") // it returns once the handler reads
	if busy, health := call(s, "GET /v1/indexes"), call(s, "GET /healthz"); busy.Code != 503 || health.Code != 200 {
		t.Errorf("got %d and %d", busy.Code, health.Code)
	}
	slow.Close()
	if <-done; call(s, "GET /v1/indexes").Code != 200 {
		t.Error("the slot was not given back")
	}
}

func TestLogHoldsNoSecret(t *testing.T) {
	var log bytes.Buffer
	s := newServer(t, Config{APIKeys: []string{"secret"}, Log: slog.New(slog.NewJSONHandler(&log, nil))})
	s.Service.Splitter, s.Service.Expander = nil, nil // so that the handler panics
	w := call(s, "GET /v1/senses?word=secret", "Authorization: Bearer secret")
	var problem api.Problem
	if err := json.Unmarshal(w.Body.Bytes(), &problem); err != nil || problem.Status != 500 {
		t.Errorf("got %s", w.Body)
	}
	if line := log.String(); strings.Contains(line, "secret") || gjson.Get(line, "path").Str != "/v1/senses" || !strings.Contains(line, "nil pointer") {
		t.Errorf("logged %s", line)
	}
}

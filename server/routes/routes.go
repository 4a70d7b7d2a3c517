// Package routes is the HTTP server's handler: the look-up routes, the indexes,
// the page, and the guards in front of them. docs/server.md describes it.
package routes

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"reflect"
	"strings"
	"sync"
	"time"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/index"
	"github.com/polyseme/polyseme/server/lookup"
	"github.com/polyseme/polyseme/www"
)

// Limits on requests.
const (
	MaxBatchSize       = 32 << 20 // bytes of documents in one request, after decompression
	MaxBatchDocuments  = 50_000
	DefaultMaxRequests = 256 // at once
	Timeout            = time.Minute
)

// A Config is what a server serves, and to whom.
type Config struct {
	Service *api.Service
	// Languages has the services for indexes whose language is not that of Service.
	Languages map[string]*api.Service
	Indexes   map[string]index.Index
	// Reload reads the team's rules again and returns their number. It is nil if there are none.
	Reload func() (int, error)
	// APIKeys may do anything, and SearchKeys may only read. With neither, anyone
	// on this machine may do anything, and nobody else may.
	APIKeys, SearchKeys []string
	// Origins are the sites whose pages may call the server, or "*".
	Origins     []string
	MaxRequests int
	Log         *slog.Logger
}

// An access says who may use a route.
type access int

const (
	anyone access = iota
	readers
	writers
)

// A route is one operation. The OpenAPI description is made from the same table that serves.
type route struct {
	method, path string
	id           string
	access       access
	// request is read from the URL, or from the body of a POST. Either type may be nil.
	request, reply reflect.Type
	handle         http.HandlerFunc
}

type server struct {
	Config
	mux     *http.ServeMux
	routes  map[string]route // by pattern
	page    http.Handler
	metrics *metrics
	slots   gate // for every request
	writing gate // for large batches
}

// New returns the server's handler.
func New(c Config) http.Handler {
	features := www.Offers(c.Service)
	if len(c.Indexes) > 0 {
		features = append(features, www.Search)
	}
	s := &server{
		Config: c, mux: http.NewServeMux(), routes: map[string]route{}, page: www.Handler(features...),
		slots: make(gate, c.MaxRequests), writing: make(gate, maxLargeBatches),
	}
	s.metrics = newMetrics(s)
	for _, r := range s.table() {
		s.routes[r.method+" "+r.path] = r
		s.mux.HandleFunc(r.method+" "+r.path, r.handle)
	}
	return s
}

const (
	get    = http.MethodGet
	post   = http.MethodPost
	remove = http.MethodDelete
)

func (s *server) table() []route {
	description := sync.OnceValue(s.describe)
	routes := []route{
		answer(get, "/v1/indexes", "indexes", readers, s.listIndexes),
		answer(get, "/v1/indexes/{name}", "index", readers, s.describeIndex),
		answer(get, "/v1/indexes/{name}/search", "search", readers, s.search),
		answer(post, "/v1/indexes/{name}/search", "search", readers, s.search),
		answer(post, "/v1/indexes/{name}/documents", "putDocuments", writers, s.putDocuments),
		answer(get, "/v1/indexes/{name}/documents/{id...}", "document", readers, s.getDocument),
		answer(remove, "/v1/indexes/{name}/documents/{id...}", "deleteDocument", writers, s.deleteDocument),
		answer(post, "/v1/synonyms/reload", "reloadSynonyms", writers, s.reload),
		answer(get, "/healthz", "health", anyone, func(*http.Request, none) (health, error) { return health{"ok"}, nil }),
		answer(get, "/openapi.json", "openapi", anyone, func(*http.Request, none) (object, error) { return description(), nil }),
		{method: get, path: "/metrics", id: "metrics", access: readers, handle: s.metrics.handler.ServeHTTP},
	}
	lookups, trees := http.NewServeMux(), make(gate, maxTrees)
	lookup.Register(lookups, s.Service)
	for _, name := range api.Operations() {
		for _, method := range []string{get, post} {
			r := route{method: method, path: "/v1/" + name, id: name, access: readers, handle: lookups.ServeHTTP}
			if r.request, r.reply = api.Signature(name); name == "expand" { // which may name an index
				r = answer(method, r.path, name, readers, s.expand)
			} else if name == "tree" {
				r.handle = trees.before(r.handle)
			}
			routes = append(routes, r)
		}
	}
	return routes
}

// none is the request of a route that has no parameters.
type none struct{}

type health struct {
	Status string `json:"status"`
}

// answer makes a route of a function from a request to a reply.
func answer[Request, Reply any](method, path, id string, who access, f func(*http.Request, Request) (Reply, error)) route {
	r := route{method: method, path: path, id: id, access: who, reply: reflect.TypeFor[Reply]()}
	if t := reflect.TypeFor[Request](); t != reflect.TypeFor[none]() {
		r.request = t
	}
	r.handle = func(w http.ResponseWriter, in *http.Request) {
		var request Request
		if r.request != nil {
			if err := lookup.Decoder(w, in)(&request); err != nil {
				fail(w, err)
				return
			}
		}
		if reply, err := f(in, request); err != nil {
			fail(w, err)
		} else {
			lookup.Reply(w, reply, nil)
		}
	}
	return r
}

// fail sends an error, and notes it for the log.
func fail(w http.ResponseWriter, err error) {
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
		err = api.Errorf(api.Busy, "the request was cancelled, or took longer than %v", Timeout)
	}
	if recorder, ok := w.(*recorder); ok {
		recorder.err = err
	}
	lookup.Reply(w, nil, err)
}

func (s *server) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	_, pattern := s.mux.Handler(r)
	route, known := s.routes[pattern]
	w := &recorder{ResponseWriter: out, status: http.StatusOK}
	defer s.record(w, r, route, time.Now())
	switch err := s.guard(w, r, route.access); {
	case err != nil:
		fail(w, err)
	case r.Method == http.MethodOptions && w.Header().Get(allowOrigin) != "":
		w.WriteHeader(http.StatusNoContent)
	case !known:
		s.unknown(w, r)
	case route.access == anyone || route.id == "metrics": // these must answer when the server is busy
		s.mux.ServeHTTP(w, r)
	default:
		s.admit(w, r)
	}
}

// unknown serves the page, or says what is wrong with the path or the method.
func (s *server) unknown(w http.ResponseWriter, r *http.Request) {
	var allowed []string
	for _, method := range []string{get, post, remove} {
		if _, pattern := s.mux.Handler(&http.Request{Method: method, Host: r.Host, URL: r.URL}); pattern != "" {
			allowed = append(allowed, method)
		}
	}
	switch {
	case len(allowed) > 0:
		w.Header().Set("Allow", strings.Join(allowed, ", "))
		fail(w, api.Errorf(api.NotAllowed, "%s takes %s", r.URL.Path, strings.Join(allowed, " or ")))
	case strings.HasPrefix(r.URL.Path, "/v1/"):
		fail(w, api.Errorf(api.NotFound, "there is no route %s: /openapi.json lists them", r.URL.Path))
	default:
		s.page.ServeHTTP(w, r)
	}
}

//go:build js && wasm

package main

import (
	"net/http"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/server/lookup"
)

// A reply depends only on its URL and the deployed lexicon, so a day bounds how
// long a new deployment takes to show.
const caching = "public, max-age=86400"

// handler serves the routes. Pages from allowOrigin, if it is set, may read the replies.
func handler(s *api.Service, allowOrigin string) http.HandlerFunc {
	mux := http.NewServeMux()
	lookup.Register(mux, s)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		lookup.Reply(w, map[string]string{"status": "ok"}, nil)
	})
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		lookup.Reply(w, nil, api.Errorf(api.NotFound, "there is no route %s %s", r.Method, r.URL.Path))
	})
	return func(w http.ResponseWriter, r *http.Request) {
		if allowOrigin != "" {
			w.Header().Set("Access-Control-Allow-Origin", allowOrigin)
		}
		mux.ServeHTTP(cached{w, r}, r)
	}
}

// cached sets the cache header once the status is known.
type cached struct {
	http.ResponseWriter
	request *http.Request
}

func (c cached) WriteHeader(status int) {
	c.Header().Set("Cache-Control", "no-store")
	if c.request.Method != http.MethodPost && c.request.URL.Path != "/healthz" && status < http.StatusInternalServerError {
		c.Header().Set("Cache-Control", caching)
	}
	c.ResponseWriter.WriteHeader(status)
}

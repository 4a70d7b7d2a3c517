// Package lookup serves the lexicon's routes over HTTP. It needs no search
// index, so the Cloudflare Worker uses it as the server does.
package lookup

import (
	"errors"
	"io"
	"net/http"
	"net/url"

	"github.com/polyseme/polyseme/core/api"
)

// MaxRequestSize is the limit, in bytes, on a request sent as JSON.
const MaxRequestSize = 1 << 20

// Register adds GET and POST /v1/NAME to mux for each of [api.Operations].
func Register(mux *http.ServeMux, s *api.Service) {
	for _, name := range api.Operations() {
		handle := func(w http.ResponseWriter, r *http.Request) {
			reply, err := s.Call(r.Context(), name, Decoder(w, r))
			Reply(w, reply, err)
		}
		mux.HandleFunc("GET /v1/"+name, handle)
		mux.HandleFunc("POST /v1/"+name, handle)
	}
}

// Decoder reads a request from the body of a POST, or else from the URL.
func Decoder(w http.ResponseWriter, r *http.Request) api.Decoder {
	return func(request any) error {
		if r.Method != http.MethodPost {
			query, err := url.ParseQuery(r.URL.RawQuery)
			if err != nil {
				return api.Errorf(api.BadRequest, "%v", err)
			}
			return api.FromQuery(query)(request)
		}
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxRequestSize))
		if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
			return api.Errorf(api.TooLarge, "a request may have at most %d bytes", MaxRequestSize)
		} else if err != nil {
			return api.Errorf(api.BadRequest, "%v", err)
		}
		return api.FromJSON(body)(request)
	}
}

// Reply sends reply as JSON or, if err is not nil, err as problem details.
func Reply(w http.ResponseWriter, reply any, err error) {
	status, contentType := http.StatusOK, "application/json"
	if err != nil {
		problem := api.AsProblem(err)
		reply, status, contentType = problem, problem.Status, "application/problem+json"
	}
	body, err := api.Marshal(reply)
	if err != nil {
		Reply(w, nil, err)
		return
	}
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	_, _ = w.Write(body) // fails only if the client has gone
}

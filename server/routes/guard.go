package routes

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/api"
)

const allowOrigin = "Access-Control-Allow-Origin"

// guard returns the reason to refuse a request, if there is one, and sets the CORS headers.
func (s *server) guard(w http.ResponseWriter, r *http.Request, who access) error {
	origin := r.Header.Get("Origin")
	invited := origin != "" && (slices.Contains(s.Origins, origin) || slices.Contains(s.Origins, "*"))
	if len(s.Origins) > 0 {
		w.Header().Add("Vary", "Origin")
	}
	if invited {
		w.Header().Set(allowOrigin, origin)
		w.Header().Set("Access-Control-Allow-Methods", "GET, POST, DELETE")
		w.Header().Set("Access-Control-Allow-Headers", "Authorization, Content-Type")
		w.Header().Set("Access-Control-Max-Age", "3600")
	}
	if len(s.APIKeys)+len(s.SearchKeys) > 0 {
		return s.checkKey(w, r, who)
	}
	switch {
	// Another site can point its own name at this machine, and is then its own origin.
	case !IsLoopback((&url.URL{Host: r.Host}).Hostname()):
		return api.Errorf(api.Forbidden, "without an API key the server answers only to localhost, not to %q", r.Host)
	case who == anyone || !isForeign(r):
	case !invited:
		return api.Errorf(api.Forbidden, "a page on another site may not use this server unless --cors-origin names it")
	case who == writers:
		return api.Errorf(api.Forbidden, "a page on another site needs an API key to write")
	}
	return nil
}

// IsLoopback reports whether a host, without its port, can only mean this machine.
func IsLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

// isForeign reports whether a browser sent the request for a page of another origin.
// A link that a person follows is not foreign: its page cannot read the reply.
func isForeign(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		return origin != "http://"+r.Host
	}
	site := r.Header.Get("Sec-Fetch-Site")
	return site != "" && site != "same-origin" && site != "none" && (r.Method != get || r.Header.Get("Sec-Fetch-Dest") != "document")
}

func (s *server) checkKey(w http.ResponseWriter, r *http.Request, who access) error {
	scheme, key, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		key = ""
	}
	switch {
	case who == anyone, isAmong(key, s.APIKeys):
		return nil
	case !isAmong(key, s.SearchKeys):
		w.Header().Set("WWW-Authenticate", "Bearer")
		return api.Errorf(api.Unauthorized, "send a valid key in the header Authorization: Bearer KEY")
	case who == writers:
		return api.Errorf(api.Forbidden, "a search key cannot write")
	}
	return nil
}

// isAmong compares digests, so that its time tells nothing of a key, not even its length.
func isAmong(key string, keys []string) bool {
	given := sha256.Sum256([]byte(key))
	return key != "" && slices.ContainsFunc(keys, func(k string) bool {
		known := sha256.Sum256([]byte(k))
		return subtle.ConstantTimeCompare(given[:], known[:]) == 1
	})
}

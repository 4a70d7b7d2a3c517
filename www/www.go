// Package www holds the web page, ready built, and serves it.
//
// The page's source is in src, and `make generate` bundles it into dist. The
// page is plain files with relative addresses, so it also runs from any static
// host: see [Files].
package www

import (
	"bytes"
	"compress/gzip"
	"embed"
	"fmt"
	"hash/crc32"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/builtin"
)

//go:embed dist
var dist embed.FS

// Policy is the content security policy. The page also carries it in a meta
// element, for hosts that send no such header. The xlsx libraries start their
// workers from blobs, which inherit the policy.
const Policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; worker-src 'self' blob:; base-uri 'none'; form-action 'none'"

// A Feature is something that the page may ask of the server it came from.
type Feature string

// The features.
const (
	Search     Feature = "search"     // the routes under /v1/indexes
	Thesaurus  Feature = "thesaurus"  // the look-up routes, which know more than the page's own English
	Dictionary Feature = "dictionary" // /v1/translate
)

// Offers lists what a service can answer and the page alone cannot.
func Offers(s *api.Service) []Feature {
	if s.Splitter == nil {
		return nil
	}
	var features []Feature
	if s.Splitter.Revise != nil || !bytes.Equal(s.Splitter.Lexicon().Bytes(), builtin.English().Bytes()) {
		features = append(features, Thesaurus)
	}
	if s.Translator != nil {
		features = append(features, Dictionary)
	}
	return features
}

// Files returns the whole site, by path. Each file is made when it is first
// asked for, because compressing a lexicon takes a moment.
func Files(features ...Feature) map[string]func() []byte {
	files := map[string]func() []byte{}
	for _, name := range builtin.Names() {
		files["lexicons/"+name+".lex.gz"] = sync.OnceValue(func() []byte {
			l, _ := builtin.Open(name)
			return Compress(l.Bytes())
		})
	}
	for _, pattern := range []string{"dist/*.*", "dist/assets/*"} {
		for _, name := range must(fs.Glob(dist, pattern)) {
			files[strings.TrimPrefix(name, "dist/")] = sync.OnceValue(func() []byte { return must(dist.ReadFile(name)) })
		}
	}
	page, html := files["index.html"], []byte("<html")
	for _, feature := range features {
		html = fmt.Appendf(html, " data-%s", feature) // read by src/shell/server.tsx
	}
	files["index.html"] = sync.OnceValue(func() []byte { return bytes.Replace(page(), []byte("<html"), html, 1) })
	return files
}

// Compress gzips data, to the same bytes every time.
func Compress(data []byte) []byte {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	must(w.Write(data))
	must(0, w.Close())
	return b.Bytes()
}

// must is for work in memory on embedded files, which fails only if the program is damaged.
func must[T any](value T, err error) T {
	if err != nil {
		panic("www: " + err.Error())
	}
	return value
}

// contentTypes stands in for package mime, whose answers depend on the machine.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".gz":   "application/gzip",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
	".txt":  "text/plain; charset=utf-8",
}

// Handler serves the page at /, with its scripts, modules and the built-in lexicons.
func Handler(features ...Feature) http.Handler {
	mux := http.NewServeMux()
	for name, content := range Files(features...) {
		route := name
		if name == "index.html" {
			route = "{$}"
		}
		mux.Handle("GET /"+route, serveFile(name, content))
	}
	return mux
}

func serveFile(name string, content func() []byte) http.HandlerFunc {
	compressed := sync.OnceValue(func() []byte { return Compress(content()) })
	tag := sync.OnceValue(func() string { return fmt.Sprintf(`W/"%08x"`, crc32.ChecksumIEEE(content())) })
	caching := "no-cache"
	if path.Dir(name) == "assets" { // named by their content
		caching = "public, max-age=31536000, immutable"
	}
	return func(w http.ResponseWriter, r *http.Request) {
		h, body := w.Header(), content
		h.Set("Content-Type", contentTypes[path.Ext(name)])
		h.Set("Content-Security-Policy", Policy+"; frame-ancestors 'none'")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cache-Control", caching)
		h.Set("ETag", tag())
		if path.Ext(name) != ".gz" { // those the page unpacks itself, as it must on a static host
			h.Set("Vary", "Accept-Encoding")
			if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
				h.Set("Content-Encoding", "gzip")
				body = compressed
			}
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body()))
	}
}

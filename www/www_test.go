package www_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/www"
)

func get(h http.Handler, path string, header ...string) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, path, nil)
	if len(header) == 2 {
		r.Header.Set(header[0], header[1])
	}
	h.ServeHTTP(w, r)
	return w
}

func gunzip(t *testing.T, r io.Reader) []byte {
	t.Helper()
	z, err := gzip.NewReader(r)
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(z)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEveryFileIsServed(t *testing.T) {
	h := www.Handler()
	for name := range www.Files() {
		if strings.HasPrefix(name, "lexicons/") {
			continue
		}
		path := "/" + strings.TrimSuffix(name, "index.html")
		w := get(h, path)
		if w.Code != http.StatusOK || w.Header().Get("Content-Type") == "" ||
			!strings.HasPrefix(w.Header().Get("Content-Security-Policy"), www.Policy) {
			t.Errorf("%s: status %d, header %v", path, w.Code, w.Header())
		}
		if lasting := strings.Contains(w.Header().Get("Cache-Control"), "immutable"); lasting != strings.HasPrefix(name, "assets/") {
			t.Errorf("%s: Cache-Control is %q", path, w.Header().Get("Cache-Control"))
		}
		if again := get(h, path, "If-None-Match", w.Header().Get("ETag")); again.Code != http.StatusNotModified {
			t.Errorf("%s: status %d when unchanged", path, again.Code)
		}
	}
	if w := get(h, "/assets/"); w.Code != http.StatusNotFound {
		t.Errorf("a folder has status %d", w.Code)
	}
}

func TestCompression(t *testing.T) {
	h := www.Handler()
	if page := gunzip(t, get(h, "/", "Accept-Encoding", "gzip, br").Body); !bytes.Contains(page, []byte(www.Policy)) {
		t.Errorf("the page lacks the policy:\n%s", page)
	}
	w := get(h, "/lexicons/en.lex.gz?v=1", "Accept-Encoding", "gzip")
	if w.Header().Get("Content-Encoding") != "" || !bytes.Equal(gunzip(t, w.Body), builtin.English().Bytes()) {
		t.Error("the lexicon is not served as a gzipped file")
	}
}

func TestOffers(t *testing.T) {
	en, corrected := sense.NewSplitter(builtin.English()), sense.NewSplitter(builtin.English())
	corrected.Revise = func(_ lexicon.Word, senses []sense.Sense) []sense.Sense { return senses }
	for _, test := range []struct {
		service api.Service
		want    string
	}{
		{api.Service{}, "<html lang"},
		{api.Service{Splitter: en}, "<html lang"},
		{api.Service{Splitter: corrected}, "<html data-thesaurus lang"},
		{api.Service{Splitter: sense.NewSplitter(builtin.Moby())}, "<html data-thesaurus lang"},
		{api.Service{Splitter: en, Translator: sense.NewTranslator(builtin.Moby(), nil)}, "<html data-dictionary lang"},
	} {
		if page := get(www.Handler(www.Offers(&test.service)...), "/").Body.String(); !strings.Contains(page, test.want) {
			t.Errorf("no %q in\n%s", test.want, page)
		}
	}
}

func ExampleHandler() {
	mux := http.NewServeMux()
	mux.Handle("/thesaurus/", http.StripPrefix("/thesaurus", www.Handler()))

	w := httptest.NewRecorder()
	mux.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/thesaurus/", nil))
	fmt.Println(w.Code, w.Header().Get("Content-Type"))
	// Output: 200 text/html; charset=utf-8
}

func TestSizes(t *testing.T) {
	files := www.Files()
	module, script := 0, 0
	for name, content := range files {
		if strings.HasPrefix(name, "assets/lookup-") {
			module = len(content())
		} else if strings.HasPrefix(name, "assets/worker-") { // the page names the rest
			script += len(content())
		}
	}
	for _, name := range regexp.MustCompile(`assets/[^"]+\.js`).FindAll(files["index.html"](), -1) {
		script += len(files[string(name)]())
	}
	t.Logf("look-up module %d bytes gzipped; first-load script %d bytes, not gzipped", module, script)
	if module == 0 || module > 1_500_000 || script > 60_000 {
		t.Error("the limits are 1.5 MB and 60 kB")
	}
}

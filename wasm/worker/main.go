//go:build js && wasm

// Command worker is the Cloudflare Worker: the server's lexicon routes, on
// github.com/syumai/workers. entry.ts starts it and hands it the lexicons.
package main

import (
	"bytes"
	"log"
	"net/http"
	"syscall/js"

	"github.com/syumai/workers"
	"github.com/syumai/workers/cloudflare"

	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/wasm/service"
)

func main() {
	list := js.Global().Get("context").Get("lexicons")
	files := make([][]byte, list.Length())
	for i := range files {
		files[i] = make([]byte, list.Index(i).Length())
		js.CopyBytesToGo(files[i], list.Index(i))
	}
	s, err := service.Open(files)
	if err != nil {
		log.Fatal(err)
	}
	s.Expander = expand.New(s.Splitter)
	workers.Serve(whole(handler(s, cloudflare.Getenv("ALLOW_ORIGIN"))))
}

// whole sends each reply in one piece, as a JavaScript value. The library ends
// the program when a reply that Go streams is finished, and starting again costs
// more CPU than the free plan allows a request. This way one instance serves them all.
func whole(h http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		b := &buffered{ResponseWriter: w}
		h.ServeHTTP(b, r)
		body := js.Global().Get("Uint8Array").New(b.body.Len())
		js.CopyBytesToJS(body, b.body.Bytes())
		w.(interface{ WriteRawJSBody(js.Value) }).WriteRawJSBody(body)
	}
}

type buffered struct {
	http.ResponseWriter
	body bytes.Buffer
}

func (b *buffered) Write(p []byte) (int, error) { return b.body.Write(p) }

// Command lookupspec prints the server's OpenAPI description, cut down to the
// routes that the Cloudflare Worker has. The Worker serves it as a static file,
// because the code that makes it does not build for WebAssembly.
package main

import (
	"encoding/json"
	"log"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/server/routes"
)

func main() {
	server := routes.New(routes.Config{Service: &api.Service{}, Log: slog.New(slog.DiscardHandler)})
	reply, request := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "http://localhost/openapi.json", nil)
	request.RemoteAddr = "127.0.0.1:1"
	server.ServeHTTP(reply, request)
	var description map[string]any
	err := json.Unmarshal(reply.Body.Bytes(), &description)
	paths, ok := description["paths"].(map[string]any)
	if err != nil || !ok {
		log.Fatalf("the server answered: %s", reply.Body)
	}
	maps.DeleteFunc(paths, func(path string, _ any) bool {
		return path != "/healthz" && !slices.Contains(api.Operations(), strings.TrimPrefix(path, "/v1/"))
	})
	if err := json.NewEncoder(os.Stdout).Encode(description); err != nil {
		log.Fatal(err)
	}
}

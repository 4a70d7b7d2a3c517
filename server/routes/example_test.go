package routes_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/server/routes"
)

func ExampleNew() {
	handler := routes.New(routes.Config{
		Service:    &api.Service{Splitter: sense.NewSplitter(builtin.English())},
		SearchKeys: []string{"secret"}, MaxRequests: routes.DefaultMaxRequests, Log: slog.New(slog.DiscardHandler),
	})
	for _, key := range []string{"guess", "secret"} {
		request, reply := httptest.NewRequest(http.MethodGet, "/v1/senses?word=plane", nil), httptest.NewRecorder()
		request.Header.Set("Authorization", "Bearer "+key)
		handler.ServeHTTP(reply, request)
		fmt.Println(reply.Code)
	}
	// Output:
	// 401
	// 200
}

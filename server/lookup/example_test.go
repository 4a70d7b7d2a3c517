package lookup_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/server/lookup"
)

func ExampleRegister() {
	mux, reply := http.NewServeMux(), httptest.NewRecorder()
	lookup.Register(mux, &api.Service{Splitter: sense.NewSplitter(builtin.English())})
	mux.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/v1/complete?prefix=airp&limit=1", nil))
	fmt.Println(reply.Code, reply.Body)
	// Output: 200 {"prefix":"airp","words":["airplane"]}
}

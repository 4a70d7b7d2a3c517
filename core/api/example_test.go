package api_test

import (
	"context"
	"os"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/sense"
)

// This is all that a transport does.
func ExampleService_Call() {
	service := api.Service{Splitter: sense.NewSplitter(builtin.English())}
	reply, err := service.Call(context.Background(), "complete", api.FromJSON([]byte(`{"prefix": "airp", "limit": 2}`)))
	if err != nil {
		reply = api.AsProblem(err)
	}
	body, _ := api.Marshal(reply)
	os.Stdout.Write(body)
	// Output: {"prefix":"airp","words":["airplane","airport"]}
}

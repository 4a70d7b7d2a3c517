package opensearch_test

import (
	"context"
	"fmt"
	"log"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/index"
	"github.com/polyseme/polyseme/index/opensearch"
)

// This searches an index that a team has already. It needs their cluster, so the tests only compile it.
func ExampleOpen() {
	ctx := context.Background()
	ix, err := opensearch.Open(ctx, "https://search.example.org:9200/articles?field=title&field=body", true)
	if err != nil {
		log.Fatal(err)
	}
	defer ix.Close()
	service := &api.Service{Splitter: sense.NewSplitter(builtin.English())}
	reply, err := index.Search(ctx, ix, service, api.SearchRequest{Query: api.Query{Q: "plane crash"}})
	fmt.Println(reply.Total, err)
}

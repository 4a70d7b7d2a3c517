package embedded_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/index"
	"github.com/polyseme/polyseme/index/embedded"
)

func Example() {
	ctx := context.Background()
	folder, err := os.MkdirTemp("", "index")
	if err == nil {
		_, err = embedded.Load(ctx, folder, index.Schema{}, func(s index.Schema) index.Documents {
			return s.Read("shop.csv", index.CSV, strings.NewReader("id,text\n1,A green couch\n2,A red chair"))
		})
	}
	if err != nil {
		log.Fatal(err)
	}
	ix, err := embedded.Open(folder, true)
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	defer ix.Close()

	service := &api.Service{Splitter: sense.NewSplitter(builtin.English())}
	reply, err := index.Search(ctx, ix, service, api.SearchRequest{Query: api.Query{Q: "sofa"}})
	fmt.Println(reply.Hits[0].Snippets[0].HTML, err)
	// Output: A green <mark class="synonym">couch</mark> <nil>
}

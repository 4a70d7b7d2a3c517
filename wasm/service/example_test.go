package service_test

import (
	"context"
	"fmt"
	"log"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/wasm/service"
)

func ExampleOpen() {
	s, err := service.Open([][]byte{builtin.English().Bytes()})
	if err != nil {
		log.Fatal(err)
	}
	entry, err := s.Senses(context.Background(), api.SensesRequest{Word: "plane"})
	fmt.Println(entry.Senses[0].Words, err)
	// Output: [airplane aeroplane] <nil>
}

// Command native is the benchmark's peer: it does natively what the look-up
// module does for "senses". It reads a JSON list of words, and prints the
// milliseconds that the fastest of five passes over them took.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/sense"
)

func main() {
	var words []string
	if len(os.Args) != 2 || json.NewDecoder(os.Stdin).Decode(&words) != nil {
		log.Fatal("usage: native LEXICON < WORDS.json")
	}
	l, ok := builtin.Open(os.Args[1])
	if !ok {
		log.Fatalf("%s is not built in", os.Args[1])
	}
	s := &api.Service{Splitter: sense.NewSplitter(l)}
	var passes []time.Duration
	for range 5 {
		start := time.Now()
		for _, word := range words {
			request, _ := json.Marshal(api.SensesRequest{Word: word})
			reply, err := s.Call(context.Background(), "senses", api.FromJSON(request))
			if err == nil {
				_, err = api.Marshal(reply)
			}
			if err != nil {
				log.Fatal(err)
			}
		}
		passes = append(passes, time.Since(start))
	}
	fmt.Println(slices.Min(passes).Seconds() * 1000)
}

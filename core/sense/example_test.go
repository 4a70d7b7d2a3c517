package sense_test

import (
	"fmt"
	"log"

	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

func ExampleSplitter_Split() {
	splitter := sense.NewSplitter(builtin.English())
	entry, err := splitter.Split("planes", sense.Options{POS: lexicon.Noun})
	if err != nil {
		log.Fatal(err)
	}
	first := entry.Senses[0]
	fmt.Println(first.Base, first.Label, first.Words)
	// Output: plane airplane [airplane aeroplane]
}

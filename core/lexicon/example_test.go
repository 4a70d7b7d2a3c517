package lexicon_test

import (
	"fmt"
	"log"

	"github.com/polyseme/polyseme/core/lexicon"
)

func Example() {
	var b lexicon.Builder
	b.Add(lexicon.Meaning{
		Source: b.AddSource(lexicon.Source{Name: "mine", Language: "en"}),
		POS:    lexicon.Noun,
		Heads:  []lexicon.Head{{Text: "car"}, {Text: "automobile"}},
		Terms:  []lexicon.Term{{Text: "vehicle", Relation: lexicon.Broader}},
	})

	l, err := lexicon.Open(b.Bytes())
	if err != nil {
		log.Fatal(err)
	}
	car := l.Forms("Cars")[0].Word
	meaning := l.Meanings(car)[0]
	for _, r := range []lexicon.Relation{lexicon.Synonym, lexicon.Broader} {
		fmt.Println(r, l.Linked(car, &meaning, r)[0].Text)
	}
	// Output:
	// synonym automobile
	// broader vehicle
}

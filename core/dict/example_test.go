package dict_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/polyseme/polyseme/core/dict"
)

func ExampleLoad() {
	const file = "plane: airplane, flat, level\nflat:\n"
	l, report, err := dict.Load("words.txt", strings.NewReader(file), dict.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Format, report.Links, &report.Notes[0])
	plane, _ := l.Find("Plane")
	for _, w := range l.Synonyms(nil, plane) {
		fmt.Println(l.Text(w))
	}
	// Output:
	// flat 3 words.txt:2: the entry lists no words
	// airplane
	// flat
	// level
}

package table_test

import (
	"fmt"
	"log"

	"github.com/polyseme/polyseme/core/survey/table"
)

func Example() {
	const export = "Staff survey\n\nId;Why would you leave?\n;Open-Ended Response\n1;pay, mostly\n2;the hours\n"
	t, err := table.ReadText([]byte(export), table.Options{})
	if err != nil {
		log.Fatal(err)
	}
	column, err := t.Find("why")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s %q\n", t.Title(column), t.Column(column))
	// Output: Why would you leave? ["pay, mostly" "the hours"]
}

package theme_test

import (
	"fmt"

	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/survey/theme"
)

func Example() {
	answers := []theme.Answer{{Text: "pay", Count: 5}, {Text: "wages", Count: 2}, {Text: "parking", Count: 3}, {Text: "no idea", Count: 4}}
	space := theme.NewSpace(answers, theme.Options{Language: "en", Thesaurus: sense.NewSplitter(builtin.English())})
	groups, _ := space.Draft(0)
	for _, g := range groups {
		fmt.Println(g.Count, g.Name)
	}
	// Output:
	// 7 pay
	// 3 parking
	// 4 Don't know
}

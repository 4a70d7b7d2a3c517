package workbench_test

import (
	"fmt"
	"log"

	"github.com/polyseme/polyseme/core/api/workbench"
	"github.com/polyseme/polyseme/core/survey"
	"github.com/polyseme/polyseme/core/survey/table"
)

func Example() {
	answers := &table.Table{Header: [][]string{{"Why leave?"}}, Rows: [][]string{{"low pay"}, {"cold food"}, {"more pay"}}}
	project, err := survey.New(answers, survey.Setup{Language: "en"})
	if err != nil {
		log.Fatal(err)
	}
	bench := workbench.New(project, nil)
	found, err := bench.Find(workbench.Query{Show: "uncoded", Search: "pay"})
	if err != nil {
		log.Fatal(err)
	}
	summary, err := bench.Edit(workbench.Edit{Action: "give", Answers: found, Name: "Pay"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary.Codes[0].Name, summary.Codes[0].Count, "of", summary.Base)
	// Output: Pay 2 of 3
}

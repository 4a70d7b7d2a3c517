package survey_test

import (
	"fmt"
	"log"

	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/survey"
	"github.com/polyseme/polyseme/core/survey/table"
)

func Example() {
	answers, err := table.ReadText([]byte("Why leave?\nbetter wages\ncold food\n"), table.Options{})
	if err != nil {
		log.Fatal(err)
	}
	project, err := survey.New(answers, survey.Setup{Language: "en", List: "Salary\nFood"})
	if err != nil {
		log.Fatal(err)
	}
	assistant := survey.NewAssistant(project, sense.NewSplitter(builtin.English()))
	for i, answer := range project.Answers() {
		best := assistant.Suggest(i)[0]
		fmt.Println(answer.Text, "→", best.Name, "for", best.Words[0])
	}
	// Output:
	// better wages → Salary for wages
	// cold food → Food for food
}

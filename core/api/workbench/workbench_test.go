package workbench

import (
	"fmt"
	"testing"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/survey"
	"github.com/polyseme/polyseme/core/survey/table"
)

func bench(t *testing.T) *Bench {
	t.Helper()
	const file = "email,answer,codes\na@b.c,low pay,Pay\nd@e.f,Café food,Food\ng@h.i,no food,\nj@k.l,No food!,\nm@n.o,,\np@q.r,more pay,\n"
	answers, err := table.ReadText([]byte(file), table.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := survey.New(answers, survey.Setup{Language: "en", Column: PreviewOf(answers).Likeliest, Codes: new(2), List: "Site\n Food"})
	if err != nil {
		t.Fatal(err)
	}
	return New(p, nil)
}

func TestFind(t *testing.T) {
	b := bench(t)
	const site, food = 1, 2
	for _, tt := range []struct {
		query Query
		want  string
	}{
		{Query{Show: "all"}, "[no food low pay Café food more pay]"},
		{Query{Show: "all", Search: "FOO cafe"}, "[Café food]"},
		{Query{Show: "all", Code: site}, "[Café food]"},
		{Query{Show: "uncoded"}, "[no food more pay]"},
		{Query{Show: "manual", Search: "pay"}, "[low pay]"},
		{Query{Show: "automatic"}, "[]"},
		{Query{Show: "negated"}, "[no food]"},
		{Query{Show: "suggested", Code: food}, "[no food]"},
		{Query{Show: "suggested"}, "[no food more pay]"},
		{Query{Show: "queue", Skip: []int{2}}, "[more pay]"},
	} {
		found, err := b.Find(tt.query)
		var texts []string
		for _, i := range found {
			texts = append(texts, b.Project.Answers()[i].Text)
		}
		if got := fmt.Sprint(texts); got != tt.want || err != nil || found == nil {
			t.Errorf("%+v: got %s, %v, want %s", tt.query, got, err, tt.want)
		}
	}
}

func TestBadRequests(t *testing.T) {
	b := bench(t)
	second := func(_ any, err error) error { return err }
	for k, err := range []error{
		second(b.Find(Query{Show: "some"})),
		second(b.Find(Query{Show: "queue", Skip: []int{-1}})),
		second(b.Lines(LinesRequest{[]int{99}})),
		second(b.Draft(DraftRequest{Groups: -1})),
		second(b.Edit(Edit{Action: "paint"})),
		second(b.Edit(Edit{Action: "accept", Cutoff: 60})),
		second(b.Edit(Edit{Action: "merge", ID: 1, Into: 9})),
	} {
		if err == nil || api.AsProblem(err).Code != api.BadRequest {
			t.Errorf("request %d: got %v", k, err)
		}
	}
}

func TestLanguageOf(t *testing.T) {
	for answers, want := range map[string]string{
		"no\nNA\nimmigration\nde-icing":                                 "en",
		"the cost of living and a lack of jobs in my town":              "en",
		"le coût de la vie\nil y a trop de bruit dans les rues":         "fr",
		"el coste de la vida\nno hay trabajo para los jóvenes y yo":     "es",
		"a falta de contato com os colegas\nnão ter um horário em casa": "pt",
	} {
		column, err := table.ReadText([]byte("answer\n"+answers), table.Options{})
		if got := LanguageOf(column, 0); err != nil || got != want {
			t.Errorf("%q: got %s, %v, want %s", answers, got, err, want)
		}
	}
}

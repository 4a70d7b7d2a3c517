package expand_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

// Expansion with a corpus is tested on real back ends, by package indextest.

func english() *expand.Expander { return expand.New(sense.NewSplitter(builtin.English())) }

func Example() {
	rules, _ := expand.ReadRules("rules", strings.NewReader("tv, television"))
	plan, _ := english().Expand(context.Background(), "the tv guide -radio", expand.Options{Mode: expand.RulesOnly, Rules: rules}, nil)
	fmt.Println(plan.Query)
	// Output: ("tv" OR "television"^0.9) "guide" -"radio"
}

func plan(t *testing.T, e *expand.Expander, query string, o expand.Options) *expand.Query {
	t.Helper()
	plan, err := e.Expand(t.Context(), query, o, nil)
	if err != nil {
		t.Fatal(err)
	}
	return plan.Query
}

func TestSyntax(t *testing.T) {
	rules, _ := expand.ReadRules("rules", strings.NewReader("nyc, new york\ndod, department of defense"))
	for query, want := range map[string]string{
		`owl owls`:              `"owl"^2`,
		`the who`:               `"the" "who"`,
		`IT AND the US`:         `"IT" "US"`,
		`WHAT IS IT DOING HERE`: `"WHAT" "IS" "IT" "DOING" "HERE"`,
		`x-ray - 5 -5 -"a b"`:   `"x" "ray" "5"^2 -"a b"`,
		`5" nail`:               `"5" "nail"`,
		`new york`:              `("new" OR "nyc"^0.9) ("york" OR "nyc"^0.9)`,
		`"nyc dod"`: `+("nyc dod" OR "new york dod"^0.9 OR "nyc department of defense"^0.9 OR ` +
			`"new york department of defense"^0.81)`,
	} {
		if got := plan(t, english(), query, expand.Options{Mode: expand.RulesOnly, Rules: rules}).String(); got != want {
			t.Errorf("%s: got %s, want %s", query, got, want)
		}
	}
}

func TestSensesFromTheQueryAlone(t *testing.T) {
	for _, c := range []struct{ query, has, lacks string }{
		{"plane crash", "airplane", "flat"},
		{"plane surface", "flat", "airplane"},
		{"car", "automobile", "gondola"},
		{"user login", "user", "drug user"},
		{"car automobile", "motorcar", `OR "automobile"`},
	} {
		if got := plan(t, english(), c.query, expand.Options{}).String(); !strings.Contains(got, c.has) || strings.Contains(got, c.lacks) {
			t.Errorf("%s: got %s", c.query, got)
		}
	}
}

func TestEditsAndLanguageAreObeyed(t *testing.T) {
	splitter := sense.NewSplitter(builtin.English())
	splitter.Rejects = func(_, word lexicon.Word) bool { return builtin.English().Text(word) == "automobile" }
	if got := plan(t, expand.New(splitter), "car", expand.Options{Mode: expand.AllSenses}).String(); strings.Contains(got, "automobile") {
		t.Errorf("a rejected word came back: %s", got)
	}
	if got := plan(t, english(), "Gift", expand.Options{Mode: expand.AllSenses, Language: "de"}).String(); got != `"Gift"` {
		t.Errorf("English expanded German: %s", got)
	}
}

func TestRulesThatOfferTooMuchAreRefused(t *testing.T) {
	rules, _ := expand.ReadRules("rules", strings.NewReader("a1 => "+strings.Repeat("b, ", expand.MaxOffers/2)+"b"))
	for query, want := range map[string]error{"a1": nil, "a1 a1": expand.ErrTooLong, `"a1 a1"`: expand.ErrTooLong} {
		if _, err := english().Expand(t.Context(), query, expand.Options{Rules: rules}, nil); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", query, err, want)
		}
	}
}

func FuzzExpand(f *testing.F) {
	f.Add(`-"new york" “a b” -c plane's "IT`, "new york, nyc|0.5\nIT => a b")
	e := english()
	f.Fuzz(func(t *testing.T, query, file string) {
		rules, _ := expand.ReadRules("rules", strings.NewReader(file))
		if plan, err := e.Expand(t.Context(), query, expand.Options{Rules: rules}, nil); err == nil {
			if _, err := json.Marshal([]any{plan.Expansion, expand.OpenSearch{}.Query(plan.Query)}); err != nil {
				t.Fatal(err)
			}
		}
	})
}

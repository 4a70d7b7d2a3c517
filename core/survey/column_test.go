package survey

import (
	"fmt"
	"strings"
	"testing"
)

func TestSplitColumn(t *testing.T) {
	for column, want := range map[string]string{
		"a; b/c/":             `[["a" "b"] ["c"] []]`,
		"a/b/c/A, b/b,c/a, d": `[["a"] ["b"] ["c"] ["A" "b"] ["b" "c"] ["a" "d"]]`,
		"a/b/a|b/b|a":         `[["a"] ["b"] ["a" "b"] ["b" "a"]]`,
		"a/b/a, b":            `[["a"] ["b"] ["a, b"]]`,
		"a/b, c/d, e":         `[["a"] ["b, c"] ["d, e"]]`,
		"a/b/a, b/b, a/a;b":   `[["a"] ["b"] ["a, b"] ["b, a"] ["a" "b"]]`,
	} {
		if got := fmt.Sprintf("%q", splitColumn(strings.Split(column, "/"))); got != want {
			t.Errorf("%s: got %s, want %s", column, got, want)
		}
	}
}

func TestMissingValues(t *testing.T) {
	for file, want := range map[string]string{
		"answer,codes\npay,A\nrent,#N/A\n":                      "[true false]",
		"answer,codes\npay,NA\nrent,\n":                         "[true false]",
		"answer,codes,codes_by\npay,A,manual\nrent,NA,manual\n": "[true true]",
		"answer,codes\npay,A\nrent,NA\n":                        `row 2 of the column "codes" has NA`,
	} {
		p, err := New(read(t, file), Setup{Codes: new(1)})
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint([]bool{p.Answers()[0].Coded(), p.Answers()[1].Coded()})
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %s, want %s", file, got, want)
		}
	}
}

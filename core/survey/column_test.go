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

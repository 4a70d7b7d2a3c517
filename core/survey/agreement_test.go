package survey

import (
	"fmt"
	"slices"
	"testing"
)

func TestCompare(t *testing.T) {
	// Both say yes 20 times and no 15 times, and they differ 5 and 10 times: (0.7 − 0.5) / (1 − 0.5).
	repeat := func(code string, n int) []string { return slices.Repeat([]string{code}, n) }
	first := slices.Concat(repeat("yes", 25), repeat("no", 25), []string{"", "yes"})
	second := slices.Concat(repeat("YES", 20), repeat("no", 5), repeat("yes", 10), repeat("no", 15), []string{"no", " "})
	a, err := Compare(first, second)
	must(t, err)
	yes := a.Codes[1]
	got := fmt.Sprint(a.Compared, a.Agreed, *a.Kappa, len(a.Disagreements), a.Disagreements[0], *yes.Kappa, yes.Both, yes.First, yes.Second)
	if want := "50 35 0.4 15 {21 [yes] [no]} 0.4 20 5 10"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if a, err := Compare([]string{"a;b"}, []string{"b; a"}); err != nil || a.Agreed != 1 || a.Kappa != nil {
		t.Errorf("one combination: got %+v, %v", a, err)
	}
}

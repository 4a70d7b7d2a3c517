package index

import (
	"slices"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/api"
)

func TestPlainNumber(t *testing.T) {
	for written, want := range map[string]string{
		"2.5": "2.5", "2,5": "2.5", "-0,75": "-0.75", "0,125": "0.125", "1.250": "1.250",
		"1,299.50": "1299.50", "1.299,50": "1299.50", "1,250.500": "1250.500", "-1\u202f299,5": "-1299.5",
		"1,250,000": "1250000", "1.250.000": "1250000", "12'500": "12500",
		"$59.99": "59.99", "-£5": "-5", "1.299,50\u00a0€": "1299.50", "$1,250": "1250", "1.250 €": "1250", "$1.125": "1.125", "1,659 €": "1.659",
		"1,250": "1,250", "1,2,3": "1,2,3", "01.02.2024": "01.02.2024", "３，５": "3.5", "3 kg": "3 kg", "": "",
	} {
		if got := plainNumber(written); got != want {
			t.Errorf("plainNumber(%q) = %q, want %q", written, got, want)
		}
	}
}

func TestPlainDate(t *testing.T) {
	for written, want := range map[string]string{
		"2024/5/17": "2024-05-17", "01.02.2024": "2024-02-01", "1.2.2024 9:30": "2024-02-01T09:30", "7-MAY-2024": "2024-05-07",
		"17 March 2024": "2024-03-17", "Mar 7, 2024 18:30:05": "2024-03-07T18:30:05",
		"01/02/2024": "", "31.02.2024": "", "1.2.3": "", "Boeing 7 2024": "", "": "",
	} {
		if got, ok := plainDate(written); got != want || ok != (want != "") {
			t.Errorf("%q: got %q, want %q", written, got, want)
		}
	}
}

// However a value is written, a filter with that same text finds it.
func FuzzKeys(f *testing.F) {
	for _, value := range []string{"007", "-0", "1.299,50 €", "2024-03-01T09:30", "7 May 2024 9:30:05", "３"} {
		f.Add(value)
	}
	f.Fuzz(func(t *testing.T, value string) {
		value = strings.TrimSpace(value)
		keys := Value{"x", value}.Keys()
		scope, err := ParseScope(api.SearchRequest{Filter: []string{"x=" + value}})
		if err == nil && !slices.Contains(keys, scope.Filters[0].Ranges[0].Min) {
			t.Errorf("%q has the keys %q, and its filter is %q", value, keys, scope.Filters[0].Ranges)
		}
	})
}

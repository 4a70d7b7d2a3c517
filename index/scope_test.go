package index

import "testing"

func TestPlainNumber(t *testing.T) {
	for written, want := range map[string]string{
		"2.5": "2.5", "2,5": "2.5", "-0,75": "-0.75", "0,125": "0.125", "1.250": "1.250",
		"1,299.50": "1299.50", "1.299,50": "1299.50", "1,250.500": "1250.500", "-1\u202f299,5": "-1299.5",
		"1,250,000": "1250000", "1.250.000": "1250000", "12'500": "12500",
		"1,250": "1,250", "1,2,3": "1,2,3", "01.02.2024": "01.02.2024", "3 kg": "3 kg", "": "",
	} {
		if got := plainNumber(written); got != want {
			t.Errorf("plainNumber(%q) = %q, want %q", written, got, want)
		}
	}
}

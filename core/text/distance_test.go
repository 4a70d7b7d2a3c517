package text

import "testing"

func TestDistance(t *testing.T) {
	tests := []struct {
		a, b        string
		limit, want int
	}{
		{"plane", "plane", 2, 0},
		{"plane", "plan", 2, 1},
		{"plane", "palne", 2, 1},
		{"plane", "plain", 2, 2},
		{"plane", "plain", 1, 2},
		{"plane", "train", 2, 3},
		{"", "abcd", 2, 3},
		{"rød", "rod", 1, 1},
	}
	for _, tt := range tests {
		if got := Distance([]rune(tt.a), []rune(tt.b), tt.limit); got != tt.want {
			t.Errorf("Distance(%q, %q, %d) = %d, want %d", tt.a, tt.b, tt.limit, got, tt.want)
		}
	}
}

package text

import (
	"cmp"
	"testing"
)

func TestFoldAndLoosen(t *testing.T) {
	tests := []struct{ in, fold, loose string }{
		{"", "", ""},
		{"plane", "plane", "plane"},
		{" Flat \t Surface ", "flat surface", "flat surface"},
		{"ice\u00a0cream", "ice cream", "ice cream"},
		{"Catalun\u0303a", "cataluña", "cataluna"},
		{"Straße", "straße", "strasse"},
		{"Cœur-d’Alène", "cœur-d’alène", "coeur-d'alene"},
		{"Rød", "rød", "rød"},
		{"L’Été", "l’été", "l'ete"},
	}
	for _, tt := range tests {
		if got := Fold(tt.in); got != tt.fold {
			t.Errorf("Fold(%q) = %q, want %q", tt.in, got, tt.fold)
		}
		for _, other := range tests {
			key := other.fold[:len(other.fold)*2/3]
			if got := CompareFolded([]byte(Squeeze(tt.in)), key); cmp.Compare(got, 0) != cmp.Compare(tt.fold, key) {
				t.Errorf("CompareFolded(%q, %q) = %d", tt.in, key, got)
			}
		}
		if got := Loosen(tt.in); got != tt.loose {
			t.Errorf("Loosen(%q) = %q, want %q", tt.in, got, tt.loose)
		}
	}
}

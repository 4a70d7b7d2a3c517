package builtin_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/builtin"
)

func ExampleEnglish() {
	en := builtin.English()
	mouse := en.Forms("mice")[0].Word
	fmt.Println(en.Text(mouse), "-", en.POS(mouse))
	// Output: mouse - noun, verb
}

// Every visitor to the page downloads one of these.
func TestSize(t *testing.T) {
	for name, limit := range map[string]int{"en": 2_500_000, "en-moby": 4_500_000} {
		l, _ := builtin.Open(name)
		var zipped bytes.Buffer
		w := gzip.NewWriter(&zipped)
		if _, err := w.Write(l.Bytes()); err != nil || w.Close() != nil || zipped.Len() > limit {
			t.Errorf("%s is %d bytes gzipped, and may be %d; error: %v", name, zipped.Len(), limit, err)
		}
	}
}

func TestEnglishForms(t *testing.T) {
	tests := []struct{ typed, want string }{
		{"running", "running; run (verb)"},
		{"leaves", "leaf (noun); leave (noun, verb)"},
		{"possesses", "possess (verb)"},
		{"stamina", "stamina; stamen (noun)"},
		{"Boots", "boot (noun, verb)"},
		{"hoping", "hope (verb)"},
		{"gave up", "give up (verb)"},
		{"brightest", "bright (adjective)"},
		{"was", "be (verb)"},
		{"boss", "boss"},
		{"archer", "archer"},
		{"xyzzies", ""},
	}
	en := builtin.English()
	for _, tt := range tests {
		var got []string
		for _, f := range en.Forms(tt.typed) {
			got = append(got, strings.TrimSuffix(fmt.Sprintf("%s (%s)", en.Text(f.Word), f.POS), " ()"))
		}
		if !strings.EqualFold(strings.Join(got, "; "), tt.want) {
			t.Errorf("Forms(%q) = %q, want %q", tt.typed, got, tt.want)
		}
	}
}

package text_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/text"
)

func ExampleAnalyzer_Tokens() {
	english, _ := text.AnalyzerFor("en")
	for _, t := range english.Tokens("The pilot's planes") {
		fmt.Println(t.Start, t.End, t.Term, t.Stop)
	}
	// Output:
	// 0 3 _the true
	// 4 11 pilot false
	// 12 18 plane false
}

func TestTerms(t *testing.T) {
	for _, c := range []struct{ language, text, want string }{
		{"en", "Sky-diving, at 3.5 km.", "sky dive _at 3.5 km"},
		{"en", "don’t 'quote' C++ c# a#b", "_don't quot c++ c# _a b"},
		{"en", "it IT AIDS aids LPS", "_it _it/IT aid/AIDS aid lps"},
		{"en-GB", "Cafés cafe\u0301 ﬁsh co\u00adop", "cafe cafe fish coop"},
		{"fr", "L'école d’aujourd'hui", "ecol aujourd'hui"},
		{"da", "rød rod bånd band", "rød rod bånd band"},
		{"de_DE", "die Häuser", "_die haus"},
		{"es", "años canción", "años cancion"},
		{"tr", "IŞIK İzmir'de", "ışık izmir"},
		{"ru", "и книги", "_и книг"},
		{"zh", "东京 the Cats", "东 京 the cats"},
	} {
		a, _ := text.AnalyzerFor(c.language)
		var terms []string
		for _, token := range a.Tokens(c.text) {
			terms = append(terms, strings.TrimSuffix(token.Term+"/"+token.Acronym, "/"))
		}
		if got := strings.Join(terms, " "); got != c.want {
			t.Errorf("%s %q: got %q, want %q", c.language, c.text, got, c.want)
		}
	}
}

func FuzzTokens(f *testing.F) {
	f.Add("l'a 3.5 c++ \xff東 e\u0301 x'" + strings.Repeat("é", 200))
	f.Fuzz(func(t *testing.T, s string) {
		for _, code := range text.Languages() {
			a, _ := text.AnalyzerFor(code)
			end := 0
			for _, token := range a.Tokens(s) {
				if token.Start < end || token.Text != s[token.Start:token.End] || token.Text == "" || token.Term == "" {
					t.Fatalf("%s: bad token %+v at %d", code, *token.Word, token.Start)
				}
				end = token.End
			}
		}
	})
}

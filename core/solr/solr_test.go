package solr_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/solr"
)

func ExampleRule_String() {
	fmt.Println(solr.Rule{From: []string{"Mills, Erland"}, To: []string{"EM"}})
	// Output: Mills\, Erland => EM
}

func TestRead(t *testing.T) {
	for file, want := range map[string]string{
		"a, b c,,d,":                     `[{["a" "b c" "d"] [] 1}]`,
		"\ufeff# note\r\n \r\na,b=>c\rd": `[{["a" "b"] ["c"] 3} {["d"] [] 4}]`,
		"\xff\xfea\x00,\x00b\x00":        `[{["a" "b"] [] 1}]`,
		`\#a\, b, c\=>d, e\`:             `[{["#a, b" "c=>d" "e\\"] [] 1}]`,
		"a, b\na => b => c":              "rules.txt:2: a rule may have only one =>",
		"a =>":                           "rules.txt:1: => needs a term on each side",
		"a, ,b":                          "rules.txt:1: a term between two commas is empty",
		"a;b":                            "rules.txt:1: terms must be separated by commas or =>",
		"caf\xe9, bar":                   "rules.txt:1: this line is not UTF-8 text: save the file as UTF-8",
	} {
		rules, err := solr.Read("rules.txt", strings.NewReader(file))
		var printed []string
		for _, r := range rules {
			printed = append(printed, fmt.Sprintf("{%q %q %d}", r.From, r.To, r.Line))
		}
		got := fmt.Sprint(printed)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", file, got, want)
		}
	}
}

func FuzzRoundTrip(f *testing.F) {
	f.Add(`\#a\, b;, c\=>d => e\`)
	f.Fuzz(func(t *testing.T, line string) {
		rule, err := solr.Parse(line)
		if err != nil || strings.ContainsAny(line, "\r\n") {
			return
		}
		if again, err := solr.Parse(rule.String()); err != nil || !reflect.DeepEqual(rule, again) {
			t.Fatalf("%q became %q (%v)", rule, again, err)
		}
	})
}

package survey

import (
	"bytes"
	_ "embed"
	"strings"
	"testing"
)

// version1 is frozen: every later release must open it whole.
//
//go:embed testdata/version1.survey.json
var version1 []byte

func TestVersion1(t *testing.T) {
	p, err := Open(version1, nil)
	must(t, err)
	if got, want := tally(p), "Terms 2, >Pay 2, Food 1"; got != want || p.Audit().Judged != 1 || len(p.examples()) != 2 {
		t.Errorf("got %s, %+v, %v", got, p.Audit(), p.examples())
	}
	if !bytes.Equal(p.Bytes(), version1) {
		t.Errorf("it is saved again as %s", p.Bytes())
	}
}

func TestDamagedFiles(t *testing.T) {
	for n := range len(bytes.TrimSpace(version1)) {
		if _, err := Open(version1[:n], nil); err == nil {
			t.Fatalf("the first %d bytes opened", n)
		}
	}
	for _, tt := range []struct{ old, new, want string }{
		{`"version":1,"name":"staff"`, `"version":2,"name":{}`, "update polyseme"},
		{`polyseme-survey`, `other`, "not a polyseme survey"},
		{`"column":1`, `"column":2`, "no column 3"},
		{`["d",""]`, `["d"]`, "differ in length"},
		{`"rows":[2]`, `"rows":[5]`, "a row that the table lacks"},
		{`"manual":[2]`, `"manual":[9]`, "no code 9"},
		{`"name":"Terms"`, `"name":"Terms","parent":2`, "nested under itself"},
		{`"name":"Terms"`, `"name":"pay"`, "a name of its own"},
		{`"codes":[4]`, `"codes":[]`, "has no code"},
		{`"merged":[4]`, `"merged":[2000000000]`, "out of range"},
	} {
		_, err := Open(bytes.Replace(version1, []byte(tt.old), []byte(tt.new), 1), nil)
		if err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%s: got %v, want %q", tt.new, err, tt.want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(version1)
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := Open(data, nil)
		if err != nil {
			return
		}
		a := NewAssistant(p, nil)
		a.Draft(0)
		if len(p.codes) > 0 {
			must(t, a.Accept(0.5))
		}
		for _, layout := range []Layout{Listed, Binary, Long, Codebook} {
			_, err := p.Export(layout)
			must(t, err)
		}
		_, err = Open(p.Bytes(), nil)
		must(t, err)
	})
}

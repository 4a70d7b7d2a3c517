package main

import (
	"testing"

	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/wasm/bridge"
)

func TestCompileTellsBilingualFiles(t *testing.T) {
	for _, test := range []struct {
		text   string
		stated *bool
		want   bool
	}{
		{"tassa: imposta, tributo\nimposta: tassa, anta", nil, false},
		{"big: large, huge\nquick: fast, rapid", nil, false},
		{"UTF-8\ntassa|1\n(s.f.)|imposta|tributo", nil, false},
		{"spring: molla, primavera, fonte\nhotel: hotel, albergo", nil, true},
		{"molla: spring, coil\nfonte: spring, source", nil, true},
		{"molla: spring, coil\nfonte: spring, source", new(false), false},
	} {
		call := &bridge.Call{Files: [][]byte{[]byte(test.text), builtin.English().Bytes()}}
		got, err := compile(call, compileRequest{Name: "words.txt", Bilingual: test.stated})
		if err != nil || got.Bilingual != test.want {
			t.Errorf("%q: got %+v, %v", test.text, got, err)
		}
	}
}

package dict_test

import "testing"

var flatCases = []readCase{
	{about: "list", name: "f", text: "plane: level, flat surface\nflat: plane", want: "flat\nflat: plane\nplane: flat surface, level"},
	{about: "the paper's braces", name: "f", text: "plane: { jet, flat }", want: "flat\nplane: flat, jet"},
	{about: "other separators", name: "f", text: "plane:jet;flat\tlevel,,", want: "flat\nplane: flat, jet, level"},
	{about: "bars and brackets", name: "f", text: "plane: [jet | flat]", want: "flat\nplane: flat, jet"},
	{about: "Chinese and Arabic", name: "f", text: "大：巨大，庞大、宏大\nكبير: ضخم، عظيم", want: "flat\nكبير: ضخم, عظيم\n大: 宏大, 巨大, 庞大"},
	{about: "no colons", name: "f", text: "a - b, c\nd = e, f - g", want: "flat\na: b, c\nd: e, f - g"},
	{about: "marks", name: "f", text: "big (adj.): large (formal, dated), wee (antonym)", want: "flat\nbig <adjective>: large [formal, dated], wee/antonym"},
	{about: "a sense in the head", name: "f", text: "bank (river): shore", want: "flat\nbank = shore \"river\""},
	{about: "colon in a word", name: "f", text: "1:1: even, 50:50", want: "flat\n1:1: 50:50, even"},
	{about: "comments", name: "f", text: "# a: b\n  # c: d\nc#: c sharp", want: "flat\nc#: c sharp"},
	{about: "empty list", name: "f", text: "a: b\nc: ,", want: "flat\na: b\nline 2: the entry lists no words"},
	{about: "no head", name: "f", text: "a: b\n: c", want: "f:2: the entry has no head word"},
	{about: "no colon", name: "f", text: "a: b\n\nc d", want: `f:3: no colon: an entry looks like "plane: airplane, flat, level"`},
}

var mobyCases = []readCase{
	{about: "list", name: "Moby", text: "jet,plane,spurt\r\nplane,jet,flat\r\n", want: "moby en\njet: plane, spurt\nplane: flat, jet"},
	{about: "comments", name: "Moby", text: "# a,b\n  # c,d\njet,plane", want: "moby en\njet: plane"},
	{about: "empty list", name: "Moby", text: "jet,plane\nflat,", want: "moby en\njet: plane\nline 2: the entry lists no words"},
	{about: "no head", name: "Moby", text: "jet,plane\n,flat", want: "Moby:2: the entry has no head word"},
}

func TestFlat(t *testing.T) { check(t, flatCases) }
func FuzzFlat(f *testing.F) { fuzz(f, flatCases) }
func TestMoby(t *testing.T) { check(t, mobyCases) }
func FuzzMoby(f *testing.F) { fuzz(f, mobyCases) }

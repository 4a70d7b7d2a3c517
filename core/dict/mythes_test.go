package dict_test

import (
	"testing"

	"github.com/polyseme/polyseme/core/dict"
)

var myThesCases = []readCase{
	{
		about: "senses", name: "th_en_US_v2.dat", text: "UTF-8\nplane|2\n(noun)|jet|craft (generic term)\n(adj)|flat|rough (antonym)\n",
		want: "mythes en\nplane <noun> = jet, craft/broader\nplane <adjective> = flat, rough/antonym",
	},
	{about: "one line is flat", name: "thes_fr.dat", text: "UTF-8\nsec|1\n(Adjectif Nom)|aride|bref", want: "mythes fr\nsec <noun, adjective>: aride, bref"},
	{about: "declared encoding", name: "f", text: "ISO8859-2\n\xb3ad|1\n-|rz\xb1d", want: "mythes\nład: rząd"},
	{about: "byte order mark", name: "f", text: "\ufeffISO8859-1\r\né|1\r\n-|è", want: "mythes\né: è"},
	{about: "encoding overridden", name: "f", text: "ISO8859-1\né|1\n-|è", opts: dict.Options{Encoding: "utf-8"}, want: "mythes\né: è"},
	{about: "line of antonyms", name: "f", text: "UTF-8\nbig|2\n[a]|large\n[ant]|small", want: "mythes\nbig <adjective>: large\nbig: small/antonym"},
	{about: "sense with no synonym", name: "f", text: "UTF-8\nbank|2\n(noun)|lender\n(noun)|slope (generic term)", want: "mythes\nbank <noun> = lender\nbank <noun> = slope/broader"},
	{about: "gloss in the label", name: "f", text: "UTF-8\nriso|2\n(s.m. A tavola)|cereale\n(s.m.)|risata", want: `
		mythes
		riso <noun> = cereale "A tavola"
		riso <noun> = risata`},
	{
		about: "marks", name: "f", text: "UTF-8\nfroh|1\n-|(sich) freuen|happy (engl.) (ugs.)|(див.) радий|envoler (se)|colo(u)r||",
		want: "mythes\nfroh: (sich) freuen, colo(u)r, envoler (se), happy [engl., ugs.], радий [див.]",
	},
	{about: "relation among marks", name: "f", text: "UTF-8\nbig|1\n-|large|wee (fam., antonym)", want: "mythes\nbig: large, wee/antonym [fam.]"},
	{about: "relation with no space", name: "f", text: "UTF-8\nbig|1\n-|large|wee(Antonym)", want: "mythes\nbig: large, wee/antonym"},
	{about: "count too high", name: "f", text: "UTF-8\na|3\n-|b\nc|1\n-|d", want: "mythes\na: b\nc: d"},
	{about: "count too low", name: "f", text: "UTF-8\na|1\n-|b\n-|c", want: "mythes\na = b\na = c"},
	{about: "numbers as terms", name: "f", text: "UTF-8\nseven|3\n(noun)|7\n|07\n-|007", want: "mythes\nseven <noun> = 7\nseven = 07\nseven = 007"},
	{about: "head in brackets", name: "f", text: "UTF-8\na|1\n-|b\n(c)|1\n-|copyright", want: "mythes\n(c): copyright\na: b"},
	{about: "lines passed over", name: "f", text: "UTF-8\n|1\n-|x\n\na|4\n-|b\nstray\n-||\n(névnap)|május 1.", want: `
		mythes
		a: b
		line 3: the entry has no head word
		line 7: the line has no bar
		line 8: the line lists no words
		line 9: the line lists name days or symbols`},
	{about: "comment that names the encoding", name: "f", text: "# in UTF-8 too\nUTF-8\na|1\n-|b", want: "mythes\na: b"},
	{about: "no encoding", name: "f", text: "a|1\n-|b", want: "f:1: a MyThes file must start with the name of its encoding, such as UTF-8"},
	{about: "unknown encoding", name: "f", text: "KLINGON\na|1\n-|b", want: `f:1: unknown encoding "KLINGON"`},
	{about: "no head line", name: "f", text: "UTF-8\n-|b|c", opts: dict.Options{Format: "mythes"}, want: `f:2: an entry must start with a line like "plane|2"`},
}

func TestMyThes(t *testing.T) { check(t, myThesCases) }
func FuzzMyThes(f *testing.F) { fuzz(f, myThesCases) }

package dict_test

import (
	"testing"
	"testing/fstest"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/lexicon"
)

const (
	nouns = `  1 WordNet 9.1 Copyright nobody
00000001 05 n 02 mouse 0 House_Mouse 0 002 @ 00000002 n 0000 + 00000009 v 0101 | a small rodent
00000002 05 n 01 rodent 0 000 | a gnawer
00000003 06 n 01 mouse 1 000 | a pointing device
`
	nounIndex = "mouse n 2 1 @ 2 1 00000003 00000001\n"
)

func loadWordNet(files map[string]string) (*lexicon.Lexicon, dict.Report, error) {
	dir := fstest.MapFS{}
	for name, text := range files {
		dir[name] = &fstest.MapFile{Data: []byte(text)}
	}
	var b lexicon.Builder
	report, err := dict.ReadWordNet(&b, "wn", dir, dict.Options{})
	if err != nil {
		return nil, report, err
	}
	l, err := b.Lexicon()
	return l, report, err
}

func TestWordNet(t *testing.T) {
	l, report, err := loadWordNet(map[string]string{
		"data.noun": nouns, "index.noun": nounIndex, "noun.exc": "mice mouse\n", "index.sense": "mouse%1:05:00:: 00000001 1 14\n",
		"data.adj.gz": gzipped("\ufeff00000001 00 a 01 big(a) 0 001 ! 00000002 s 0101 | large\r\n00000002 00 s 01 wee 0 000 | small\r\n"),
	})
	want := unindent(`wordnet en
		big {wee/antonym} <adjective> #00000001-a "large"
		mouse ×14, House Mouse <noun> →broader rodent #00000001-n "a small rodent"
		mouse <noun> #00000003-n "a pointing device"
		rodent <noun> #00000002-n "a gnawer"
		wee <adjective> #00000002-a "small"`)
	if got := outcome(l, report, err); got != want {
		t.Fatalf("got\n%s\nwant\n%s", got, want)
	}
	if name := l.Sources()[0].Name; name != "WordNet 9.1" {
		t.Errorf("the source is %q", name)
	}
	if forms := l.Forms("mice"); len(forms) != 1 || l.Meanings(forms[0].Word)[0].Key != "00000003-n" {
		t.Errorf("mice does not lead to the first sense in the index: %v", forms)
	}
}

func TestWordNetFaults(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{"data.noun", "", "wn: a folder must hold WordNet's database files, such as data.noun"},
		{"data.noun", nouns + "00000004 05 n 02 rat 0", "wn/data.noun:5: the line ends where a word should be"},
		{"data.noun", "00000004 05 n zz rat 0 000", `wn/data.noun:1: expected a word count, found "zz"`},
		{"data.noun", "00000004 05 n 00 000 | nothing", "wn/data.noun:1: the synset has no words"},
		{"data.noun", "00000004 05 n 01 _ 0 000", "wn/data.noun:1: a word is blank"},
		{"data.adj", "00000004 05 a 01 (p) 0 000", "wn/data.adj:1: a word is blank"},
		{"data.noun", nouns + "00000002 05 n 01 rat 0 000", "wn/data.noun:5: synset 00000002-n comes twice"},
		{"index.noun", "rat n 1 0 1 0 00000007", "wn/index.noun:1: synset 00000007-n is not in the data file"},
		{"index.sense", "mouse 00000001 1 14", "wn/index.sense:1: expected a sense key"},
		{"noun.exc", "mice", "wn/noun.exc:1: the line ends where a word should be"},
	} {
		files := map[string]string{"data.noun": nouns}
		files[c.file] = c.text
		if got := outcome(loadWordNet(files)); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func FuzzWordNet(f *testing.F) {
	f.Add(nouns, nounIndex, "mouse%1:05:00:: 00000001 1 14", "mice mouse")
	f.Fuzz(func(t *testing.T, data, index, counts, forms string) {
		l, _, err := loadWordNet(map[string]string{"data.noun": data, "index.noun": index, "index.sense": counts, "noun.exc": forms})
		checkSound(t, l, err)
	})
}

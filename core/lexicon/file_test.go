package lexicon

import (
	"errors"
	"os"
	"slices"
	"testing"
)

// The file is frozen: every release must read it as the one that wrote it did.
func TestFormat1StillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/v1.lex")
	if err != nil {
		t.Fatal(err)
	}
	l, err := Open(data)
	if err != nil {
		t.Fatal(err)
	}
	if got := dump(l); got != samplePrint || l.Sources()[0] != (Source{"net", "en", "Free to use."}) {
		t.Errorf("got %v and:\n%s", l.Sources(), got)
	}
}

func TestDamageIsReported(t *testing.T) {
	whole := sample().Bytes()
	for i := range whole {
		wantCut, wantFlipped := ErrDamaged, ErrDamaged
		if i < len(Magic) {
			wantCut, wantFlipped = ErrFormat, ErrFormat
		} else if i < len(Magic)+4 {
			wantFlipped = ErrVersion
		}
		if _, err := Open(whole[:i]); !errors.Is(err, wantCut) {
			t.Errorf("cut at %d: got %v, want %v", i, err, wantCut)
		}
		flipped := slices.Clone(whole)
		flipped[i] ^= 0x10
		if _, err := Open(flipped); !errors.Is(err, wantFlipped) {
			t.Errorf("byte %d changed: got %v, want %v", i, err, wantFlipped)
		}
	}
	if _, err := Open(append(whole, 0)); !errors.Is(err, ErrDamaged) {
		t.Errorf("a byte added: got %v", err)
	}
}

// FuzzOpen seals its sections, so that it reaches what lies behind the checksum.
// Whatever opens must be readable, and must compile to something that opens.
func FuzzOpen(f *testing.F) {
	s, err := unseal(sample().Bytes())
	if err != nil {
		f.Fatal(err)
	}
	f.Add(s[0], s[1], s[2], s[3], s[4], s[5])
	f.Fuzz(func(t *testing.T, sources, spellings, familiarity, pos, words, meanings []byte) {
		l, err := Open(seal([...][]byte{sources, spellings, familiarity, pos, words, meanings}))
		if err != nil {
			return
		}
		dump(l)
		for w, s := range l.Words(0) {
			l.Synonyms(nil, w)
			l.Agreed(w)
			l.Breadth(w)
			l.Forms(s)
			l.Complete(s, 3)
			l.Near(s, 3)
		}
		if _, err := Merge(l, l); err != nil {
			t.Error(err)
		}
	})
}

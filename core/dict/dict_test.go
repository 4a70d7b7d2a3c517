package dict_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/lexicon"
)

// A readCase is a file and what reading it gives: the lines of [describe], or an error.
type readCase struct {
	about, name, text string
	opts              dict.Options
	want              string
}

func check(t *testing.T, cases []readCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.about, func(t *testing.T) {
			if got := outcome(dict.Load(c.name, strings.NewReader(c.text), c.opts)); got != unindent(c.want) {
				t.Errorf("got\n%s\nwant\n%s", got, unindent(c.want))
			}
		})
	}
}

func unindent(s string) string { return strings.TrimSpace(strings.ReplaceAll(s, "\t", "")) }

func outcome(l *lexicon.Lexicon, r dict.Report, err error) string {
	if err != nil {
		return err.Error()
	}
	lines := append([]string{strings.TrimSpace(r.Format + " " + l.Language())}, describe(l)...)
	for _, note := range r.Notes {
		lines = append(lines, fmt.Sprintf("line %d: %v", note.Line, note.Cause))
	}
	return strings.Join(lines, "\n")
}

// describe prints each meaning: "heads: terms" if it is flat, and otherwise "heads = terms".
func describe(l *lexicon.Lexicon) []string {
	var lines []string
	for id := range lexicon.MeaningID(l.MeaningCount()) {
		m := l.Meaning(id)
		var heads []string
		for _, h := range m.Heads {
			heads = append(heads, h.Text+unless0(" ×%d", h.Count)+unless0(" {%s}", describeTerms(h.Terms)))
		}
		line := strings.Join(heads, ", ") + unless0(" <%s>", m.POS)
		if m.Flat {
			line += ": " + describeTerms(m.Terms)
		} else {
			line += unless0(" = %s", describeTerms(m.Terms))
		}
		var pointers []byte
		for _, p := range m.Pointers {
			pointers = fmt.Appendf(pointers, " →%s %s", p.Relation, l.Meaning(p.To).Heads[0].Text)
		}
		lines = append(lines, line+string(pointers)+unless0(" #%s", m.Key)+unless0(" %q", m.Gloss))
	}
	return lines
}

func describeTerms(terms []lexicon.Term) string {
	var list []string
	for _, t := range terms {
		list = append(list, t.Text+unless0("/%s", t.Relation)+unless0(" [%s]", t.Marks))
	}
	return strings.Join(list, ", ")
}

func unless0[T comparable](format string, value T) string {
	if value == *new(T) {
		return ""
	}
	return fmt.Sprintf(format, value)
}

func gzipped(s string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = io.WriteString(w, s)
	w.Close()
	return b.String()
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("café: bar\npub: inn\n")
	var cases []readCase
	for about, text := range map[string]string{
		"no final line end": "café: bar\npub: inn",
		"CRLF":              "café: bar\r\npub: inn\r\n",
		"CR":                "café: bar\rpub: inn\r",
		"blank lines":       "\n \ncafé: bar\n\t\npub: inn\n\n",
		"byte order mark":   "\ufeffcafé: bar\npub: inn\n",
		"UTF-16":            utf16,
		"gzip":              gzipped("café: bar\npub: inn\n"),
	} {
		cases = append(cases, readCase{about: about, name: "f", text: text, want: "flat\ncafé: bar\npub: inn"})
	}
	check(t, cases)
}

func TestFaults(t *testing.T) {
	whole := gzipped(strings.Repeat("a: b\n", 3))
	check(t, []readCase{
		{about: "empty", name: "f", want: "f: it holds no entries"},
		{about: "only comments", name: "f", text: "# a: b\n", want: "f: it holds no entries"},
		{about: "binary", name: "f", text: "a: b\n\x00\x01", want: "f:2: this is not a text file"},
		{
			about: "another encoding", name: "f", text: "a: b\r\n\r\ncaf\xe9: bar",
			want: "f:3: this line is not UTF-8: save the file as UTF-8, or name its encoding",
		},
		{about: "that encoding named", name: "f", text: "caf\xe9: bar", opts: dict.Options{Encoding: "latin1"}, want: "flat\ncafé: bar"},
		{about: "unknown encoding", name: "f", text: "a: b", opts: dict.Options{Encoding: "x"}, want: `f: unknown encoding "x"`},
		{about: "gzip cut short", name: "f", text: whole[:len(whole)-4], want: "f:4: the file is cut short"},
		{
			about: "long line", name: "f", text: "a: b\na: " + strings.Repeat("b", dict.MaxLineSize),
			want: "f:2: this line is longer than the limit of 4 MiB",
		},
		{
			about: "long entry", name: "f", text: "<TEI><entry>" + strings.Repeat("<a>"+strings.Repeat("b", 1<<20)+"</a>", 5),
			want: "f:1: an entry is longer than the limit of 4 MiB",
		},
		{
			about: "decompression bomb", name: "f", text: gzipped(strings.Repeat(strings.Repeat(" ", 1<<20)+"\n", 17)),
			want: "f:17: the file unpacks to more than the limit of 200 times its size",
		},
		{about: "false lexicon", name: "f.lex", text: "a: b", want: "f.lex: not a compiled lexicon"},
	})
}

func TestFormatsThatAreNotRead(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"x.ifo", "StarDict's dict ifo file\n", "StarDict"},
		{"x.idx", "a\x00\x00\x00", "StarDict"},
		{"x.txt", "### Glossary title: x\n", "Babylon"},
		{"x.BGL", "\x12\x34\x00\x01", "Babylon"},
		{"x.wb", "a\x00", "Freelang"},
		{"th.idx", "UTF-8\n1\na|6\n", "give the .dat file"},
		{"x.xlsx", "PK\x03\x04", "save the sheet as CSV"},
	} {
		if got := outcome(dict.Load(c.name, strings.NewReader(c.text), dict.Options{})); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s", c.name, got)
		}
	}
}

func TestReadErrorIsKept(t *testing.T) {
	broken := errors.New("broken disk")
	_, _, err := dict.Load("f", io.MultiReader(strings.NewReader("a: b\nc"), iotest.ErrReader(broken)), dict.Options{})
	if fault, ok := errors.AsType[*dict.Error](err); !ok || fault.Name != "f" || !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestMergedSourcesKeepTheirOrigin(t *testing.T) {
	compiled, _, err := dict.Load("dir/one.txt.gz", strings.NewReader("a: b"), dict.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var b lexicon.Builder
	_, err1 := dict.Read(&b, "one.lex", bytes.NewReader(compiled.Bytes()), dict.Options{})
	_, err2 := dict.Read(&b, `C:\two.txt`, strings.NewReader("a: b, c"), dict.Options{})
	l, err3 := b.Lexicon()
	if err := errors.Join(err1, err2, err3); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, m := range l.Meanings(0) {
		got = append(got, l.Sources()[m.Source].Name+" "+describeTerms(m.Terms))
	}
	if want := []string{"one.txt b", "two.txt b, c"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestReadWords(t *testing.T) {
	got, err := dict.ReadWords("f", strings.NewReader(gzipped("\ufeff a b \r\n\r\nc")))
	if want := []string{"a b", "c"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

// fuzz checks that any text gives a sound lexicon, or an error that names the file.
func fuzz(f *testing.F, cases []readCase) {
	for _, c := range cases {
		f.Add(c.name, c.text)
	}
	f.Fuzz(func(t *testing.T, name, text string) {
		l, _, err := dict.Load(name, strings.NewReader(text), dict.Options{})
		checkSound(t, l, err)
	})
}

func checkSound(t *testing.T, l *lexicon.Lexicon, err error) {
	if err != nil {
		if _, ok := errors.AsType[*dict.Error](err); !ok {
			t.Fatalf("the error has no place: %v", err)
		}
		return
	}
	describe(l)
	for w, s := range l.Words(0) {
		if found, ok := l.Find(s); strings.TrimSpace(s) == "" || !ok || found != w {
			t.Fatalf("the word %q is blank or cannot be found", s)
		}
	}
}

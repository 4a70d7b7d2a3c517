// Package dict reads dictionaries in other people's formats into a lexicon.
// docs/dictionaries.md lists them.
//
// [Read] takes one file, gzipped or not, and [ReadWordNet] a folder. Both add to
// a [lexicon.Builder], so several sources merge by being read into the same one.
// After an error the builder may hold part of the file: discard it.
package dict

import (
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
)

// Options say what a file does not say itself. The zero value suits most files.
type Options struct {
	Format   string // one of [Formats]; by default it is told from the first lines
	Language string // ISO 639-1; by default what the format or file name implies
	Encoding string // such as "windows-1252"; by default UTF-8, or what the file declares

	Bilingual bool   // the file is wanted as a dictionary of translations
	Into      string // which language's translations to take, from a file with several
	Folder    fs.FS  // where the file is, if that is known: DICT keeps an index beside it
}

// A Report says what was read from one source.
type Report struct {
	Name     string
	Format   string
	Meanings int
	Links    int
	Skipped  int     // lines that were passed over
	Notes    []Error // the first few of those, with the reason
}

// An Error is a fault at one place in a file.
type Error struct {
	Name  string
	Line  int // from 1; 0 when the file as a whole is at fault
	Cause error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.Name, e.Cause)
	}
	return fmt.Sprintf("%s:%d: %v", e.Name, e.Line, e.Cause)
}

func (e *Error) Unwrap() error { return e.Cause }

// Read adds one file to b: a compiled lexicon or any of [Formats]. The name
// appears in errors, and its last part names the source.
func Read(b *lexicon.Builder, name string, r io.Reader, opts Options) (Report, error) {
	l, report, err := read(b, name, r, opts)
	if l != nil {
		b.AddLexicon(l)
	}
	return report, err
}

// Load is [Read] for one file on its own. A compiled lexicon is opened as it is.
func Load(name string, r io.Reader, opts Options) (*lexicon.Lexicon, Report, error) {
	var b lexicon.Builder
	l, report, err := read(&b, name, r, opts)
	if l == nil && err == nil {
		l, err = b.Lexicon()
	}
	return l, report, err
}

// read adds the file to b, unless it is compiled already: then it returns it.
func read(b *lexicon.Builder, name string, r io.Reader, opts Options) (*lexicon.Lexicon, Report, error) {
	s := newSource(b, name, opts)
	s.open(r)
	if raw := s.sample(); raw.isCompiled() {
		l, err := s.readCompiled()
		return l, s.report, err
	} else if err := raw.refusal(); err != nil && opts.Format == "" {
		return nil, s.report, s.errorf("%w", err)
	}
	if err := s.decode(opts.Encoding); err != nil {
		return nil, s.report, err
	}
	start := s.sample()
	i := slices.IndexFunc(formats, func(f format) bool {
		return f.name == opts.Format || opts.Format == "" && f.recognise != nil && f.recognise(start)
	})
	if i < 0 {
		return nil, s.report, s.errorf("unknown format %q; the formats are %s", opts.Format, strings.Join(Formats(), ", "))
	}
	s.report.Format = formats[i].name
	if err := formats[i].read(s); err != nil {
		return nil, s.report, err
	}
	return nil, s.report, s.finish()
}

func (s *source) readCompiled() (*lexicon.Lexicon, error) {
	data, err := io.ReadAll(s.in)
	if err != nil {
		return nil, s.errorf("%w", err)
	}
	l, err := lexicon.Open(data)
	if err != nil {
		return nil, s.errorf("%w", err)
	}
	s.report.Format, s.report.Meanings = "lex", l.MeaningCount()
	return l, nil
}

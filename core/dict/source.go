package dict

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/language"
	"golang.org/x/text/transform"

	"github.com/polyseme/polyseme/core/lexicon"
)

// Limits on one file, set well above the largest dictionaries in use.
const (
	MaxFileSize  = 1 << 30 // bytes, after decompression
	MaxLineSize  = 4 << 20 // bytes
	MaxSetSize   = 5000    // words
	MaxExpansion = 200     // bytes of text for each compressed byte
)

const (
	bufferSize    = 64 << 10
	maxNotes      = 20
	maxNotice     = 16 << 10
	freeExpansion = 16 << 20 // bytes that any file may unpack to
)

// A source is a file being read: its text, the current line, and the tally so far.
type source struct {
	builder *lexicon.Builder
	opts    Options
	about   lexicon.Source // readers may fill this in before the first meaning
	number  int            // of about in the builder, once it is there
	in      *bufio.Reader
	marked  bool // the file starts with a byte order mark, which settles its encoding
	size    *meter
	line    int
	offset  int64 // of the current line in the text
	report  Report
}

func newSource(b *lexicon.Builder, name string, opts Options) *source {
	short := strings.TrimSuffix(path.Base(strings.ReplaceAll(name, `\`, "/")), ".gz")
	return &source{builder: b, opts: opts, about: lexicon.Source{Name: short}, number: -1, report: Report{Name: name}}
}

// open makes r the input, uncompressing it if need be.
func (s *source) open(r io.Reader) error {
	s.size = &meter{r: r, limit: MaxFileSize}
	s.in, s.line = bufio.NewReaderSize(s.size, bufferSize), 0
	if magic, _ := s.in.Peek(2); string(magic) == "\x1f\x8b" {
		text, err := gzip.NewReader(s.in)
		if err != nil {
			return s.errorf("%w", err)
		}
		s.size.limit = MaxWiktextractSize // it is the text that counts
		s.size = &meter{r: text, limit: MaxFileSize, packed: s.size}
		s.in = bufio.NewReaderSize(s.size, bufferSize)
	}
	return nil
}

// A meter fails past a limit, where io.LimitedReader would end silently. It
// repeats any error, so that one met while peeking is not lost.
type meter struct {
	r           io.Reader
	read, limit int64
	packed      *meter // of the compressed bytes
	err         error
}

func (m *meter) Read(p []byte) (n int, _ error) {
	if m.err != nil {
		return 0, m.err
	}
	n, m.err = m.r.Read(p)
	switch m.read += int64(n); {
	case m.read > m.limit:
		m.err = fmt.Errorf("the file is larger than the limit of %d MiB", m.limit>>20)
	case m.packed != nil && m.read > max(freeExpansion, MaxExpansion*m.packed.read):
		m.err = fmt.Errorf("the file unpacks to more than the limit of %d times its size", MaxExpansion)
	case errors.Is(m.err, io.ErrUnexpectedEOF):
		m.err = errors.New("the file is cut short")
	}
	return n, m.err
}

// decode turns the rest of the input from the named encoding into UTF-8.
// A byte order mark overrides the name.
func (s *source) decode(name string) error {
	enc, err := htmlindex.Get(cmp.Or(name, "utf-8"))
	if err != nil {
		return s.errorf("unknown encoding %q", name)
	}
	if enc == unicode.UTF8 {
		enc = encoding.Nop // its decoder would hide bad bytes, which eachLine reports
	}
	mark, _ := s.in.Peek(2)
	s.marked = slices.Contains([]string{"\xef\xbb", "\xff\xfe", "\xfe\xff"}, string(mark))
	s.in = bufio.NewReaderSize(transform.NewReader(s.in, unicode.BOMOverride(enc.NewDecoder())), bufferSize)
	return nil
}

// eachLine calls f with each line that is not blank, and places any error.
func (s *source) eachLine(f func(line string) error) error {
	lines := bufio.NewScanner(s.in)
	lines.Buffer(make([]byte, bufferSize), MaxLineSize)
	var next int64
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		n, line, err := scanAnyLines(data, atEOF)
		s.offset, next = next, next+int64(n)
		return n, line, err
	})
	for lines.Scan() {
		s.line++
		line := lines.Text()
		var err error
		switch {
		case lines.Err() != nil: // the last line is then only a fragment
			err = lines.Err()
		case strings.IndexByte(line, 0) >= 0:
			err = errors.New("this is not a text file")
		case !utf8.ValidString(line):
			err = errors.New("this line is not UTF-8: save the file as UTF-8, or name its encoding")
		case strings.TrimSpace(line) != "":
			err = f(line)
		}
		if err != nil {
			return s.errorf("%w", err)
		}
	}
	if err := lines.Err(); err != nil {
		if s.line++; errors.Is(err, bufio.ErrTooLong) {
			return s.errorf("this line is longer than the limit of %d MiB", MaxLineSize>>20)
		}
		return s.errorf("%w", err)
	}
	return nil
}

// scanAnyLines is bufio.ScanLines that also ends a line at a lone carriage return.
func scanAnyLines(data []byte, atEOF bool) (int, []byte, error) {
	n, line, err := bufio.ScanLines(data, atEOF)
	if n == 0 && len(data) > 0 {
		line = data[:len(data)-1] // a final one may yet be followed by a line feed
	}
	if i := bytes.IndexByte(line, '\r'); i >= 0 && data[i+1] != '\n' {
		return i + 1, line[:i], nil
	}
	if n == 0 {
		return 0, nil, err
	}
	return n, line, err
}

func (s *source) add(m lexicon.Meaning) {
	if s.number < 0 {
		s.about.Language = cmp.Or(s.opts.Language, s.about.Language)
		s.number = s.builder.AddSource(s.about)
	}
	m.Source = s.number
	s.builder.Add(m)
	s.report.Meanings++
	s.report.Links += len(m.Heads)*(len(m.Heads)-1+len(m.Terms)) + len(m.Pointers)
}

// addNotice adds a line to the makers' credit and terms, which come before the first meaning.
func (s *source) addNotice(line string) {
	if len(s.about.Notice) < maxNotice {
		s.about.Notice += line + "\n"
	}
}

// shortLanguage turns a code such as "ita" or "pt-BR" into ISO 639-1, where that has the language.
func shortLanguage(code string) string {
	tag, err := language.Parse(strings.TrimSpace(code))
	if err != nil || tag == language.Und {
		return ""
	}
	base, _ := tag.Base()
	return base.String()
}

// skip notes that the current line is passed over.
func (s *source) skip(reason string) {
	if s.report.Skipped++; len(s.report.Notes) < maxNotes {
		s.report.Notes = append(s.report.Notes, Error{s.report.Name, s.line, errors.New(reason)})
	}
}

func (s *source) errorf(format string, args ...any) error {
	return &Error{s.report.Name, s.line, fmt.Errorf(format, args...)}
}

func (s *source) finish() error {
	if s.report.Meanings == 0 {
		if s.line = 0; len(s.report.Notes) > 0 {
			first := s.report.Notes[0]
			return s.errorf("it holds no entries: at line %d, %w", first.Line, first.Cause)
		}
		return s.errorf("it holds no entries")
	}
	return nil
}

package dict

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/language"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/textfile"
)

// Limits on one file, set well above the largest dictionaries in use.
const (
	MaxFileSize = 1 << 30   // bytes, after decompression
	MaxLineSize = 4 << 20   // bytes; of an entry in XML too
	MaxSetSize  = 5000      // words
	MaxCopies   = 3_000_000 // links that are made by giving one list to several heads
)

const (
	bufferSize = 64 << 10
	maxNotes   = 20
	maxNotice  = 16 << 10
)

// A source is a file being read: its text, the current line, and the tally so far.
type source struct {
	builder *lexicon.Builder
	opts    Options
	about   lexicon.Source // readers may fill this in before the first meaning
	number  int            // of about in the builder, once it is there
	file    *textfile.Reader
	in      *bufio.Reader // what is left of its text
	marked  bool          // the file starts with a byte order mark, which settles its encoding
	line    int
	offset  int64 // of the current line in the text
	report  Report
	copies  int   // see [MaxCopies]
	err     error // the first limit that a meaning passed
}

func newSource(b *lexicon.Builder, name string, opts Options) *source {
	short := strings.TrimSuffix(path.Base(strings.ReplaceAll(name, `\`, "/")), ".gz")
	return &source{builder: b, opts: opts, about: lexicon.Source{Name: short}, number: -1, report: Report{Name: name}}
}

// open makes r the input, unpacking it if need be.
func (s *source) open(r io.Reader) {
	s.file = textfile.Unpack(r, MaxFileSize)
	s.in, s.line = bufio.NewReaderSize(s.file, bufferSize), 0
}

// decode turns the rest of the input from the named encoding into UTF-8.
func (s *source) decode(name string) error {
	mark, _ := s.in.Peek(2)
	s.marked = slices.Contains([]string{"\xef\xbb", "\xff\xfe", "\xfe\xff"}, string(mark))
	text, err := textfile.Decode(s.in, name)
	if err != nil {
		return s.errorf("%w", err)
	}
	s.in = bufio.NewReaderSize(text, bufferSize)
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

// add adds a meaning. Past a limit it adds no more, and [source.finish] fails.
func (s *source) add(m lexicon.Meaning) {
	if s.err == nil && len(m.Heads) > MaxSetSize {
		s.err = s.errorf("a set has more than the limit of %d words", MaxSetSize)
	}
	if s.err != nil {
		return
	}
	if s.number < 0 {
		s.about.Language = cmp.Or(s.opts.Language, s.about.Language)
		s.number = s.builder.AddSource(s.about)
	}
	m.Source = s.number
	s.builder.Add(m)
	s.report.Meanings++
	s.report.Links += len(m.Heads)*(len(m.Heads)-1+len(m.Terms)) + len(m.Pointers)
}

// addUnder adds a meaning once under each of some heads, which are not synonyms of each other.
func (s *source) addUnder(heads []string, m lexicon.Meaning) {
	if s.err == nil && len(heads)-1 > (MaxCopies-s.copies)/len(m.Terms) {
		s.err = s.errorf("lists that several heads share make more than the limit of %d links", MaxCopies)
	}
	s.copies += (len(heads) - 1) * len(m.Terms)
	for i := 0; i < len(heads) && s.err == nil; i++ {
		m.Heads = []lexicon.Head{{Text: heads[i]}}
		s.add(m)
	}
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
	if s.err == nil && s.report.Meanings == 0 {
		if s.line = 0; len(s.report.Notes) > 0 {
			first := s.report.Notes[0]
			return s.errorf("it holds no entries: at line %d, %w", first.Line, first.Cause)
		}
		return s.errorf("it holds no entries")
	}
	return s.err
}

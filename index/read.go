package index

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/polyseme/polyseme/core/api"
)

// A Format is a way to store documents in a file.
type Format string

// The formats.
const (
	JSON Format = "json" // JSON Lines, one object, or an array of objects
	CSV  Format = "csv"  // a header, then rows; separated by commas, semicolons or tabs
	Text Format = "text" // one document, with the file's name as its id
)

// FormatOf tells a file's format by its name. It is JSON unless the name says otherwise.
func FormatOf(name string) Format {
	switch path.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz")) {
	case ".csv", ".tsv":
		return CSV
	case ".txt", ".text", ".md", ".markdown", ".rst":
		return Text
	}
	return JSON
}

// Read yields the documents in r, which may be gzipped, and can be ranged over once.
// An error is an [api.Problem] that starts with the name and the line.
func (s Schema) Read(name string, format Format, r io.Reader) Documents {
	return func(yield func(Document, error) bool) {
		f := &file{schema: s, yield: yield}
		err := f.open(r)
		if err == nil {
			err = map[Format]func(string) error{JSON: f.readJSON, CSV: f.readCSV, Text: f.readText}[format](name)
		}
		if problem, ok := errors.AsType[*api.Problem](err); ok {
			yield(Document{}, problem)
		} else if err != nil && !errors.Is(err, errStopped) {
			yield(Document{}, api.Errorf(api.BadFile, "%s:%d: %v", name, max(f.line, 1), err))
		}
	}
}

var errStopped = errors.New("the caller wants no more")

type file struct {
	schema Schema
	yield  func(Document, error) bool
	in     *bufio.Reader
	line   int // where the current document starts
	unused int // bytes read since the last document
}

// Uncompress returns what r holds, whether it is gzipped or not.
func Uncompress(r io.Reader) (io.Reader, error) {
	raw := bufio.NewReader(r)
	if magic, _ := raw.Peek(2); string(magic) == "\x1f\x8b" {
		return gzip.NewReader(raw)
	}
	return raw, nil
}

func (f *file) open(r io.Reader) error {
	r, err := Uncompress(r)
	if err != nil {
		return err
	}
	r = transform.NewReader(r, unicode.BOMOverride(encoding.Nop.NewDecoder()))
	f.in = bufio.NewReaderSize(readerFunc(func(p []byte) (int, error) {
		if f.unused > MaxDocumentSize+2*bufferSize {
			return 0, errTooLarge
		}
		n, err := r.Read(p[:min(len(p), bufferSize)])
		f.unused += n
		return n, err
	}), bufferSize)
	return nil
}

const bufferSize = 64 << 10

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func (f *file) emit(source string) error {
	d, err := f.schema.Parse(source)
	if f.unused = 0; err == nil && !f.yield(d, nil) {
		return errStopped
	}
	return err
}

// readJSON cuts the input into objects by counting brackets, so that it needs
// no more memory for an array than for lines, and knows where each object starts.
func (f *file) readJSON(string) error {
	inArray, comma := false, false // comma says that one may come next
	for line := 1; ; {
		c, err := f.in.ReadByte()
		switch f.line = line; {
		case err == io.EOF && inArray:
			return errors.New("the array is never closed")
		case err == io.EOF:
			return nil
		case err != nil:
			return err
		case c == '\n':
			line++
		case c == ' ' || c == '\t' || c == '\r':
		case c == '[' && !inArray, c == ']' && inArray:
			inArray, comma = !inArray, false
		case c == ',' && comma:
			comma = false
		case c == '{':
			source, err := f.readObject()
			if err == nil {
				err = f.emit(source)
			}
			if err != nil {
				return err
			}
			line, comma = line+strings.Count(source, "\n"), inArray
		default:
			return errors.New("a document must be a JSON object")
		}
	}
}

// readObject reads up to the brace that closes the one just read, or to where
// that clearly will not come. [Schema.Parse] judges the rest.
func (f *file) readObject() (string, error) {
	source := []byte{'{'}
	depth, inString, escaped := 1, false, false
	for {
		chunk, err := f.in.Peek(max(1, f.in.Buffered()))
		if err == io.EOF {
			return string(source), nil
		} else if err != nil {
			return "", err
		}
		for i, c := range chunk {
			switch {
			case escaped:
				escaped = false
			case inString:
				inString, escaped = c != '"', c == '\\'
			case c == '"':
				inString = true
			case c == '{':
				depth++
			case c == '}':
				depth--
			}
			// A line that was cut short leaves a string open, or is followed by the next document.
			if depth == 0 || c == '\n' && (inString || i+1 < len(chunk) && chunk[i+1] == '{' && endsValue(append(source, chunk[:i]...))) {
				source = append(source, chunk[:i+1]...)
				_, err := f.in.Discard(i + 1)
				return string(source), err
			}
		}
		source = append(source, chunk...)
		_, _ = f.in.Discard(len(chunk)) // they are buffered
	}
}

// endsValue reports whether JSON text stops where no object could follow.
func endsValue(source []byte) bool {
	source = bytes.TrimSpace(source)
	return !strings.ContainsRune("[,:", rune(source[len(source)-1]))
}

// invalid says what is wrong with text that is not JSON.
func invalid(source string) error {
	return fmt.Errorf("this is not valid JSON: %w", cmp.Or(json.Unmarshal([]byte(source), new(json.RawMessage)), io.ErrUnexpectedEOF))
}

func (f *file) readText(name string) error {
	data, err := io.ReadAll(f.in)
	if err != nil {
		return err
	}
	source, err := object([]string{cmp.Or(f.schema.ID, "id"), "text"}, []string{name, string(data)})
	if err != nil {
		return err
	}
	return f.emit(source)
}

// headerLines is how far down a CSV file its header is looked for.
const headerLines = 10

// readCSV takes the first line that has the id's column as the header, so a title may stand above it.
func (f *file) readCSV(string) error {
	var header []string
	rows := csv.NewReader(f.in)
	for header == nil {
		line, err := f.in.ReadString('\n')
		if err != nil && err != io.EOF {
			return err
		}
		if f.line++; line == "" || f.line > headerLines {
			f.line = 1
			return fmt.Errorf("no header has a column %s: name the column of ids with --id", cmp.Or(f.schema.ID, "id or _id"))
		}
		header, rows.Comma = f.header(line)
	}
	for i, name := range header {
		if name != "" && slices.Contains(header[:i], name) {
			return fmt.Errorf("two columns are named %q", name)
		}
	}
	above := f.line
	rows.FieldsPerRecord = -1
	for {
		row, err := rows.Read()
		if wrong, ok := errors.AsType[*csv.ParseError](err); ok {
			f.line = above + wrong.StartLine
			return wrong.Err
		} else if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		line, _ := rows.FieldPos(0)
		if f.line = above + line; blank(row) {
			continue
		}
		if len(row) > len(header) && !blank(row[len(header):]) {
			return fmt.Errorf("this row has %d cells, and the header has %d", len(row), len(header))
		}
		source, err := object(header, row)
		if err == nil {
			err = f.emit(source)
		}
		if err != nil {
			return err
		}
	}
}

// header returns a line's cells and separator, if one cell names the ids.
func (f *file) header(line string) ([]string, rune) {
	for _, separator := range ",;\t" {
		r := csv.NewReader(strings.NewReader(line))
		r.Comma, r.TrimLeadingSpace = separator, separator != '\t'
		cells, _ := r.Read()
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		for _, id := range []string{cmp.Or(f.schema.ID, "id"), cmp.Or(f.schema.ID, "_id")} {
			if i := slices.IndexFunc(cells, func(cell string) bool { return strings.EqualFold(cell, id) }); i >= 0 {
				cells[i] = id
				return cells, separator
			}
		}
	}
	return nil, ','
}

func blank(cells []string) bool { return strings.TrimSpace(strings.Join(cells, "")) == "" }

// object returns a JSON object of the values that are not blank. A column with no name is named by its number.
func object(names, values []string) (string, error) {
	var members []string
	for i, name := range names[:min(len(names), len(values))] {
		value := strings.TrimSpace(values[i])
		if !utf8.ValidString(name+value) || strings.Contains(value, "\x00") {
			return "", errors.New("this is not UTF-8 text: save the file as UTF-8")
		}
		if value != "" {
			members = append(members, quote(cmp.Or(name, fmt.Sprint("column", i+1)))+":"+quote(value))
		}
	}
	return "{" + strings.Join(members, ",") + "}", nil
}

func quote(s string) string {
	data, _ := api.Marshal(s) // any string can be encoded
	return string(data[:len(data)-1])
}

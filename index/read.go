package index

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/textfile"
)

// A Format is a way to store documents in a file.
type Format string

// The formats.
const (
	JSON Format = "json" // JSON Lines, one object, or an array of objects
	CSV  Format = "csv"  // a header, then rows; separated by commas, semicolons, tabs or bars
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

// Read yields the documents in r, and can be ranged over once. An error is an
// [api.Problem] that starts with the name and the line. For gzip, see [textfile.Unpack].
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
	line   int    // where the current document starts
	unused int    // bytes read since the last document
	nextID string // in JSON, from the line before
}

func (f *file) open(r io.Reader) error {
	r, err := textfile.Decode(r, "")
	if err != nil {
		return err
	}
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

// emitJSON also takes the body of a bulk request for Elasticsearch, where a line
// such as {"index": {"_id": "7"}} stands before each document.
func (f *file) emitJSON(source string) error {
	switch _, id := f.schema.id(source); {
	case id.Exists():
	case isAction(source):
		f.nextID = gjson.Get(source, "*._id").Raw
		return nil
	case f.nextID != "":
		source = `{"_id":` + f.nextID + "," + source[1:]
	}
	f.nextID = ""
	return f.emit(source)
}

func isAction(source string) bool {
	members := gjson.Parse(source).Map()
	return len(members) == 1 && (members["index"].IsObject() || members["create"].IsObject()) && json.Valid([]byte(source))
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
				err = f.emitJSON(source)
			}
			if err != nil {
				return err
			}
			line, comma = line+strings.Count(source, "\n"), inArray
		default:
			return errors.New("a document must be a JSON object; a table needs a name that ends in .csv, or over HTTP the type text/csv, and a text one that ends in .txt")
		}
	}
}

// readObject reads up to the brace that closes the one just read, or to where
// that clearly will not come. [Schema.Parse] judges the rest.
func (f *file) readObject() (string, error) {
	source := []byte{'{'}
	depth, last, inString, escaped := 1, byte('{'), false, false // last is outside strings, and not a space
	for depth > 0 {
		chunk, err := f.in.Peek(max(1, f.in.Buffered()))
		if err == io.EOF {
			break
		} else if err != nil {
			return "", err
		}
		n := 0
		for ; n < len(chunk) && depth > 0; n++ {
			switch c := chunk[n]; {
			case escaped:
				escaped = false
			case inString && c == '\n', !inString && c == '{' && last != '[' && last != ',' && last != ':':
				depth = 0 // a line was cut short
			case inString:
				inString, escaped = c != '"', c == '\\'
			case c > ' ':
				if last, inString = c, c == '"'; c == '{' {
					depth++
				} else if c == '}' {
					depth--
				}
			}
		}
		source = append(source, chunk[:n]...)
		_, _ = f.in.Discard(n) // they are buffered
	}
	return string(source), nil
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

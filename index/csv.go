package index

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/polyseme/polyseme/core/api"
)

// headerLines is how far down a CSV file its header is looked for.
const headerLines = 10

// readCSV takes the first line that has the id's column as the header, so a title may stand above it.
func (f *file) readCSV(string) error {
	if start, _ := f.in.Peek(bufferSize); !bytes.Contains(start, []byte("\n")) { // lines end as on old Macs
		in := f.in
		f.in = bufio.NewReader(readerFunc(func(p []byte) (int, error) {
			n, err := in.Read(p)
			return copy(p, bytes.ReplaceAll(p[:n], []byte("\r"), []byte("\n"))), err
		}))
	}
	var header []string
	rows := csv.NewReader(f.in)
	for header == nil {
		line, err := f.in.ReadString('\n')
		if err != nil && err != io.EOF {
			return err
		}
		if f.line++; line == "" || f.line > headerLines {
			f.line = 1
			return fmt.Errorf("no header has a column %s: add one or, when indexing, name another with --id", cmp.Or(f.schema.ID, "id or _id"))
		}
		header, rows.Comma = f.header(line)
	}
	named := map[string]bool{}
	for _, name := range header {
		if named[name] {
			return fmt.Errorf("two columns are named %q", name)
		}
		named[name] = name != ""
	}
	above := f.line
	rows.FieldsPerRecord, rows.LazyQuotes = -1, rows.Comma == '\t' // tabbed files seldom quote their quotes
	for {
		row, err := rows.Read()
		if wrong, ok := errors.AsType[*csv.ParseError](err); ok {
			f.line = above + wrong.StartLine
			return fmt.Errorf("%w: put a cell that holds a quote in quotes, and double the one inside", wrong.Err)
		} else if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		line, _ := rows.FieldPos(0)
		if f.line = above + line; blank(row) {
			continue
		}
		if rows.LazyQuotes && slices.ContainsFunc(row, func(cell string) bool { return strings.Contains(cell, "\n") && strings.Contains(cell, "\t") }) {
			return errors.New("a quote that opens a cell runs on into the next rows: double it, and put the cell in quotes")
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
	for _, separator := range ",;\t|" {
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

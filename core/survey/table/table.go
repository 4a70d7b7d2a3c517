// Package table reads survey exports, and writes tables that are safe to open
// in a spreadsheet.
//
// [ReadText] turns CSV or TSV into a [Table]. [New] does the same for the cells
// of a workbook, which the caller reads with the library of its platform.
package table

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/polyseme/polyseme/core/text"
)

// Limits on one table.
const (
	MaxFileSize   = 256 << 20 // bytes, after decompression
	MaxRowSize    = 4 << 20   // bytes, in a text file
	MaxRows       = 1_000_000
	MaxCells      = 50_000_000
	MaxHeaderRows = 3
)

// ErrTooLarge is wrapped by the error for a table that is past a limit.
var ErrTooLarge = errors.New("the table is too large")

// A Table is a header and one row for each respondent, all of one width.
type Table struct {
	Header [][]string `json:"header"`
	Rows   [][]string `json:"rows"`
}

// Options settle what a file leaves open. The zero value suits most exports.
type Options struct {
	Encoding   string // of a text file with no byte order mark; UTF-8 by default
	HeaderRows int    // 0 to tell from the content
	Column     string // a name known to be in the header, which tells the header from titles above it
}

// New finds the header in a sheet's cells. It passes over titles above the
// header and rows with nothing in them, and keeps the slices it is given.
func New(cells [][]string, o Options) (*Table, error) {
	if o.HeaderRows < 0 || o.HeaderRows > MaxHeaderRows {
		return nil, fmt.Errorf("a header has from 1 to %d rows", MaxHeaderRows)
	}
	cells = cells[headerStart(cells, o.Column):]
	width := 0
	for _, row := range cells {
		width = max(width, usedWidth(row))
	}
	if width == 0 {
		return nil, errors.New("the file is empty")
	}
	if width > 1 { // in a lone column, an empty row is a respondent who gave no answer
		cells = slices.DeleteFunc(cells, func(row []string) bool { return usedWidth(row) == 0 })
	}
	if err := CheckSize(len(cells)-MaxHeaderRows, width); err != nil {
		return nil, err
	}
	for i, row := range cells {
		cells[i] = append(row, make([]string, max(0, width-len(row)))...)[:width:width]
	}
	n := o.HeaderRows
	if n == 0 {
		n = headerRows(cells)
	}
	if len(cells) <= n {
		return nil, errors.New("the file has a header and no answers")
	}
	return &Table{Header: cells[:n:n], Rows: cells[n:]}, CheckSize(len(cells)-n, width)
}

var errTooManyCells = fmt.Errorf("%w: the limits are %d rows and %d cells", ErrTooLarge, MaxRows, MaxCells)

// CheckSize refuses more than [MaxRows] or [MaxCells], so that a reader can stop early.
func CheckSize(rows, width int) error {
	if rows > MaxRows || int64(rows)*int64(width) > MaxCells {
		return errTooManyCells
	}
	return nil
}

// Check reports whether a table that was stored still has its shape.
func (t *Table) Check() error {
	if len(t.Header) == 0 || len(t.Header) > MaxHeaderRows || len(t.Rows) == 0 {
		return errors.New("the table lacks its header or its rows")
	}
	ragged := func(row []string) bool { return len(row) != t.Width() }
	if slices.ContainsFunc(t.Header, ragged) || slices.ContainsFunc(t.Rows, ragged) {
		return errors.New("the table's rows differ in length")
	}
	return nil
}

// Width returns the number of columns.
func (t *Table) Width() int { return len(t.Header[0]) }

// Column returns the cells of one column, without its header.
func (t *Table) Column(column int) []string {
	cells := make([]string, len(t.Rows))
	for i, row := range t.Rows {
		cells[i] = row[column]
	}
	return cells
}

// Title joins what the header rows say about a column.
func (t *Table) Title(column int) string {
	const maxSpan = 1000 // columns of one question
	var parts []string
	for r, row := range t.Header {
		c := column
		for r == 0 && len(t.Header) > 1 && c > max(0, column-maxSpan) && isBlank(row[c]) {
			c-- // SurveyMonkey writes a question once, above the first of its columns
		}
		part := text.Squeeze(row[c])
		if part != "" && part != openEnded && !isImportID(part) && !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	if len(parts) == 0 {
		return "Column " + strconv.Itoa(column+1)
	}
	return strings.Join(parts, ": ")
}

// Find returns the one column that a name stands for. It tries a header cell or
// title as written, then in any letter case, then a number from 1, then a part of a title.
func (t *Table) Find(name string) (int, error) {
	key := text.Fold(name)
	names := func(c int) []string {
		names := []string{t.Title(c)}
		for _, row := range t.Header {
			names = append(names, row[c])
		}
		return names
	}
	for _, matches := range []func(c int) bool{
		func(c int) bool { return slices.Contains(names(c), name) },
		func(c int) bool { return hasCell(names(c), key) },
		func(c int) bool { return strconv.Itoa(c+1) == key },
		func(c int) bool { return strings.Contains(" "+text.Fold(t.Title(c)), " "+key) },
	} {
		var found []int
		for c := range t.Width() {
			if key != "" && matches(c) {
				found = append(found, c)
			}
		}
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			return 0, fmt.Errorf("%d columns are called %q; give the number of one: %s", len(found), name, t.list(found))
		}
	}
	all := make([]int, t.Width())
	for c := range all {
		all[c] = c
	}
	return 0, fmt.Errorf("there is no column %q; the columns are %s", name, t.list(all))
}

func (t *Table) list(columns []int) string {
	const most = 20
	var names []string
	for _, c := range columns[:min(len(columns), most)] {
		names = append(names, fmt.Sprintf("%d %.40q", c+1, t.Title(c)))
	}
	if len(columns) > most {
		names = append(names, fmt.Sprintf("and %d more", len(columns)-most))
	}
	return strings.Join(names, ", ")
}

func isBlank(cell string) bool { return strings.TrimSpace(cell) == "" }

func hasCell(row []string, key string) bool {
	return slices.ContainsFunc(row, func(cell string) bool { return text.Fold(cell) == key })
}

// usedWidth returns the length of a row without the blank cells at its end.
func usedWidth(row []string) int {
	n := len(row)
	for n > 0 && isBlank(row[n-1]) {
		n--
	}
	return n
}

package table

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/polyseme/polyseme/core/text"
)

// WriteCSV writes rows as UTF-8. A cell that a spreadsheet would take for a
// formula gets an apostrophe in front, so that it stays text.
func WriteCSV(w io.Writer, rows [][]string) error {
	out := csv.NewWriter(w)
	var safe []string
	for _, row := range rows {
		safe = safe[:0]
		for _, cell := range row {
			if isFormula(cell) {
				cell = "'" + cell
			}
			safe = append(safe, cell)
		}
		if err := out.Write(safe); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// ByteOrderMark makes Excel read the CSV file that it starts as UTF-8.
const ByteOrderMark = "\ufeff"

func isFormula(cell string) bool {
	cell = strings.TrimLeft(cell, " \t\r\n")
	if len(cell) < 2 || !strings.ContainsAny(cell[:1], "=+-@") {
		return false
	}
	return cell[0] != '-' && cell[0] != '+' || strings.Trim(cell[1:], "0123456789.,") != ""
}

// Typed returns rows for a workbook: a float64 for each cell that a spreadsheet would
// show unchanged as a number, nil for an empty one, and a string for the rest, such as 007.
func Typed(rows [][]string) ([][]any, error) {
	const (
		maxDigits = 11 // Excel shows longer numbers with an exponent

		maxRows, maxColumns, maxLength = 1 << 20, 1 << 14, 1<<15 - 1 // of an Excel sheet and cell
	)
	if len(rows) > maxRows || len(rows[0]) > maxColumns {
		return nil, fmt.Errorf("%w for a workbook: export it as CSV", ErrTooLarge)
	}
	typed := make([][]any, len(rows))
	for r, row := range rows {
		typed[r] = make([]any, len(row))
		for c, cell := range row {
			if len(cell) > maxLength && len(utf16.Encode([]rune(cell))) > maxLength {
				return nil, fmt.Errorf("row %d has a cell of more than the %d characters that a workbook holds: export it as CSV", r+1, maxLength)
			}
			if cell != "" {
				typed[r][c] = cell
			}
			if len(cell) <= maxDigits && isFigure(cell) && cell != "-0" {
				if x, err := strconv.ParseFloat(cell, 64); err == nil && strconv.FormatFloat(x, 'f', -1, 64) == cell {
					typed[r][c] = x
				}
			}
		}
	}
	return typed, nil
}

// HeaderWith returns the header rows with more columns. A name that is taken gets
// a number, as does one that is made from the first: codes2 and codes2_by.
func (t *Table) HeaderWith(names []string) [][]string {
	first, taken := slices.Clone(t.Header[0]), map[string]bool{}
	for _, name := range first {
		taken[text.Fold(name)] = true
	}
	for _, name := range names {
		if rest, ok := strings.CutPrefix(name, names[0]+"_"); ok {
			name = first[t.Width()] + "_" + rest
		}
		for n, base := 2, name; taken[text.Fold(name)]; n++ {
			name = base + strconv.Itoa(n)
		}
		first, taken[text.Fold(name)] = append(first, name), true
	}
	header := [][]string{first}
	for _, row := range t.Header[1:] {
		header = append(header, slices.Concat(row, make([]string, len(names))))
	}
	return header
}

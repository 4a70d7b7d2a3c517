package survey

import (
	"fmt"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/survey/table"
)

// failedLookUp is what a spreadsheet shows for a row that it found no code for.
const failedLookUp = "#N/A"

// missingMarks are what R, pandas and databases write in place of an empty cell.
var missingMarks = []string{"NA", "<NA>", "NaN", "nan", "NULL"}

// CodeCells returns a column of codes. It refuses one with no empty cell and a
// mark such as NA, which may be a code or stand for none.
func CodeCells(t *table.Table, column int) ([]string, error) {
	cells := t.Column(column)
	i := slices.IndexFunc(cells, func(cell string) bool { return slices.Contains(missingMarks, cell) })
	if i >= 0 && !slices.Contains(cells, "") && !isExported(t, column) {
		return nil, fmt.Errorf("row %d of the column %q has %s, which may be a code or a missing value: empty such cells, or rename the code",
			i+1, t.Title(column), cells[i])
	}
	return cells, nil
}

// isExported reports whether the next column is the one that [Project.Export] writes beside the codes.
func isExported(t *table.Table, column int) bool {
	header := t.Header[0]
	return column+1 < len(header) && header[column+1] == header[column]+bySuffix
}

// splitColumn returns the codes in each cell of a column. Semicolons separate
// them. In a column that has none, commas or bars may: see [joinsCodes].
func splitColumn(cells []string) [][]string {
	distinct := map[string]bool{}
	for _, cell := range cells {
		distinct[cell] = true
	}
	separator := codeSeparator
	if !slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, codeSeparator) }) {
		for _, other := range []string{",", "|"} {
			if joinsCodes(distinct, other) {
				separator = other
			}
		}
	}
	codes := make([][]string, len(cells))
	for r, cell := range cells {
		if cell != failedLookUp {
			codes[r] = splitCodes(cell, separator)
		}
	}
	return codes
}

// joinsCodes tells a mark between codes from one within names, as in "Pay, pensions":
// most cells that have it, and two at least, must consist of codes that also stand alone.
func joinsCodes(cells map[string]bool, mark string) bool {
	alone := map[string]bool{}
	for cell := range cells {
		alone[nameKey(cell)] = true
	}
	marked, joined := 0, 0
	for cell := range cells {
		if names := splitCodes(cell, mark); len(names) > 1 {
			if marked++; !slices.ContainsFunc(names, func(name string) bool { return !alone[nameKey(name)] }) {
				joined++
			}
		}
	}
	return joined >= 2 && 2*joined > marked
}

func splitCodes(cell, separator string) []string {
	var names []string
	for name := range strings.SplitSeq(cell, separator) {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

package table

import (
	"slices"
	"strings"
	"unicode"

	"github.com/polyseme/polyseme/core/text"
)

const (
	maxTitleRows = 20  // lines that may stand above the header
	sampleRows   = 200 // rows that are read to tell the layout

	openEnded = "Open-Ended Response" // SurveyMonkey's second header row, for a text question
)

func isImportID(cell string) bool { return strings.HasPrefix(cell, `{"ImportId"`) }

// hasName reports whether a row holds a column's name. A column's number is none.
func hasName(row []string, column string) bool {
	return strings.Trim(column, " 0123456789") != "" && hasCell(row, text.Fold(column))
}

func filled(row []string) int {
	n := 0
	for _, cell := range row {
		if !isBlank(cell) {
			n++
		}
	}
	return n
}

// headerStart returns the number of rows above the header. A title fills the
// first cell alone, or up to three and has an empty row after it.
func headerStart(cells [][]string, column string) int {
	sample := cells[:min(len(cells), sampleRows)]
	widest := 0
	for _, row := range sample {
		widest = max(widest, filled(row))
	}
	for i, row := range sample[:min(len(sample), maxTitleRows)] {
		n := filled(row)
		setOff := i+1 < len(sample) && filled(sample[i+1]) == 0
		switch {
		case n == 0:
		case hasName(row, column):
			return i
		case n == 1 && widest > 1 && !isBlank(row[0]), setOff && n < min(widest, 4):
		case widest == 1 && slices.ContainsFunc(sample[i+1:min(len(sample), maxTitleRows)],
			func(below []string) bool { return hasName(below, column) }):
		default:
			return i
		}
	}
	return max(0, slices.IndexFunc(cells, func(row []string) bool { return filled(row) > 0 }))
}

// headerRows counts the header rows of cells, which are all of one width.
func headerRows(cells [][]string) int {
	for n := min(len(cells), MaxHeaderRows); n > 1; n-- {
		if slices.ContainsFunc(cells[n-1], isImportID) {
			return n
		}
	}
	if len(cells) < 3 {
		return 1
	}
	first, second, body := cells[0], cells[1], cells[2:min(len(cells), sampleRows)]
	if slices.Contains(second, openEnded) {
		return 2
	}
	// Otherwise a second header row shows in columns of numbers and dates, where it
	// has words (Qualtrics) or, while it names columns that the first does not, nothing (SurveyMonkey).
	var figures, worded, empty int
	namesMore := false
	for c, cell := range second {
		namesMore = namesMore || isBlank(first[c]) && !isBlank(cell)
		if slices.ContainsFunc(body, func(row []string) bool { return !isFigure(row[c]) }) {
			continue
		}
		figures++
		if isBlank(cell) {
			empty++
		} else if !strings.ContainsFunc(cell, unicode.IsDigit) {
			worded++
		}
	}
	if worded >= 2 && 2*worded > figures || namesMore && empty > 0 && empty+worded == figures {
		return 2
	}
	return 1
}

// isFigure reports whether a cell starts as a number or date does.
func isFigure(cell string) bool {
	cell = strings.TrimLeft(cell, " -")
	return cell != "" && '0' <= cell[0] && cell[0] <= '9'
}

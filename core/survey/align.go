package survey

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/polyseme/polyseme/core/survey/table"
	"github.com/polyseme/polyseme/core/text"
)

// A match gives each of the second coder's rows one of ours, or -1.
type match struct {
	column string
	rows   []int
}

// Align puts a second coder's cells, one for each of their rows, in the order of our rows.
//
// Rows are matched on a column that both tables have and in which no value
// repeats, so the second coder may have a shuffled sample. Failing that, the
// tables must be equally long and agree on a column. A sample's rows may have
// been numbered anew, so a match must also fit the texts that both tables have.
func Align(ours, theirs *table.Table, cells []string) ([]string, error) {
	matches, byText := findMatches(ours, theirs, cells)
	matches = slices.DeleteFunc(matches, func(m match) bool {
		same, different := m.compare(byText)
		return different > max(same, len(cells)/10) // two coders may chance on the same remark
	})
	if len(matches) == 0 {
		return nil, fmt.Errorf("cannot match the second coder's %d rows to these %d: both files need an id column of the same name",
			len(theirs.Rows), len(ours.Rows))
	}
	for _, other := range matches[1:] {
		if same, different := matches[0].compare(other); different > same {
			return nil, fmt.Errorf("the columns %q and %q match the second coder's rows differently: rename the one that is no id",
				matches[0].column, other.column)
		}
	}
	aligned := make([]string, len(ours.Rows))
	for k, r := range matches[0].rows {
		if r >= 0 {
			aligned[r] = cells[k]
		}
	}
	return aligned, nil
}

// findMatches returns the ways to match the tables by ids or order, and one by
// the longest text of each of their rows that is in only one of ours.
func findMatches(ours, theirs *table.Table, cells []string) (matches []match, byText match) {
	theirColumns := map[string]int{}
	for d := theirs.Width() - 1; d >= 0; d-- {
		theirColumns[text.Fold(theirs.Title(d))] = d
	}
	byText.rows = slices.Repeat([]int{-1}, len(cells))
	longest, sameOrder := make([]int, len(cells)), false
	for c := range ours.Width() {
		d, ok := theirColumns[text.Fold(ours.Title(c))]
		if !ok {
			continue
		}
		a, b := ours.Column(c), theirs.Column(d)
		rows, isID := rowsOf(a, b)
		if sameOrder = sameOrder || slices.Equal(a, b) && varies(a); slices.Equal(b, cells) {
			continue // matching on the codes would make any two coders agree
		} else if isID {
			matches = append(matches, match{ours.Title(c), rows})
		}
		for k, cell := range b {
			if rows[k] >= 0 && len(cell) > longest[k] && strings.ContainsFunc(cell, unicode.IsLetter) {
				byText.rows[k], longest[k] = rows[k], len(cell)
			}
		}
	}
	if len(matches) == 0 && sameOrder {
		matches = []match{{rows: make([]int, len(cells))}}
		for k := range cells {
			matches[0].rows[k] = k
		}
	}
	return matches, byText
}

// compare counts the rows that both matches place.
func (m match) compare(other match) (same, different int) {
	for k, r := range m.rows {
		switch {
		case r < 0 || other.rows[k] < 0:
		case r == other.rows[k]:
			same++
		default:
			different++
		}
	}
	return same, different
}

func varies(cells []string) bool {
	return slices.ContainsFunc(cells, func(cell string) bool { return cell != cells[0] })
}

// plainID drops the zeros in front, as a spreadsheet does when the second coder saves the file.
func plainID(id string) string { return strings.TrimLeft(strings.TrimSpace(id), "0") }

// rowsOf returns for each of their cells the only row of ours that has it, or -1.
// The column holds ids if none repeats and most are found.
func rowsOf(ours, theirs []string) (rows []int, isID bool) {
	rowOf := make(map[string]int, len(ours))
	for r, id := range ours {
		if _, again := rowOf[plainID(id)]; again {
			r = -1
		}
		rowOf[plainID(id)] = r
	}
	seen, found := map[string]bool{}, 0
	for _, id := range theirs {
		r, ok := rowOf[plainID(id)]
		if ok {
			found++
		} else {
			r = -1
		}
		rows, seen[plainID(id)] = append(rows, r), true
	}
	return rows, len(rowOf) == len(ours) && len(seen) == len(theirs) && 2*found > min(len(ours), len(theirs))
}

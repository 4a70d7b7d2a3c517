package survey

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/polyseme/polyseme/core/survey/table"
)

// A Layout is a way to lay codes out in a table. All but the codebook keep every row and column of the original.
type Layout string

// The layouts.
const (
	Listed   Layout = "codes"    // a column of names, and one that says who gave each
	Binary   Layout = "binary"   // those, and a 0/1 column for each code, empty for an uncoded answer
	Long     Layout = "long"     // a row for each code of each respondent
	Codebook Layout = "codebook" // a row for each code, with its counts
)

const (
	manual    = "manual"
	automatic = "automatic"
	bySuffix  = "_by"
)

// Export returns a table with its header rows first.
func (p *Project) Export(layout Layout) ([][]string, error) {
	switch layout {
	case Listed:
		return p.extend([]string{"codes", "codes" + bySuffix}, func(row int) [][]string {
			return [][]string{p.listed(p.answers[p.answerOf[row]].Coding)}
		}), nil
	case Binary:
		return p.binary()
	case Long:
		return p.long()
	case Codebook:
		return p.codebook(), nil
	}
	return nil, fmt.Errorf("there is no layout %q", layout)
}

// extend returns the original table with more columns. Cells gives a row's
// cells for them, once for each time that the row is to appear.
func (p *Project) extend(names []string, cells func(row int) [][]string) [][]string {
	rows := p.Table.HeaderWith(names)
	for r, row := range p.Table.Rows {
		for _, more := range cells(r) {
			rows = append(rows, slices.Concat(row, more))
		}
	}
	return rows
}

func (c Coding) giver(id int) string {
	if has(c.Manual, id) {
		return manual
	}
	return automatic
}

func (p *Project) listed(c Coding) []string {
	var givers []string
	for _, id := range c.Codes() {
		givers = append(givers, c.giver(id))
	}
	return []string{strings.Join(p.Names(c.Codes()...), codeSeparator), strings.Join(givers, codeSeparator)}
}

func (p *Project) binary() ([][]string, error) {
	codes, names := p.Codes(), []string{"codes", "codes" + bySuffix}
	if len(codes) > table.MaxCells/len(p.answerOf) {
		return nil, fmt.Errorf("%w: a column for each code makes over %d cells; use the long layout", table.ErrTooLarge, table.MaxCells)
	}
	for _, c := range codes {
		names = append(names, c.Name)
	}
	return p.extend(names, func(row int) [][]string {
		a := p.answers[p.answerOf[row]]
		cells, lineage := p.listed(a.Coding), p.lineage(a.Codes()...)
		for _, c := range codes {
			switch {
			case lineage[c.ID]:
				cells = append(cells, "1")
			case a.Coded():
				cells = append(cells, "0")
			default:
				cells = append(cells, "")
			}
		}
		return [][]string{cells}
	}), nil
}

func (p *Project) long() ([][]string, error) {
	const maxSize, cellSize = 4 * table.MaxFileSize, 16 // bytes
	var size int64
	for r, row := range p.Table.Rows {
		a := p.answers[p.answerOf[r]]
		for _, cell := range row {
			size += int64(cellSize+len(cell)) * int64(len(a.Manual)+len(a.Automatic))
		}
	}
	if size > maxSize {
		return nil, fmt.Errorf("%w: a row for each code makes over %d MiB; use another layout", table.ErrTooLarge, maxSize>>20)
	}
	return p.extend([]string{"code", "code" + bySuffix}, func(row int) (lines [][]string) {
		c := p.answers[p.answerOf[row]].Coding
		for _, id := range c.Codes() {
			lines = append(lines, []string{p.code(id).Name, c.giver(id)})
		}
		if lines == nil {
			return [][]string{{"", ""}}
		}
		return lines
	}), nil
}

func (p *Project) codebook() [][]string {
	counts := p.Counts()
	rows := [][]string{{"code", "parent", "description", "words", "respondents", "percent", "base", manual, automatic}}
	for _, c := range counts.Codes {
		var words []string
		for _, w := range c.Words {
			words = append(append(words, w.Text), w.Synonyms...)
		}
		rows = append(rows, []string{
			c.Name, p.Names(c.Parent)[0], c.Description, strings.Join(words, ", "), strconv.Itoa(c.Count),
			strconv.FormatFloat(round(100*c.Share), 'f', -1, 64), strconv.Itoa(counts.Base),
			strconv.Itoa(c.Count - c.Automatic), strconv.Itoa(c.Automatic),
		})
	}
	return rows
}

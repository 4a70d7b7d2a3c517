package dict

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// maxRowLines is how many lines a quoted cell may span.
const maxRowLines = 200

var errOpenQuote = errors.New("a quote is opened and never closed")

// A cellReader turns lines into rows of cells, and passes over comments and empty rows.
//
// TSV has no quoting, though spreadsheets add it. So there a quote is only text
// if it does not parse, or if its cell would run on into the next row.
type cellReader struct {
	separator string
	emit      func(row []string) error
	held      []numberedLine  // of a row that stops inside quotes
	text      strings.Builder // of those lines
	buffer    *bufio.Reader
}

type numberedLine struct {
	text   string
	number int
}

// newCellReader takes the separator that most lines have first, or a tab if most have one.
func newCellReader(p *sample, emit func(row []string) error) *cellReader {
	first := map[byte]int{}
	for _, line := range p.lines {
		if strings.HasPrefix(line, `"`) {
			_, line, _ = strings.Cut(line[1:], `"`)
		}
		if i := strings.IndexAny(line, ",;\t"); i >= 0 {
			first[line[i]]++
		}
	}
	separator := slices.MaxFunc([]byte(",;\t"), func(a, b byte) int { return cmp.Compare(first[a], first[b]) })
	if p.mostly(func(line string) bool { return strings.Contains(strings.TrimSpace(line), "\t") }) {
		separator = '\t'
	}
	return &cellReader{separator: string(separator), emit: emit, buffer: bufio.NewReader(nil)}
}

// feed takes the line whose number is *at. A fault in an earlier line moves *at there.
func (c *cellReader) feed(line string, at *int) error {
	if len(c.held) == 0 {
		isHint := strings.EqualFold(strings.TrimSpace(line), "sep="+strings.TrimSpace(c.separator)) // Excel's
		if isHint || isComment(line) {
			return nil
		}
		if !strings.HasPrefix(line, `"`) && !strings.Contains(line, c.separator+`"`) && !strings.Contains(line, c.separator+` "`) {
			return c.add(strings.Split(line, c.separator))
		}
	}
	inCell, _, mayClose := strings.Cut(strings.ReplaceAll(line, `""`, ""), `"`)
	isFirst := len(c.held) == 0
	if isFirst {
		c.text.Reset()
	}
	c.held = append(c.held, numberedLine{line, *at})
	c.text.WriteString(line + "\n")
	switch {
	case isFirst:
	case c.separator == "\t" && strings.Contains(inCell, "\t"), len(c.held) > maxRowLines, c.text.Len() > MaxLineSize:
		return c.giveUp(at, errOpenQuote)
	case !mayClose:
		return nil
	}
	row, err := c.parse(c.text.String())
	fault, isFault := errors.AsType[*csv.ParseError](err)
	if !isFault {
		c.held = nil
		return c.add(row)
	}
	if _, err := c.parse(c.text.String() + `"`); err != nil { // the quote is not merely open
		return c.giveUp(at, fmt.Errorf("column %d: %w", fault.Column, fault.Err))
	}
	return nil
}

// end is called after the last line.
func (c *cellReader) end(at *int) error {
	for len(c.held) > 0 {
		if err := c.giveUp(at, errOpenQuote); err != nil {
			return err
		}
	}
	return nil
}

// giveUp fails at the first line that is held or, in TSV, takes its quotes for text and reads the others again.
func (c *cellReader) giveUp(at *int, fault error) error {
	held, current := c.held, *at
	if c.held, *at = nil, held[0].number; c.separator != "\t" {
		return fault
	}
	err := c.add(strings.Split(held[0].text, "\t"))
	for i := 1; i < len(held) && err == nil; i++ {
		*at = held[i].number
		err = c.feed(held[i].text, at)
	}
	if err == nil {
		*at = current
	}
	return err
}

func (c *cellReader) parse(text string) ([]string, error) {
	c.buffer.Reset(strings.NewReader(text))
	r := csv.NewReader(c.buffer)
	r.Comma, r.TrimLeadingSpace = rune(c.separator[0]), c.separator != "\t"
	return r.Read()
}

func (c *cellReader) add(row []string) error {
	if !slices.ContainsFunc(row, notBlank) {
		return nil
	}
	return c.emit(row)
}

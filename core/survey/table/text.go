package table

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/polyseme/polyseme/core/textfile"
)

// noSeparator reads a file of one column, whose answers may have bare commas.
const noSeparator = '\x1f'

// ReadText reads cells separated by commas, semicolons, tabs or bars.
func ReadText(data []byte, o Options) (*Table, error) {
	content, err := Decode(data, o.Encoding)
	if err != nil {
		return nil, err
	}
	separator := findSeparator(content, o.Column)
	cells, lines, err := records(content, separator, MaxRows+sampleRows)
	if err != nil {
		return nil, err
	}
	if len(cells) > 0 && strings.HasPrefix(content, "sep=") { // Excel's hint
		cells, lines = cells[1:], lines[1:]
	}
	start := headerStart(cells, o.Column)
	for i := start; i < len(cells); i++ {
		if got, want := usedWidth(cells[i]), len(cells[start]); got > want {
			return nil, fmt.Errorf("line %d has %d cells and the header has %d: a cell that holds %q needs quotes around it",
				lines[i], got, want, separator)
		}
	}
	return New(cells, o)
}

// Decode returns a text file as UTF-8 with plain line feeds; see [textfile.Decode].
func Decode(data []byte, encoding string) (string, error) {
	r, err := textfile.Decode(textfile.Unpack(bytes.NewReader(data), MaxFileSize), encoding)
	if err != nil {
		return "", err
	}
	var decoded strings.Builder
	decoded.Grow(len(data))
	if _, err := io.Copy(&decoded, r); err != nil {
		return "", err
	}
	content := strings.ReplaceAll(strings.ReplaceAll(decoded.String(), "\r\n", "\n"), "\r", "\n")
	if strings.Contains(content, "\x00") {
		return "", errors.New("this is not a text file: save it as CSV in UTF-8, or as xlsx")
	}
	if !utf8.ValidString(content) {
		n := 0
		for line := range strings.Lines(content) {
			if n++; !utf8.ValidString(line) {
				break
			}
		}
		return "", fmt.Errorf("line %d is not UTF-8: save the file as UTF-8, or name its encoding, such as windows-1252", n)
	}
	return content, nil
}

// findSeparator returns the separator under which most rows are as long as the header.
func findSeparator(content, column string) rune {
	best, most := rune(noSeparator), 0
	for _, separator := range "\t;,|" {
		if strings.HasPrefix(content, "sep="+string(separator)+"\n") {
			return separator
		}
		cells, _, _ := records(content, separator, sampleRows) // an error comes again when all is read
		start := headerStart(cells, column)
		if start == len(cells) || len(cells[start]) < 2 {
			continue
		}
		even := 0
		for _, row := range cells[start:] {
			if len(row) == len(cells[start]) {
				even++
			}
		}
		// What looks like a title may be the header of a lone column, with a comma in some answers.
		if start > 0 && 10*even < 9*len(cells[start:]) && !hasName(cells[start], column) {
			continue
		}
		if score := even*sampleRows + min(len(cells[start]), sampleRows-1); score > most {
			best, most = separator, score
		}
	}
	return best
}

// records returns up to limit records, and the line on which each starts.
func records(content string, separator rune, limit int) (cells [][]string, lines []int, err error) {
	rest := &io.LimitedReader{R: strings.NewReader(content)}
	r := csv.NewReader(rest)
	r.Comma, r.FieldsPerRecord = separator, -1
	for read, total := 0, 0; ; read++ {
		if read == limit || total > MaxCells {
			return cells, lines, errTooManyCells
		}
		from := r.InputOffset()
		rest.N = 2 * MaxRowSize
		record, err := r.Read()
		bad, isBad := errors.AsType[*csv.ParseError](err)
		switch {
		case r.InputOffset()-from > MaxRowSize:
			return cells, lines, fmt.Errorf("%w: the row at line %d is longer than the limit of %d MiB, or opens a quote that is not closed",
				ErrTooLarge, strings.Count(content[:from], "\n")+1, MaxRowSize>>20)
		case errors.Is(err, io.EOF):
			return cells, lines, nil
		case isFiller(content[from:r.InputOffset()]):
			continue
		case !isBad:
			line, _ := r.FieldPos(0)
			lines = append(lines, line)
		case bad.StartLine == bad.Line:
			// Quotes that are only text, as in 5" screen. csv.Reader's LazyQuotes would
			// also take them, but lets one that is never closed swallow the rows below.
			record = strings.Split(strings.Trim(content[from:r.InputOffset()], "\n"), string(separator))
			lines = append(lines, bad.Line)
		default:
			return cells, lines, fmt.Errorf("line %d opens a quote that is not closed at the end of its cell", bad.StartLine)
		}
		cells, total = append(cells, record), total+len(record)
	}
}

// isFiller recognises a line of spaces, and the fence around a table that was pasted from a chat.
func isFiller(line string) bool {
	switch strings.TrimSpace(line) {
	case "", "```", "```csv", "```tsv":
		return true
	}
	return false
}

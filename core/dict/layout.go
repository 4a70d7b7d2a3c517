package dict

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/text"
)

// A shape says what the words in a row of a table are to each other.
type shape string

const (
	lists shape = "lists" // a head and its list
	pairs shape = "pairs" // a head and one word of its list
	sets  shape = "sets"  // equals
)

var shapes = []shape{lists, pairs, sets}

// A column is what the cells of one column hold.
type column int

const (
	otherColumn column = iota
	headColumn
	listColumn
	antonymColumn
	posColumn
	senseColumn
	glossColumn
	weightColumn
)

// columnName reads a header's cell, less any number: "Synonym 2".
func columnName(cell string) column {
	name := strings.Trim(strings.ReplaceAll(text.Fold(cell), "_", " "), "0123456789 ")
	switch strings.TrimSuffix(strings.TrimSuffix(name, "(s)"), "s") {
	case "word", "head", "headword", "head word", "term", "lemma", "entry", "keyword", "source":
		return headColumn
	case "synonym", "syn", "translation", "target", "alternative":
		return listColumn
	case "antonym":
		return antonymColumn
	case "po", "part of speech":
		return posColumn
	case "sense", "sense id", "sense number":
		return senseColumn
	case "definition", "glos", "meaning":
		return glossColumn
	case "weight", "score", "similarity":
		return weightColumn
	}
	return otherColumn
}

// A layout is what a table's first rows tell about it.
type layout struct {
	preamble int // rows before the data: titles, and any header
	header   bool
	columns  []column // cells past the last are of its kind, if that is a list
}

func (l layout) has(c column) bool { return slices.Contains(l.columns, c) }

// maxTitles is how many rows may stand above a header.
const maxTitles = 5

func layoutOf(rows [][]string) layout {
	for i, row := range rows[:min(len(rows), maxTitles+1)] {
		if columns := headerOf(row); columns != nil {
			return layout{preamble: i + 1, header: true, columns: columns}
		}
	}
	l := layout{columns: []column{headColumn}}
	for l.preamble < min(len(rows)-1, maxTitles) && count(rows[l.preamble], notBlank) == 1 {
		l.preamble++
	}
	rows = rows[l.preamble:]
	all := func(i int, test func(string) bool) bool {
		return !slices.ContainsFunc(rows, func(row []string) bool { return i >= len(row) || !test(strings.TrimSpace(row[i])) })
	}
	isPOS := func(cell string) bool { return posOf(cell) != 0 }
	// A rare part of speech should not hide the column.
	if n := count(rows, func(row []string) bool { return len(row) > 2 && isPOS(row[1]) }); 2*n > len(rows) {
		l.columns = append(l.columns, posColumn)
	}
	if i := len(l.columns); all(i, isNumber) && all(i+1, func(cell string) bool { return !isNumber(cell) }) {
		l.columns = append(l.columns, senseColumn)
	}
	l.columns = append(l.columns, listColumn)
	i := len(l.columns)
	weighted := count(rows, func(row []string) bool { return len(row) > i && isNumber(strings.TrimSpace(row[i])) })
	if weighted > 0 && weighted == count(rows, func(row []string) bool { return count(row, notBlank) > i }) {
		l.columns = append(l.columns, weightColumn)
	}
	return l
}

// headerOf returns nil unless the row names a list, or numbers its columns as "word 1, word 2" does.
func headerOf(row []string) []column {
	var columns []column
	numbered := 0
	for _, cell := range row {
		c := columnName(cell)
		if c == headColumn && strings.ContainsAny(cell, "0123456789") {
			numbered++
			c = listColumn
		} else if c == headColumn && slices.Contains(columns, headColumn) {
			c = otherColumn
		}
		columns = append(columns, c)
	}
	for len(columns) > 0 && !notBlank(row[len(columns)-1]) {
		columns = columns[:len(columns)-1]
	}
	first := slices.Index(columns, listColumn)
	switch {
	case first < 0 || len(columns) < 2 || numbered == 1:
		return nil
	case slices.Contains(columns, headColumn):
	case count(columns, func(c column) bool { return c == listColumn }) > 1:
		columns[first] = headColumn
	default:
		return nil
	}
	return columns
}

var number = regexp.MustCompile(`^-?[0-9]*[.,]?[0-9]+(?:[eE][-+]?[0-9]+)?$`)

func isNumber(s string) bool { return number.MatchString(s) }

// posOf reads a part of speech as dictionaries abbreviate it, or returns 0.
func posOf(s string) lexicon.POS {
	return posMarks[strings.TrimSuffix(text.Fold(s), ".")]
}

// parse returns a row's head, and the rest of it as a meaning with no head.
func (l layout) parse(row []string) (head string, m lexicon.Meaning) {
	m.Flat = true
	for i, cell := range row {
		c := l.columns[min(i, len(l.columns)-1)]
		if cell = strings.TrimSpace(cell); cell == "" || i >= len(l.columns) && c != listColumn && l.header {
			continue
		}
		if i >= len(l.columns) {
			c = listColumn
		}
		switch c {
		case headColumn:
			head = cell
		case listColumn, antonymColumn:
			for _, word := range splitOutsideBrackets(cell, ",;|\n") {
				t := parseTerm(word)
				if c == antonymColumn {
					t.Relation = lexicon.Antonym
				}
				m.Terms = append(m.Terms, t)
			}
		case posColumn:
			m.POS = posOf(cell)
		case senseColumn:
			m.Flat = false
		case glossColumn:
			m.Gloss, m.Flat = text.Squeeze(cell), false
		}
	}
	return head, m
}

// guessShape tells the shape from the file's name, its header or its rows, or says that it cannot.
func (l layout) guessShape(p *sample, rows [][]string, bilingual bool) (shape, error) {
	if i := slices.IndexFunc(shapes, func(s shape) bool { return p.named(string(s)) }); i >= 0 {
		return shapes[i], nil
	}
	listed, longest, nested := map[[2]string]bool{}, 0, false
	var links [][2]string
	for _, row := range rows[l.preamble:] {
		head, m := l.parse(row)
		longest, nested = max(longest, len(m.Terms)), nested || len(m.Terms) >= count(row, notBlank)
		for _, t := range m.Terms {
			link := [2]string{text.Fold(head), text.Fold(t.Text)}
			listed[link], links = true, append(links, link)
		}
	}
	// Lists name each other's heads, which sets have no need to do.
	mutual := count(links, func(link [2]string) bool { return link[0] != link[1] && listed[[2]string{link[1], link[0]}] })
	headed := l.header && slices.ContainsFunc(rows[l.preamble-1], func(cell string) bool {
		return columnName(cell) == headColumn && !strings.ContainsAny(cell, "0123456789")
	})
	switch {
	case l.has(posColumn) || l.has(senseColumn) || l.has(glossColumn):
		return lists, nil
	case longest <= 1:
		return pairs, nil
	case headed || bilingual || nested || 4*mutual >= len(links):
		return lists, nil
	case l.header:
		return sets, nil
	}
	return "", errors.New(`a row may be a head word with its list, or a set of equals: put "lists" or "sets" in the file's name, ` +
		`or add the header "word,synonyms"`)
}

package dict

import (
	"cmp"
	"errors"
	"fmt"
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
	asideColumn        // ids and remarks
	headColumn
	listColumn
	antonymColumn
	posColumn
	senseColumn
	glossColumn
	weightColumn
	languageColumn // in a header only: the first is the heads', and the second the lists'
)

var languageNames = strings.Fields(`ar arabic zh chinese cs czech da danish nl dutch en english fi finnish fr french français de german
	deutsch el greek hu hungarian it italian italiano ja japanese ko korean pl polish pt portuguese ro romanian ru russian es spanish
	español sv swedish tr turkish uk ukrainian`)

// columnName reads a header's cell, less any number: "Synonym 2".
func columnName(cell string) column {
	name := strings.Trim(strings.ReplaceAll(text.Fold(cell), "_", " "), "0123456789 ")
	switch strings.TrimSuffix(strings.TrimSuffix(name, "(s)"), "s") {
	case "word", "head", "headword", "head word", "term", "lemma", "entry", "keyword", "source", "wort", "mot", "parola", "palabra", "woord":
		return headColumn
	case "synonym", "syn", "translation", "target", "alternative", "synonyme", "sinonimi", "sinónimo", "synoniemen":
		return listColumn
	case "antonym":
		return antonymColumn
	case "po", "part of speech":
		return posColumn
	case "sense", "sense id", "sense number", "synset", "synset id":
		return senseColumn
	case "definition", "glos", "meaning":
		return glossColumn
	case "weight", "score", "similarity":
		return weightColumn
	case "", "id", "note", "comment", "remark":
		return asideColumn
	}
	if slices.Contains(languageNames, name) {
		return languageColumn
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
	// A rare part of speech or a slip should not hide its column, and a list must follow it.
	holds := func(test func(string) bool) bool {
		i := len(l.columns)
		return 2*count(rows, func(row []string) bool { return len(row) > i+1 && test(row[i]) }) > len(rows)
	}
	if holds(isPOS) {
		l.columns = append(l.columns, posColumn)
	}
	if holds(isNumber) {
		l.columns = append(l.columns, senseColumn)
	}
	l.columns = append(l.columns, listColumn)
	i := len(l.columns)
	weighted := count(rows, func(row []string) bool { return len(row) > i && isNumber(row[i]) })
	if weighted > 0 && weighted == count(rows, func(row []string) bool { return count(row, notBlank) > i }) {
		l.columns = append(l.columns, weightColumn)
	}
	return l
}

// check refuses a table with no header if a column plainly holds something else than its place says.
func (l layout) check(rows [][]string) error {
	const minRows = 3 // fewer show no pattern
	if l.has(languageColumn) {
		return errors.New(`the table has more than two languages: keep two, or name those two columns "word" and "translation"`)
	}
	if rows = rows[l.preamble:]; l.header || len(rows) < minRows {
		return nil
	}
	for i, afterLists := 0, false; ; i++ {
		var cells []string
		for _, row := range rows {
			if i < len(row) && notBlank(row[i]) {
				cells = append(cells, text.Fold(row[i]))
			}
		}
		if i >= len(l.columns) && 3*len(cells) < len(rows) {
			return nil
		}
		mostly := func(test func(string) bool) bool { return 2*count(cells, test) > len(cells) }
		slices.Sort(cells) // so that a value which most cells have is in the middle
		isMiddle := func(cell string) bool { return cell == cells[len(cells)/2] }
		var what string
		switch isFurther := i >= len(l.columns); {
		case !isFurther && l.columns[i] != headColumn && l.columns[i] != listColumn:
		case mostly(isNumber):
			what = "numbers"
		case i > 0 && len(cells) >= minRows && mostly(isPOS):
			what = "parts of speech"
		case i == 0 && mostly(isList):
			what = "lists, where head words should be"
		case isFurther && (afterLists || count(cells, isMiddle) >= minRows && mostly(isMiddle)):
			what = "remarks, it seems"
		}
		if what != "" {
			return fmt.Errorf(`column %d holds %s: add a header that names the columns, such as "id,word,synonyms,note"`, i+1, what)
		}
		afterLists = mostly(isList)
	}
}

// headerOf returns nil unless the row names a list or a sense beside a word,
// names two languages, or numbers its columns as "word 1, word 2" does.
func headerOf(row []string) []column {
	var columns []column
	numbered, byLanguage := 0, namesLanguages(row)
	for _, cell := range row {
		switch c := columnName(cell); {
		case c == headColumn && strings.ContainsAny(cell, "0123456789"):
			numbered, columns = numbered+1, append(columns, listColumn)
		case c == headColumn && slices.Contains(columns, headColumn), c == languageColumn && !byLanguage:
			columns = append(columns, otherColumn)
		default:
			columns = append(columns, c)
		}
	}
	if byLanguage {
		columns[slices.Index(columns, languageColumn)] = headColumn
		columns[slices.Index(columns, languageColumn)] = listColumn
	}
	for len(columns) > 0 && !notBlank(row[len(columns)-1]) {
		columns = columns[:len(columns)-1]
	}
	first := slices.Index(columns, listColumn)
	switch {
	case slices.Contains(columns, senseColumn) && (first >= 0 || slices.Contains(columns, headColumn)):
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

// namesLanguages reports whether a row is like "id,English,Italian", with no cell that could be a word of an entry.
func namesLanguages(row []string) bool {
	named := func(kinds ...column) int {
		return count(row, func(cell string) bool { return slices.Contains(kinds, columnName(cell)) })
	}
	return named(languageColumn) > 1 && named(headColumn, listColumn, otherColumn) == 0
}

var number = regexp.MustCompile(`^-?[0-9]*[.,]?[0-9]+(?:[eE][-+]?[0-9]+)?$`)

func isNumber(s string) bool { return number.MatchString(strings.TrimSpace(s)) }

func isPOS(s string) bool { return posOf(s) != 0 }

func isList(s string) bool { return len(appendList(nil, s)) > 1 }

// posOf reads a part of speech as dictionaries abbreviate it, or returns 0.
func posOf(s string) lexicon.POS {
	return posMarks[strings.TrimSuffix(text.Fold(s), ".")]
}

// parse returns where a row belongs, and the rest of it as a meaning with no head.
func (l layout) parse(row []string) (at place, m lexicon.Meaning) {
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
			at.head = cell
		case listColumn:
			m.Terms = appendList(m.Terms, cell)
		case antonymColumn:
			for _, t := range appendList(nil, cell) {
				t.Relation = lexicon.Antonym
				m.Terms = append(m.Terms, t)
			}
		case posColumn:
			m.POS = posOf(cell)
		case senseColumn:
			at.sense = cell
		case glossColumn:
			m.Gloss = text.Squeeze(cell)
		}
	}
	at.sense, at.pos = cmp.Or(at.sense, m.Gloss), m.POS
	m.Flat = at.sense == ""
	return at, m
}

// guessShape tells the shape from the file's name, its header or its rows, or says that it cannot.
func (l layout) guessShape(p *sample, rows [][]string, bilingual bool) (shape, error) {
	if i := slices.IndexFunc(shapes, func(s shape) bool { return p.named(string(s)) }); i >= 0 {
		return shapes[i], nil
	}
	listed, longest, nested := map[[2]string]bool{}, 0, false
	var links [][2]string
	for _, row := range rows[l.preamble:] {
		at, m := l.parse(row)
		longest, nested = max(longest, len(m.Terms)), nested || len(m.Terms) >= count(row, notBlank)
		for _, t := range m.Terms {
			link := [2]string{text.Fold(at.head), text.Fold(t.Text)}
			listed[link], links = true, append(links, link)
		}
	}
	// Lists name each other's heads, which sets have no need to do.
	mutual := count(links, func(link [2]string) bool { return link[0] != link[1] && listed[[2]string{link[1], link[0]}] })
	headed := l.header && slices.ContainsFunc(rows[l.preamble-1], func(cell string) bool {
		return columnName(cell) == languageColumn || columnName(cell) == headColumn && !strings.ContainsAny(cell, "0123456789")
	})
	switch {
	case !l.has(headColumn) || !l.has(listColumn): // only a sense says which words belong together
		return sets, nil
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

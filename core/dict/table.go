package dict

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
)

func isTable(p *sample) bool {
	return p.endsWith(".csv", ".tsv") || p.separatedBy(",;\t") && !p.mostly(isFlatEntry)
}

// readTable reads CSV and TSV, whose rows have one of three shapes.
func readTable(s *source) error {
	p := s.sample()
	cells := newCellReader(p)
	var rows [][]string
	for _, line := range p.lines {
		if row, _ := cells.split(line); slices.ContainsFunc(row, notBlank) { // faults are met again below, with their line
			rows = append(rows, row)
		}
	}
	cells.open = ""
	layout := layoutOf(rows)
	t := tableReader{source: s, layout: layout, shape: shape(s.opts.Format), listOf: map[string][]lexicon.Term{}}
	if !slices.Contains(shapes, t.shape) {
		var err error
		if t.shape, err = layout.guessShape(p, rows, s.opts.Bilingual); err != nil {
			return s.errorf("%w", err)
		}
	}
	s.report.Format = string(t.shape)
	opened := 0
	err := s.eachLine(func(line string) error {
		if cells.open == "" {
			if opened = s.line; isComment(line) {
				return nil
			}
		}
		row, err := cells.split(line)
		if err != nil {
			s.line = opened
		} else if slices.ContainsFunc(row, notBlank) {
			err = t.addRow(row)
		}
		return err
	})
	if err == nil && cells.open != "" {
		s.line = opened
		return s.errorf("%w", errOpenQuote)
	}
	for _, head := range t.heads {
		s.add(lexicon.Meaning{Flat: true, Heads: []lexicon.Head{{Text: head}}, Terms: t.listOf[head]})
	}
	return err
}

type tableReader struct {
	*source
	layout layout
	shape  shape
	rows   int
	heads  []string // of pairs, which are gathered into lists
	listOf map[string][]lexicon.Term
}

func (t *tableReader) addRow(row []string) error {
	if t.rows++; t.rows <= t.layout.preamble {
		if !t.layout.header || t.rows < t.layout.preamble {
			t.skip("the row is a title")
		}
		return nil
	}
	head, m := t.layout.parse(row)
	switch {
	case t.shape == sets:
		m.Terms = append([]lexicon.Term{parseTerm(head)}, m.Terms...)
		return t.addSet(m)
	case head == "":
		return errors.New("the row has no head word")
	case len(m.Terms) == 0:
		t.skip("the entry lists no words")
	case t.shape == pairs:
		for _, term := range m.Terms {
			t.link(head, term)
			// Weighted pairs are the edges of a graph, each listed once.
			if t.layout.has(weightColumn) && !t.opts.Bilingual {
				t.link(term.Text, lexicon.Term{Text: head, Relation: term.Relation})
			}
		}
	default:
		m.Heads = []lexicon.Head{{Text: head}}
		t.add(m)
	}
	return nil
}

func (t *tableReader) link(head string, term lexicon.Term) {
	if t.listOf[head] == nil {
		t.heads = append(t.heads, head)
	}
	t.listOf[head] = append(t.listOf[head], term)
}

// addSet adds m's synonyms as equals. A head cannot hold marks, so a marked word is a term too.
func (s *source) addSet(m lexicon.Meaning) error {
	terms := m.Terms
	if len(terms) > MaxSetSize {
		return fmt.Errorf("the set has more than the limit of %d words", MaxSetSize)
	}
	m.Terms, m.Flat = nil, false
	for _, t := range terms {
		if t.Text == "" {
			continue
		}
		if t.Relation == lexicon.Synonym {
			m.Heads = append(m.Heads, lexicon.Head{Text: t.Text})
		}
		if t.Relation != lexicon.Synonym || t.Marks != "" {
			m.Terms = append(m.Terms, t)
		}
	}
	if len(m.Heads) == 0 || len(m.Heads) == 1 && len(terms) == 1 {
		s.skip("the set has fewer than two words")
	} else {
		s.add(m)
	}
	return nil
}

func notBlank(s string) bool { return strings.TrimSpace(s) != "" }

// maxRowLines is how many lines a quoted cell may span.
const maxRowLines = 200

var errOpenQuote = errors.New("a quote is opened and never closed")

// A cellReader splits lines into cells.
type cellReader struct {
	separator byte
	open      string // the lines so far of a row that stops inside quotes
	buffer    *bufio.Reader
}

// newCellReader takes the separator that most lines have first, or a tab if most have one.
func newCellReader(p *sample) *cellReader {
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
	return &cellReader{separator: separator, buffer: bufio.NewReader(nil)}
}

// split returns the cells of the row that a line ends, or nil if the row goes on.
func (c *cellReader) split(line string) ([]string, error) {
	line, c.open = c.open+line, ""
	separator := string(c.separator)
	if strings.EqualFold(strings.TrimSpace(line), "sep="+strings.TrimSpace(separator)) { // Excel's hint
		return nil, nil
	}
	if !strings.HasPrefix(line, `"`) && !strings.Contains(line, separator+`"`) && !strings.Contains(line, separator+` "`) {
		return strings.Split(line, separator), nil
	}
	c.buffer.Reset(strings.NewReader(line))
	r := csv.NewReader(c.buffer)
	r.Comma, r.TrimLeadingSpace = rune(c.separator), c.separator != '\t'
	row, err := r.Read()
	fault, _ := errors.AsType[*csv.ParseError](err)
	switch {
	case fault == nil:
		return row, err
	case c.separator == '\t': // TSV has no quoting, though spreadsheets add it
		return strings.Split(line, separator), nil
	case !errors.Is(err, csv.ErrQuote) || strings.Count(line, `"`)%2 == 0:
		return nil, fmt.Errorf("column %d: %w", fault.Column, fault.Err)
	case strings.Count(line, "\n") >= maxRowLines || len(line) > MaxLineSize:
		return nil, errOpenQuote
	}
	c.open = line + "\n"
	return nil, nil
}

package dict

import (
	"errors"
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
	var rows [][]string
	cells := newCellReader(p, func(row []string) error {
		rows = append(rows, row)
		return nil
	})
	for _, line := range p.lines {
		_ = cells.feed(line, new(int)) // faults are met again below, with their line
	}
	_ = cells.end(new(int))
	layout := layoutOf(rows)
	if err := layout.check(rows); err != nil {
		return s.errorf("%w", err)
	}
	t := tableReader{source: s, layout: layout, shape: shape(s.opts.Format), listOf: map[string][]lexicon.Term{}}
	if !slices.Contains(shapes, t.shape) {
		var err error
		if t.shape, err = layout.guessShape(p, rows, s.opts.Bilingual); err != nil {
			return s.errorf("%w", err)
		}
	}
	s.report.Format = string(t.shape)
	cells = newCellReader(p, t.addRow)
	if err := s.eachLine(func(line string) error { return cells.feed(line, &s.line) }); err != nil {
		return err
	}
	if err := cells.end(&s.line); err != nil {
		return s.errorf("%w", err)
	}
	for _, head := range t.heads {
		s.add(lexicon.Meaning{Flat: true, Heads: []lexicon.Head{{Text: head}}, Terms: t.listOf[head]})
	}
	return nil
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
		t.addSet(m)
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
func (s *source) addSet(m lexicon.Meaning) {
	terms := m.Terms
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
}

func notBlank(s string) bool { return strings.TrimSpace(s) != "" }

package dict

import (
	"cmp"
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
	t := tableReader{source: s, layout: layout, shape: shape(s.opts.Format), byPlace: map[place]*gathered{}}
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
	for _, g := range t.gathered {
		s.line = g.line
		t.addMeaning(g.head, g.Meaning)
	}
	return nil
}

type tableReader struct {
	*source
	layout   layout
	shape    shape
	rows     int
	gathered []*gathered
	byPlace  map[place]*gathered
}

// A place is what several rows may add words to: a head's list, one of its senses or, with no head, a set.
type place struct {
	head, sense string
	pos         lexicon.POS
}

type gathered struct {
	lexicon.Meaning
	head string
	line int // of the first row
}

func (t *tableReader) addRow(row []string) error {
	if t.rows++; t.rows <= t.layout.preamble {
		if !t.layout.header || t.rows < t.layout.preamble {
			t.skip("the row is a title")
		}
		return nil
	}
	at, m := t.layout.parse(row)
	if t.shape == sets {
		at.head, m.Terms = "", append([]lexicon.Term{parseTerm(at.head)}, m.Terms...)
	}
	switch {
	case at.head == "" && t.shape != sets:
		return errors.New("the row has no head word")
	case len(m.Terms) == 0:
		t.skip("the entry lists no words")
	case t.shape == pairs:
		t.gather(at, m)
		// Weighted pairs are the edges of a graph, each listed once.
		if t.layout.has(weightColumn) && !t.opts.Bilingual {
			for _, term := range m.Terms {
				t.gather(place{head: term.Text}, lexicon.Meaning{Flat: true, Terms: []lexicon.Term{{Text: at.head, Relation: term.Relation}}})
			}
		}
	case at.sense != "":
		t.gather(at, m)
	default:
		t.addMeaning(at.head, m)
	}
	return nil
}

func (t *tableReader) gather(at place, m lexicon.Meaning) {
	if g := t.byPlace[at]; g != nil {
		g.Terms, g.Gloss = append(g.Terms, m.Terms...), cmp.Or(g.Gloss, m.Gloss)
		return
	}
	g := &gathered{m, at.head, t.line}
	t.gathered, t.byPlace[at] = append(t.gathered, g), g
}

func (t *tableReader) addMeaning(head string, m lexicon.Meaning) {
	if t.shape == sets {
		t.addSet(m)
	} else {
		t.addEntry(head, m)
	}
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

package dict

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
)

// myThesName matches LibreOffice's file names, th_it_IT_v2.dat and thes_fr.dat.
var myThesName = regexp.MustCompile(`^th(?:es)?_([a-z]{2,3})[_.]`)

// preamble matches the blank lines and comments that a file starts with.
var preamble = regexp.MustCompile(`^(?:\s|#[^\r\n]*)*`)

func isMyThes(p *sample) bool {
	return slices.ContainsFunc(p.lines[:min(2, len(p.lines))], func(line string) bool {
		_, _, ok := myThesHead(line)
		return ok && !p.endsWith(".csv", ".tsv")
	})
}

// myThesHead recognises the line "head|3".
func myThesHead(line string) (head string, count int, ok bool) {
	head, digits, _ := strings.Cut(line, "|")
	if digits = strings.TrimSpace(digits); digits == "" || len(digits) > 4 || strings.Trim(digits, "0123456789") != "" {
		return "", 0, false
	}
	count, _ = strconv.Atoi(digits)
	return head, count, true
}

// isLabel tells "(noun)|7", a meaning whose only term is a number, from a head line.
func isLabel(s string) bool {
	return s == "" || s == "-" || strings.HasPrefix(s, "(") && strings.IndexByte(s, ')') == len(s)-1
}

// readMyThes reads a LibreOffice thesaurus: a line that names the encoding, then
// for each entry "head|N" and N meaning lines, "label|term|term".
func readMyThes(s *source) error {
	if m := myThesName.FindStringSubmatch(s.about.Name); m != nil {
		s.about.Language = m[1]
	}
	if err := s.readMyThesEncoding(); err != nil {
		return err
	}
	var entry myThesEntry
	err := s.eachLine(func(line string) error {
		// The count is only a hint: one wrong count in a real file would swallow the next entry.
		if head, count, ok := myThesHead(line); ok && (entry.due <= 0 || !isLabel(head)) {
			entry.flush(s)
			entry.head, entry.due, entry.open = parseTerm(head).Text, count, true
			return nil
		}
		entry.due--
		switch label, list, ok := strings.Cut(line, "|"); {
		case !entry.open:
			return errors.New(`an entry must start with a line like "plane|2"`)
		case !ok:
			s.skip("the line has no bar")
		case entry.head == "":
			s.skip("the entry has no head word")
		default:
			entry.addLine(s, label, list)
		}
		return nil
	})
	entry.flush(s)
	return err
}

func (s *source) readMyThesEncoding() error {
	start := s.sample()
	if len(start.lines) == 0 || strings.Contains(start.lines[0], "|") {
		s.line = 1
		return s.errorf("a MyThes file must start with the name of its encoding, such as UTF-8")
	}
	before, name := preamble.FindString(start.text), strings.TrimSpace(start.lines[0])
	s.line = strings.Count(before, "\n") + 1
	_, _ = s.in.Discard(len(before) + len(name)) // a read error comes again with the next line
	if s.opts.Encoding == "" && !s.marked {
		if err := s.decode(name); err != nil {
			return err
		}
	}
	s.line-- // the end of this line is still to be read
	return nil
}

// A myThesEntry gathers an entry's lines, since only their number tells whether it is flat.
type myThesEntry struct {
	open   bool
	head   string
	due    int // lines that the head line announced and that have yet to come
	lines  []lexicon.Meaning
	terms  []lexicon.Term // of all its lines
	senses int            // lines that stand for a sense
}

func (e *myThesEntry) addLine(s *source, labelText, list string) {
	label := parseLabel(labelText)
	if label.notWords {
		s.skip("the line lists name days or symbols")
		return
	}
	start, isSense := len(e.terms), false
	for field := range strings.SplitSeq(list, "|") {
		t := parseTerm(field)
		if t.Text == "" {
			continue
		}
		if t.Relation == lexicon.Synonym {
			t.Relation = label.relation
		}
		t.Marks = joinMarks(label.marks, t.Marks)
		// With a part of speech, broader or similar words stand for a sense that has no synonym.
		standsIn := label.pos != 0 && (t.Relation == lexicon.Broader || t.Relation == lexicon.Similar)
		isSense = isSense || standsIn || t.Relation == lexicon.Synonym
		e.terms = append(e.terms, t)
	}
	if len(e.terms) == start {
		s.skip("the line lists no words")
		return
	}
	if isSense {
		e.senses++
	}
	// A line of antonyms or narrower terms alone is about the word, not a sense of it.
	e.lines = append(e.lines, lexicon.Meaning{POS: label.pos, Gloss: label.gloss, Flat: !isSense, Terms: e.terms[start:]})
}

func (e *myThesEntry) flush(s *source) {
	for _, m := range e.lines {
		m.Heads, m.Flat = []lexicon.Head{{Text: e.head}}, m.Flat || e.senses == 1
		s.add(m)
	}
	e.lines, e.terms, e.senses = e.lines[:0], e.terms[:0], 0
}

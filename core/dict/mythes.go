package dict

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
)

// myThesName matches LibreOffice's file names, th_it_IT_v2.dat and thes_fr.dat.
var myThesName = regexp.MustCompile(`^th(?:es)?_([a-z]{2,3})[_.]`)

func isMyThes(start []string) bool {
	return slices.ContainsFunc(start[:min(2, len(start))], func(line string) bool {
		_, ok := myThesHead(line)
		return ok
	})
}

// myThesHead recognises the line "head|3". The count is not trusted: one wrong
// count in a real file would swallow the next entry.
func myThesHead(line string) (head string, ok bool) {
	head, count, _ := strings.Cut(line, "|")
	count = strings.TrimSpace(count)
	// "-|1000" and "(noun)|7" are meaning lines whose only term is a number.
	isLabel := head == "-" || strings.HasPrefix(head, "(") && strings.IndexByte(head, ')') == len(head)-1
	return head, count != "" && len(count) <= 3 && strings.Trim(count, "0123456789") == "" && !isLabel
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
		if head, ok := myThesHead(line); ok {
			entry.flush(s)
			entry.head, entry.open = parseTerm(head).Text, true
			return nil
		}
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
	name := firstLines(s.in)
	if len(name) == 0 || strings.Contains(name[0], "|") {
		s.line = 1
		return s.errorf("a MyThes file must start with the name of its encoding, such as UTF-8")
	}
	start, _ := s.in.Peek(s.in.Size())
	before, _, _ := strings.Cut(string(start), name[0])
	_, _ = s.in.Discard(len(before) + len(name[0])) // cannot fail: these bytes were peeked
	s.line = strings.Count(before, "\n") + 1
	if s.opts.Encoding == "" && !s.marked {
		if err := s.decode(name[0]); err != nil {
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
	lines  []lexicon.Meaning
	terms  []lexicon.Term // of all its lines
	senses int            // lines that hold a synonym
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
		isSense = isSense || t.Relation == lexicon.Synonym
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

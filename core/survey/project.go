// Package survey codes the answers to an open question.
//
// A [Project] is a table, the column that holds the answers, a codeframe and
// the codes given so far. Every change to it can be undone, and it can be saved
// at any moment. An [Assistant] drafts, orders and suggests; it changes a
// project only in [Assistant.Accept], and never what a person has decided.
package survey

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/polyseme/polyseme/core/survey/table"
	"github.com/polyseme/polyseme/core/text"
)

// A Project is the coding of one question. It is not safe for concurrent use.
type Project struct {
	source
	codes    []Code
	audit    []audited
	answers  []Answer
	answerOf []int // by row

	revision     int // counts changes, undone ones too
	undone, done []*step
	open         *step // the change that is being made
}

// source is the part of a project that coding leaves alone.
type source struct {
	Name     string       `json:"name"`
	Language string       `json:"language"` // ISO 639-1
	Column   int          `json:"column"`   // from 0
	Table    *table.Table `json:"table"`
	// Earlier has the answers of earlier waves that a person coded.
	Earlier []Example `json:"earlier,omitempty"`
}

// An Example is an answer from an earlier wave, with its codes.
type Example struct {
	Text  string `json:"text"`
	Codes []int  `json:"codes"`
}

// An Answer stands for all the rows that say the same and are coded alike.
type Answer struct {
	Text string // as the first of them has it
	Rows []int  // from 0
	Coding
}

// A Coding is an answer's codes, by who gave them. The lists are sorted and are never changed in place.
type Coding struct {
	Manual    []int `json:"manual,omitempty"`
	Automatic []int `json:"automatic,omitempty"`
	// Refused says that a person took a code off, so the program must not put one back.
	Refused bool `json:"refused,omitempty"`
}

// Codes returns the manual and the automatic codes together.
func (c Coding) Codes() []int { return union(c.Manual, c.Automatic) }

// Coded reports whether there is any code.
func (c Coding) Coded() bool { return len(c.Manual)+len(c.Automatic) > 0 }

// Settled reports whether a person has decided on the answer.
func (c Coding) Settled() bool { return len(c.Manual) > 0 || c.Refused }

func (c Coding) equal(d Coding) bool {
	return slices.Equal(c.Manual, d.Manual) && slices.Equal(c.Automatic, d.Automatic) && c.Refused == d.Refused
}

// appendKey appends bytes that equal codings share, and that start no other's.
func (c Coding) appendKey(key []byte) []byte {
	for _, ids := range [][]int{c.Manual, c.Automatic} {
		for _, id := range ids {
			key = binary.AppendUvarint(key, uint64(id))
		}
		key = append(key, 0)
	}
	return strconv.AppendBool(key, c.Refused)
}

// IsBlank reports whether the respondents wrote nothing.
func (a Answer) IsBlank() bool { return strings.TrimSpace(a.Text) == "" }

// Setup says how to make a project of a table.
type Setup struct {
	Name     string
	Language string
	Column   int  // of the answers, from 0
	Codes    *int // a column of codes that people have given, separated by semicolons
	// Previous, if set, is the project of an earlier wave. Its codeframe and examples are taken over.
	Previous *Project
	List     string // of codes to start with, as [Project.AddList] takes it
}

// New starts a project. It keeps t, which the caller must not change.
func New(t *table.Table, s Setup) (*Project, error) {
	p := &Project{source: source{Name: s.Name, Language: s.Language, Column: s.Column, Table: t}}
	if err := p.checkColumn(s.Column); err != nil {
		return nil, err
	}
	if s.Previous != nil {
		p.codes, p.Earlier = slices.Clone(s.Previous.codes), s.Previous.examples()
	}
	if err := p.addList(s.List); err != nil {
		return nil, err
	}
	codings := make([]Coding, len(t.Rows))
	if s.Codes != nil {
		if err := p.importCodes(codings, *s.Codes); err != nil {
			return nil, err
		}
	}
	p.gather(codings)
	return p, nil
}

func (p *Project) checkColumn(column int) error {
	if column < 0 || column >= p.Table.Width() {
		return fmt.Errorf("there is no column %d", column+1)
	}
	return nil
}

// importCodes reads a column of codes. They are manual, unless the column
// beside it is the one that [Project.Export] writes, and says otherwise.
func (p *Project) importCodes(codings []Coding, column int) error {
	if err := p.checkColumn(column); err != nil {
		return err
	}
	if column == p.Column {
		return fmt.Errorf("column %d cannot hold both the answers and the codes", column+1)
	}
	cells, err := CodeCells(p.Table, column)
	if err != nil {
		return err
	}
	ids, marked := map[string]int{}, isExported(p.Table, column)
	for r, names := range splitColumn(cells) {
		var marks []string
		if marked {
			marks = splitCodes(p.Table.Rows[r][column+1], codeSeparator)
		}
		var given, accepted []int
		for k, name := range names {
			if ids[name] == 0 {
				id, err := p.findOrAdd(name, 0)
				if err != nil {
					return fmt.Errorf("row %d: %w", r+1, err)
				}
				ids[name] = id
			}
			if k < len(marks) && marks[k] == automatic {
				accepted = append(accepted, ids[name])
			} else {
				given = append(given, ids[name])
			}
		}
		codings[r] = Coding{Manual: union(given, nil), Automatic: without(union(accepted, nil), given...)}
	}
	return nil
}

// gather makes one answer of the rows that are alike.
func (p *Project) gather(codings []Coding) {
	byKey := map[string]int{}
	p.answerOf = make([]int, len(codings))
	var key []byte
	for r, coding := range codings {
		answer := p.Table.Rows[r][p.Column]
		key = append(coding.appendKey(key[:0]), keyOf(answer)...)
		i, ok := byKey[string(key)]
		if !ok {
			i, byKey[string(key)], p.answers = len(p.answers), len(p.answers), append(p.answers, Answer{Text: answer, Coding: coding})
		}
		p.answerOf[r], p.answers[i].Rows = i, append(p.answers[i].Rows, r)
	}
}

// keyOf is the same for answers that differ only in letter case, spaces and closing punctuation.
func keyOf(answer string) string {
	key := text.Fold(answer)
	if trimmed := strings.TrimRight(key, " .,;!/"); trimmed != "" {
		return trimmed
	}
	return key
}

// Answers returns the distinct answers, in the order of their first rows. Other
// methods name them by index. The caller must not change them.
func (p *Project) Answers() []Answer { return p.answers }

// AnswerOf returns the index of a row's answer.
func (p *Project) AnswerOf(row int) int { return p.answerOf[row] }

// examples returns all that a person has coded, in this wave and earlier ones.
func (p *Project) examples() []Example {
	var examples []Example
	for _, a := range p.answers {
		if len(a.Manual) > 0 && !a.IsBlank() {
			examples = append(examples, Example{a.Text, a.Manual})
		}
	}
	return append(examples, p.earlier()...)
}

// earlier returns the examples of earlier waves under today's codes.
func (p *Project) earlier() (examples []Example) {
	heirs := p.heirs()
	for _, e := range p.Earlier {
		var codes []int
		for _, id := range e.Codes {
			if heir, ok := heirs[id]; ok {
				codes = union(codes, []int{heir})
			}
		}
		if len(codes) > 0 {
			examples = append(examples, Example{e.Text, codes})
		}
	}
	return examples
}

func union(a, b []int) []int {
	all := slices.Concat(a, b)
	slices.Sort(all)
	return slices.Compact(all)
}

// has searches a sorted list.
func has[T cmp.Ordered](sorted []T, x T) bool {
	_, found := slices.BinarySearch(sorted, x)
	return found
}

func without(ids []int, gone ...int) []int {
	return slices.DeleteFunc(slices.Clone(ids), func(id int) bool { return slices.Contains(gone, id) })
}

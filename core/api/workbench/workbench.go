// Package workbench holds the requests and replies of survey coding, which the
// commands and the page share. It stands apart from package api so that the
// look-up module need not link it.
package workbench

import (
	"errors"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/survey"
	"github.com/polyseme/polyseme/core/survey/table"
)

// A Bench answers requests about one open project. It is not safe for concurrent use.
type Bench struct {
	Project   *survey.Project
	Assistant *survey.Assistant
}

// New opens a project for work. The thesaurus may be nil.
func New(p *survey.Project, thesaurus *sense.Splitter) *Bench {
	return &Bench{p, survey.NewAssistant(p, thesaurus)}
}

// Refusal turns an error of package survey into a problem of the given kind, or of [api.TooLarge].
func Refusal(code api.Code, err error) error {
	if err == nil {
		return nil
	}
	if errors.Is(err, table.ErrTooLarge) {
		code = api.TooLarge
	}
	return api.Errorf(code, "%v", err)
}

// A Summary is what a coder keeps in view.
type Summary struct {
	Name     string `json:"name"`
	Question string `json:"question"`
	Language string `json:"language"`
	survey.Counts
	Ranked []int        `json:"ranked"` // the ids of Codes in the order of a chart
	Audit  survey.Audit `json:"audit"`
	Undo   string       `json:"undo"` // the change that would be undone, or ""
	Redo   string       `json:"redo"`
}

// Summary describes the project as it stands.
func (b *Bench) Summary() Summary {
	p := b.Project
	s := Summary{Name: p.Name, Question: p.Table.Title(p.Column), Language: p.Language, Counts: p.Counts(), Audit: p.Audit()}
	s.Undo, s.Redo = p.History()
	s.Ranked = []int{}
	for _, c := range s.Counts.Ranked() {
		s.Ranked = append(s.Ranked, c.ID)
	}
	return s
}

// An Edit is one change. Action says which, and so which other fields count.
type Edit struct {
	Action  string        `json:"action"`
	Answers []int         `json:"answers,omitempty"`
	ID      int           `json:"id,omitempty"`
	Into    int           `json:"into,omitempty"`
	Name    string        `json:"name,omitempty"`
	Instead bool          `json:"instead,omitempty"`
	List    string        `json:"list,omitempty"`
	Codes   []survey.Code `json:"codes,omitempty"`
	Code    survey.Code   `json:"code,omitzero"`
	Cutoff  float64       `json:"cutoff,omitempty"`
}

// Edit makes a change, or none if it fails.
func (b *Bench) Edit(e Edit) (Summary, error) {
	var err error
	switch p := b.Project; e.Action {
	case "give":
		err = p.Give(e.Answers, e.Name, e.Instead)
	case "take":
		err = p.Take(e.Answers, e.ID)
	case "confirm":
		err = p.Confirm(e.Answers)
	case "add":
		err = p.AddCodes(e.Codes)
	case "list":
		err = p.AddList(e.List)
	case "revise":
		err = p.Revise(e.Code)
	case "merge":
		err = p.Merge(e.ID, e.Into)
	case "split":
		err = p.Split(e.ID, e.Answers, e.Name)
	case "delete":
		err = p.Delete(e.ID)
	case "accept":
		err = b.Assistant.Accept(e.Cutoff)
	case "withdraw":
		err = p.Withdraw()
	case "undo":
		p.Undo()
	case "redo":
		p.Redo()
	default:
		return Summary{}, api.Errorf(api.BadRequest, "there is no action %q", e.Action)
	}
	return b.Summary(), Refusal(api.BadRequest, err)
}

// A Reach is how many respondents a cut-off would code.
type Reach struct {
	Cutoff float64 `json:"cutoff"`
	Count  int     `json:"count"`
}

// Reaches lists the cut-offs from 0.3 to 0.95.
func (b *Bench) Reaches() []Reach {
	var cutoffs []float64
	for percent := 30; percent < 100; percent += 5 {
		cutoffs = append(cutoffs, float64(percent)/100)
	}
	var reaches []Reach
	for k, count := range b.Assistant.Coverage(cutoffs) {
		reaches = append(reaches, Reach{cutoffs[k], count})
	}
	return reaches
}

// A Comparison is an agreement, with the text of each answer that was coded differently.
type Comparison struct {
	survey.Agreement
	Texts []string `json:"texts"`
}

// Compare measures agreement with a second coder's cells, one for each row of their table.
func (b *Bench) Compare(theirs *table.Table, cells []string) (Comparison, error) {
	p, c := b.Project, Comparison{Texts: []string{}}
	cells, err := survey.Align(p.Table, theirs, cells)
	if err == nil {
		c.Agreement, err = survey.Compare(p.ManualCodes(), cells)
	}
	for _, d := range c.Disagreements {
		c.Texts = append(c.Texts, p.Table.Rows[d.Row-1][p.Column])
	}
	return c, Refusal(api.BadFile, err)
}

package workbench

import (
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/survey"
	"github.com/polyseme/polyseme/core/text"
)

// queueLength is how many answers the queue offers before it takes stock of their codes.
const queueLength = 10

// A Query picks answers for the grid.
type Query struct {
	// Show is queue, audit, all, uncoded, manual, automatic, negated, or suggested:
	// the answers not yet settled whose best suggestion is Code, if that is set.
	Show   string `json:"show"`
	Code   int    `json:"code,omitempty"`   // keep the answers with this code, or one nested under it
	Search string `json:"search,omitempty"` // keep those with all these words, or parts of words
	Skip   []int  `json:"skip,omitempty"`   // answers that the queue is to pass over
}

// Find returns the answers that match, without blank ones. They are in the order
// of the queue, the audit or the suggestions, or else the commonest first.
func (b *Bench) Find(q Query) ([]int, error) {
	answers := b.Project.Answers()
	if err := b.Project.CheckAnswers(q.Skip); err != nil {
		return nil, Refusal(api.BadRequest, err)
	}
	switch q.Show {
	case "queue":
		return append([]int{}, b.Assistant.Next(queueLength, q.Skip)...), nil
	case "audit":
		return append([]int{}, b.Project.Audited()...), nil
	}
	shows, ok := map[string]func(i int) bool{
		"all":       func(int) bool { return true },
		"uncoded":   func(i int) bool { return !answers[i].Coded() },
		"manual":    func(i int) bool { return len(answers[i].Manual) > 0 },
		"automatic": func(i int) bool { return len(answers[i].Automatic) > 0 },
		"negated":   b.Assistant.Negated,
		"suggested": func(i int) bool { return !answers[i].Settled() },
	}[q.Show]
	if !ok {
		return nil, api.Errorf(api.BadRequest, "there is no filter %q", q.Show)
	}
	found, words := []int{}, strings.Fields(text.Loosen(q.Search))
	for i, a := range answers {
		if !a.IsBlank() && shows(i) && (q.Code == 0 || q.Show == "suggested" || b.Project.Has(i, q.Code)) && hasAll(a.Text, words) {
			found = append(found, i)
		}
	}
	slices.SortStableFunc(found, func(i, j int) int { return len(answers[j].Rows) - len(answers[i].Rows) })
	if q.Show == "suggested" && q.Code != 0 {
		found = b.Assistant.Suggested(found, q.Code)
	}
	return found, nil
}

func hasAll(answer string, words []string) bool {
	if len(words) > 0 {
		answer = text.Loosen(answer)
	}
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(answer, word) })
}

// A LinesRequest asks for lines of the grid.
type LinesRequest struct {
	Answers []int `json:"answers"`
}

// A Line is one distinct answer in the grid.
type Line struct {
	ID      int    `json:"id"`
	Text    string `json:"text"`
	Count   int    `json:"count"` // respondents
	Negated bool   `json:"negated"`
	survey.Coding
	Suggestions []survey.Suggestion `json:"suggestions"`
}

// Lines returns answers with their codes and fresh suggestions.
func (b *Bench) Lines(r LinesRequest) ([]Line, error) {
	if err := b.Project.CheckAnswers(r.Answers); err != nil {
		return nil, Refusal(api.BadRequest, err)
	}
	lines := make([]Line, len(r.Answers))
	for k, i := range r.Answers {
		a := b.Project.Answers()[i]
		lines[k] = Line{i, a.Text, len(a.Rows), b.Assistant.Negated(i), a.Coding, b.Assistant.Suggest(i)}
	}
	return lines, nil
}

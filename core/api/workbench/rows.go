package workbench

import "github.com/polyseme/polyseme/core/survey"

// The replies here are about rows of the table, which they count from 1.

// A GroupedRow says which group of a draft a row is in.
type GroupedRow struct {
	Row     int     `json:"row"`
	Group   *string `json:"group"` // nil for none
	Negated bool    `json:"negated,omitempty"`
}

// GroupedRows returns every row with its group.
func (b *Bench) GroupedRows(draft Draft) []GroupedRow {
	rows := make([]GroupedRow, len(b.Project.Table.Rows))
	for r := range rows {
		rows[r] = GroupedRow{Row: r + 1, Negated: b.Assistant.Negated(b.Project.AnswerOf(r))}
	}
	for _, g := range draft.Groups {
		for _, i := range g.Answers {
			for _, r := range b.Project.Answers()[i].Rows {
				rows[r].Group = &g.Name
			}
		}
	}
	return rows
}

// A NextRow is an uncoded row, and how many uncoded rows say the same.
type NextRow struct {
	Row   int `json:"row"`
	Count int `json:"count"`
}

// NextRows returns the first rows of up to n answers, the most useful to code first.
func (b *Bench) NextRows(n int) []NextRow {
	var rows []NextRow
	for _, i := range b.Assistant.Next(n, nil) {
		same := b.Project.Answers()[i].Rows
		rows = append(rows, NextRow{same[0] + 1, len(same)})
	}
	return rows
}

// A SuggestedRow is an uncoded row with its likeliest codes, the best first. A blank one has none.
type SuggestedRow struct {
	Row         int                 `json:"row"`
	Suggestions []survey.Suggestion `json:"suggestions"`
	Negated     bool                `json:"negated,omitempty"`
}

// SuggestedRows returns every uncoded row.
func (b *Bench) SuggestedRows() []SuggestedRow {
	answers := b.Project.Answers()
	suggestions := make([][]survey.Suggestion, len(answers))
	var rows []SuggestedRow
	for r := range b.Project.Table.Rows {
		i := b.Project.AnswerOf(r)
		if answers[i].Coded() {
			continue
		}
		if suggestions[i] == nil {
			suggestions[i] = b.Assistant.Suggest(i)
		}
		rows = append(rows, SuggestedRow{r + 1, suggestions[i], b.Assistant.Negated(i)})
	}
	return rows
}

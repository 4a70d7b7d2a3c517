package workbench

import (
	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/survey/theme"
)

// A DraftRequest asks for groups of like answers.
type DraftRequest struct {
	Groups int `json:"groups,omitempty"` // at most, all told; 0 lets the size of the survey decide
}

// A Draft is a proposed codeframe.
type Draft struct {
	Groups    []Group `json:"groups"`
	Merges    []Merge `json:"merges"` // by index in Groups
	Ungrouped int     `json:"ungrouped"`
}

// A Group is a theme or, if Aside, a kind of non-answer. Its numbers are of respondents.
type Group struct {
	Name    string   `json:"name"`
	Aside   bool     `json:"aside"`
	Count   int      `json:"count"`
	Negated int      `json:"negated"`
	Words   []string `json:"words"`
	Typical []string `json:"typical"`
	Answers []int    `json:"-"`
}

// A Merge is two groups or codes that may be one theme.
type Merge [2]int

// Draft proposes a codeframe, and changes nothing.
func (b *Bench) Draft(r DraftRequest) (Draft, error) {
	if r.Groups < 0 {
		return Draft{}, api.Errorf(api.BadRequest, "groups must be 1 or more")
	}
	groups, merges := b.Assistant.Draft(r.Groups)
	answers := b.Project.Answers()
	draft := Draft{Groups: []Group{}, Merges: pairs(merges), Ungrouped: len(b.Project.Table.Rows)}
	for _, g := range groups {
		group := Group{Name: g.Name, Aside: g.Aside, Count: g.Count, Words: append([]string{}, g.Words...), Typical: []string{}, Answers: g.Answers}
		for _, i := range g.Typical {
			if !answers[i].IsBlank() {
				group.Typical = append(group.Typical, answers[i].Text)
			}
		}
		for _, i := range g.Answers {
			if b.Assistant.Negated(i) {
				group.Negated += len(answers[i].Rows)
			}
		}
		draft.Groups, draft.Ungrouped = append(draft.Groups, group), draft.Ungrouped-g.Count
	}
	return draft, nil
}

// Merges returns the pairs of codes, by id, that may be one theme.
func (b *Bench) Merges() []Merge { return pairs(b.Assistant.Merges()) }

func pairs(merges []theme.Merge) []Merge {
	list := make([]Merge, len(merges))
	for k, m := range merges {
		list[k] = Merge{m.A, m.B}
	}
	return list
}

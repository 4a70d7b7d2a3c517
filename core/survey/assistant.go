package survey

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/survey/theme"
)

// MaxSuggestions is how many codes are suggested for one answer.
const MaxSuggestions = 3

// An Assistant drafts, orders and suggests for one project, and follows its changes.
type Assistant struct {
	// Progress, if set, is told how much of a long job is done.
	Progress func(share float64)

	project   *Project
	thesaurus *sense.Splitter
	texts     []theme.Answer
	textOf    []int   // by answer: those that differ only in their codes share a text
	answersOf [][]int // by text
	byKey     map[string]int

	space   *theme.Space // these two are made when first needed
	model   *theme.Model
	learned int // the project's revision when the model last learned
}

// NewAssistant returns an assistant, which has done no analysis yet. The thesaurus may be nil.
func NewAssistant(p *Project, thesaurus *sense.Splitter) *Assistant {
	a := &Assistant{project: p, thesaurus: thesaurus, textOf: make([]int, len(p.answers)), byKey: map[string]int{}, learned: -1}
	for i, answer := range p.answers {
		key := keyOf(answer.Text)
		t, ok := a.byKey[key]
		if !ok {
			t, a.byKey[key] = len(a.texts), len(a.texts)
			a.texts, a.answersOf = append(a.texts, theme.Answer{Text: answer.Text}), append(a.answersOf, nil)
		}
		a.texts[t].Count += len(answer.Rows)
		a.textOf[i], a.answersOf[t] = t, append(a.answersOf[t], i)
	}
	return a
}

func (a *Assistant) report(share float64) {
	if a.Progress != nil {
		a.Progress(share)
	}
}

func (a *Assistant) analysed() *theme.Space {
	if a.space == nil {
		a.space = theme.NewSpace(a.texts, theme.Options{Language: a.project.Language, Thesaurus: a.thesaurus, Progress: a.report})
	}
	return a.space
}

// taught returns the model, brought up to date. It learns from the codeframe
// and from people's codes, never from its own.
func (a *Assistant) taught() *theme.Model {
	p := a.project
	if a.model == nil {
		a.model = theme.NewModel(a.analysed(), a.report)
	}
	if a.learned == p.revision {
		return a.model
	}
	var examples []theme.Example
	for _, c := range p.codes {
		hints := strings.Split(c.Description, ";")
		if !slices.ContainsFunc(p.codes, func(child Code) bool { return child.Parent == c.ID }) { // else it is a heading
			if hints = append(hints, c.Name); strings.Contains(c.Name, "/") {
				hints = append(hints, strings.Split(c.Name, "/")...)
			}
		}
		for _, w := range c.Words {
			hints = append(append(hints, w.Text), w.Synonyms...)
		}
		for _, hint := range hints {
			if hint = strings.TrimSpace(hint); hint != "" {
				examples = append(examples, theme.Example{Text: hint, Codes: []int{c.ID}, Hint: true})
			}
		}
	}
	for _, e := range p.examples() {
		if t, ok := a.byKey[keyOf(e.Text)]; ok {
			e.Text = a.texts[t].Text
		}
		examples = append(examples, theme.Example{Text: e.Text, Codes: e.Codes})
	}
	a.model.Learn(examples)
	a.learned = p.revision
	return a.model
}

// Draft proposes groups, which name answers by their index in the project; see [theme.Space.Draft].
func (a *Assistant) Draft(limit int) ([]theme.Group, []theme.Merge) {
	groups, merges := a.analysed().Draft(limit)
	for k, g := range groups {
		groups[k].Answers, groups[k].Typical = nil, nil
		for _, t := range g.Typical {
			groups[k].Typical = append(groups[k].Typical, a.answersOf[t][0])
		}
		for _, t := range g.Answers {
			groups[k].Answers = append(groups[k].Answers, a.answersOf[t]...)
		}
	}
	return groups, merges
}

// Negated reports whether an answer holds a word such as "not", which may turn its meaning around.
func (a *Assistant) Negated(answer int) bool { return a.analysed().Negated(a.textOf[answer]) }

// Next returns up to n uncoded answers, the most useful to code first. It leaves
// out blank ones and those to skip. Twins of coded answers, an earlier wave's too, come last.
func (a *Assistant) Next(n int, skip []int) []int {
	answers := a.project.answers
	done, skipped := make([]bool, len(a.texts)), make([]bool, len(answers))
	for _, i := range skip {
		skipped[i] = true
	}
	isOpen := func(i int) bool {
		return !answers[i].Coded() && !answers[i].Settled() && !answers[i].IsBlank() && !skipped[i]
	}
	for i := range answers {
		done[a.textOf[i]] = done[a.textOf[i]] || !isOpen(i)
	}
	for _, e := range a.project.earlier() {
		if t, ok := a.byKey[keyOf(e.Text)]; ok {
			done[t] = true
		}
	}
	var next []int
	for _, t := range a.taught().Next(done, n) {
		next = append(next, a.answersOf[t][0])
	}
	for i := range answers {
		if len(next) < n && done[a.textOf[i]] && isOpen(i) {
			next = append(next, i)
		}
	}
	return next
}

// A Suggestion is a code for an answer, with a score from 0 to 1.
type Suggestion struct {
	Code  int      `json:"id"`
	Name  string   `json:"code"`
	Score float64  `json:"score"`
	Words []string `json:"words,omitempty"` // of the answer, that speak for the code
}

// Suggest returns the likeliest codes for an answer, the best first.
func (a *Assistant) Suggest(answer int) []Suggestion {
	best := a.best(answer)
	suggestions := make([]Suggestion, len(best))
	if len(best) > 0 {
		for k, words := range a.model.Because(a.textOf[answer], best) {
			suggestions[k] = Suggestion{best[k].Code, a.project.code(best[k].Code).Name, shown(best[k]), words}
		}
	}
	return suggestions
}

// best is [Assistant.Suggest] without names and words.
func (a *Assistant) best(answer int) []theme.Suggestion {
	if a.project.answers[answer].IsBlank() {
		return nil
	}
	return a.taught().Suggest(a.textOf[answer], MaxSuggestions)
}

// shown returns a score as a person sees it, which is what a cut-off must go by.
func shown(s theme.Suggestion) float64 { return round(float64(s.Score)) }

// Merges returns pairs of codes, by id, whose answers and words are much alike.
func (a *Assistant) Merges() []theme.Merge {
	p := a.project
	return slices.DeleteFunc(a.taught().Merges(), func(m theme.Merge) bool {
		return p.lineage(m.A)[m.B] || p.lineage(m.B)[m.A]
	})
}

// Coverage returns how many respondents [Assistant.Accept] would code at each cut-off.
func (a *Assistant) Coverage(cutoffs []float64) []int {
	counts := make([]int, len(cutoffs))
	for i, answer := range a.project.answers {
		if best := a.best(i); len(best) > 0 && !answer.Settled() {
			for k, cutoff := range cutoffs {
				if shown(best[0]) >= cutoff {
					counts[k] += len(answer.Rows)
				}
			}
		}
	}
	return counts
}

// Accept gives each answer that no person has settled the suggestions that reach
// a cut-off, as automatic codes in place of any it had, and draws a new audit sample.
func (a *Assistant) Accept(cutoff float64) error {
	if !(cutoff > 0 && cutoff <= 1) {
		return errors.New("the cut-off must be above 0 and at most 1")
	}
	p := a.project
	if len(p.codes) == 0 {
		return errors.New("there is no code to suggest yet")
	}
	return p.change("accept suggestions", func() error {
		for i, answer := range p.answers {
			if answer.Settled() {
				continue
			}
			var codes []int
			for _, s := range a.best(i) {
				if shown(s) >= cutoff {
					codes = union(codes, []int{s.Code})
				}
			}
			p.set(i, Coding{Automatic: codes})
		}
		p.drawAudit()
		return nil
	})
}

// Suggested returns those of some answers whose best suggestion is a code, the surest first.
func (a *Assistant) Suggested(answers []int, code int) []int {
	scores := map[int]float64{}
	var found []int
	for _, i := range answers {
		if best := a.best(i); len(best) > 0 && best[0].Code == code {
			found, scores[i] = append(found, i), shown(best[0])
		}
	}
	slices.SortStableFunc(found, func(i, j int) int { return cmp.Compare(scores[j], scores[i]) })
	return found
}

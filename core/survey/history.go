package survey

import (
	"reflect"
	"slices"
)

// maxSteps is how many changes can be undone.
const maxSteps = 1000

// A step holds what a change replaced. Swapping it with the project undoes the
// change, and swapping again redoes it.
type step struct {
	label   string
	codes   []Code
	audit   []audited
	codings map[int]Coding // by answer
}

// change makes one step of what edit does, or leaves the project as it was if edit fails.
func (p *Project) change(label string, edit func() error) error {
	s := &step{label, p.codes, p.audit, map[int]Coding{}}
	p.codes, p.audit, p.open = slices.Clone(p.codes), slices.Clone(p.audit), s
	err := edit()
	p.open = nil
	p.revision++
	if err != nil || len(s.codings) == 0 && reflect.DeepEqual(s.codes, p.codes) && reflect.DeepEqual(s.audit, p.audit) {
		p.swap(s)
		return err
	}
	p.done, p.undone = append(p.done[max(0, len(p.done)+1-maxSteps):], s), nil
	return nil
}

// set codes an answer, within a change.
func (p *Project) set(answer int, c Coding) {
	old := p.answers[answer].Coding
	if c.equal(old) {
		return
	}
	if _, noted := p.open.codings[answer]; !noted {
		p.open.codings[answer] = old
	}
	p.answers[answer].Coding = c
}

func (p *Project) swap(s *step) {
	p.codes, s.codes = s.codes, p.codes
	p.audit, s.audit = s.audit, p.audit
	for i, c := range s.codings {
		p.answers[i].Coding, s.codings[i] = c, p.answers[i].Coding
	}
}

// Undo takes back the last change, if there is one.
func (p *Project) Undo() { p.move(&p.done, &p.undone) }

// Redo makes again the last change that was undone, if there is one.
func (p *Project) Redo() { p.move(&p.undone, &p.done) }

func (p *Project) move(from, to *[]*step) {
	if n := len(*from); n > 0 {
		s := (*from)[n-1]
		p.swap(s)
		p.revision++
		*from, *to = (*from)[:n-1], append(*to, s)
	}
}

// History names the changes that Undo and Redo would act on; "" means none.
func (p *Project) History() (undo, redo string) {
	last := func(steps []*step) string {
		if len(steps) == 0 {
			return ""
		}
		return steps[len(steps)-1].label
	}
	return last(p.done), last(p.undone)
}

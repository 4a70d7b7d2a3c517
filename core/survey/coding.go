package survey

import (
	"fmt"
	"slices"
)

// Give gives some answers the code with a name, as a person's choice. The code
// is made if need be. Instead says that it takes the place of any automatic codes.
func (p *Project) Give(answers []int, name string, instead bool) error {
	return p.change("give code", func() error {
		id, err := p.findOrAdd(name, 0)
		if err != nil {
			return err
		}
		return p.recode(answers, func(c Coding) Coding {
			if instead {
				c.Automatic = nil
			}
			return Coding{Manual: union(c.Manual, []int{id}), Automatic: without(c.Automatic, id)}
		})
	})
}

// Take takes a code off some answers, or all their codes if id is 0.
func (p *Project) Take(answers []int, id int) error {
	return p.change("take code off", func() error {
		return p.recode(answers, func(c Coding) Coding {
			if id == 0 {
				return Coding{Refused: c.Refused || c.Coded()}
			}
			return Coding{without(c.Manual, id), without(c.Automatic, id), c.Refused || slices.Contains(c.Codes(), id)}
		})
	})
}

// Confirm makes the automatic codes of some answers a person's.
func (p *Project) Confirm(answers []int) error {
	return p.change("confirm codes", func() error {
		return p.recode(answers, func(c Coding) Coding { return Coding{Manual: c.Codes(), Refused: c.Refused} })
	})
}

// Withdraw takes off every automatic code, and ends the audit.
func (p *Project) Withdraw() error {
	return p.change("withdraw automatic codes", func() error {
		for i, a := range p.answers {
			p.set(i, Coding{Manual: a.Manual, Refused: a.Refused})
		}
		p.audit = nil
		return nil
	})
}

// CheckAnswers reports an index that names no answer.
func (p *Project) CheckAnswers(answers []int) error {
	for _, i := range answers {
		if i < 0 || i >= len(p.answers) {
			return fmt.Errorf("there is no answer %d", i)
		}
	}
	return nil
}

func (p *Project) recode(answers []int, revise func(Coding) Coding) error {
	if err := p.CheckAnswers(answers); err != nil {
		return err
	}
	for _, i := range answers {
		p.set(i, revise(p.answers[i].Coding))
	}
	return nil
}

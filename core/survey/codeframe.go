package survey

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Limits on a codeframe.
const (
	MaxCodes    = 1000
	MaxNameSize = 300 // bytes
)

const codeSeparator = ";"

// A Code is a theme that answers are counted under.
type Code struct {
	ID     int    `json:"id"` // from 1
	Name   string `json:"name"`
	Parent int    `json:"parent,omitempty"` // 0 at the top
	// Description says what belongs, in a sentence or key words. Suggestions
	// learn from each part of it between semicolons.
	Description string `json:"description,omitempty"`
	Words       []Word `json:"words,omitempty"`
	// Merged lists the codes that this one took in, which earlier waves' examples may still name.
	Merged []int `json:"merged,omitempty"`
}

// A Word points to a code, together with its synonyms in the sense that the coder picked.
type Word struct {
	Text     string   `json:"text"`
	Synonyms []string `json:"synonyms,omitempty"`
}

// Codes returns the codeframe, each parent followed by its children.
func (p *Project) Codes() []Code {
	return nested(p.codes, func(c Code) Code { return c })
}

// nested puts each item's children after it, and otherwise keeps the order.
func nested[T any](items []T, codeOf func(T) Code) []T {
	children := map[int][]T{}
	for _, item := range items {
		parent := codeOf(item).Parent
		children[parent] = append(children[parent], item)
	}
	ordered := make([]T, 0, len(items))
	var visit func(parent int)
	visit = func(parent int) {
		for _, item := range children[parent] {
			ordered = append(ordered, item)
			visit(codeOf(item).ID)
		}
	}
	visit(0)
	return ordered
}

// Names returns the names of the codes with the given ids.
func (p *Project) Names(ids ...int) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		if c := p.code(id); c != nil {
			names[i] = c.Name
		}
	}
	return names
}

func (p *Project) code(id int) *Code {
	if i, ok := slices.BinarySearchFunc(p.codes, id, func(c Code, id int) int { return c.ID - id }); ok {
		return &p.codes[i]
	}
	return nil
}

func (p *Project) checkCodes(ids ...int) error {
	for _, id := range ids {
		if p.code(id) == nil {
			return fmt.Errorf("there is no code %d", id)
		}
	}
	return nil
}

// nameKey is the same for the ways in which people type one name: "Pay", "pay." and "Ｐａｙ".
func nameKey(name string) string { return keyOf(norm.NFKC.String(name)) }

// named returns the id of the code with a name, or 0.
func (p *Project) named(name string) int {
	key := nameKey(name)
	if i := slices.IndexFunc(p.codes, func(c Code) bool { return nameKey(c.Name) == key }); i >= 0 {
		return p.codes[i].ID
	}
	return 0
}

// lineage returns the set of some codes and all their ancestors.
func (p *Project) lineage(ids ...int) map[int]bool {
	all := map[int]bool{}
	for _, id := range ids {
		for ; id != 0 && !all[id]; id = p.code(id).Parent {
			all[id] = true
		}
	}
	return all
}

// heirs maps each id that a code has or took in to that code.
func (p *Project) heirs() map[int]int {
	heirs := map[int]int{}
	for _, c := range p.codes {
		heirs[c.ID] = c.ID
		for _, id := range c.Merged {
			heirs[id] = c.ID
		}
	}
	return heirs
}

func checkName(name string) error {
	switch {
	case name == "":
		return errors.New("a code needs a name")
	case len(name) > MaxNameSize:
		return fmt.Errorf("the code name %.40q… is longer than the limit of %d bytes", name, MaxNameSize)
	case strings.Contains(name, codeSeparator):
		return fmt.Errorf("the code name %q holds a semicolon, which separates codes in exports", name)
	}
	return nil
}

func (p *Project) findOrAdd(name string, parent int) (int, error) {
	name = strings.TrimSpace(name)
	if id := p.named(name); id != 0 {
		return id, nil
	}
	if len(p.codes) == MaxCodes {
		return 0, fmt.Errorf("a codeframe has at most %d codes", MaxCodes)
	}
	if err := checkName(name); err != nil {
		return 0, err
	}
	// An id that earlier examples name is never used again, or they would teach the wrong code.
	last := 0
	for id := range p.heirs() {
		last = max(last, id)
	}
	for _, e := range p.Earlier {
		last = max(last, slices.Max(e.Codes))
	}
	p.codes = append(p.codes, Code{ID: last + 1, Name: name, Parent: parent})
	return last + 1, nil
}

// AddCodes adds codes by name and description. Those that exist stay as they are.
func (p *Project) AddCodes(codes []Code) error {
	return p.change("add codes", func() error {
		for _, c := range codes {
			if p.named(c.Name) != 0 {
				continue
			}
			id, err := p.findOrAdd(c.Name, 0)
			if err != nil {
				return err
			}
			p.code(id).Description = c.Description
		}
		return nil
	})
}

// AddList adds a code for each line of a list. An indented line is nested under the one above.
func (p *Project) AddList(list string) error {
	return p.change("add codes", func() error { return p.addList(list) })
}

func (p *Project) addList(list string) error {
	type level struct{ indent, id int }
	above, ids := []level{{-1, 0}}, map[string]int{}
	for line := range strings.Lines(list) {
		indent := strings.IndexFunc(line, func(r rune) bool { return !unicode.IsSpace(r) })
		if indent < 0 {
			continue
		}
		for above[len(above)-1].indent >= indent {
			above = above[:len(above)-1]
		}
		if ids[line] == 0 {
			id, err := p.findOrAdd(line, above[len(above)-1].id)
			if err != nil {
				return err
			}
			ids[line] = id
		}
		above = append(above, level{indent, ids[line]})
	}
	return nil
}

// Revise renames a code, nests it, and sets its description and words.
func (p *Project) Revise(c Code) error {
	return p.change("edit code", func() error {
		c.Name = strings.TrimSpace(c.Name)
		if err := errors.Join(p.checkCodes(c.ID), checkName(c.Name)); err != nil {
			return err
		}
		if other := p.named(c.Name); other != 0 && other != c.ID {
			return fmt.Errorf("there is a code called %q already; merge the two instead", c.Name)
		}
		if c.Parent != 0 {
			if err := p.checkCodes(c.Parent); err != nil {
				return err
			}
			if p.lineage(c.Parent)[c.ID] {
				return errors.New("a code cannot be nested under itself")
			}
		}
		c.Merged = p.code(c.ID).Merged
		*p.code(c.ID) = c
		return nil
	})
}

// Merge moves the answers, words and children of one code to another, and deletes it.
func (p *Project) Merge(from, into int) error {
	return p.change("merge codes", func() error {
		if err := p.checkCodes(from, into); err != nil {
			return err
		}
		if from == into {
			return errors.New("a code cannot be merged with itself")
		}
		gone, kept := p.code(from), p.code(into)
		if p.lineage(into)[from] {
			kept.Parent = gone.Parent
		}
		kept.Words = slices.Concat(kept.Words, gone.Words, []Word{{Text: gone.Name}})
		kept.Description = strings.Trim(kept.Description+"; "+gone.Description, "; ")
		kept.Merged = slices.Concat(kept.Merged, gone.Merged, []int{from})
		p.replace(from, []int{into}, into)
		return nil
	})
}

// Delete takes a code off every answer. Its children move up.
func (p *Project) Delete(id int) error {
	return p.change("delete code", func() error {
		err := p.checkCodes(id)
		if err == nil {
			p.replace(id, nil, p.code(id).Parent)
		}
		return err
	})
}

// replace deletes a code, gives its answers the heirs and its children a new parent.
func (p *Project) replace(id int, heirs []int, parent int) {
	swap := func(ids []int) []int {
		if slices.Contains(ids, id) {
			return union(without(ids, id), heirs)
		}
		return ids
	}
	for i, a := range p.answers {
		manual := swap(a.Manual)
		p.set(i, Coding{manual, without(swap(a.Automatic), manual...), a.Refused})
	}
	for k := range p.audit {
		p.audit[k].Codes = swap(p.audit[k].Codes)
	}
	p.audit = slices.DeleteFunc(p.audit, func(a audited) bool { return len(a.Codes) == 0 })
	p.codes = slices.DeleteFunc(p.codes, func(c Code) bool { return c.ID == id })
	for k := range p.codes {
		if p.codes[k].Parent == id {
			p.codes[k].Parent = parent
		}
	}
}

// Split moves those of some answers that have a code to the code with the given
// name, which is made beside it if need be.
func (p *Project) Split(from int, answers []int, name string) error {
	return p.change("split code", func() error {
		if err := p.checkCodes(from); err != nil {
			return err
		}
		to, err := p.findOrAdd(name, p.code(from).Parent)
		if err != nil {
			return err
		}
		return p.recode(answers, func(c Coding) Coding {
			if !slices.Contains(c.Codes(), from) {
				return c
			}
			return Coding{Manual: union(without(c.Manual, from), []int{to}), Automatic: without(c.Automatic, from, to)}
		})
	})
}

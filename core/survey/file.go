package survey

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// Version is that of the project files that are written. docs/survey-format.md specifies them.
const Version = 1

const formatName = "polyseme-survey"

type label struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type file struct {
	label
	source
	Work *work `json:"work"`
}

// work is the part of a file that coding changes.
type work struct {
	Codes   []Code    `json:"codes"`
	Codings []rowSet  `json:"codings"`
	Audit   []audited `json:"audit,omitempty"`
}

type rowSet struct {
	Coding
	Rows []int `json:"rows"`
}

// IsProject tells a project file from a table by its start.
func IsProject(data []byte) bool {
	start := bytes.TrimLeft(data[:min(len(data), 200)], "\ufeff \t\r\n")
	return bytes.HasPrefix(start, []byte("{")) && bytes.Contains(data, []byte(`"`+formatName+`"`))
}

// Bytes returns the project file.
func (p *Project) Bytes() []byte {
	return marshal(file{label{formatName, Version}, p.source, p.work()})
}

// Work returns the small part of the file that changes with coding, for saving after every change.
func (p *Project) Work() []byte { return marshal(p.work()) }

func marshal(v any) []byte {
	data, _ := json.Marshal(v) // strings and whole numbers cannot fail
	return append(data, '\n')
}

func (p *Project) work() *work {
	w := &work{Codes: append([]Code{}, p.codes...), Codings: []rowSet{}, Audit: p.audit}
	sets := map[string]int{}
	var key []byte
	for _, a := range p.answers {
		if !a.Coded() && !a.Refused {
			continue
		}
		key = a.appendKey(key[:0])
		k, ok := sets[string(key)]
		if !ok {
			k, sets[string(key)], w.Codings = len(w.Codings), len(w.Codings), append(w.Codings, rowSet{Coding: a.Coding})
		}
		w.Codings[k].Rows = append(w.Codings[k].Rows, a.Rows...)
	}
	for _, set := range w.Codings {
		slices.Sort(set.Rows)
	}
	return w
}

// Open reads a project file. Later, if not empty, is what [Project.Work] gave
// since, and takes the place of the work in the file.
func Open(data, later []byte) (*Project, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	var f file
	err := json.Unmarshal(data, &f) // a field of the wrong type leaves the others filled in
	switch {
	case f.Format == formatName && f.Version > Version:
		return nil, fmt.Errorf("the project file has version %d, and this program reads up to %d: update polyseme", f.Version, Version)
	case !IsProject(data):
		return nil, errors.New("this is not a polyseme survey project")
	case err == nil && len(later) > 0:
		f.Work = nil
		err = json.Unmarshal(later, &f.Work)
	}
	p := &Project{source: f.source}
	if err == nil {
		err = p.restore(f)
	}
	if err != nil {
		return nil, fmt.Errorf("the project file is damaged: %w", err)
	}
	return p, nil
}

func (p *Project) restore(f file) error {
	if f.Format != formatName || f.Version < 1 || f.Table == nil || f.Work == nil {
		return errors.New("it lacks its version, its table or its work")
	}
	if err := f.Table.Check(); err != nil {
		return err
	}
	p.codes, p.audit = f.Work.Codes, f.Work.Audit
	if err := errors.Join(p.checkColumn(p.Column), p.checkCodeframe()); err != nil {
		return err
	}
	for _, e := range p.Earlier {
		if len(e.Codes) == 0 || slices.ContainsFunc(e.Codes, isBadID) {
			return errors.New("an example has no code")
		}
	}
	codings := make([]Coding, len(f.Table.Rows))
	check := func(rows, codes []int) error {
		if slices.ContainsFunc(rows, func(r int) bool { return r < 0 || r >= len(codings) }) {
			return errors.New("it names a row that the table lacks")
		}
		return p.checkCodes(codes...)
	}
	for _, set := range f.Work.Codings {
		if err := check(set.Rows, set.Codes()); err != nil {
			return err
		}
		coding := Coding{union(set.Manual, nil), without(set.Codes(), set.Manual...), set.Refused}
		for _, r := range set.Rows {
			codings[r] = coding
		}
	}
	for _, a := range p.audit {
		if err := check([]int{a.Row}, a.Codes); err != nil {
			return err
		}
	}
	p.gather(codings)
	return nil
}

func isBadID(id int) bool { return id < 1 || id > 1<<20 }

func (p *Project) checkCodeframe() error {
	if len(p.codes) > MaxCodes {
		return fmt.Errorf("it has more than %d codes", MaxCodes)
	}
	slices.SortFunc(p.codes, func(a, b Code) int { return a.ID - b.ID })
	names := map[string]bool{}
	for k, c := range p.codes {
		if err := checkName(c.Name); err != nil {
			return err
		}
		if isBadID(c.ID) || slices.ContainsFunc(c.Merged, isBadID) {
			return fmt.Errorf("the code %q has an id out of range", c.Name)
		}
		if k > 0 && c.ID == p.codes[k-1].ID || names[nameKey(c.Name)] {
			return fmt.Errorf("the code %q lacks an id and a name of its own", c.Name)
		}
		names[nameKey(c.Name)] = true
	}
	if len(p.Codes()) != len(p.codes) {
		return errors.New("a code is nested under itself, or under none that exists")
	}
	return nil
}

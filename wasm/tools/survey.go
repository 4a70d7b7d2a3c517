package main

import (
	"bytes"
	"encoding/json"
	"runtime/debug"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/api/workbench"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/survey"
	"github.com/polyseme/polyseme/core/survey/table"
	"github.com/polyseme/polyseme/core/text"
	"github.com/polyseme/polyseme/wasm/bridge"
)

// desk holds the project that is open.
type desk struct{ *workbench.Bench }

func surveyOperations() bridge.Operations {
	d := &desk{}
	return bridge.Operations{
		"survey.languages": func(*bridge.Call) (any, error) { return text.Languages(), nil },
		"survey.workbook":  checkWorkbook,
		"survey.preview":   bridge.Handle(preview),
		"survey.start":     bridge.Handle(start),
		"survey.check":     checkProject,
		"survey.open":      d.open,
		"survey.edit":      onDesk(d, d.edit),
		"survey.compare":   onDesk(d, d.compare),
		"survey.export":    onDesk(d, d.export),
		"survey.draft":     onDesk(d, func(_ *bridge.Call, r workbench.DraftRequest) (workbench.Draft, error) { return d.Draft(r) }),
		"survey.find":      onDesk(d, func(_ *bridge.Call, q workbench.Query) ([]int, error) { return d.Find(q) }),
		"survey.lines":     onDesk(d, func(_ *bridge.Call, r workbench.LinesRequest) ([]workbench.Line, error) { return d.Lines(r) }),
		"survey.merges":    onDesk(d, func(*bridge.Call, struct{}) ([]workbench.Merge, error) { return d.Merges(), nil }),
		"survey.reaches":   onDesk(d, func(*bridge.Call, struct{}) ([]workbench.Reach, error) { return d.Reaches(), nil }),
	}
}

// onDesk makes an operation that needs an open project, and may report progress.
func onDesk[Request, Reply any](d *desk, f func(*bridge.Call, Request) (Reply, error)) bridge.Operation {
	return func(c *bridge.Call) (any, error) {
		if d.Bench == nil {
			return nil, api.Errorf(api.BadRequest, "no survey is open")
		}
		d.Assistant.Progress = func(share float64) { c.Progress(int(100*share), 100) }
		return bridge.Handle(f)(c)
	}
}

// A sheet says how to read the first file of a call as a table.
type sheet struct {
	Cells      bool   `json:"cells"` // the file is a workbook's cells, as JSON
	Encoding   string `json:"encoding"`
	HeaderRows int    `json:"headerRows"`
}

func (s sheet) read(c *bridge.Call) (t *table.Table, err error) {
	options := table.Options{Encoding: s.Encoding, HeaderRows: s.HeaderRows}
	var cells [][]string
	if !s.Cells {
		t, err = table.ReadText(c.Files[0], options)
	} else if err = json.Unmarshal(c.Files[0], &cells); err == nil {
		t, err = table.New(cells, options)
	}
	return t, workbench.Refusal(api.BadFile, err)
}

// checkWorkbook refuses what the page's reader would run out of memory on.
func checkWorkbook(c *bridge.Call) (any, error) {
	err := table.CheckWorkbook(c.Files[0])
	if err == nil {
		err = table.CheckExtents(c.Files[0])
	}
	return nil, workbench.Refusal(api.BadFile, err)
}

func openProject(file, work []byte) (*survey.Project, error) {
	p, err := survey.Open(file, work)
	return p, workbench.Refusal(api.BadFile, err)
}

func preview(c *bridge.Call, s sheet) (workbench.Preview, error) {
	t, err := s.read(c)
	if err != nil {
		return workbench.Preview{}, err
	}
	return workbench.PreviewOf(t), nil
}

type startRequest struct {
	sheet
	Name     string `json:"name"`
	Language string `json:"language"`
	Column   int    `json:"column"`
	Codes    *int   `json:"codes"`
}

// start attaches a new project file. Two more files are an earlier wave's project and work.
func start(c *bridge.Call, r startRequest) (reply workbench.Summary, err error) {
	setup := survey.Setup{Name: r.Name, Language: r.Language, Column: r.Column, Codes: r.Codes}
	t, err := r.read(c)
	if err == nil && len(c.Files) == 3 {
		setup.Previous, err = openProject(c.Files[1], c.Files[2])
	}
	if err != nil {
		return reply, err
	}
	p, err := survey.New(t, setup)
	if err != nil {
		return reply, workbench.Refusal(api.BadFile, err)
	}
	c.Attach(p.Bytes())
	return workbench.New(p, nil).Summary(), nil
}

// checkProject describes a project file without opening it for work.
func checkProject(c *bridge.Call) (any, error) {
	p, err := openProject(c.Files[0], nil)
	if err != nil {
		return nil, err
	}
	return workbench.New(p, nil).Summary(), nil
}

// open takes a project file, its latest work and perhaps a compiled thesaurus.
func (d *desk) open(c *bridge.Call) (any, error) {
	p, err := openProject(c.Files[0], c.Files[1])
	if err != nil {
		return nil, err
	}
	var thesaurus *sense.Splitter
	if len(c.Files) > 2 {
		l, err := lexicon.Open(c.Files[2])
		if err != nil {
			return nil, workbench.Refusal(api.BadFile, err)
		}
		thesaurus = sense.NewSplitter(l)
	}
	// WebAssembly collects garbage on the one thread that answers keys, so let it do so less often.
	debug.SetGCPercent(300)
	d.Bench = workbench.New(p, thesaurus)
	return d.Summary(), nil
}

// edit attaches the work that is now to be saved.
func (d *desk) edit(c *bridge.Call, e workbench.Edit) (workbench.Summary, error) {
	summary, err := d.Edit(e)
	c.Attach(d.Project.Work())
	return summary, err
}

type compareRequest struct {
	sheet
	Codes *int `json:"codes"` // the second coder's column; without it, the file is their project
}

func (d *desk) compare(c *bridge.Call, r compareRequest) (reply workbench.Comparison, err error) {
	if r.Codes == nil {
		theirs, err := openProject(c.Files[0], nil)
		if err != nil {
			return reply, err
		}
		return d.Compare(theirs.Table, theirs.ManualCodes())
	}
	t, err := r.read(c)
	if err != nil {
		return reply, err
	}
	cells, err := survey.CodeCells(t, *r.Codes)
	if err != nil {
		return reply, err
	}
	return d.Compare(t, cells)
}

type exportRequest struct {
	Layout survey.Layout `json:"layout"`
	Format string        `json:"format"` // project or csv, which are attached, or xlsx, whose cells are the reply
}

func (d *desk) export(c *bridge.Call, r exportRequest) (cells [][]any, err error) {
	if r.Format == "project" {
		c.Attach(d.Project.Bytes())
		return nil, nil
	}
	rows, err := d.Project.Export(r.Layout)
	if err != nil {
		return nil, workbench.Refusal(api.BadRequest, err)
	}
	if r.Format == "csv" {
		file := bytes.NewBufferString(table.ByteOrderMark)
		err = table.WriteCSV(file, rows)
		c.Attach(file.Bytes())
		return nil, err
	}
	cells, err = table.Typed(rows)
	return cells, workbench.Refusal(api.BadRequest, err)
}

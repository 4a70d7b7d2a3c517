package main

import (
	"bytes"
	"slices"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/wasm/bridge"
)

func fileOperations() bridge.Operations {
	return bridge.Operations{"compile": bridge.Handle(compile), "merge": merge}
}

type compileRequest struct {
	Name     string `json:"name"`
	Encoding string `json:"encoding"`
}

// compiled describes a dictionary that has been read.
type compiled struct {
	Format    string   `json:"format"`
	Language  string   `json:"language"`
	Entries   int      `json:"entries"`
	Bilingual bool     `json:"bilingual"`
	Examples  []string `json:"examples"` // entries worth trying first
	Skipped   int      `json:"skipped"`
	Notes     []string `json:"notes"`
}

// compile reads one dictionary file, and attaches its compiled form.
func compile(c *bridge.Call, r compileRequest) (compiled, error) {
	l, report, err := dict.Load(r.Name, bytes.NewReader(c.Files[0]), dict.Options{Encoding: r.Encoding})
	if err != nil {
		return compiled{}, api.Errorf(api.BadFile, "%v", err)
	}
	c.Attach(l.Bytes())
	reply := describe(l)
	reply.Format, reply.Skipped = report.Format, report.Skipped
	for _, note := range report.Notes {
		reply.Notes = append(reply.Notes, note.Error())
	}
	return reply, nil
}

const (
	sampleSize   = 2000
	exampleCount = 5
)

// describe samples the entries. A thesaurus mostly lists words that are entries
// too; a bilingual dictionary does so only where two languages share a spelling.
func describe(l *lexicon.Lexicon) compiled {
	entries := slices.Collect(l.Entries())
	type entry struct {
		word lexicon.Word
		size int
	}
	var sample []entry
	var listed, alsoEntries int
	for i := 0; i < len(entries); i += 1 + len(entries)/sampleSize {
		list := l.Synonyms(nil, entries[i])
		sample, listed = append(sample, entry{entries[i], len(list)}), listed+len(list)
		for _, w := range list {
			if l.HasEntry(w) {
				alsoEntries++
			}
		}
	}
	d := compiled{Language: l.Language(), Entries: len(entries), Bilingual: alsoEntries*4 < listed, Notes: []string{}, Examples: []string{}}
	slices.SortStableFunc(sample, func(a, b entry) int { return b.size - a.size })
	for _, e := range sample[:min(len(sample), exampleCount)] {
		d.Examples = append(d.Examples, l.Text(e.word))
	}
	return d
}

// merge joins compiled lexicons, and attaches the result.
func merge(c *bridge.Call) (any, error) {
	lexicons := make([]*lexicon.Lexicon, len(c.Files))
	for i, file := range c.Files {
		var err error
		if lexicons[i], err = lexicon.Open(file); err != nil {
			return nil, api.Errorf(api.BadFile, "%v", err)
		}
	}
	merged, err := lexicon.Merge(lexicons...)
	if err != nil {
		return nil, err
	}
	c.Attach(merged.Bytes())
	return struct{}{}, nil
}

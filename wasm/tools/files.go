package main

import (
	"bytes"
	"fmt"
	"slices"
	"testing/fstest"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/wasm/bridge"
)

func fileOperations() bridge.Operations {
	return bridge.Operations{"compile": bridge.Handle(compile), "merge": merge}
}

type compileRequest struct {
	Name      string `json:"name"`
	Encoding  string `json:"encoding"`
	Format    string `json:"format"`
	Index     string `json:"index"`     // the name of the third file, if there is one
	Bilingual *bool  `json:"bilingual"` // guessed if absent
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

// monolingual are the formats that are never guessed to hold translations.
var monolingual = []string{"lmf", "moby", "mythes", "omw", "openthesaurus", "sets", "solr", "wiktextract"}

// compile reads a dictionary file, and attaches its compiled form. The second
// file is a compiled English lexicon, and a third is the index of a DICT file.
func compile(c *bridge.Call, r compileRequest) (compiled, error) {
	english, err := lexicon.Open(c.Files[1])
	if err != nil {
		return compiled{}, err
	}
	opts := dict.Options{Format: r.Format, Encoding: r.Encoding, Bilingual: r.Bilingual != nil && *r.Bilingual}
	if r.Index != "" {
		opts.Folder = fstest.MapFS{r.Index: {Data: c.Files[2]}} // the standard library's file system in memory
	}
	l, report, err := dict.Load(r.Name, bytes.NewReader(c.Files[0]), opts)
	if err != nil {
		return compiled{}, api.Errorf(api.BadFile, "%v", err)
	}
	entries := slices.Collect(l.Entries())
	sample := sampleOf(l, entries)
	if r.Bilingual == nil && !slices.Contains(monolingual, report.Format) {
		opts.Bilingual = seemsBilingual(l, sample, english)
	}
	reply := compiled{
		Format: report.Format, Language: l.Language(), Entries: len(entries), Bilingual: opts.Bilingual,
		Examples: examples(l, sample), Skipped: report.Skipped, Notes: []string{},
	}
	for _, note := range report.Notes {
		reply.Notes = append(reply.Notes, fmt.Sprintf("Line %d: %v", note.Line, note.Cause))
	}
	c.Attach(l.Bytes())
	return reply, nil
}

type entry struct {
	head lexicon.Word
	list []lexicon.Word
}

func sampleOf(l *lexicon.Lexicon, entries []lexicon.Word) []entry {
	const size = 2000
	var sample []entry
	for i := 0; i < len(entries); i += 1 + len(entries)/size {
		sample = append(sample, entry{entries[i], l.Synonyms(nil, entries[i])})
	}
	return sample
}

// seemsBilingual reports whether few listed words are in the language of their
// head: either entries themselves or, in a list too short for that, English as the head is.
func seemsBilingual(l *lexicon.Lexicon, sample []entry, english *lexicon.Lexicon) bool {
	isEnglish := func(w lexicon.Word) bool { return len(english.Forms(l.Text(w))) > 0 }
	var listed, alike int
	for _, e := range sample {
		englishHead := isEnglish(e.head)
		for _, w := range e.list[:min(len(e.list), 10)] {
			if listed++; l.HasEntry(w) || englishHead && isEnglish(w) {
				alike++
			}
		}
	}
	return alike*3 < listed
}

// examples picks the entries with the longest lists, which have the most senses.
func examples(l *lexicon.Lexicon, sample []entry) []string {
	slices.SortStableFunc(sample, func(a, b entry) int { return len(b.list) - len(a.list) })
	words := []string{}
	for _, e := range sample[:min(len(sample), 5)] {
		words = append(words, l.Text(e.head))
	}
	return words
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

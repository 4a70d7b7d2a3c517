// Package edits holds a person's corrections to senses, as a text file that suits git:
//
//	polyseme edits 1
//
//	plane:
//	  noun aircraft: airplane, aeroplane
//	  sense: flat, level
//	  reject: sheet
//
// Decisions name words, never sense ids, so they outlive a change of model or
// dictionary. docs/edits.md specifies the file.
package edits

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/text"
)

// Version is the version of the format that this package writes.
const Version = 1

const signature = "polyseme edits "

// A File is a set of decisions. The zero value has none.
type File struct {
	entries map[string]*entry // by folded head; "" is for every head
	footer  []string          // comments after the last decision
}

// An entry is what was decided about one head word.
type entry struct {
	head     string
	comments []string
	senses   []group
	rejected []string
}

// A group is a sense as a person settled it.
type group struct {
	pos   lexicon.POS // one part of speech, or none
	label string      // "" leaves the label to the program
	words []string
}

// Len returns the number of head words with decisions.
func (f *File) Len() int { return len(f.entries) }

// Has reports whether anything was decided about a head word.
func (f *File) Has(head string) bool { return f.entries[text.Fold(head)] != nil }

// Clone returns a copy that later actions leave alone.
func (f *File) Clone() *File { return &File{maps.Clone(f.entries), f.footer} }

// Merge takes in another file. For a head word that both have, the other's decisions win.
func (f *File) Merge(other *File) {
	for key, e := range other.entries {
		f.entry(e.head)
		f.entries[key] = e
	}
	f.footer = slices.Concat(without(f.footer, other.footer), other.footer)
}

func (f *File) entry(head string) *entry {
	key := text.Fold(head)
	if f.entries == nil {
		f.entries = map[string]*entry{}
	}
	if f.entries[key] == nil {
		f.entries[key] = &entry{head: head}
	}
	return f.entries[key]
}

// Read reads a file, gzipped or not. An error has the name and the line.
func Read(name string, r io.Reader) (*File, error) {
	p := parser{File: &File{}}
	if err := dict.ReadLines(name, r, p.readLine); err != nil {
		return nil, err
	}
	if !p.signed { // a file cut to nothing must not quietly unblock synonyms
		return nil, &dict.Error{Name: name, Cause: checkSignature("")}
	}
	p.footer = p.comments
	return p.File, nil
}

type parser struct {
	*File
	signed   bool
	current  *entry
	comments []string // that belong to the next line's head
}

func (p *parser) readLine(line string) error {
	indented := line[0] == ' ' || line[0] == '\t'
	if line = strings.TrimSpace(line); line[0] == '#' {
		p.comments = append(p.comments, line)
		return nil
	}
	if !p.signed {
		p.signed = true
		return checkSignature(line)
	}
	before, list, ok := text.CutUnescaped(line, ":")
	switch head := unescape(before); {
	case !ok || head == "":
		return errors.New(`expected a head word, as in "plane:", or a decision, as in "reject: sheet"`)
	case list != "" || indented:
		if err := p.readDecision(head, list); err != nil {
			return err
		}
	case strings.TrimSpace(before) == "*":
		p.current = p.entry("")
	default:
		p.current = p.entry(head)
	}
	p.current.comments, p.comments = append(p.current.comments, p.comments...), nil
	return nil
}

func checkSignature(line string) error {
	number, ok := strings.CutPrefix(text.Fold(line), signature)
	switch version, err := strconv.Atoi(number); {
	case !ok || err != nil || version < 1:
		return fmt.Errorf(`an edits file starts with the line "%s%d"`, signature, Version)
	case version > Version:
		return fmt.Errorf("these edits have format %d and this release reads up to %d: upgrade polyseme", version, Version)
	}
	return nil
}

func (p *parser) readDecision(before, list string) error {
	var g group
	for _, word := range text.SplitUnescaped(list, ",") {
		if word = unescape(word); word != "" {
			g.words = append(g.words, word)
		}
	}
	kind, label, _ := strings.Cut(before, " ")
	kind = strings.ToLower(kind)
	pos, isPOS := lexicon.ParsePOS(kind)
	switch {
	case !isPOS && kind != "sense" && (kind != "reject" || label != ""):
		return fmt.Errorf(`%q is no decision: write "reject", "sense" or a part of speech`, before)
	case p.current == nil:
		return errors.New(`a decision needs a head word above it, as in "plane:"`)
	case len(g.words) == 0:
		return errors.New("the decision lists no words")
	case kind == "reject":
		p.current.rejected = append(p.current.rejected, g.words...)
	case p.current.head == "":
		return errors.New(`only "reject" can apply to every word`)
	case len(g.words) > sense.MaxList || len(p.current.senses) >= sense.MaxList:
		return fmt.Errorf("the limit is %d senses of %[1]d words", sense.MaxList)
	default:
		g.pos, g.label = pos, label
		p.current.senses = append(p.current.senses, g)
	}
	return nil
}

func unescape(s string) string { return text.Squeeze(text.Unescape(s)) }

// escape puts a backslash before any of the marks.
func escape(s, marks string) string {
	var b strings.Builder
	for _, r := range s {
		if r == '\\' || strings.ContainsRune(marks, r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

// String writes the file, in order of head word. Comments stay with their word.
func (f *File) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s%d\n", signature, Version)
	comment := func(lines []string) {
		b.WriteByte('\n')
		for _, line := range lines {
			b.WriteString(line + "\n")
		}
	}
	decide := func(kind string, words []string) {
		separator := "  " + strings.TrimSpace(escape(kind, ":")) + ": "
		for _, word := range words {
			b.WriteString(separator + escape(word, ","))
			separator = ", "
		}
		b.WriteByte('\n')
	}
	for _, key := range slices.Sorted(maps.Keys(f.entries)) {
		e := f.entries[key]
		comment(e.comments)
		b.WriteString(cmp.Or(escape(e.head, ":#*"), "*") + ":\n")
		for _, g := range e.senses {
			decide(cmp.Or(g.pos.String(), "sense")+" "+g.label, g.words)
		}
		if len(e.rejected) > 0 {
			decide("reject", e.rejected)
		}
	}
	if len(f.footer) > 0 {
		comment(f.footer)
	}
	return b.String()
}

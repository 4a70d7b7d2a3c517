package export

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/text"
)

// libmythes reads into buffers of 200 bytes for an index line and 16,384 for a
// meaning, and takes what is left of a longer line for the next one.
const (
	maxMyThesHead = 180
	maxMyThesLine = 16_000
)

// MyThes writes a LibreOffice thesaurus and its index, from entries in a
// lexicon's order. It counts the words that the format cannot hold.
func MyThes(entries iter.Seq[sense.Entry]) (dat, idx []byte, leftOut int) {
	var body, index bytes.Buffer
	body.WriteString("UTF-8\n")
	heads := 0
	for e := range entries {
		head := text.Fold(e.Word) // LibreOffice falls back on lower case, and searches in byte order
		if strings.Contains(head, "|") || len(head) > maxMyThesHead {
			leftOut++
			continue
		}
		var lines []string
		for _, s := range e.Senses {
			line, dropped := myThesLine(s)
			if leftOut += dropped; strings.Contains(line, "|") {
				lines = append(lines, line)
			}
		}
		if len(lines) > 0 {
			fmt.Fprintf(&index, "%s|%d\n", head, body.Len())
			fmt.Fprintf(&body, "%s|%d\n%s\n", head, len(lines), strings.Join(lines, "\n"))
			heads++
		}
	}
	return body.Bytes(), fmt.Appendf(nil, "UTF-8\n%d\n%s", heads, index.Bytes()), leftOut
}

func myThesLine(s sense.Sense) (line string, leftOut int) {
	label := "-"
	if s.POS != "" {
		label = "(" + strings.ReplaceAll(s.POS, ",", "") + ")"
	}
	// LibreOffice shows the first word as the label, so only a label in other words adds to that.
	if !slices.ContainsFunc(s.Words, func(w string) bool { return strings.Contains(s.Label, w) }) && len(s.Label) < maxMyThesHead {
		label = "(" + strings.Trim(label, "()") + ") " + strings.ReplaceAll(s.Label, "|", "/")
	}
	b := []byte(label)
	add := func(word string, marks ...string) {
		for _, mark := range marks {
			if mark != "" {
				word += " (" + text.Squeeze(mark) + ")"
			}
		}
		if strings.Contains(word, "|") || len(b)+len(word) > maxMyThesLine {
			leftOut++
		} else {
			b = append(append(b, '|'), word...)
		}
	}
	for _, m := range s.Members {
		add(m.Text, m.Marks, myThesMark(m.Relation))
	}
	for _, antonym := range s.Antonyms {
		add(antonym, "antonym")
	}
	return string(b), leftOut
}

func myThesMark(r lexicon.Relation) string {
	switch r {
	case lexicon.Synonym:
		return ""
	case lexicon.Similar:
		return "similar term"
	case lexicon.Broader, lexicon.InstanceOf:
		return "generic term"
	case lexicon.Narrower:
		return "narrower term"
	}
	return "related term"
}

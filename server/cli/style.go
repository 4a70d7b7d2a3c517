package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/polyseme/polyseme/core/sense"
)

// A style sets text for standard output: wrapped and emphasised on a terminal, plain elsewhere.
type style struct {
	width  int // 0 for no wrapping
	colour bool
}

func newStyle() style {
	width, _, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil {
		return style{}
	}
	return style{width: min(width, 120), colour: os.Getenv("NO_COLOR") == ""}
}

func (s style) bold(text string) string { return s.emphasise("1", text) }

func (s style) faint(text string) string { return s.emphasise("2", text) }

func (s style) emphasise(code, text string) string {
	if text = printable(text); !s.colour {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

// entry prints a word and its senses.
func (s style) entry(w *bytes.Buffer, e sense.Entry) {
	fmt.Fprintln(w, s.bold(e.Word))
	if len(e.Senses) == 0 {
		fmt.Fprintln(w, "  no synonyms")
	}
	for i, sense := range e.Senses {
		notes := []string{sense.POS}
		if sense.Base != "" {
			notes = append(notes, "from "+sense.Base)
		}
		if sense.Confidence < 1 {
			notes = append(notes, fmt.Sprintf("%.0f%%", 100*sense.Confidence))
		}
		notes = append(notes, sense.Marks[cmp.Or(sense.Base, e.Word)], "id "+sense.ID)
		notes = slices.DeleteFunc(notes, func(note string) bool { return note == "" })
		fmt.Fprintf(w, "%3d. %s  %s\n", i+1, s.bold(sense.Label), s.faint(strings.Join(notes, " · ")))
		s.paragraph(w, "", sense.Definition)
		s.paragraph(w, sense.Relation, wordList(sense))
		s.paragraph(w, "opposite", strings.Join(sense.Antonyms, ", "))
		s.paragraph(w, "back", strings.Join(sense.Back, ", "))
	}
}

// wordList shows each word's marks, and a question mark if it was placed on no evidence.
func wordList(s sense.Sense) string {
	words := slices.Clone(s.Words)
	for i, m := range s.Members {
		if m.Unsure {
			words[i] += "?"
		}
		if marks := s.Marks[m.Text]; marks != "" {
			words[i] += " (" + marks + ")"
		}
	}
	return strings.Join(words, ", ")
}

func (s style) paragraph(w *bytes.Buffer, title, text string) {
	const indent = "    "
	if text == "" {
		return
	}
	w.WriteString(indent)
	column := len(indent)
	if title != "" {
		w.WriteString(" " + s.faint(title+":"))
		column += len(title) + 2
	}
	for word := range strings.FieldsSeq(printable(text)) {
		width := 1 + utf8.RuneCountInString(word)
		if s.width > 0 && column+width > s.width {
			w.WriteString("\n" + indent)
			column = len(indent)
		}
		w.WriteString(" " + word)
		column += width
	}
	w.WriteByte('\n')
}

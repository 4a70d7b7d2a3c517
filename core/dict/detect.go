package dict

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
)

type format struct {
	name      string
	recognise func(*sample) bool // nil for a format that must be asked for
	read      func(*source) error
}

// formats are tried in this order; the last takes whatever is left.
var formats = []format{
	{"lmf", isLMF, readLMF},
	{"tei", isTEI, readTEI},
	{"wiktextract", isWiktextract, readWiktextract},
	{"dict", isDICT, readDICT},
	{"omw", isOMW, readOMW},
	{"mythes", isMyThes, readMyThes},
	{"moby", isMoby, readMoby},
	{"openthesaurus", isOpenThesaurus, readOpenThesaurus},
	{"solr", isSolr, readSolr},
	{"table", isTable, readTable},
	{string(lists), nil, readTable},
	{string(pairs), nil, readTable},
	{string(sets), nil, readTable},
	{"flat", func(*sample) bool { return true }, readFlat},
}

// Formats lists the names that [Options.Format] takes.
func Formats() []string {
	var names []string
	for _, f := range formats {
		names = append(names, f.name)
	}
	return names
}

// A sample is what a format is told from: a file's name and how it starts.
type sample struct {
	name  string   // in lower case, without folders or .gz
	text  string   // as much as the buffer holds
	lines []string // those of text that are not blank or comments
}

func (s *source) sample() *sample {
	start, _ := s.in.Peek(s.in.Size()) // a read error comes again when the file is read
	p := &sample{name: strings.ToLower(s.about.Name), text: string(start)}
	for line := range strings.FieldsFuncSeq(p.text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if strings.TrimSpace(line) != "" && !isComment(line) {
			p.lines = append(p.lines, line)
		}
	}
	if n := len(p.lines); n > 1 && len(start) == s.in.Size() {
		p.lines = p.lines[:n-1] // it is cut short
	}
	return p
}

func (p *sample) endsWith(extensions ...string) bool {
	return slices.Contains(extensions, path.Ext(p.name))
}

func (p *sample) startsWith(prefix string) bool {
	return strings.HasPrefix(strings.TrimSpace(p.text), prefix)
}

// named reports whether a word stands on its own in the file's name.
func (p *sample) named(word string) bool {
	return slices.Contains(strings.FieldsFunc(p.name, func(r rune) bool { return r < 'a' || r > 'z' }), word)
}

// mostly reports whether half the lines or more pass a test.
func (p *sample) mostly(test func(line string) bool) bool {
	n := count(p.lines, test)
	return n > 0 && 2*n >= len(p.lines)
}

// separatedBy reports whether most lines have one of the marks before any colon.
func (p *sample) separatedBy(marks string) bool {
	return p.mostly(func(line string) bool {
		before, _, _ := strings.Cut(strings.TrimSpace(line), ":")
		return strings.ContainsAny(strings.TrimSpace(before), marks)
	})
}

func count[T any](list []T, test func(T) bool) (n int) {
	for _, item := range list {
		if test(item) {
			n++
		}
	}
	return n
}

func (p *sample) isCompiled() bool {
	return strings.HasPrefix(p.text, lexicon.Magic) || p.endsWith(".lex")
}

var errStarDict = errors.New("StarDict files are not read: convert the .ifo file with PyGlossary, as docs/dictionaries.md shows")

// refusal says what to do with a file that is known and is not read.
func (p *sample) refusal() error {
	switch {
	case p.startsWith("StarDict's dict ifo") || p.endsWith(".idx", ".syn") && strings.Contains(p.text, "\x00"):
		return errStarDict
	case p.startsWith("\x12\x34\x00") || p.startsWith("### Glossary title") || p.endsWith(".bgl", ".gls"):
		return errors.New("files of Babylon are not read: see docs/dictionaries.md for ways to convert them")
	case p.endsWith(".wb"):
		return errors.New("files of Freelang are not read: save the word list as text, one pair a line")
	case p.endsWith(".idx"):
		return errors.New("this is the index of a MyThes thesaurus: give the .dat file")
	case p.endsWith(".index"):
		return errors.New("this is the index of a DICT dictionary: give the .dict or .dict.dz file")
	case p.startsWith("PK\x03\x04") || p.startsWith("\xfd7zXZ") || p.startsWith("BZh91AY"):
		return errors.New("this is an archive or a workbook: unpack it, or save the sheet as CSV")
	}
	return nil
}

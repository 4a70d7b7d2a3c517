package dict

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
)

var (
	freeDictName = regexp.MustCompile(`^(?:freedict-)?([a-z]{3})-[a-z]{3}\.`)
	dictSize     = regexp.MustCompile(`\nSize: ([1-9][0-9]{0,6}) headwords`)
	// dictHead matches "plane /pleɪn/ <n>" from the end of the word on.
	dictHead = regexp.MustCompile(` +(?:/+[^/ ][^/]*/.*|<[^<>]+>.*)$`)
	// dictSense matches what may start a sense: "II. <V> 3. ".
	dictSense = regexp.MustCompile(`^(?:([IVX]+)\. +(<[^<>]*>)? *)?(?:([0-9]+)\.(?: +|$))?`)
	// dictAside matches lines of cross-references, notes and examples.
	dictAside = regexp.MustCompile(`^(?:see:|See also|Synonyms?:|Antonyms?:|Note:|"|- )`)
	// dictNoise matches grammar, pronunciations, and the number that WikDict leaves at the end of a line.
	dictNoise = regexp.MustCompile(` ?<[^<>]*>| /[^/ ][^/]*/| [0-9]+\.$`)
)

func isDICT(p *sample) bool {
	return strings.HasSuffix(p.name, ".dict.dz") || p.startsWith("00-database") || p.startsWith("00database")
}

func freeDictLanguage(name string) string {
	if m := freeDictName.FindStringSubmatch(name); m != nil {
		return shortLanguage(m[1])
	}
	return ""
}

// readDICT reads the text of a dictd database whose entries are a head line,
// then one comma list or numbered ones. The index says where entries start;
// without it, a line with a pronunciation starts one, if that finds as many
// as the file announces.
func readDICT(s *source) error {
	s.about.Language = freeDictLanguage(s.about.Name)
	starts, err := s.readDICTIndex()
	if err != nil {
		return err
	}
	announced, found := 0, 0
	if m := dictSize.FindStringSubmatch(s.sample().text); m != nil {
		announced, _ = strconv.Atoi(m[1])
	}
	var entry []string
	indexed, line, isWord := starts != nil, 0, false
	flush := func() {
		current := s.line
		if s.line = line; isWord {
			s.addDICTEntry(entry)
		} else if len(entry) > 0 {
			s.addDICTNotice(entry)
		}
		s.line, line, entry = current, current, entry[:0]
	}
	err = s.eachLine(func(text string) error {
		if !indexed && text[0] != ' ' && strings.HasPrefix(dictHead.FindString(text), " /") && dictSense.FindString(text) == "" {
			flush()
			isWord, found = true, found+1
		}
		for ; len(starts) > 0 && starts[0].offset <= s.offset; starts = starts[1:] {
			flush()
			isWord = starts[0].isWord
		}
		entry = append(entry, strings.TrimSpace(text))
		return nil
	})
	flush()
	agree := found > 0 && (announced == 0 || 100*max(found-announced, announced-found) <= announced)
	if s.line = 0; err == nil && !indexed && !agree {
		return s.errorf("its entries cannot be told apart: a DICT file needs its .index file beside it, and StarDict files are not read")
	}
	return err
}

type dictStart struct {
	offset int64
	isWord bool // rather than a note about the database
}

// readDICTIndex returns where entries start, in order, or nil if there is no index.
func (s *source) readDICTIndex() ([]dictStart, error) {
	if s.opts.Folder == nil || s.opts.Encoding != "" { // offsets count the bytes before decoding
		return nil, nil
	}
	stem := strings.TrimSuffix(strings.TrimSuffix(s.about.Name, ".dz"), ".dict")
	if _, err := fs.Stat(s.opts.Folder, stem+".ifo"); err == nil {
		return nil, s.errorf("%w", errStarDict)
	}
	file, err := s.opts.Folder.Open(stem + ".index")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, s.errorf("%w", err)
	}
	defer file.Close()
	var starts []dictStart
	err = ReadLines(path.Join(path.Dir(s.report.Name), stem+".index"), file, func(line string) error {
		const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
		cells := strings.Split(line, "\t")
		if len(cells) < 3 || strings.Trim(cells[1], digits) != "" {
			return errors.New("expected a key, an offset and a length, separated by tabs")
		}
		start := dictStart{isWord: !strings.HasPrefix(strings.ReplaceAll(cells[0], "-", ""), "00database")}
		for _, digit := range cells[1] {
			start.offset = start.offset<<6 | int64(strings.IndexRune(digits, digit))
		}
		starts = append(starts, start)
		return nil
	})
	slices.SortStableFunc(starts, func(a, b dictStart) int { return cmp.Compare(a.offset, b.offset) })
	return starts, err
}

// addDICTNotice keeps the title and the terms from the notes about the database.
func (s *source) addDICTNotice(lines []string) {
	from := slices.Index(lines, "Availability:")
	if from < 0 {
		return
	}
	s.addNotice(lines[slices.IndexFunc(lines, func(line string) bool { return !strings.HasPrefix(line, "00") })])
	for _, line := range lines[from+1:] {
		if strings.HasPrefix(line, "Publi") || strings.HasSuffix(line, ":") {
			break
		}
		s.addNotice(line)
	}
}

func (s *source) addDICTEntry(lines []string) {
	if len(lines) == 0 {
		return
	}
	details := dictHead.FindString(lines[0])
	head := strings.TrimSpace(strings.TrimSuffix(lines[0], details))
	pos, next := dictPOS(details), 1
	var meanings []lexicon.Meaning
	for _, line := range lines[1:] {
		m := dictSense.FindStringSubmatch(line)
		rest := line[len(m[0]):]
		if m[1] != "" {
			pos, next = dictPOS(m[2]), 1
		}
		isNext := m[3] == strconv.Itoa(next)
		if isNext {
			next++
		}
		switch last := len(meanings) - 1; {
		case dictAside.MatchString(line):
		case strings.Contains(m[2], " ") || strings.Contains(rest, "(:"): // a phrase with the head in it: "<N Comp>"
		case m[1] == "" && m[3] != "" && rest == "": // between two glosses of one sense
			if isNext {
				next--
			}
		case m[1] != "" || isNext:
			meanings = append(meanings, lexicon.Meaning{POS: pos, Terms: dictTerms(rest)})
		case last < 0:
			meanings, next = append(meanings, lexicon.Meaning{POS: pos, Terms: dictTerms(line)}), 0
		case meanings[last].Gloss == "":
			meanings[last].Gloss = line
		}
	}
	s.addTranslations([]string{head}, meanings)
}

func dictPOS(s string) lexicon.POS {
	_, tags, _ := strings.Cut(s, "<")
	first, _, _ := strings.Cut(strings.ReplaceAll(tags, ">", ","), ",")
	return posOf(first)
}

// dictTerms reads a list such as "[hint] Bank <fem> [fin.], Ufer".
func dictTerms(list string) []lexicon.Term {
	var terms []lexicon.Term
	for word := range splitOutsideBrackets(dictNoise.ReplaceAllString(list, ""), ",;") {
		for strings.HasPrefix(word, "[") {
			_, word, _ = strings.Cut(word, "]")
			word = strings.TrimSpace(word)
		}
		if t := parseTerm(word); t.Text != "" {
			terms = append(terms, t)
		}
	}
	return terms
}

// addTranslations adds a dictionary's entry under each of its spellings. It is
// flat unless it has several senses, or a gloss says which one is meant.
func (s *source) addTranslations(heads []string, meanings []lexicon.Meaning) {
	meanings = slices.DeleteFunc(meanings, func(m lexicon.Meaning) bool { return len(m.Terms) == 0 })
	if len(heads) == 0 || !notBlank(heads[0]) {
		s.skip("the entry has no head word")
		return
	} else if len(meanings) == 0 {
		s.skip("the entry lists no words")
	}
	plain := func(word string) string { return strings.ReplaceAll(word, "\u2010", "-") } // as people type it
	for i := range heads {
		heads[i] = plain(heads[i])
	}
	for _, m := range meanings {
		m.Flat = len(meanings) == 1 && m.Gloss == ""
		for i := range m.Terms {
			m.Terms[i].Text = plain(m.Terms[i].Text)
		}
		s.addUnder(heads, m)
	}
}

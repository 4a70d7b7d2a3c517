package dict

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/text"
)

var (
	omwRow    = regexp.MustCompile(`^[\w.-]+\t(?:\w+:)?(?:lemma|def|exe)\t`)
	omwSynset = regexp.MustCompile(`\b[0-9]{8}-[nvars]\b`)
)

// isOMW also takes a file whose columns have been rearranged, so that it is not read as a table of words.
func isOMW(p *sample) bool {
	return p.mostly(omwRow.MatchString) ||
		p.mostly(func(line string) bool { return strings.Contains(line, "lemma") && omwSynset.MatchString(line) })
}

// readOMW reads a tab file of the Open Multilingual Wordnet: the line
// "# name, language, address, licence", then rows of "synset, type, value".
func readOMW(s *source) error {
	var keys []string
	synsets := map[string]*lexicon.Meaning{}
	err := s.eachLine(func(line string) error {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		switch {
		case isComment(line):
			if len(cells) > 1 && len(keys) == 0 {
				s.about.Language = shortLanguage(cells[1])
				s.addNotice(strings.TrimLeft(strings.Join(slices.Delete(cells, 1, 2), " "), "# "))
			}
			return nil
		case len(cells) < 2, !omwSynset.MatchString(cells[0]) && omwSynset.MatchString(line):
			return errors.New("a row needs a synset, a type and a value, in that order and separated by tabs")
		case len(cells) < 3:
			s.skip("the row has no value")
			return nil
		}
		offset, letter, _ := strings.Cut(strings.TrimSpace(cells[0]), "-")
		key := synsetKey(offset, letter)
		if synsets[key] == nil {
			synsets[key], keys = &lexicon.Meaning{Key: key, POS: letterPOS(letter)}, append(keys, key)
		}
		m, word := synsets[key], strings.TrimSpace(strings.ReplaceAll(cells[2], "_", " "))
		switch kind := text.Fold(cells[1][strings.IndexByte(cells[1], ':')+1:]); {
		case kind == "def" && m.Gloss == "":
			if m.Gloss = cells[2]; len(cells) > 3 && isNumber(cells[2]) { // definitions are numbered
				m.Gloss = cells[3]
			}
		case kind == "def" || kind == "exe":
		case kind != "lemma":
			s.skip("the row is no lemma, definition or example")
		case word == "" || word == "GAP!" || word == "PSEUDOGAP!":
			s.skip("the row stands for a missing word")
		default:
			m.Heads = append(m.Heads, lexicon.Head{Text: word})
		}
		return nil
	})
	for _, key := range keys {
		if m := synsets[key]; len(m.Heads) > 0 {
			m.Heads = distinctHeads(m.Heads)
			s.add(*m)
		}
	}
	return err
}

package dict

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/text"
)

// MaxWiktextractSize replaces [MaxFileSize] for a format whose files are mostly what we pass over.
const MaxWiktextractSize = 64 << 30

func isWiktextract(p *sample) bool { return p.startsWith(`{"`) || p.endsWith(".jsonl") }

// readWiktextract reads JSON Lines from Wiktextract (kaikki.org), in one
// language: the synonyms or, from a bilingual source, the translations.
func readWiktextract(s *source) error {
	s.file.Limit = MaxWiktextractSize
	s.about.Language = s.opts.Language
	s.addNotice("Wiktionary's contributors, through Wiktextract; CC BY-SA")
	w := wiktionary{source: s, into: s.opts.Into}
	return s.eachLine(func(line string) error {
		// Unlike gjson's, this check bounds the nesting.
		if !json.Valid([]byte(line)) {
			return fmt.Errorf("this line is not JSON: %w", json.Unmarshal([]byte(line), new(json.RawMessage)))
		}
		entry := gjson.Parse(line)
		word, language := entry.Get("word").String(), text.Fold(entry.Get("lang_code").String())
		s.about.Language = cmp.Or(s.about.Language, language)
		switch {
		case !notBlank(word):
			s.skip("the line has no word")
		case language != "" && language != s.about.Language:
			s.skip("the word is not in " + s.about.Language)
		default:
			return w.addEntry(word, entry)
		}
		return nil
	})
}

type wiktionary struct {
	*source
	into     string
	meanings []lexicon.Meaning // of the current entry
	byGloss  map[string]int
}

func (w *wiktionary) addEntry(word string, entry gjson.Result) error {
	w.meanings, w.byGloss = w.meanings[:0], map[string]int{}
	for _, sense := range entry.Get("senses").Array() {
		if err := w.gather(sense, sense.Get("glosses|@reverse|0").String()); err != nil {
			return err
		}
	}
	if err := w.gather(entry, ""); err != nil {
		return err
	}
	if len(w.meanings) == 0 {
		w.skip("the entry links to no words")
	}
	pos := posOf(entry.Get("pos").String())
	for _, m := range w.meanings {
		m.Heads, m.POS = []lexicon.Head{{Text: word}}, pos
		m.Flat = m.Gloss == "" || !slices.ContainsFunc(m.Terms, func(t lexicon.Term) bool { return t.Relation == lexicon.Synonym })
		w.add(m)
	}
	return nil
}

// gather takes the links of an entry or of one of its senses.
func (w *wiktionary) gather(holder gjson.Result, gloss string) (err error) {
	holder.ForEach(func(key, links gjson.Result) bool {
		relation, ok := wiktionaryRelation(key.Str, w.opts.Bilingual)
		if !ok {
			return true
		}
		for _, link := range links.Array() {
			if w.opts.Bilingual {
				code := cmp.Or(link.Get("lang_code").String(), link.Get("code").String())
				if w.into = cmp.Or(w.into, code); code != w.into {
					if w.opts.Into == "" && code != "" {
						err = errors.New("the file translates into several languages: compile it for one, with --into")
					}
					continue
				}
			}
			t := lexicon.Term{Text: link.Get("word").String(), Relation: relation}
			link.Get("tags").ForEach(func(_, tag gjson.Result) bool {
				t.Marks = joinMarks(t.Marks, tag.String())
				return len(t.Marks) < maxTermSize
			})
			if notBlank(t.Text) {
				w.link(cmp.Or(gloss, strings.TrimSpace(link.Get("sense").String())), t)
			}
		}
		return true
	})
	return err
}

func wiktionaryRelation(field string, bilingual bool) (lexicon.Relation, bool) {
	switch field {
	case "translations":
		return lexicon.Synonym, bilingual
	case "synonyms":
		return lexicon.Synonym, !bilingual
	case "antonyms":
		return lexicon.Antonym, !bilingual
	case "hypernyms":
		return lexicon.Broader, !bilingual
	case "hyponyms":
		return lexicon.Narrower, !bilingual
	}
	return 0, false
}

func (w *wiktionary) link(gloss string, t lexicon.Term) {
	i, ok := w.byGloss[gloss]
	if !ok {
		w.byGloss[gloss] = len(w.meanings)
		i, w.meanings = len(w.meanings), append(w.meanings, lexicon.Meaning{Gloss: strings.Clone(gloss)})
	}
	w.meanings[i].Terms = append(w.meanings[i].Terms, t)
}

package export

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/synset"
)

const lmfStart = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.3.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
  <Lexicon id="%s" label="%s" language="%s" email="" license="%s" version="1" note="%s">
`

// LMF writes WN-LMF 1.3, which needs at least one word.
func (r *Resource) LMF() []byte {
	var b bytes.Buffer
	prefix, ids := "polyseme-"+r.Language.String(), r.ids()
	fmt.Fprintf(&b, lmfStart, prefix, escape(r.title()), r.Language, terms, escape(r.notices()))
	r.lmfEntries(&b, prefix, ids)
	for i, s := range r.Synsets {
		fmt.Fprintf(&b, `    <Synset id="%s-%s" ili="" partOfSpeech="%s"`, prefix, ids[i], lmfLetter(s.POS))
		if len(s.Words) == 0 {
			b.WriteString(` lexicalized="false"`)
		}
		b.WriteString(">\n")
		if s.Definition != "" {
			fmt.Fprintf(&b, "      <Definition language=\"%s\">%s</Definition>\n", r.DefinitionLanguage, escape(s.Definition))
		}
		for _, link := range s.Links {
			name := dict.LMFName(link.Relation)
			if r := link.Relation; r == lexicon.Derived || r == lexicon.Pertains || r == lexicon.Participle {
				name = "other" // the format allows these only between words
			}
			fmt.Fprintf(&b, "      <SynsetRelation relType=\"%s\" target=\"%s-%s\"/>\n", name, prefix, ids[link.To])
		}
		b.WriteString("    </Synset>\n")
	}
	b.WriteString("  </Lexicon>\n</LexicalResource>\n")
	return b.Bytes()
}

// lmfEntries writes an entry for each word and part of speech, its surest sense first.
func (r *Resource) lmfEntries(b *bytes.Buffer, prefix string, ids []string) {
	type use struct {
		synset.Word
		letter, synset string
	}
	var uses []use
	for i, s := range r.Synsets {
		for _, w := range s.Words {
			uses = append(uses, use{w, lmfLetter(s.POS), ids[i]})
		}
	}
	byEntry := func(x, y use) int { return cmp.Or(cmp.Compare(x.Text, y.Text), cmp.Compare(x.letter, y.letter)) }
	slices.SortFunc(uses, func(x, y use) int {
		return cmp.Or(byEntry(x, y), cmp.Compare(y.Confidence, x.Confidence), cmp.Compare(x.synset, y.synset))
	})
	for i, u := range uses {
		if i == 0 || byEntry(uses[i-1], u) != 0 {
			fmt.Fprintf(b, "    <LexicalEntry id=\"%s.w%d\">\n      <Lemma writtenForm=\"%s\" partOfSpeech=\"%s\"/>\n", prefix, i, escape(u.Text), u.letter)
		}
		fmt.Fprintf(b, "      <Sense id=\"%s.s%d\" synset=\"%[1]s-%[3]s\" confidenceScore=\"%.2f\"/>\n", prefix, i, u.synset, u.Confidence)
		if i+1 == len(uses) || byEntry(uses[i+1], u) != 0 {
			b.WriteString("    </LexicalEntry>\n")
		}
	}
}

func lmfLetter(pos lexicon.POS) string {
	switch pos {
	case lexicon.Noun, lexicon.Verb, lexicon.Adjective, lexicon.Conjunction, lexicon.Preposition:
		return pos.String()[:1]
	case lexicon.Adverb:
		return "r"
	case lexicon.Pronoun, lexicon.Interjection:
		return "x"
	}
	return "u"
}

func escape(s string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(s)) // a builder cannot fail
	return b.String()
}

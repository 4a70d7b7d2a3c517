package expand

import (
	"slices"

	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/text"
)

const (
	// inflection is the relation of an alternative that is the typed noun in another number.
	inflection = "inflection"
	// inflectionWeight is for a word that documents also have as typed. At a synonym's weight, ranking got worse.
	inflectionWeight = 0.3
)

// inflect adds the forms of a noun that the stemmer does not join to it, where
// documents have them. A form has every sense, so it is not for a word with one switched off.
func (p *Plan) inflect(t *term) {
	if p.evidence == nil || slices.ContainsFunc(t.senses, func(s Sense) bool { return s.Reason == Off }) {
		return
	}
	weight := inflectionWeight
	if t.missing {
		weight = synonymWeight
	}
	for _, form := range t.profile.forms() {
		if _, typed := p.typed[form.Key]; !typed {
			t.add(alternative{Alternative: Alternative{Text: form.Text, Weight: weight, Relation: inflection}, phrase: form})
		}
	}
}

// otherNumbers returns "knives" for "knife", and "mouse" for "mice". Verbs are
// left out, since too many of their forms are other words: rose, felt, left.
func otherNumbers(splitter *sense.Splitter, a *text.Analyzer, word string) (forms []*Phrase) {
	lex := splitter.Lexicon()
	noun, ok := singular(lex, word)
	own := NewPhrase(a, text.Fold(word))
	if !ok || own == nil {
		return nil
	}
	for _, s := range append(lex.Plurals(noun), lex.Text(noun)) {
		if w, known := lex.Find(s); known && splitter.Rejects != nil && splitter.Rejects(noun, w) {
			continue
		}
		if w, ok := singular(lex, s); ok && w == noun {
			if phrase := NewPhrase(a, s); phrase != nil && phrase.Key != own.Key && !text.IsStop(phrase.Key) {
				forms = append(forms, phrase)
			}
		}
	}
	return forms
}

// singular returns the noun that a word is the plural of, unless the word's own entry is more
// familiar: "opera" is no form of "opus". There is none for a form of two words, as "leaves" is.
func singular(lex *lexicon.Lexicon, word string) (noun lexicon.Word, ok bool) {
	forms := lex.Forms(word)
	if len(forms) == 2 && !forms[0].Derived {
		if lex.Familiarity(forms[1].Word) <= lex.Familiarity(forms[0].Word) {
			return forms[0].Word, true
		}
		forms = forms[1:]
	}
	if len(forms) != 1 || !forms[0].POS.Allows(lexicon.Noun) {
		return 0, false
	}
	return forms[0].Word, true
}

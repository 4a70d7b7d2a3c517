package lexicon

import (
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/text"
)

// A Form is an entry that a typed word may stand for.
type Form struct {
	Word    Word
	POS     POS  // the parts of speech in which it may; none means any
	Derived bool // the typed word is an inflection of it
}

// englishEndings are the rules of detachment of WordNet's morphy(7WN).
var englishEndings = []struct {
	pos             POS
	inflected, base string
}{
	{Noun, "s", ""}, {Noun, "ses", "s"}, {Noun, "xes", "x"}, {Noun, "zes", "z"},
	{Noun, "ches", "ch"}, {Noun, "shes", "sh"}, {Noun, "men", "man"}, {Noun, "ies", "y"},
	{Verb, "s", ""}, {Verb, "ies", "y"}, {Verb, "es", ""},
	{Verb, "ed", "e"}, {Verb, "ed", ""}, {Verb, "ing", "e"}, {Verb, "ing", ""},
	{Adjective, "er", "e"}, {Adjective, "er", ""}, {Adjective, "est", "e"}, {Adjective, "est", ""},
}

// Forms returns the entries that s may stand for: its own first, then its base
// forms, once each. "leaves" gives leaf as a noun and leave as a noun or verb.
//
// Irregular forms come from the lexicon. In English, one regular ending is also
// stripped, where that leaves an entry with the right part of speech.
func (l *Lexicon) Forms(s string) []Form {
	key := text.Fold(s)
	var forms []Form
	add := func(f Form) {
		if !l.HasEntry(f.Word) || !l.POS(f.Word).Allows(f.POS) {
			return
		}
		switch i := slices.IndexFunc(forms, func(g Form) bool { return g.Word == f.Word }); {
		case i < 0:
			forms = append(forms, f)
		case forms[i].Derived:
			forms[i].POS |= f.POS
		}
	}
	for _, f := range l.candidates(key) {
		add(f)
	}
	// A phrasal verb inflects its first word: "gave up".
	if first, rest, ok := strings.Cut(key, " "); ok {
		for _, f := range l.candidates(first) {
			if w, ok := l.Find(l.Text(f.Word) + " " + rest); ok && f.Derived && f.POS.Allows(Verb) {
				add(Form{w, Verb, true})
			}
		}
	}
	if len(forms) == 0 && strings.Contains(key, "’") { // as phones and word processors type it
		return l.Forms(strings.ReplaceAll(key, "’", "'"))
	}
	return forms
}

// candidates returns the word with the given key, then those that it may be an inflection of.
func (l *Lexicon) candidates(key string) []Form {
	var forms []Form
	// A form that is listed as irregular takes no regular ending in that part of
	// speech ("archer" is not more arch), except that nouns may share a plural.
	var settled POS
	if w, ok := l.Find(key); ok {
		_, irregular := l.extras(w)
		forms = append([]Form{{Word: w}}, irregular...)
		for _, f := range irregular {
			if f.POS != Noun || f.Word == w {
				settled |= f.POS
			}
		}
	}
	if l.Language() != "en" || strings.HasSuffix(key, "ss") {
		return forms
	}
	for _, e := range englishEndings {
		stem, ok := strings.CutSuffix(key, e.inflected)
		// Short stems are mostly accidents: "was" is no plural of WA, nor "bed" a past of be.
		if !ok || settled&e.pos != 0 || len(stem) < 2 || len(stem+e.base) < 3 && e.pos != Verb {
			continue
		}
		// The first ending that fits wins: "hoping" is hope, since hop would double its p.
		if w, ok := l.Find(stem + e.base); ok && l.POS(w).Allows(e.pos) {
			forms = append(forms, Form{w, e.pos, true})
			if e.pos != Noun {
				settled |= e.pos
			}
		}
	}
	return forms
}

// Plurals returns a noun's irregular plurals: "knives" for knife. In English it may guess wrong for one in -man.
func (l *Lexicon) Plurals(w Word) (forms []string) {
	for _, form := range l.plurals()[w] {
		forms = append(forms, l.Text(form))
	}
	// WordNet leaves these to a rule.
	if stem, ok := strings.CutSuffix(l.Text(w), "man"); ok && l.Language() == "en" && !slices.Contains(forms, stem+"men") {
		forms = append(forms, stem+"men")
	}
	return forms
}

func (l *Lexicon) findPlurals() map[Word][]Word {
	located, forms := *l, map[Word][]Word{}
	located.words.unpack()
	for w := range Word(l.Len()) {
		_, bases := located.extras(w)
		for _, base := range bases {
			if base.Word != w && base.POS&Noun != 0 {
				forms[base.Word] = append(forms[base.Word], w)
			}
		}
	}
	return forms
}

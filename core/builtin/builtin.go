// Package builtin embeds the English lexicons. `make lexicons` rebuilds them,
// and the NOTICE file beside them holds their makers' terms.
//
// They are stored uncompressed, so that opening one costs only its checksum.
package builtin

import (
	_ "embed"
	"sync"

	"github.com/polyseme/polyseme/core/lexicon"
)

var (
	//go:embed en.lex
	en []byte
	//go:embed en-moby.lex
	enMoby []byte

	openEnglish = sync.OnceValue(func() *lexicon.Lexicon { return mustOpen(en) })
	openMoby    = sync.OnceValue(func() *lexicon.Lexicon { return mustOpen(enMoby) })
)

// Names lists the built-in lexicons, the default first.
func Names() []string { return []string{"en", "en-moby"} }

// Open returns the built-in lexicon with the given name.
func Open(name string) (*lexicon.Lexicon, bool) {
	switch name {
	case "en":
		return English(), true
	case "en-moby":
		return Moby(), true
	}
	return nil, false
}

// English returns "en": Princeton WordNet 3.0, with senses, parts of speech,
// sense frequencies, relations and irregular forms, and without definitions.
func English() *lexicon.Lexicon { return openEnglish() }

// Moby returns "en-moby": Grady Ward's Moby Thesaurus, broad and flat. Its
// familiarity, parts of speech, irregular forms and antonyms are WordNet's.
func Moby() *lexicon.Lexicon { return openMoby() }

func mustOpen(data []byte) *lexicon.Lexicon {
	l, err := lexicon.Open(data)
	if err != nil {
		panic("builtin: " + err.Error()) // the program itself is damaged
	}
	return l
}

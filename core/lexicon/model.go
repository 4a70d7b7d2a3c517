// Package lexicon holds words and the typed, directed links between them, in a
// compiled form that is read in place.
//
// Add meanings to a [Builder], take its [Builder.Bytes], and [Open] those bytes
// now or in another process. docs/lex-format.md specifies them.
//
// A word is known by its folded spelling, so "Turkey" and "turkey" are one
// [Word]; each link remembers which spelling its source used.
package lexicon

import "strings"

// A Word numbers a word within one lexicon, in order of folded spelling.
type Word uint32

// A MeaningID numbers a meaning within one lexicon, or within one [Builder].
// Compiling gives new numbers.
type MeaningID uint32

// A Source is a dictionary that meanings came from.
type Source struct {
	Name     string `json:"name"`
	Language string `json:"language,omitempty"` // ISO 639-1
	Notice   string `json:"notice,omitempty"`   // the makers' credit and terms
}

// A Meaning is one group of words as a source gave it: a thesaurus line, with
// one head and its terms, or a synset, whose heads are each other's synonyms.
type Meaning struct {
	ID       MeaningID // ignored by [Builder.Add]
	Source   int       // index into [Lexicon.Sources]
	POS      POS
	Flat     bool   // the source did not split this list, so it may mix senses
	Key      string // the source's own identifier, such as "02691156-n"
	Gloss    string // a definition or label
	Heads    []Head // the words under which it is filed, the usual name first
	Terms    []Term // links from every head
	Pointers []Pointer
}

// A Head is a word that has a meaning.
type Head struct {
	Word  Word // ignored by [Builder.Add]
	Text  string
	Count int    // how often a tagged corpus used the word in this meaning
	Terms []Term // links from this head alone, such as WordNet's antonyms
}

// A Term is the far end of a link from a head.
type Term struct {
	Word     Word // ignored by [Builder.Add]
	Text     string
	Relation Relation
	Marks    string // register and usage labels, separated by ", "
}

// A Pointer links a whole meaning to another.
type Pointer struct {
	Relation Relation
	To       MeaningID
}

// Head returns w's place in the meaning, or the zero Head if it has none.
func (m *Meaning) Head(w Word) Head {
	for _, h := range m.Heads {
		if h.Word == w {
			return h
		}
	}
	return Head{}
}

// A Relation says what a link's far end is to its near end.
// The values are stored in files, in five bits: add to the end only.
type Relation uint8

// The relations that thesauri mark, then the finer ones of wordnets.
const (
	Synonym Relation = iota
	Antonym
	Similar
	Broader
	Narrower
	Derived
	Related
	InstanceOf
	Instance
	PartOf
	Part
	MemberOf
	Member
	SubstanceOf
	Substance
	Attribute
	Entails
	Causes
	Pertains
	Participle
	Topic
	TopicOf
	Region
	RegionOf
	Usage
	UsageOf
)

var relationNames = [...]string{
	"synonym", "antonym", "similar", "broader", "narrower", "derived", "related",
	"instance of", "instance", "part of", "part", "member of", "member", "substance of", "substance",
	"attribute", "entails", "causes", "pertains", "participle",
	"topic", "topic of", "region", "region of", "usage", "usage of",
}

func (r Relation) String() string {
	if int(r) < len(relationNames) {
		return relationNames[r]
	}
	return "unknown"
}

// POS is a set of parts of speech; the empty set means that the source is silent.
// The values are stored in files.
type POS uint8

// The parts of speech.
const (
	Noun POS = 1 << iota
	Verb
	Adjective
	Adverb
	Pronoun
	Preposition
	Conjunction
	Interjection
)

var posNames = [...]string{
	"noun", "verb", "adjective", "adverb", "pronoun", "preposition", "conjunction", "interjection",
}

func (p POS) String() string {
	var names []string
	for i, name := range posNames {
		if p&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}

// ParsePOS returns the part of speech with the given name.
func ParsePOS(name string) (POS, bool) {
	for i, n := range posNames {
		if n == name {
			return 1 << i, true
		}
	}
	return 0, false
}

// Allows reports whether the sets meet, or either is unknown.
func (p POS) Allows(q POS) bool { return p == 0 || q == 0 || p&q != 0 }

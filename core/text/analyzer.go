package text

import (
	"hash/fnv"
	"hash/maphash"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"

	"github.com/blevesearch/snowballstem"
	"golang.org/x/text/unicode/norm"
)

// A Token is one word of a text. Its position is its index among the tokens.
type Token struct {
	*Word
	Start, End int // byte offsets in the text
}

// A Word is what an [Analyzer] makes of one spelling. It is shared: do not change it.
//
// Search indexes store Term and Acronym, so changing either changes their format.
type Word struct {
	// Text is the spelling as it stood.
	Text string
	// Folded is the spelling in lower case, without an elided article or a possessive ending.
	Folded string
	// Term is the stem, which inflections share. A stop word's is Folded after an
	// underscore, so that "cans" does not find "can".
	Term string
	// Hash is the [Hash] of Term.
	Hash uint64
	// Acronym is set for a word in capitals that Term would confuse with another: IT, AIDS.
	Acronym string
	// Stop marks a function word, such as "of". Negations are among them.
	Stop bool
	// Capitals marks a word with two or more capitals and no small letter.
	Capitals bool
}

// An Analyzer cuts the text of one language into tokens. It is safe for concurrent use.
type Analyzer struct {
	language
	stops map[string]bool
	// Stemming costs twenty times a look-up, so recent words are kept, each in one of two slots.
	recent []atomic.Pointer[Word]
	seed   maphash.Seed
}

const recentWords = 1 << 16

var analyzers sync.Map // by code

// AnalyzerFor returns the analyzer of a language, given its ISO 639-1 code with
// or without a region. For one that is not among [Languages], it returns false
// and an analyzer with no stemmer and no stop words, whose language is "none".
func AnalyzerFor(code string) (*Analyzer, bool) {
	code, _, _ = strings.Cut(strings.ReplaceAll(strings.ToLower(code), "_", "-"), "-")
	if code == "nb" || code == "nn" {
		code = "no"
	}
	i := slices.IndexFunc(languages[:], func(l language) bool { return l.code == code })
	known := i >= 0
	l := languages[max(i, 0)]
	a, ok := analyzers.Load(l.code)
	if !ok {
		stops := map[string]bool{}
		for word := range strings.FieldsSeq(l.stopWords) {
			stops[word] = true
		}
		a, _ = analyzers.LoadOrStore(l.code, &Analyzer{
			language: l, stops: stops, recent: make([]atomic.Pointer[Word], recentWords), seed: maphash.MakeSeed(),
		})
	}
	return a.(*Analyzer), known
}

// Languages lists the codes that [AnalyzerFor] knows, "none" first.
func Languages() []string {
	codes := make([]string, len(languages))
	for i, l := range languages {
		codes[i] = l.code
	}
	return codes
}

// Language returns the analyzer's code.
func (a *Analyzer) Language() string { return a.code }

// Tokens returns every word of s, stop words included.
func (a *Analyzer) Tokens(s string) []Token { return a.AppendTokens(nil, s) }

// AppendTokens is [Analyzer.Tokens] into a buffer.
func (a *Analyzer) AppendTokens(dst []Token, s string) []Token {
	for start, end := nextWord(s, 0); start < len(s); start, end = nextWord(s, end) {
		dst = append(dst, Token{a.Word(s[start:end]), start, end})
	}
	return dst
}

// Word analyses s as a single word.
func (a *Analyzer) Word(s string) *Word {
	slots := a.recent[maphash.String(a.seed, s)%recentWords&^1:][:2]
	for i := range slots {
		if w := slots[i].Load(); w != nil && w.Text == s {
			return w
		}
	}
	w := a.analyze(strings.Clone(s))
	slots[1].Store(slots[0].Swap(w))
	return w
}

func (a *Analyzer) analyze(s string) *Word {
	w := &Word{Text: s, Folded: a.fold(s), Capitals: inCapitals(s)}
	if w.Stop = a.stops[w.Folded]; w.Stop {
		w.Term = "_" + w.Folded
	} else {
		w.Term = a.stem(w.Folded)
	}
	if w.Hash = Hash(w.Term); w.Capitals && w.Term != w.Folded {
		w.Acronym = strings.ToUpper(w.Folded)
	}
	return w
}

// IsStop reports whether a term is that of a stop word.
func IsStop(term string) bool { return strings.HasPrefix(term, "_") }

// Hash is 64-bit FNV-1a, for tables of terms that need no look at their text.
func Hash(term string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(term))
	return h.Sum64()
}

func (a *Analyzer) fold(s string) string {
	if isFolded(s) && !strings.Contains(s, "'") {
		return s
	}
	if a.code == "tr" {
		s = strings.ToLowerSpecial(unicode.TurkishCase, norm.NFC.String(s))
	}
	s = strings.Map(func(r rune) rune {
		switch r {
		case softHyphen:
			return -1
		case '’':
			return '\''
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(s))
	before, after, ok := strings.Cut(s, "'")
	switch {
	case !ok || a.stops[s]:
		return s
	case a.stops[before+"'"]:
		return after
	case a.code == "tr": // case endings of names: Ankara'da
		return before
	}
	return strings.TrimSuffix(s, "'s")
}

func (a *Analyzer) stem(s string) string {
	if a.code == "en" { // its stemmer knows no accented vowel
		s = Loosen(s)
	}
	if a.stemmer == nil {
		return s
	}
	env := snowballstem.NewEnv(s)
	a.stemmer(env)
	if env.Current() != "" {
		s = env.Current()
	}
	if a.accents == dropped && !strings.Contains(s, "ñ") {
		return Loosen(s)
	}
	return s
}

// Loosen is the package's [Loosen], except in languages where an accent makes
// another letter, as in Danish bånd and band.
func (a *Analyzer) Loosen(s string) string {
	if a.accents == distinct {
		return s
	}
	return Loosen(s)
}

// Elisions lists what the language cuts from the front of words, without the apostrophe.
func (a *Analyzer) Elisions() []string {
	var elisions []string
	for word := range strings.FieldsSeq(a.stopWords) {
		if elided, ok := strings.CutSuffix(word, "'"); ok {
			elisions = append(elisions, elided)
		}
	}
	return elisions
}

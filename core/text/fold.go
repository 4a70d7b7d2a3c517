// Package text says what a word is, so that the lexicon, the search index and
// the page all agree on it.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold returns the key under which a word is filed: lower case, composed, with
// single spaces. Accents stay, since they tell words apart (Danish rød, rod).
//
// Compiled lexicons are sorted by this key, so changing it changes their format.
func Fold(s string) string {
	if isFolded(s) {
		return s
	}
	return norm.NFC.String(strings.ToLower(Squeeze(s)))
}

// CompareFolded compares the key of a word that has been through [Squeeze] with another key.
// It makes no copy of a word in ASCII.
func CompareFolded(word []byte, key string) int {
	for i, c := range word {
		// A mark that follows may compose with this letter.
		if c >= utf8.RuneSelf || i+1 < len(word) && word[i+1] >= utf8.RuneSelf {
			return strings.Compare(Fold(string(word)), key)
		} else if i == len(key) {
			return 1
		}
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		if c != key[i] {
			return int(c) - int(key[i])
		}
	}
	return len(word) - len(key)
}

// isFolded recognises the common case, lower-case ASCII, in one pass.
func isFolded(s string) bool {
	previous := byte(' ')
	for i := range len(s) {
		c := s[i]
		if c < ' ' || c >= utf8.RuneSelf || 'A' <= c && c <= 'Z' || c == ' ' && previous == ' ' {
			return false
		}
		previous = c
	}
	return previous != ' '
}

// Squeeze trims s and replaces each run of white space in it with one space.
func Squeeze(s string) string {
	s = strings.TrimSpace(s)
	odd := func(r rune) bool { return r != ' ' && unicode.IsSpace(r) }
	if !strings.Contains(s, "  ") && !strings.ContainsFunc(s, odd) {
		return s
	}
	return strings.Join(strings.Fields(s), " ")
}

// Loosen is [Fold] without accents or ligatures and with plain apostrophes and hyphens:
// what a person types in a hurry. Try it only after the exact key has failed.
func Loosen(s string) string {
	if s = Fold(s); isFolded(s) {
		return s
	}
	return plainer.Replace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(s)))
}

// plainer replaces what Unicode does not decompose.
var plainer = strings.NewReplacer("’", "'", "‐", "-", "‑", "-", "œ", "oe", "æ", "ae", "ß", "ss", "ł", "l")

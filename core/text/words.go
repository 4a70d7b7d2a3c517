package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxWordSize is the length, in bytes, at which a run of letters is cut into several words.
const MaxWordSize = 128

// CountWords returns the number of tokens that any [Analyzer] finds in s.
func CountWords(s string) (n int) {
	for start, end := nextWord(s, 0); start < len(s); start, end = nextWord(s, end) {
		n++
	}
	return n
}

// nextWord finds the first word of s at or after i; start is len(s) if there is none.
//
// A word is a run of letters, digits and marks. It may hold an apostrophe
// (don't) or a decimal point (3.5), and a lone letter keeps ++ or # (C++).
// Scripts that are written without spaces give one word for each character.
func nextWord(s string, i int) (start, end int) {
	for i < len(s) {
		r, size := runeAt(s, i)
		if isWordRune(r) && (r < utf8.RuneSelf || !unicode.IsMark(r)) {
			if standsAlone(r) {
				return i, i + size
			}
			break
		}
		i += size
	}
	for start = i; i < len(s) && i-start < MaxWordSize; {
		if c := s[i]; isLetter(c) {
			i++
			continue
		}
		r, size := runeAt(s, i)
		if standsAlone(r) || !isWordRune(r) && !joins(s, r, i, i+size) {
			break
		}
		i += size
	}
	if i == start+1 && isLetter(s[start]) {
		for _, sign := range [...]string{"++", "#"} {
			if next, _ := runeAt(s, i+len(sign)); strings.HasPrefix(s[i:], sign) && !isWordRune(next) {
				return start, i + len(sign)
			}
		}
	}
	return start, i
}

// joins reports whether r, which is s[from:to], holds its neighbours together.
func joins(s string, r rune, from, to int) bool {
	switch r {
	case '\'', '’', softHyphen:
		next, _ := runeAt(s, to)
		return unicode.IsLetter(next)
	case '.':
		return to < len(s) && s[from-1]-'0' < 10 && s[to]-'0' < 10
	}
	return false
}

const softHyphen = '\u00ad'

func runeAt(s string, i int) (rune, int) {
	if i >= len(s) {
		return 0, 0
	}
	if c := s[i]; c < utf8.RuneSelf {
		return rune(c), 1
	}
	return utf8.DecodeRuneInString(s[i:])
}

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return isLetter(byte(r)) || byte(r)-'0' < 10
	}
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)
}

func standsAlone(r rune) bool {
	return r >= 0x2e80 && unicode.In(r, unicode.Han, unicode.Hiragana)
}

// inCapitals reports whether a word has two or more capitals and no small letter.
func inCapitals(word string) bool {
	capitals := 0
	for _, r := range word {
		if unicode.IsLower(r) {
			return false
		} else if unicode.IsUpper(r) {
			capitals++
		}
	}
	return capitals >= 2
}

func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }

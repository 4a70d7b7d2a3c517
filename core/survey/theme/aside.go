package theme

import (
	"slices"
	"strings"
	"unicode"

	"github.com/polyseme/polyseme/core/text"
)

// An Aside is a kind of non-answer, which is set apart before themes are sought.
type Aside uint8

// The kinds of answer.
const (
	Substantive Aside = iota
	Blank             // no word, and no sign such as 👍 or $
	DontKnow          // or will not say
	Nothing
)

func (a Aside) String() string { return [...]string{"", "Blank", "Don't know", "Nothing"}[a] }

// A role is what a word does besides naming a theme.
type role uint8

const (
	negator role = 1 << iota // not
	knowing                  // makes a "don't know" beside a negator
	unsure                   // makes one alone
	nothing                  // makes a "nothing" alone
	filler                   // says nothing beside those
	joiner                   // and
)

// classify takes an answer for a non-answer only if every word in it has a role,
// so "no idea" is one, and "no parking" and "they don't know" are not.
func (v *vocabulary) classify(answer string, words []*word) Aside {
	if len(words) > 1 && !slices.ContainsFunc(words, func(w *word) bool { return len(w.text) > 1 }) { // k. A., n.v.t.
		var letters strings.Builder
		for _, w := range words {
			letters.WriteString(w.text)
		}
		if roles := v.roles[letters.String()]; roles != 0 {
			words = []*word{{roles: roles}}
		}
	}
	var roles role
	startsPair := func(i int) bool {
		return i >= 0 && i+1 < len(words) && slices.Contains(fillerPairs, [2]string{words[i].text, words[i+1].text})
	}
	for i, w := range words {
		if roles |= w.roles; w.roles == 0 && !startsPair(i-1) && !startsPair(i) {
			return Substantive
		}
	}
	switch {
	case len(words) == 0 && !strings.ContainsFunc(answer, isPicture):
		return Blank
	case roles&unsure != 0, roles&knowing != 0 && roles&negator != 0:
		return DontKnow
	case roles&(nothing|negator) != 0:
		return Nothing
	}
	return Substantive
}

// negates reports whether a negator shares a clause with another word. One that
// stands alone, as in "taxes // no", answers the interviewer's "anything else?".
func negates(answer string, tokens []text.Token, words []*word) bool {
	tokens = tokens[:len(words)]
	for i, w := range words {
		if w.roles&negator != 0 && (sameClause(answer, tokens, i-1) || sameClause(answer, tokens, i)) {
			return true
		}
	}
	return false
}

// sameClause reports whether token i is followed by another with no punctuation between.
func sameClause(answer string, tokens []text.Token, i int) bool {
	return i >= 0 && i+1 < len(tokens) && !strings.ContainsAny(answer[tokens[i].End:tokens[i+1].Start], ".,;:!?/&\n")
}

func isPicture(r rune) bool { return unicode.In(r, unicode.So, unicode.Sc) }

// rolesOf returns the roles of a language's words, which are written without accents.
func rolesOf(language string) map[string]role {
	roles := map[string]role{}
	for _, lists := range []wordLists{anyLanguage, wordListsOf(language)} {
		for i, list := range lists {
			for w := range strings.FieldsSeq(list) {
				roles[w] |= 1 << i
			}
		}
	}
	return roles
}

package expand

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/polyseme/polyseme/core/text"
)

// A clause is a stretch of a query: loose words, a quoted phrase, or something excluded.
type clause struct {
	source   string
	tokens   []text.Token
	quoted   bool
	excluded bool
}

// text returns what was typed from token i up to token j.
func (c *clause) text(i, j int) string { return c.source[c.tokens[i].Start:c.tokens[j-1].End] }

const quotes = `"“”„`

// parse cuts a query into clauses. Nothing is a syntax error: a quote that is
// never closed, and a minus that does not start a word, are only punctuation.
func parse(a *text.Analyzer, query string, plain bool) []clause {
	var clauses []clause
	add := func(s string, quoted, excluded bool) {
		if tokens := a.Tokens(s); len(tokens) > 0 {
			clauses = append(clauses, clause{s, tokens, quoted, excluded})
		}
	}
	loose := 0 // where the words not yet added start
	for i := 0; i < len(query) && !plain; {
		previous, _ := utf8.DecodeLastRuneInString(query[:i])
		rest, excluded := query[i:], false
		if i == 0 || unicode.IsSpace(previous) {
			rest, excluded = strings.CutPrefix(rest, "-")
		}
		r, size := utf8.DecodeRuneInString(rest)
		inner, after, quoted := cutQuoted(rest)
		if !quoted && excluded && unicode.IsLetter(r) {
			end := strings.IndexFunc(rest, unicode.IsSpace)
			if end < 0 {
				end = len(rest)
			}
			inner, after = rest[:end], rest[end:]
		} else if !quoted {
			i = len(query) - len(rest) + size
			continue
		}
		add(query[loose:i], false, false)
		add(inner, quoted, excluded)
		i = len(query) - len(after)
		loose = i
	}
	add(query[loose:], false, false)
	return clauses
}

func cutQuoted(s string) (inner, after string, ok bool) {
	r, size := utf8.DecodeRuneInString(s)
	if size == 0 || !strings.ContainsRune(quotes, r) {
		return "", "", false
	}
	end := strings.IndexAny(s[size:], quotes)
	if end < 0 {
		return "", "", false
	}
	_, closing := utf8.DecodeRuneInString(s[size+end:])
	return s[size : size+end], s[size+end+closing:], true
}

// isShouted reports whether a query is three or more words, all in capitals,
// so that its IT and US cannot be told from "it" and "us".
func isShouted(clauses []clause) bool {
	words := 0
	for _, c := range clauses {
		if words += len(c.tokens); slices.ContainsFunc(c.tokens, func(t text.Token) bool { return t.Text != strings.ToUpper(t.Text) }) {
			return false
		}
	}
	return words >= 3
}

package expand

import (
	"math"
	"strconv"
	"strings"

	"github.com/polyseme/polyseme/core/text"
)

// The constants of BM25, as textbooks and Lucene have them.
const (
	K1 = 1.2
	B  = 0.75
)

// IDF is BM25's weight for a term that is in frequency of so many documents.
func IDF(frequency float64, documents int) float64 {
	return math.Log(1 + max(0.5, float64(documents)-frequency+0.5)/(frequency+0.5))
}

// A Query is what a back end runs. A document matches if it has every [Must]
// group, no [Not] group and, when there is no Must group, some [Should] group.
// A query with neither Must nor Should matches every document.
type Query struct {
	Groups []Group
	// Documents is the size of the corpus, or 0 if frequencies are not known.
	Documents int
}

// A Role says what a group asks of a document.
type Role uint8

// The roles.
const (
	Should Role = iota
	Must
	Boost // adds to the score of a match, and never makes one
	Not
)

// A Group is a typed word or phrase with its alternatives, scored as one BM25
// term: each occurrence counts for its choice's weight, and all share one
// document frequency, so that a rare synonym gains nothing from being rare.
type Group struct {
	Role    Role
	Weight  float64
	Choices []Choice // what was typed comes first
	Added   bool     // nothing was typed: the word comes from the best documents
}

// A Choice is one way to satisfy a group.
type Choice struct {
	*Phrase
	Weight    float64
	Frequency int    // the number of documents that have it, if the corpus was asked
	For       string // the typed words that it stands for; empty if it is them, in any inflection
	Sense     string // the id of the sense that brought it, if one did
}

// SharedFrequency is what one choice offers as its group's document frequency.
// The group takes the largest offer.
func SharedFrequency(weight float64, frequency int) float64 {
	return min(1, weight) * float64(frequency)
}

// A Phrase is one word, or several that must be adjacent. It is shared: do not change it.
type Phrase struct {
	Text  string   // as it was written
	Terms []string // the Term, or else the Acronym, of each [text.Word]
	Key   string   // Terms joined by spaces

	hash uint64 // of the first term that is not a stop word's, or else of the last
}

// NewPhrase analyses s. It returns nil if s has no word.
func NewPhrase(a *text.Analyzer, s string) *Phrase {
	return phraseOf(s, a.Tokens(s), isAcronym)
}

func phraseOf(s string, tokens []text.Token, exact func(*text.Word) bool) *Phrase {
	if len(tokens) == 0 {
		return nil
	}
	terms := make([]string, len(tokens))
	for i, t := range tokens {
		if terms[i] = t.Term; exact(t.Word) {
			terms[i] = t.Acronym
		}
	}
	return newPhrase(s, terms...)
}

func newPhrase(s string, terms ...string) *Phrase {
	i := 0
	for i < len(terms)-1 && text.IsStop(terms[i]) {
		i++
	}
	return &Phrase{s, terms, strings.Join(terms, " "), text.Hash(terms[i])}
}

// isAcronym tells AIDS from a long word that was merely written in capitals.
func isAcronym(w *text.Word) bool { return w.Acronym != "" && len(w.Acronym) <= 5 }

// Starts reports whether tokens start with the phrase.
func (p *Phrase) Starts(tokens []text.Token) bool {
	if len(tokens) < len(p.Terms) {
		return false
	}
	for i, term := range p.Terms {
		if tokens[i].Term != term && tokens[i].Acronym != term {
			return false
		}
	}
	return true
}

// String returns the query in the syntax of Lucene's classic parser. All text is
// quoted, so none of it is read as an operator.
func (q *Query) String() string {
	clauses := make([]string, len(q.Groups))
	for i, g := range q.Groups {
		choices := make([]string, len(g.Choices))
		for k, c := range g.Choices {
			choices[k] = `"` + luceneEscaper.Replace(c.Text) + `"` + boost(c.Weight)
		}
		clause := strings.Join(choices, " OR ")
		if len(choices) > 1 || g.Choices[0].Weight != 1 {
			clause = "(" + clause + ")"
		}
		clauses[i] = [...]string{Must: "+", Not: "-"}[g.Role] + clause + boost(g.Weight)
	}
	return strings.Join(clauses, " ")
}

var luceneEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func boost(weight float64) string {
	if weight == 1 {
		return ""
	}
	return "^" + strconv.FormatFloat(round(weight), 'f', -1, 64)
}

// round keeps three decimals, so that replies are short and the same on every machine.
func round(x float64) float64 { return math.Round(x*1000) / 1000 }

package dict

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/polyseme/polyseme/core/lexicon"
)

// relationMarks are the words by which thesauri say that a term is no synonym.
var relationMarks = table(map[lexicon.Relation]string{
	lexicon.Synonym:  "synonym|sinônimo|синоним",
	lexicon.Antonym:  "antonym|ant|antonim|antònim|antónimo|antï¿½nimo|антоним|protipomenka|andheiti|gegenteil|antonyme",
	lexicon.Similar:  "similar term|сходный термин",
	lexicon.Related:  "related term|связанный термин|assoziation|пор.", //nolint:misspell // German
	lexicon.Broader:  "generic term|oberbegriff|overbegreb|pojęcie nadrzędne|nadpomenka|yfirheiti",
	lexicon.Narrower: "narrower term|unterbegriff|underbegreb|pojęcie podrzędne|podpomenka|undirheiti",
})

// posMarks name parts of speech. Those that end in a stop are listed without it.
var posMarks = table(map[lexicon.POS]string{
	lexicon.Noun:         "noun|name|pn|n|nom|s|subst|substantivo|s.m|s.f|s.m.f|s.m.inv|s.f.inv|m|f|sam|podst|същ|اسم|مصدر|ना",
	lexicon.Verb:         "verb|v|vt|vi|vb|verbe|verbo|v.tr|v.intr|tr|intr|prnl|intr.-prnl|gl|slov|гл|فعل|सक्रि|अक्रि",
	lexicon.Adjective:    "adjective|adj|a|adjectif|adxectivo|agg|prid|příd|прил|वि",
	lexicon.Adverb:       "adverb|r|adv|adverbe|adverbio|avv|prisl|přísl|нар|क्रियो",
	lexicon.Pronoun:      "pronoun|pron|pronom|zaim",
	lexicon.Preposition:  "preposition|prep|predl|предл",
	lexicon.Conjunction:  "conjunction|conj|cong|vez|съюз",
	lexicon.Interjection: "interjection|intj|interj|inter|межд",
})

// markKinds settles what a word in brackets is where its place does not.
var markKinds = table(map[markKind]string{
	partOfTerm: "se|si|sich|sig|seg|się|sa|sein|-l|-și|...",
	register:   "rar|rare|fornt|skáldamál|talmál|рідше",
	grammar:    "-|?|/|p|num|jm|feminino|masculino|transitivo|intransitivo|pronominal|determinant",
})

type markKind int

const (
	partOfTerm markKind = iota + 1 // even after the term: "envoler (se)"
	register                       // even before the term: "(rar) slovă"
	grammar                        // in a label, finer than we keep
)

func table[T comparable](lists map[T]string) map[string]T {
	t := map[string]T{}
	for value, list := range lists {
		for name := range strings.SplitSeq(list, "|") {
			t[name] = value
		}
	}
	return t
}

// maxTermSize bounds the work on one term: past it, brackets are left alone.
const maxTermSize = 1000

// parseTerm takes the bracketed marks off a term. What follows it is a mark,
// but for a pronoun such as "(se)"; what precedes it is part of it, as in
// "(sich) freuen", unless it names a relation or is abbreviated.
func parseTerm(s string) lexicon.Term {
	t := lexicon.Term{Text: strings.TrimSpace(s)}
	if len(s) > maxTermSize {
		return t
	}
	for {
		rest, mark, ok := cutLastBracket(t.Text)
		if !ok || rest == "" || markKinds[mark] == partOfTerm {
			break
		}
		t.Text, t.Marks = rest, joinMarks(takeRelation(&t, mark), t.Marks)
	}
	for strings.HasPrefix(t.Text, "(") {
		mark, rest, _ := strings.Cut(t.Text[1:], ")")
		abbreviated := strings.Contains(mark, ".") && !strings.Contains(mark, "...")
		if rest = strings.TrimSpace(rest); rest == "" || !isRelation(mark) && !abbreviated && markKinds[mark] != register {
			break
		}
		t.Text, t.Marks = rest, joinMarks(t.Marks, takeRelation(&t, mark))
	}
	return t
}

func isRelation(mark string) bool {
	_, ok := relationMarks[strings.ToLower(mark)]
	return ok
}

// takeRelation gives t the relation that a list of marks names, and returns the other marks.
func takeRelation(t *lexicon.Term, marks string) (others string) {
	for mark := range strings.SplitSeq(marks, ", ") {
		if r, ok := relationMarks[strings.ToLower(mark)]; ok {
			t.Relation = r
		} else {
			others = joinMarks(others, mark)
		}
	}
	return others
}

// cutLastBracket splits "word (mark)". A bracket with no space before it, as
// in "colo(u)r" and "word(s)", belongs to the word, unless it names a relation.
func cutLastBracket(s string) (rest, inside string, ok bool) {
	if !strings.HasSuffix(s, ")") && !strings.HasSuffix(s, "]") {
		return s, "", false
	}
	depth := 0
	for i := len(s) - 1; i > 0; i-- {
		switch s[i] {
		case ')', ']':
			depth++
		case '(', '[':
			if depth--; depth == 0 {
				inside = strings.TrimSpace(s[i+1 : len(s)-1])
				return strings.TrimSpace(s[:i]), inside, s[i-1] == ' ' || isRelation(inside)
			}
		}
	}
	return s, "", false
}

// splitOutsideBrackets yields the parts of a list that are not blank. If a
// bracket is never closed, as in ":-(", all separators count.
func splitOutsideBrackets(list, separators string) iter.Seq[string] {
	return func(yield func(string) bool) {
		cut := func(part string) bool {
			part = strings.TrimSpace(part)
			return part == "" || yield(part)
		}
		start, depth := 0, 0
		for i, c := range list {
			switch {
			case 'a' <= c && c <= 'z', c == ' ': // the commonest, and no separator
			case c == '(' || c == '[':
				depth++
			case c == ')' || c == ']':
				depth = max(0, depth-1)
			case depth == 0 && strings.ContainsRune(separators, c):
				if !cut(list[start:i]) {
					return
				}
				start = i + utf8.RuneLen(c)
			}
		}
		if depth == 0 {
			cut(list[start:])
			return
		}
		strings.FieldsFuncSeq(list[start:], func(r rune) bool { return strings.ContainsRune(separators, r) })(cut)
	}
}

func joinMarks(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + ", " + b
}

// A label is what the first field of a MyThes meaning line says about the line.
type label struct {
	pos      lexicon.POS
	relation lexicon.Relation
	marks    string
	gloss    string
	notWords bool
}

// parseLabel reads labels such as "(Adjectif Nom)", "(s.m. gloss)", "[ant]" and "(Sinônimo)word".
func parseLabel(s string) label {
	var l label
	s = strings.TrimSpace(s)
	if end := strings.LastIndexAny(s, ")]"); end > 0 && (s[0] == '(' || s[0] == '[') {
		s, l.gloss = s[1:end], strings.TrimSpace(s[end+1:])
	}
	if r, ok := relationMarks[strings.ToLower(s)]; ok {
		l.relation = r
		return l
	}
	l.notWords = s == "névnap" || strings.HasPrefix(s, "U+")
	for s != "" {
		word, rest, _ := strings.Cut(s, " ")
		key := strings.ToLower(strings.TrimSuffix(word, "."))
		pos, ok := posMarks[key]
		// After "s.m.", an Italian gloss may well start with "A".
		if !ok && markKinds[key] != grammar || l.pos != 0 && len(key) == 1 && key != "/" {
			break
		}
		l.pos |= pos
		s = strings.TrimSpace(rest)
	}
	if strings.HasSuffix(s, ".") && !strings.Contains(s, " ") {
		l.marks = s
	} else if s != "" {
		l.gloss = s
	}
	return l
}

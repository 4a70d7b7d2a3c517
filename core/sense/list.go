package sense

import (
	"cmp"
	"runtime"
	"slices"

	"github.com/polyseme/polyseme/core/cluster"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/text"
)

// absent stands for a word that the user named and the lexicon lacks.
const absent = ^lexicon.Word(0)

// A list is what is split: a head and its synonyms, once each, in order of word.
type list struct {
	head      lexicon.Word
	headText  string
	pos       lexicon.POS // the parts of speech that were asked for
	bilingual bool        // the terms are translations
	terms     []lexicon.Term
	antonyms  []lexicon.Term
	meanings  []lexicon.Meaning
}

// longList is the length past which a list takes megabytes to split.
const longList = 500

// workers has a token for each long list that is being split. More than one for each core would only take memory.
var workers = make(chan struct{}, runtime.GOMAXPROCS(0))

// wait waits until there is room to split a list, and returns the function that gives the room back.
func (l *list) wait() (done func()) {
	if len(l.terms) <= longList {
		return func() {}
	}
	workers <- struct{}{}
	return func() { <-workers }
}

// listOf gathers a head's synonyms from all its meanings, less its antonyms.
func (s *Splitter) listOf(w lexicon.Word, bilingual bool) (*list, error) {
	l := &list{head: w, headText: s.lex.Text(w), bilingual: bilingual, meanings: s.lex.Meanings(w)}
	for i := range l.meanings {
		l.terms = append(l.terms, s.linked(l, &l.meanings[i], lexicon.Synonym)...)
		l.antonyms = append(l.antonyms, s.lex.Linked(w, &l.meanings[i], lexicon.Antonym)...)
	}
	l.antonyms = distinct(l.antonyms)
	l.terms = slices.DeleteFunc(distinct(l.terms), func(t lexicon.Term) bool { return hasWord(l.antonyms, t.Word) })
	return l, checkLength(l.headText, len(l.terms))
}

// linked is [lexicon.Lexicon.Linked], less what is rejected. A translation may be spelled as the head is.
func (s *Splitter) linked(l *list, m *lexicon.Meaning, r lexicon.Relation) []lexicon.Term {
	terms := s.lex.Linked(l.head, m, r)
	if l.bilingual {
		for _, t := range m.Terms {
			if t.Word == l.head && t.Relation == r {
				terms = append(terms, t)
			}
		}
	}
	if s.Rejects != nil {
		terms = slices.DeleteFunc(terms, func(t lexicon.Term) bool { return s.Rejects(l.head, t.Word) })
	}
	return terms
}

// listAmong makes a list of the user's own words. Those that the lexicon lacks come last.
func (s *Splitter) listAmong(head string, words []string) (*list, error) {
	if err := checkLength(head, len(words)); err != nil {
		return nil, err
	}
	l := &list{head: s.wordOrAbsent(head), headText: head}
	seen := map[string]bool{"": true, text.Fold(head): true}
	for _, word := range words {
		if key := text.Fold(word); !seen[key] {
			seen[key] = true
			l.terms = append(l.terms, lexicon.Term{Word: s.wordOrAbsent(word), Text: text.Squeeze(word)})
		}
	}
	slices.SortFunc(l.terms, func(a, b lexicon.Term) int { return cmp.Or(cmp.Compare(a.Word, b.Word), cmp.Compare(a.Text, b.Text)) })
	return l, nil
}

func (s *Splitter) wordOrAbsent(word string) lexicon.Word {
	if w, ok := s.lex.Find(word); ok {
		return w
	}
	return absent
}

// links returns Cappelli's data matrix: whom each synonym lists in its own entry.
func (s *Splitter) links(l *list) cluster.Lists {
	links, known := cluster.NewLists(len(l.terms)), l.known()
	pooled := s.columns.Get().(*[]int16)
	columns := *pooled
	if l.head != absent {
		columns[l.head] = int16(links.N + 1)
	}
	for j, t := range known {
		columns[t.Word] = int16(j + 1)
	}
	theirs := make([]lexicon.Word, 0, 128)
	for i, t := range known {
		theirs = s.lex.Synonyms(theirs[:0], t.Word)
		for _, w := range theirs {
			if j := columns[w]; j > 0 {
				links.Add(i, int(j-1))
			}
		}
	}
	if l.head != absent {
		columns[l.head] = 0
	}
	for _, t := range known {
		columns[t.Word] = 0
	}
	s.columns.Put(pooled)
	return links
}

// known returns the terms that the lexicon has.
func (l *list) known() []lexicon.Term {
	n := len(l.terms)
	for n > 0 && l.terms[n-1].Word == absent {
		n--
	}
	return l.terms[:n]
}

// distinct sorts terms by word and keeps the first of each, with the marks of all.
func distinct(terms []lexicon.Term) []lexicon.Term {
	slices.SortStableFunc(terms, func(a, b lexicon.Term) int { return cmp.Compare(a.Word, b.Word) })
	kept := terms[:0]
	for _, t := range terms {
		if n := len(kept) - 1; n >= 0 && kept[n].Word == t.Word {
			kept[n].Marks = uniteMarks(kept[n].Marks, t.Marks)
		} else {
			kept = append(kept, t)
		}
	}
	return kept
}

func hasWord(terms []lexicon.Term, w lexicon.Word) bool {
	return slices.ContainsFunc(terms, func(t lexicon.Term) bool { return t.Word == w })
}

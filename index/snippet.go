package index

import (
	"cmp"
	"html"
	"slices"
	"strings"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/core/text"
)

const (
	snippetWords = 40
	leadWords    = 6 // before the first mark
	maxSnippets  = 3
	maxEdge      = 20 // bytes of punctuation kept before a text's first word and after its last
)

// A marker finds a query's words and phrases in documents.
type marker struct {
	targets map[string][]*target // by first term, the longest first
}

type target struct {
	*expand.Choice
	kind  string
	group int
}

// A mark is a target found at a token.
type mark struct {
	*target
	at int
}

func (m mark) end() int { return m.at + len(m.Terms) }

func newMarker(q *expand.Query) marker {
	m := marker{map[string][]*target{}}
	for i, g := range q.Groups {
		for k := range g.Choices {
			t := &target{&g.Choices[k], "typed", i}
			if t.For != "" {
				t.kind = "synonym"
			} else if g.Added {
				t.kind = "feedback"
			}
			if g.Role != expand.Not && g.Role != expand.Boost {
				m.targets[t.Terms[0]] = append(m.targets[t.Terms[0]], t)
			}
		}
	}
	for _, targets := range m.targets {
		slices.SortStableFunc(targets, func(a, b *target) int {
			return cmp.Or(cmp.Compare(len(b.Terms), len(a.Terms)), cmp.Compare(min(len(a.For), 1), min(len(b.For), 1)))
		})
	}
	return m
}

// find returns the marks in one text. They never overlap.
func (m marker) find(tokens []text.Token) []mark {
	var marks []mark
	for i := 0; i < len(tokens); i++ {
		targets := m.targets[tokens[i].Term]
		if tokens[i].Acronym != "" {
			targets = slices.Concat(m.targets[tokens[i].Acronym], targets)
		}
		for _, t := range targets {
			if t.Starts(tokens[i:]) {
				marks = append(marks, mark{t, i})
				i += len(t.Terms) - 1
				break
			}
		}
	}
	return marks
}

// mark returns a document's snippets, and each thing that it matched.
func (m marker) mark(d analyzed) (snippets []api.Snippet, matches []api.Match) {
	type passage struct {
		place, start, groups int
		tokens               []text.Token
		marks                []mark
	}
	var passages []passage
	var seen []*target
	start := 0
	for i, end := range d.ends {
		tokens := d.tokens[start:end]
		marks := m.find(tokens)
		for _, k := range marks {
			if !slices.Contains(seen, k.target) {
				seen, matches = append(seen, k.target), append(matches, k.part(d.texts[i].Text, tokens))
			}
		}
		if start = end; len(marks) > 0 {
			first, groups := richest(marks)
			passages = append(passages, passage{i, first, groups, tokens, marks})
		}
	}
	if len(passages) == 0 && len(d.ends) > 0 && d.ends[0] > 0 {
		passages = []passage{{tokens: d.tokens[:d.ends[0]]}}
	} else if len(passages) > maxSnippets {
		slices.SortStableFunc(passages, func(a, b passage) int { return b.groups - a.groups })
		passages = passages[:maxSnippets]
		slices.SortFunc(passages, func(a, b passage) int { return a.place - b.place })
	}
	for _, p := range passages {
		snippets = append(snippets, snippet(d.texts[p.place], p.tokens, p.marks, p.start))
	}
	return snippets, matches
}

// richest returns the token that starts the passage with the most groups, and their number.
func richest(marks []mark) (start, most int) {
	var groups []int
	for i, first := range marks {
		groups = groups[:0]
		for _, k := range marks[i:] {
			if k.at >= first.at+snippetWords-leadWords {
				break
			} else if !slices.Contains(groups, k.group) {
				groups = append(groups, k.group)
			}
		}
		if len(groups) > most {
			start, most = first.at-leadWords, len(groups)
		}
	}
	return start, most
}

// snippet shows snippetWords from about the given token, and never cuts a mark in two.
func snippet(v Value, tokens []text.Token, marks []mark, start int) api.Snippet {
	start = max(0, min(start, len(tokens)-snippetWords))
	end := min(len(tokens), start+snippetWords)
	marks = slices.DeleteFunc(marks, func(k mark) bool { return k.end() <= start || k.at >= end })
	if len(marks) > 0 {
		start, end = min(start, marks[0].at), max(end, marks[len(marks)-1].end())
	}
	from, to, before, after := 0, len(v.Text), "", ""
	if start > 0 || tokens[0].Start > maxEdge {
		from, before = tokens[start].Start, "… "
	}
	if last := tokens[end-1].End; end < len(tokens) || to-last > maxEdge {
		to, after = last, " …"
	}
	s := api.Snippet{Field: v.Field, Parts: make([]api.Match, 0, 2*len(marks)+1)}
	var page strings.Builder
	page.Grow(to - from + 32*len(marks))
	plain := func(text string) {
		if text != "" {
			s.Parts = append(s.Parts, api.Match{Text: text})
			page.WriteString(html.EscapeString(text))
		}
	}
	for _, k := range marks {
		plain(before + v.Text[from:tokens[k.at].Start])
		part := k.part(v.Text, tokens)
		s.Parts, before, from = append(s.Parts, part), "", tokens[k.end()-1].End
		page.WriteString(openingTags[k.kind])
		page.WriteString(html.EscapeString(part.Text))
		page.WriteString("</mark>")
	}
	plain(before + v.Text[from:to] + after)
	s.HTML = page.String()
	return s
}

var openingTags = map[string]string{"typed": "<mark>", "synonym": `<mark class="synonym">`, "feedback": `<mark class="feedback">`}

func (m mark) part(s string, tokens []text.Token) api.Match {
	return api.Match{Text: s[tokens[m.at].Start:tokens[m.end()-1].End], Kind: m.kind, For: m.For, Sense: m.Sense}
}

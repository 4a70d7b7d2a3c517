package indextest

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/index"
)

// synonyms.json has one case for each kind of fault that people report in synonym search.
//
//go:embed *.json
var files embed.FS

// A testCase is some documents and searches of them. In rules and documents,
// w{3} stands for three copies, with w1, w2 and w3 in turn.
type testCase struct {
	Name      string
	Language  string
	Thesaurus string // a built-in lexicon's name or a flat list; with none, only the rules expand
	Rules     string
	Documents map[string]json.RawMessage // by id: an object, or a string for its text
	Searches  []search
}

// A search is a request and what must be true of its reply.
type search struct {
	api.SearchRequest
	Rules string // in place of the case's
	Pin   string // pin the sense of q that has this word

	Order, Finds []string    // all the hits, in this order or in any
	Has, Lacks   []string    // some hits, and some that are not
	Above        [][2]string // pairs of hits, the better first
	Total        *int
	Dropped      *int
	Alternatives []string // of the first term
	Marks        []string // in the first hit
	HTML         string   // of its first snippet
	SameScores   bool     // as in the search before
	Error        string
}

func runCases(t *testing.T, b Backend, file string) {
	var cases []testCase
	data, err := files.ReadFile(file)
	must(t, err)
	must(t, api.FromJSON(data)(&cases))
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			ix := b.fill(t, index.Schema{Language: c.Language}, c.lines())
			splitter := c.splitter(t)
			var last []api.Hit
			for _, s := range c.Searches {
				reply, err := c.run(t, ix, splitter, s)
				if err != nil || s.Error != "" {
					if err == nil || s.Error == "" || !strings.Contains(err.Error(), s.Error) {
						t.Errorf("%q: got error %v, want %q", s.Q, err, s.Error)
					}
					continue
				}
				for _, failure := range s.check(reply, last) {
					t.Errorf("%q %q: %s; hits %q", s.Q, slices.Concat(s.Filter, s.Weight), failure, ids(reply.Hits))
				}
				last = reply.Hits
			}
		})
	}
}

var repeated = regexp.MustCompile(`\{(\d+)\}`)

func copies(template string) (lines string) {
	var b strings.Builder
	for line := range strings.Lines(template + "\n") {
		n := 1
		if match := repeated.FindStringSubmatch(line); match != nil {
			n, _ = strconv.Atoi(match[1])
		}
		for i := range n {
			b.WriteString(repeated.ReplaceAllString(line, strconv.Itoa(i+1)))
		}
	}
	return b.String()
}

func (c testCase) lines() string {
	var b strings.Builder
	for id, body := range c.Documents {
		if body[0] == '"' {
			body = fmt.Appendf(nil, `{"text":%s}`, body)
		}
		b.WriteString(copies(fmt.Sprintf(`{"id":%q,%s`, id, body[1:])))
	}
	return b.String()
}

func (c testCase) splitter(t *testing.T) *sense.Splitter {
	l, ok := builtin.Open(cmp.Or(c.Thesaurus, "en"))
	if !ok {
		var err error
		l, _, err = dict.Load("thesaurus.txt", strings.NewReader(c.Thesaurus), dict.Options{})
		must(t, err)
	}
	return sense.NewSplitter(l)
}

func (c testCase) run(t *testing.T, ix index.Index, splitter *sense.Splitter, s search) (api.SearchReply, error) {
	rules, err := expand.ReadRules("rules", strings.NewReader(copies(cmp.Or(s.Rules, c.Rules))))
	if err != nil {
		return api.SearchReply{}, err
	}
	if c.Thesaurus == "" {
		s.Expand = expand.RulesOnly
	}
	if s.Pin != "" {
		entry, err := splitter.Split(s.Q, sense.Options{})
		must(t, err)
		i := slices.IndexFunc(entry.Senses, func(sense sense.Sense) bool { return slices.Contains(sense.Words, s.Pin) })
		s.Sense = []string{s.Q + "=" + entry.Senses[i].ID}
	}
	return index.Search(t.Context(), ix, &api.Service{Splitter: splitter, Rules: func() *expand.Rules { return rules }}, s.SearchRequest)
}

func ids(hits []api.Hit) []string {
	list := []string{}
	for _, h := range hits {
		list = append(list, h.ID)
	}
	return list
}

func sorted(list []string) []string { return slices.Sorted(slices.Values(list)) }

func (s search) check(reply api.SearchReply, last []api.Hit) (failures []string) {
	expect := func(ok bool, format string, args ...any) {
		if !ok {
			failures = append(failures, fmt.Sprintf(format, args...))
		}
	}
	hits := ids(reply.Hits)
	expect(s.Order == nil || slices.Equal(hits, s.Order), "want the order %q", s.Order)
	expect(s.Finds == nil || slices.Equal(sorted(hits), sorted(s.Finds)), "want just %q", s.Finds)
	expect(s.Total == nil || *s.Total == reply.Total, "the total is %d", reply.Total)
	expect(!s.SameScores || slices.EqualFunc(reply.Hits, last, func(a, b api.Hit) bool { return a.Score == b.Score }), "the scores changed")
	for _, id := range slices.Concat(s.Has, s.Lacks) {
		expect(slices.Contains(hits, id) == slices.Contains(s.Has, id), "wrong about %s", id)
	}
	for _, pair := range s.Above {
		better := slices.Index(hits, pair[0])
		expect(better >= 0 && better < slices.Index(hits, pair[1]), "want %s above %s", pair[0], pair[1])
	}
	var alternatives, marks []string
	dropped, html := 0, ""
	if terms := reply.Expansion.Terms; len(terms) > 0 {
		for _, a := range terms[0].Alternatives {
			alternatives = append(alternatives, a.Text)
		}
		for _, term := range terms {
			dropped += len(term.Dropped)
		}
	}
	if len(hits) > 0 && len(reply.Hits[0].Snippets) > 0 {
		snippet := reply.Hits[0].Snippets[0]
		html = snippet.HTML
		for _, part := range snippet.Parts {
			if part.Kind != "" {
				marks = append(marks, part.Text)
			}
		}
	}
	expect(s.Alternatives == nil || slices.Equal(alternatives, s.Alternatives), "the alternatives are %q", alternatives)
	expect(s.Dropped == nil || *s.Dropped == dropped, "%d were dropped", dropped)
	expect(s.Marks == nil || slices.Equal(marks, s.Marks), "the marks are %q", marks)
	expect(s.HTML == "" || s.HTML == html, "the snippet is %s", html)
	return failures
}

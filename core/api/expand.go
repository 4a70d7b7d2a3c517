package api

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/polyseme/polyseme/core/expand"
	"github.com/polyseme/polyseme/core/text"
)

// MaxQuerySize is the limit, in bytes, on a query. See also [expand.MaxWords].
const MaxQuerySize = 32 << 10

// A Query is the part that expanding and searching share.
type Query struct {
	Q        string      `json:"q"`
	Expand   expand.Mode `json:"expand,omitempty"`   // senses (default), all, rules or none
	Sense    []string    `json:"sense,omitempty"`    // WORD=ID: use this sense of the word, and no other
	Off      []string    `json:"off,omitempty"`      // WORD=ID or WORD: never use this sense, or any
	Match    string      `json:"match,omitempty"`    // any (default) or all of the words
	Feedback bool        `json:"feedback,omitempty"` // add words from the best documents
	Plain    bool        `json:"plain,omitempty"`    // read quotes and minus signs as punctuation
}

// An ExpandRequest asks what would be searched for.
type ExpandRequest struct {
	Query
	Index    string   `json:"index,omitempty"`    // the index whose documents choose the senses
	Language string   `json:"language,omitempty"` // the query's, when there is no index
	Format   string   `json:"format,omitempty"`   // json (default), or lucene or opensearch to add that query
	Field    []string `json:"field,omitempty"`    // the fields that the opensearch query searches
}

// An ExpandReply is an expansion, with the query for another engine if one was asked for.
type ExpandReply struct {
	expand.Expansion
	Lucene     string         `json:"lucene,omitempty"`
	OpenSearch map[string]any `json:"opensearch,omitempty"`
}

// Expand expands a query from the thesaurus and the rules alone.
func (s *Service) Expand(ctx context.Context, r ExpandRequest) (ExpandReply, error) {
	if r.Index != "" {
		return ExpandReply{}, Errorf(NotFound, "there is no index %q", r.Index)
	}
	return s.ExpandIn(ctx, r, nil)
}

// ExpandIn expands a query with the evidence of a corpus, which may be nil.
func (s *Service) ExpandIn(ctx context.Context, r ExpandRequest, corpus expand.Corpus) (ExpandReply, error) {
	if err := cmp.Or(oneOf("format", r.Format, "json", "lucene", "opensearch"), CheckLanguage(r.Language)); err != nil {
		return ExpandReply{}, err
	} else if strings.TrimSpace(r.Q) == "" {
		return ExpandReply{}, Errorf(BadRequest, "q is missing")
	}
	plan, err := s.plan(ctx, r.Query, r.Language, corpus)
	if err != nil {
		return ExpandReply{}, err
	}
	reply := ExpandReply{Expansion: plan.Expansion}
	switch {
	case r.Format == "lucene":
		reply.Lucene = plan.Query.String()
	case r.Format == "opensearch" && len(plan.Query.Groups) == 0:
		reply.OpenSearch = map[string]any{"match_none": struct{}{}}
	case r.Format == "opensearch":
		reply.OpenSearch = expand.OpenSearch{Fields: r.Field}.Query(plan.Query)
	}
	return reply, nil
}

// Plan expands a query for a search of the corpus.
func (s *Service) Plan(ctx context.Context, q Query, corpus expand.Corpus) (*expand.Plan, error) {
	return s.plan(ctx, q, "", corpus)
}

func (s *Service) plan(ctx context.Context, q Query, language string, corpus expand.Corpus) (*expand.Plan, error) {
	o, err := q.options()
	if err != nil {
		return nil, err
	}
	if o.Language = language; s.Rules != nil {
		o.Rules = s.Rules()
	}
	expander := s.Expander
	if expander == nil {
		expander = expand.New(s.Splitter)
	}
	plan, err := expander.Expand(ctx, q.Q, o, corpus)
	switch {
	case errors.Is(err, expand.ErrTooLong):
		return nil, Errorf(TooLarge, "%v", err)
	case errors.Is(err, expand.ErrNoSense):
		return nil, Errorf(BadRequest, "%v", err)
	}
	return plan, err
}

func (q Query) options() (expand.Options, error) {
	o := expand.Options{Mode: q.Expand, MatchAll: q.Match == "all", Feedback: q.Feedback, Plain: q.Plain}
	if len(q.Q) > MaxQuerySize {
		return o, Errorf(TooLarge, "a query may have at most %d bytes", MaxQuerySize)
	} else if len(q.Sense)+len(q.Off) > MaxParameters {
		return o, Errorf(TooLarge, "at most %d senses may be pinned or switched off", MaxParameters)
	}
	for _, pin := range q.Sense {
		word, id, _ := strings.Cut(pin, "=")
		if id == "" {
			return o, Errorf(BadRequest, "sense must be WORD=ID, not %q", pin)
		}
		o.Pins = append(o.Pins, expand.Pin{Word: word, Sense: id})
	}
	for _, pin := range q.Off {
		word, id, _ := strings.Cut(pin, "=")
		o.Pins = append(o.Pins, expand.Pin{Word: word, Sense: id, Off: true})
	}
	return o, cmp.Or(oneOf("match", q.Match, "any", "all"),
		oneOf("expand", q.Expand, expand.BySense, expand.AllSenses, expand.RulesOnly, expand.None))
}

// CheckLanguage refuses a language that has no analyzer. The empty code passes.
func CheckLanguage(code string) error {
	if _, ok := text.AnalyzerFor(cmp.Or(code, "none")); !ok {
		return oneOf("language", code, text.Languages()...)
	}
	return nil
}

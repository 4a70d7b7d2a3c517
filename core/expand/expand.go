// Package expand turns a query into weighted groups of alternatives, choosing
// each word's senses from the rest of the query and from the documents.
//
// It knows no search engine. It asks a [Corpus] two questions, once each, and
// gives back a [Plan]: the [Query] to run and the [Expansion] that explains it.
// docs/expansion.md describes the method.
package expand

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/polyseme/polyseme/core/recent"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/text"
)

// Limits on one query.
const (
	MaxWords        = 2000
	MaxAlternatives = 500     // past it, the weakest are dropped and reported
	MaxOffers       = 200_000 // terms in the rules that it fires
)

const (
	// synonymWeight is for a synonym that is taken on trust. It is under 1 so that the typed word comes first.
	synonymWeight = 0.9
	minWeight     = 0.01
)

// Errors, to be tested with [errors.Is].
var (
	ErrTooLong = errors.New("query too long")
	ErrNoSense = errors.New("no such sense")
)

// A Mode says where alternatives come from. All but None apply the rules.
type Mode string

// The modes.
const (
	BySense   Mode = "senses" // the senses that fit; the default
	AllSenses Mode = "all"    // every synonym, as search engines use a thesaurus
	RulesOnly Mode = "rules"
	None      Mode = "none"
)

// Options say how to read and expand one query.
type Options struct {
	Mode     Mode
	MatchAll bool // require every word, or an alternative of it
	Feedback bool // add words from the best documents
	Plain    bool // read quotes and minus signs as punctuation
	Pins     []Pin
	Rules    *Rules
	// Language is the query's when there is no corpus. The default is the thesaurus's, or else English.
	Language string
}

// A Pin overrides the choice of one sense of a typed word.
type Pin struct {
	Word  string
	Sense string // its id; with Off, empty means every sense
	Off   bool   // never use it, rather than use it alone
}

// A Corpus gives facts about the documents that will be searched.
type Corpus interface {
	Analyzer() *text.Analyzer
	// Best returns the n best documents for q, best first, and how many match.
	Best(ctx context.Context, q *Query, n int) (best []Document, total int, err error)
	// Frequencies returns how many documents have each phrase, and how many there are in all.
	Frequencies(ctx context.Context, phrases []*Phrase) (frequencies []int, documents int, err error)
}

// A Document is the searched text of a hit.
type Document struct {
	Score  float64
	Tokens []text.Token
}

// An Expander expands queries with one thesaurus. It is safe for concurrent use.
type Expander struct {
	splitter *sense.Splitter
	profiles *recent.Cache[profileKey, *profile]
}

// New returns an expander. It remembers the senses of the words that it meets.
func New(s *sense.Splitter) *Expander {
	return &Expander{s, recent.New(profileBudget, func(k profileKey, p *profile) int { return 200 + len(k.typed) + p.size() })}
}

// Speaks reports whether the thesaurus may be of the given language. If it is
// of another, it would bring false friends, so only the rules apply.
func (e *Expander) Speaks(language string) bool {
	own, _ := text.AnalyzerFor(e.splitter.Lexicon().Language())
	other, _ := text.AnalyzerFor(language)
	return own == other || own.Language() == "none" || other.Language() == "none"
}

// Expand plans a search. The corpus may be nil: senses are then chosen from the
// query alone, and there is no feedback and no widening.
func (e *Expander) Expand(ctx context.Context, query string, o Options, corpus Corpus) (*Plan, error) {
	p := &Plan{options: o, budget: MaxAlternatives}
	if corpus != nil {
		p.analyzer = corpus.Analyzer()
	} else {
		p.analyzer, _ = text.AnalyzerFor(cmp.Or(o.Language, e.splitter.Lexicon().Language(), "en"))
	}
	if p.usesThesaurus() && !e.Speaks(p.analyzer.Language()) {
		p.options.Mode = RulesOnly
	}
	clauses, words := parse(p.analyzer, query, o.Plain), 0
	for _, c := range clauses {
		words += len(c.tokens)
	}
	if words > MaxWords {
		return nil, fmt.Errorf("%w: it has %d words, and the limit is %d", ErrTooLong, words, MaxWords)
	}
	if err := cmp.Or(p.read(ctx, clauses, e), p.pin()); err != nil {
		return nil, err
	}
	if corpus != nil && (o.Mode != None || o.Feedback) {
		if err := p.consult(ctx, corpus); err != nil {
			return nil, err
		}
	}
	for _, t := range p.terms {
		p.choose(t)
	}
	p.widen()
	p.emphasise()
	p.feedBack()
	p.assemble()
	return p, nil
}

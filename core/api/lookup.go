package api

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/polyseme/polyseme/core/cluster"
	"github.com/polyseme/polyseme/core/lexicon"
	"github.com/polyseme/polyseme/core/sense"
)

// Limits on look-ups.
const (
	MaxWordSize    = 1000 // bytes
	MaxCompletions = 100
)

const (
	defaultCompletions = 10
	nearSpellings      = 5
)

// A SensesRequest asks for a word's synonyms, split into senses.
type SensesRequest struct {
	Word   string       `json:"word"`
	Method sense.Method `json:"method,omitempty"` // auto (default), components or hierarchy
	POS    string       `json:"pos,omitempty"`    // keep one part of speech, such as "adjective"
	Among  []string     `json:"among,omitempty"`  // split these words instead; an item may be a comma list
}

// Options checks everything but the word.
func (r SensesRequest) Options() (sense.Options, error) {
	pos, ok := lexicon.ParsePOS(r.POS)
	if !ok && r.POS != "" {
		return sense.Options{}, Errorf(BadRequest, "pos cannot be %q: choose from %s", r.POS, ^lexicon.POS(0))
	}
	return sense.Options{Method: r.Method, POS: pos, Among: splitCommas(r.Among)},
		oneOf("method", r.Method, sense.Auto, sense.Components, sense.Hierarchy)
}

// Senses splits a word's synonyms into senses.
func (s *Service) Senses(_ context.Context, r SensesRequest) (sense.Entry, error) {
	options, err := r.Options()
	if err := cmp.Or(checkWord(r.Word), err); err != nil {
		return sense.Entry{}, err
	}
	entry, err := s.Splitter.Split(r.Word, options)
	return entry, explain(err, s.Splitter.Lexicon(), r.Word)
}

// A TreeRequest asks for the dendrogram of a word's synonyms.
type TreeRequest struct {
	Word    string          `json:"word"`
	Measure cluster.Measure `json:"measure,omitempty"` // matching (default) or jaccard
	Linkage cluster.Linkage `json:"linkage,omitempty"` // single (default), average or complete
	Among   []string        `json:"among,omitempty"`   // as in [SensesRequest]
	Senses  int             `json:"senses,omitempty"`  // cut into this many senses,
	Height  *float64        `json:"height,omitempty"`  // or at this similarity; by default at the widest gap
	Brief   bool            `json:"brief,omitempty"`   // leave out the similarity matrix
}

// Tree builds and cuts a word's dendrogram.
func (s *Service) Tree(_ context.Context, r TreeRequest) (sense.Tree, error) {
	err := cmp.Or(checkWord(r.Word),
		oneOf("measure", r.Measure, cluster.SimpleMatching, cluster.Jaccard),
		oneOf("linkage", r.Linkage, cluster.Single, cluster.Average, cluster.Complete))
	switch {
	case err != nil:
		return sense.Tree{}, err
	case r.Senses < 0:
		return sense.Tree{}, Errorf(BadRequest, "senses must be 1 or more")
	case r.Height != nil && r.Senses > 0:
		return sense.Tree{}, Errorf(BadRequest, "cut by senses or by height, not both")
	case r.Height != nil && !(*r.Height >= 0 && *r.Height <= 1):
		return sense.Tree{}, Errorf(BadRequest, "height must be a similarity from 0 to 1")
	}
	tree, err := s.Splitter.Tree(r.Word, sense.TreeOptions{
		Measure: r.Measure, Linkage: r.Linkage, Among: splitCommas(r.Among), Senses: r.Senses, Height: r.Height, Brief: r.Brief,
	})
	return tree, explain(err, s.Splitter.Lexicon(), r.Word)
}

// A TranslateRequest asks for a word's translations, split into senses.
type TranslateRequest struct {
	Word   string       `json:"word"`
	Method sense.Method `json:"method,omitempty"` // auto (default) or components
}

// Translate splits a word's translations into senses.
func (s *Service) Translate(_ context.Context, r TranslateRequest) (sense.Entry, error) {
	if err := cmp.Or(checkWord(r.Word), oneOf("method", r.Method, sense.Auto, sense.Components)); err != nil {
		return sense.Entry{}, err
	}
	if s.Translator == nil {
		return sense.Entry{}, Errorf(NoDictionary, "no bilingual dictionary is loaded")
	}
	entry, err := s.Translator.Split(r.Word, r.Method)
	return entry, explain(err, s.Translator.Lexicon(), r.Word)
}

// A CompleteRequest asks for the entries that start with a prefix.
type CompleteRequest struct {
	Prefix     string `json:"prefix"`
	Limit      int    `json:"limit,omitempty"`      // 10 by default
	Dictionary bool   `json:"dictionary,omitempty"` // look in the bilingual dictionary, not the thesaurus
}

// Completions has the prefix itself first, if it is a word, then the most familiar.
type Completions struct {
	Prefix string   `json:"prefix"`
	Words  []string `json:"words"`
}

// Complete completes a word.
func (s *Service) Complete(_ context.Context, r CompleteRequest) (Completions, error) {
	var l *lexicon.Lexicon
	switch {
	case len(r.Prefix) > MaxWordSize:
		return Completions{}, checkWord(r.Prefix)
	case r.Limit < 0 || r.Limit > MaxCompletions:
		return Completions{}, Errorf(BadRequest, "limit must be from 1 to %d", MaxCompletions)
	case !r.Dictionary:
		l = s.Splitter.Lexicon()
	case s.Translator == nil:
		return Completions{}, Errorf(NoDictionary, "no bilingual dictionary is loaded")
	default:
		l = s.Translator.Lexicon()
	}
	return Completions{r.Prefix, texts(l, l.Complete(r.Prefix, cmp.Or(r.Limit, defaultCompletions)))}, nil
}

// About describes what a service has loaded.
type About struct {
	Lexicon    Holdings  `json:"lexicon"`
	Dictionary *Holdings `json:"dictionary,omitempty"`
}

// Holdings describes one lexicon.
type Holdings struct {
	Words   int              `json:"words"`
	Sources []lexicon.Source `json:"sources"`
}

// About says what is loaded, with its makers' notices.
func (s *Service) About(context.Context, struct{}) (About, error) {
	holdings := func(l *lexicon.Lexicon) *Holdings { return &Holdings{l.Len(), l.Sources()} }
	about := About{Lexicon: *holdings(s.Splitter.Lexicon())}
	if s.Translator != nil {
		about.Dictionary = holdings(s.Translator.Lexicon())
	}
	return about, nil
}

func checkWord(word string) error {
	switch {
	case len(word) > MaxWordSize:
		return Errorf(TooLarge, "a word may have at most %d bytes", MaxWordSize)
	case strings.TrimSpace(word) == "":
		return Errorf(BadRequest, "word is missing")
	}
	return nil
}

// explain turns an error of package sense into a problem.
func explain(err error, l *lexicon.Lexicon, word string) error {
	switch {
	case errors.Is(err, sense.ErrUnknown):
		p := Errorf(UnknownWord, "%v", err)
		p.Suggestions = texts(l, l.Near(word, nearSpellings))
		return p
	case errors.Is(err, sense.ErrTooLong):
		return Errorf(TooLarge, "%v", err)
	}
	return err
}

func texts(l *lexicon.Lexicon, words []lexicon.Word) []string {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = l.Text(w)
	}
	return texts
}

func splitCommas(items []string) []string {
	if len(items) == 0 {
		return nil
	}
	return strings.Split(strings.Join(items, ","), ",")
}

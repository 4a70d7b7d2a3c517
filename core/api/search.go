package api

import (
	"encoding/json"

	"github.com/polyseme/polyseme/core/expand"
)

// Limits on a search.
const (
	DefaultHits   = 10
	MaxHits       = 1000   // on one page
	MaxWindow     = 10_000 // offset plus limit
	MaxParameters = 100    // filters, weights or pins
)

// A SearchRequest asks for one page of hits. Package index answers it.
type SearchRequest struct {
	Query
	// Filter holds conditions such as "year>=2020", "tag=news" and "tag!=draft".
	// Values given for one field with = are alternatives; all else must hold.
	Filter []string `json:"filter,omitempty"`
	Weight []string `json:"weight,omitempty"` // FIELD=NUMBER; the default is 1, and 0 leaves a field out
	Limit  *int     `json:"limit,omitempty"`  // 10 by default
	Offset int      `json:"offset,omitempty"`
	Brief  bool     `json:"brief,omitempty"` // give only each hit's id and score
}

// Page checks the limit and the offset, and returns the limit.
func (r SearchRequest) Page() (int, error) {
	limit := DefaultHits
	if r.Limit != nil {
		limit = *r.Limit
	}
	switch {
	case limit < 0 || limit > MaxHits:
		return 0, Errorf(BadRequest, "limit must be from 0 to %d", MaxHits)
	case r.Offset < 0 || r.Offset > MaxWindow-limit:
		return 0, Errorf(BadRequest, "offset must be 0 or more, and offset plus limit at most %d", MaxWindow)
	case len(r.Filter)+len(r.Weight) > MaxParameters:
		return 0, Errorf(TooLarge, "a search may have at most %d filters and weights", MaxParameters)
	}
	return limit, nil
}

// A SearchReply is one page of hits, best first, and what was searched for.
type SearchReply struct {
	Total     int              `json:"total"`
	Hits      []Hit            `json:"hits"`
	Expansion expand.Expansion `json:"expansion"`
	// Warnings say, when nothing is found, which filters no document has a value for.
	Warnings []string `json:"warnings,omitempty"`
}

// A Hit is a document that was found.
type Hit struct {
	ID    string  `json:"id"`
	Score float64 `json:"score"`
	// Matches says why: each thing that was searched for and is in the document.
	Matches []Match `json:"matches,omitempty"`
	// Snippets has a passage from each of the best fields, in the document's order.
	Snippets []Snippet       `json:"snippets,omitempty"`
	Document json.RawMessage `json:"document,omitempty"`
}

// A Match is a piece of text and, if it is marked, the reason.
type Match struct {
	Text string `json:"text"`
	// Kind is "typed", "synonym" or "feedback", or empty for text between marks.
	Kind string `json:"kind,omitempty"`
	// For is the typed text that a synonym stands for.
	For string `json:"for,omitempty"`
	// Sense is the id of the synonym's sense; a rule's synonym has none.
	Sense string `json:"sense,omitempty"`
}

// A Snippet is a passage of one field.
type Snippet struct {
	Field string `json:"field"`
	// Parts, joined, are the passage. They are plain text, not HTML.
	Parts []Match `json:"parts"`
	// HTML is the passage escaped, with <mark> around typed words and <mark class="synonym"> around synonyms.
	HTML string `json:"html"`
}

// IndexInfo describes an index.
type IndexInfo struct {
	Name      string   `json:"name"`
	Documents int      `json:"documents"`
	Language  string   `json:"language"`
	Fields    []string `json:"fields"` // those that are searched
	ReadOnly  bool     `json:"readOnly,omitempty"`
}

package expand

// An Expansion says what was searched for besides the typed words, and why.
type Expansion struct {
	Terms []Term `json:"terms"`
	// Widened counts the steps taken beyond the chosen words, because there were few hits.
	Widened int `json:"widened,omitempty"`
	// Feedback lists the words that were taken from the best documents.
	Feedback []Alternative `json:"feedback,omitempty"`
}

// A Term is a typed word, a quoted phrase, or adjacent words that a rule or the thesaurus knows as one.
type Term struct {
	Text string `json:"text"`
	// Weight is how much it counts beside the other terms. It starts as the number of times it was typed.
	Weight float64 `json:"weight"`
	// Missing means that no document has it.
	Missing      bool          `json:"missing,omitempty"`
	Senses       []Sense       `json:"senses"`
	Alternatives []Alternative `json:"alternatives"`
	// Dropped lists the weakest alternatives, which did not fit the budget of clauses or of time.
	Dropped []Alternative `json:"dropped,omitempty"`
}

// A Sense is one meaning of a term, under the id and label that package sense gives it.
type Sense struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	POS   string `json:"pos,omitempty"`
	// Base is the entry that the sense belongs to, if the term is an inflection of it.
	Base string `json:"base,omitempty"`
	// Weight is how likely it is that this sense was meant. A term's weights add up to 1.
	Weight float64 `json:"weight"`
	// Used means that its words may be among the alternatives.
	Used   bool   `json:"used"`
	Reason Reason `json:"reason,omitempty"`
}

// A Reason says why a sense was used, or that it was switched off.
type Reason string

// The reasons.
const (
	Pinned      Reason = "pinned"
	Off         Reason = "off"
	ByQuery     Reason = "query"     // the thesaurus links it to another word of the query
	ByDocuments Reason = "documents" // its words are in the best documents
	ByHabit     Reason = "usual"     // there was no evidence, and it is the word's usual sense
	ByWidening  Reason = "widened"
	ByRequest   Reason = "all" // every sense was asked for
)

// An Alternative is something else that is searched for when a term is typed.
type Alternative struct {
	Text string `json:"text"`
	// Weight is what one occurrence counts for, where the typed word's counts for 1.
	Weight float64 `json:"weight"`
	// Sense is the id of the sense that it belongs to, unless it is an inflection or comes from a rule.
	Sense string `json:"sense,omitempty"`
	// Relation is "derived", "similar", "narrower" or "inflection" for a word that is not a synonym.
	Relation string `json:"relation,omitempty"`
	// Rule is the line of the rule that it comes from.
	Rule int `json:"rule,omitempty"`
	// Step is the step of widening that brought it.
	Step int `json:"step,omitempty"`
}

package survey

import "slices"

// Counts are a project's frequencies, all in respondents.
type Counts struct {
	Rows int `json:"rows"`
	// Base is what percentages are of: the respondents who wrote something, or have a code.
	Base int `json:"base"`
	// Each of the base is in one of these. One with both kinds of code counts as manual.
	Manual    int `json:"manual"`
	Automatic int `json:"automatic"`
	Uncoded   int `json:"uncoded"`

	Codes []CodeCount `json:"codes"` // each parent followed by its children
}

// A CodeCount counts a respondent once, however many of the code's children they have.
type CodeCount struct {
	Code
	Depth     int     `json:"depth"`
	Count     int     `json:"count"`
	Automatic int     `json:"automatic"` // of Count, those who owe the code to the program alone
	Share     float64 `json:"share"`     // of the base
}

// Counts tallies the codes.
func (p *Project) Counts() Counts {
	counts := Counts{Rows: len(p.answerOf), Codes: []CodeCount{}}
	place := map[int]int{}
	for k, c := range p.Codes() {
		place[c.ID], counts.Codes = k, append(counts.Codes, CodeCount{Code: c, Depth: len(p.lineage(c.ID)) - 1})
	}
	counted := make([]int, len(place)) // for each code, 1 + the last answer that it counted
	for i, a := range p.answers {
		n := len(a.Rows)
		switch {
		case len(a.Manual) > 0:
			counts.Manual += n
		case a.Coded():
			counts.Automatic += n
		case !a.IsBlank():
			counts.Uncoded += n
		}
		for k, id := range slices.Concat(a.Manual, a.Automatic) {
			for at, ok := place[id]; ok && counted[at] <= i; at, ok = place[counts.Codes[at].Parent] {
				counted[at] = i + 1
				if counts.Codes[at].Count += n; k >= len(a.Manual) {
					counts.Codes[at].Automatic += n
				}
			}
		}
	}
	counts.Base = counts.Manual + counts.Automatic + counts.Uncoded
	for k, c := range counts.Codes {
		counts.Codes[k].Share = round(float64(c.Count) / float64(max(counts.Base, 1)))
	}
	return counts
}

// Ranked returns the codes for a chart: among siblings, the commonest first.
func (c Counts) Ranked() []CodeCount {
	codes := slices.Clone(c.Codes)
	slices.SortStableFunc(codes, func(a, b CodeCount) int { return b.Count - a.Count })
	return nested(codes, func(c CodeCount) Code { return c.Code })
}

// Has reports whether an answer has a code or one nested under it.
func (p *Project) Has(answer, code int) bool {
	return p.lineage(p.answers[answer].Codes()...)[code]
}

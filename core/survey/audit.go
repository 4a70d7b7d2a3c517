package survey

import (
	"math"
	"math/rand/v2"
	"slices"
)

// AuditSize is the number of respondents drawn for an audit.
const AuditSize = 50

// audited is a respondent in the audit sample, with the codes that the program gave.
type audited struct {
	Row   int   `json:"row"`
	Codes []int `json:"codes"`
}

// An Audit measures the automatic codes on a random sample of the respondents
// who got them. One is judged once a person has confirmed or changed its codes,
// and is right if the person kept them all.
type Audit struct {
	Size      int     `json:"size"`
	Judged    int     `json:"judged"`
	Right     int     `json:"right"`
	Lacking   int     `json:"lacking"` // of Right, those to which the person added a code
	Precision float64 `json:"precision"`
	// Low and High are Wilson's 95% interval.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// drawAudit takes a new sample, within a change. The same work gives the same sample.
func (p *Project) drawAudit() {
	var rows []int
	for _, a := range p.answers {
		if len(a.Automatic) > 0 {
			rows = append(rows, a.Rows...)
		}
	}
	random := rand.New(rand.NewPCG(uint64(len(rows)), uint64(len(p.answerOf))))
	random.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	p.audit = nil
	for _, row := range rows[:min(len(rows), AuditSize)] {
		p.audit = append(p.audit, audited{row, p.answers[p.answerOf[row]].Automatic})
	}
}

// Audited returns the answers in the audit sample, in the order drawn.
func (p *Project) Audited() []int {
	var answers []int
	for _, a := range p.audit {
		if i := p.answerOf[a.Row]; !slices.Contains(answers, i) {
			answers = append(answers, i)
		}
	}
	return answers
}

// Audit returns the result so far.
func (p *Project) Audit() Audit {
	// Judging an answer judges its twins further down too. Counting those before their
	// turn would favour common answers, so the count ends where the person has got to.
	judged := func(drawn audited) bool { return len(p.answers[p.answerOf[drawn.Row]].Automatic) == 0 }
	end, seen := 0, map[int]bool{}
	for k, drawn := range p.audit {
		i := p.answerOf[drawn.Row]
		if judged(drawn) && (k == end || !seen[i]) {
			end = k + 1
		}
		seen[i] = true
	}
	result := Audit{Size: len(p.audit)}
	for _, drawn := range p.audit[:end] {
		if !judged(drawn) {
			continue
		}
		kept := p.answers[p.answerOf[drawn.Row]].Manual
		if result.Judged++; len(without(drawn.Codes, kept...)) == 0 {
			if result.Right++; len(kept) > len(drawn.Codes) {
				result.Lacking++
			}
		}
	}
	if result.Judged > 0 {
		const z = 1.96
		n := float64(result.Judged)
		share := float64(result.Right) / n
		middle, margin := share+z*z/(2*n), z*math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
		result.Precision, result.Low, result.High = round(share), round((middle-margin)/(1+z*z/n)), round((middle+margin)/(1+z*z/n))
	}
	return result
}

// round keeps three decimals, and never gives −0.
func round(x float64) float64 { return math.Round(1000*x)/1000 + 0 }

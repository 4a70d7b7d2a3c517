package survey

import (
	"errors"
	"maps"
	"slices"
	"strings"
)

// An Agreement compares two coders on the respondents whom both coded.
type Agreement struct {
	Compared int `json:"compared"`
	Agreed   int `json:"agreed"` // on every code
	// Kappa is Cohen's, with each combination of codes as a category. It is nil
	// where chance alone would agree every time.
	Kappa         *float64        `json:"kappa"`
	Codes         []CodeAgreement `json:"codes"`
	Disagreements []Disagreement  `json:"disagreements"`
}

// A CodeAgreement compares two coders on giving or not giving one code.
type CodeAgreement struct {
	Code   string   `json:"code"`
	Kappa  *float64 `json:"kappa"`
	Both   int      `json:"both"`
	First  int      `json:"first"` // only
	Second int      `json:"second"`
}

// A Disagreement is a row, from 1, that two coders coded differently.
type Disagreement struct {
	Row    int      `json:"row"`
	First  []string `json:"first"`
	Second []string `json:"second"`
}

// Compare measures agreement between two columns of code names separated by
// semicolons. Letter case does not matter, and a row that either left empty is left out.
func Compare(first, second []string) (Agreement, error) {
	result := Agreement{Disagreements: []Disagreement{}}
	codes, firstSets, secondSets := map[string]*CodeAgreement{}, map[string]int{}, map[string]int{}
	keys := func(names []string) (keys []string) {
		for _, name := range names {
			key := nameKey(name)
			if keys = append(keys, key); codes[key] == nil {
				codes[key] = &CodeAgreement{Code: name}
			}
		}
		slices.Sort(keys)
		return slices.Compact(keys)
	}
	theirs := splitColumn(second)
	for r, ours := range splitColumn(first) {
		d := Disagreement{r + 1, ours, theirs[r]}
		if len(d.First) == 0 || len(d.Second) == 0 {
			continue
		}
		a, b := keys(d.First), keys(d.Second)
		firstSets[strings.Join(a, codeSeparator)]++
		secondSets[strings.Join(b, codeSeparator)]++
		if result.Compared++; slices.Equal(a, b) {
			result.Agreed++
		} else {
			result.Disagreements = append(result.Disagreements, d)
		}
		for _, key := range a {
			if has(b, key) {
				codes[key].Both++
			} else {
				codes[key].First++
			}
		}
		for _, key := range b {
			if !has(a, key) {
				codes[key].Second++
			}
		}
	}
	n, chance := result.Compared, 0
	if n == 0 {
		return result, errors.New("there is no answer that both coders have coded")
	}
	for set, count := range firstSets {
		chance += count * secondSets[set]
	}
	result.Kappa = kappa(result.Agreed, chance, n)
	for _, key := range slices.Sorted(maps.Keys(codes)) {
		c := codes[key]
		a, b := c.Both+c.First, c.Both+c.Second
		c.Kappa = kappa(n-c.First-c.Second, a*b+(n-a)*(n-b), n)
		result.Codes = append(result.Codes, *c)
	}
	return result, nil
}

// kappa takes the agreements among n rows, and those among all n² pairs of rows.
func kappa(agreed, chance, n int) *float64 {
	if chance == n*n {
		return nil
	}
	return new(round(float64(agreed*n-chance) / float64(n*n-chance)))
}

// ManualCodes returns for each row the names of the codes that a person gave it, as [Compare] takes them.
func (p *Project) ManualCodes() []string {
	cells := make([]string, len(p.answerOf))
	for r, i := range p.answerOf {
		cells[r] = strings.Join(p.Names(p.answers[i].Manual...), codeSeparator)
	}
	return cells
}

package eval

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/polyseme/polyseme/core/dict"
)

// Judgements hold, for each query, the grades of its relevant documents.
type Judgements map[string]Grades

// Grades say how relevant documents are, by id. All are above 0.
type Grades map[string]float64

// ReadJudgements reads lines of query, document and grade, separated by tabs,
// commas, semicolons or spaces. It allows a header, and TREC's extra second column.
func ReadJudgements(name string, r io.Reader) (Judgements, error) {
	judgements, headers := Judgements{}, headerLines
	err := dict.ReadLines(name, r, func(line string) error {
		query, document, grade, err := judgement(line)
		switch {
		case strings.Trim(line, " \t,;") == "":
			return nil
		case err != nil && headers > 0:
			headers--
			return nil
		case grade > 0 && judgements[query] == nil:
			judgements[query] = Grades{document: grade}
		case grade > 0:
			judgements[query][document] = grade
		}
		headers = 0
		return err
	})
	if err != nil {
		return nil, err
	}
	if len(judgements) == 0 {
		return nil, fmt.Errorf("%s: no line has a query, a document and a grade above 0", name)
	}
	return judgements, nil
}

// headerLines leaves room for two lines of title and a header.
const headerLines = 3

func judgement(line string) (query, document string, grade float64, err error) {
	cells := strings.Fields(line)
	for _, separator := range []string{",", ";", "\t"} {
		if parts := strings.Split(strings.TrimRight(line, " "+separator), separator); len(parts) >= 3 {
			cells = parts
		}
	}
	for i := range cells {
		cells[i] = strings.Trim(cells[i], ` "`)
	}
	if n := len(cells); n == 3 || n == 4 {
		if grade, err := strconv.ParseFloat(cells[n-1], 64); err == nil && math.Abs(grade) < math.MaxFloat32 {
			return cells[0], cells[n-2], grade, nil
		}
	}
	return "", "", 0, errors.New("a line must have a query, a document and a grade")
}

// NDCG is the normalised discounted cumulative gain of the first k of a ranking, with linear gains.
func (g Grades) NDCG(ranking []string, k int) float64 {
	ideal := slices.SortedFunc(maps.Values(g), func(a, b float64) int { return cmp.Compare(b, a) })
	gain, best := 0.0, 0.0
	for i := range k {
		discount := math.Log2(float64(i + 2))
		if i < len(ranking) {
			gain += g[ranking[i]] / discount
		}
		if i < len(ideal) {
			best += ideal[i] / discount
		}
	}
	return gain / best
}

// Recall is the share of the relevant documents that are among the first k of a ranking.
func (g Grades) Recall(ranking []string, k int) float64 {
	found := 0
	for _, id := range ranking[:min(k, len(ranking))] {
		if g[id] > 0 {
			found++
		}
	}
	return float64(found) / float64(len(g))
}

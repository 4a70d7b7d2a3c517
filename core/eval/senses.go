// Package eval holds the measures by which senses and rankings are judged.
package eval

import (
	"cmp"
	"slices"
)

// SenseScores compare found senses with people's, each from 0 to 100.
//
// The first five are those of Pazienza and Stellato (2006), Table 3, over the
// words with several senses. Their unit is a pair of words that share a sense.
type SenseScores struct {
	Precision        float64 `json:"precision"` // over all pairs: the paper's "global"
	Recall           float64 `json:"recall"`
	F1               float64 `json:"f1"`
	AveragePrecision float64 `json:"avg_precision"` // by word
	AverageRecall    float64 `json:"avg_recall"`
	// Match pairs found and true senses one to one, best F1 first, and counts a
	// sense left over as zero. It is averaged over the words with several senses.
	Match float64 `json:"match"`
	// Whole is Match over the words with one sense: it falls when a method splits what belongs together.
	Whole float64 `json:"whole"`
}

// A SenseTally gathers scores word by word. The zero value is ready to use.
type SenseTally struct {
	right, claimed, wanted          int
	precision, recall, match, whole average
}

type average struct {
	sum float64
	n   int
}

func (a *average) add(v float64) { a.sum, a.n = a.sum+v, a.n+1 }

func (a average) percent() float64 { return 100 * a.sum / float64(max(a.n, 1)) }

// Add scores one word. No sense may be empty or hold a word twice.
func (t *SenseTally) Add(found, truth [][]string) {
	if len(truth) == 1 {
		t.whole.add(match(found, truth))
		return
	}
	ours, theirs := pairs(found), pairs(truth)
	both := 0
	for p := range ours {
		if theirs[p] {
			both++
		}
	}
	t.right, t.claimed, t.wanted = t.right+both, t.claimed+len(ours), t.wanted+len(theirs)
	if len(ours) > 0 {
		t.precision.add(float64(both) / float64(len(ours)))
	}
	if len(theirs) > 0 {
		t.recall.add(float64(both) / float64(len(theirs)))
	}
	t.match.add(match(found, truth))
}

// Scores returns the scores of the words added so far.
func (t *SenseTally) Scores() SenseScores {
	share := func(part, whole int) float64 { return average{float64(part), whole}.percent() }
	return SenseScores{
		Precision: share(t.right, t.claimed), Recall: share(t.right, t.wanted), F1: share(2*t.right, t.claimed+t.wanted),
		AveragePrecision: t.precision.percent(), AverageRecall: t.recall.percent(),
		Match: t.match.percent(), Whole: t.whole.percent(),
	}
}

func pairs(senses [][]string) map[[2]string]bool {
	set := map[[2]string]bool{}
	for _, sense := range senses {
		for i, a := range sense {
			for _, b := range sense[:i] {
				set[[2]string{min(a, b), max(a, b)}] = true
			}
		}
	}
	return set
}

func match(found, truth [][]string) float64 {
	type pairing struct {
		f1   float64
		i, j int
	}
	var pairings []pairing
	for i, a := range found {
		for j, b := range truth {
			shared := 0
			for _, word := range a {
				if slices.Contains(b, word) {
					shared++
				}
			}
			if shared > 0 {
				pairings = append(pairings, pairing{2 * float64(shared) / float64(len(a)+len(b)), i, j})
			}
		}
	}
	slices.SortFunc(pairings, func(a, b pairing) int { return cmp.Or(cmp.Compare(b.f1, a.f1), b.i-a.i, b.j-a.j) })
	total, usedFound, usedTruth := 0.0, make([]bool, len(found)), make([]bool, len(truth))
	for _, p := range pairings {
		if !usedFound[p.i] && !usedTruth[p.j] {
			total, usedFound[p.i], usedTruth[p.j] = total+p.f1, true, true
		}
	}
	return 2 * total / float64(len(found)+len(truth))
}

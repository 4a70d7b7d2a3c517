package theme

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// MaxGroups is the most themes that a draft has.
const MaxGroups = 500

const typicalCount = 3

// A Group is a drafted theme, or a kind of non-answer.
type Group struct {
	Name    string // unlike that of any other group
	Aside   bool   // it holds non-answers
	Words   []string
	Answers []int
	Typical []int // a few of them that show the theme and its range
	Count   int   // respondents
}

// A Merge is two groups or codes that may be one theme.
type Merge struct {
	A, B     int
	Likeness float32 // from 0 to 1
}

// Draft sorts the answers into groups: themes, the largest first, then
// non-answers. An answer that is like no theme is in no group.
//
// A limit above 0 is the most groups, all told; the kinds of non-answer then
// share one, to leave the rest for themes. The merges name groups by index.
func (s *Space) Draft(limit int) ([]Group, []Merge) {
	var answers []int
	var respondents float64
	asides := []Group{Blank: {}, DontKnow: {}, Nothing: {}}
	for i, aside := range s.asides {
		name := aside.String()
		switch {
		case aside == Substantive:
			answers, respondents = append(answers, i), respondents+float64(s.counts[i])
			continue
		case limit > 0:
			aside, name = Blank, "No answer"
		}
		g := &asides[aside]
		g.Name, g.Aside, g.Answers, g.Count = name, true, append(g.Answers, i), g.Count+int(s.counts[i])
	}
	asides = slices.DeleteFunc(asides, func(g Group) bool { return g.Count == 0 })
	for k, g := range asides {
		slices.SortStableFunc(g.Answers, func(a, b int) int { return cmp.Compare(s.counts[b], s.counts[a]) })
		asides[k].Typical = g.Answers[:min(len(g.Answers), typicalCount)]
	}
	n := min(limit-len(asides), MaxGroups)
	if limit == 0 { // as many as a person can look over
		n = min(max(int(math.Sqrt(respondents)), 12), 40)
	}
	var groups []Group
	var centres []vector
	taken := map[string]bool{}
	for _, c := range s.clusters(answers, n) {
		centre := s.centre(c.answers)
		groups, centres = append(groups, s.group(c, centre, taken)), append(centres, centre)
	}
	return append(groups, asides...), s.merges(centres)
}

func (s *Space) group(c *cluster, centre vector, taken map[string]bool) Group {
	g := Group{Answers: c.answers, Count: int(c.size)}
	pull, typical := make([]float32, s.used), make(map[int]float32, len(c.answers))
	s.pull(pull, centre)
	for _, i := range c.answers {
		typical[i] = s.answers[i].dot(pull)
		for _, e := range s.answers[i] {
			s.termSum.add(vector{{e.at, 1}}, s.counts[i]/c.size)
		}
	}
	slices.SortFunc(g.Answers, func(a, b int) int { return cmp.Or(cmp.Compare(typical[b], typical[a]), a-b) })
	shares := slices.Clone(s.termSum.take())
	// The very nearest to the centre are mostly one word spelled in different ways.
	for k := range min(len(g.Answers), typicalCount) {
		g.Typical = append(g.Typical, g.Answers[max(k, k*len(g.Answers)/(2*typicalCount))])
	}
	// A key word weighs much in the group, and is like the rest of it.
	keys := slices.Clone(centre)
	for k, e := range keys {
		keys[k].x = sqrt(e.x) * pull[e.at]
	}
	terms := s.keyTerms(keys, 5)
	if len(terms) == 0 { // only answers of stop words are left in it
		terms = c.seeds[:1]
	}
	for _, t := range terms {
		g.Words = append(g.Words, s.terms[t].text)
	}
	g.Name = s.phrase(terms[0], shares)
	if c.side != 0 && shares.get(c.side) > 0.4 && c.side != terms[0] && !strings.Contains(g.Name, s.terms[c.side].text) {
		g.Name = s.terms[terms[0]].text + ", " + s.terms[c.side].text
	}
	for k, base := 0, g.Name; taken[g.Name]; k++ {
		if k >= len(g.Words) {
			g.Name = base + " " + strconv.Itoa(k-len(g.Words)+2)
		} else if !strings.Contains(base, g.Words[k]) {
			g.Name = base + ", " + g.Words[k]
		}
	}
	taken[g.Name] = true
	return g
}

// phrase returns a term's word, or the pair that it mostly stands in: "cost of living" for "living".
func (s *Space) phrase(t int32, shares vector) string {
	best := entry{t, 0.6 * shares.get(t)}
	for _, e := range shares {
		if pair := &s.terms[e.at]; pair.kind == pairTerm && e.x > best.x && slices.Contains(strings.Fields(pair.stem), s.terms[t].stem) {
			best = e
		}
	}
	return s.terms[best.at].text
}

// keyTerms returns up to n terms with content that have a fair part of the top weight. It overwrites weights.
func (s *Space) keyTerms(weights vector, n int) []int32 {
	const fairPart = 0.08
	weights = slices.DeleteFunc(weights, func(e entry) bool { return s.terms[e.at].kind != contentTerm }).largest(n)
	var terms []int32
	for _, e := range weights {
		if e.x >= fairPart*weights[0].x {
			terms = append(terms, e.at)
		}
	}
	return terms
}

// merges returns the most alike pairs of centres, each centre in at most one, and never opposites.
// Their key words must be alike too, or themes that are only named together would count.
func (s *Space) merges(centres []vector) []Merge {
	const minLikeness, maxMerges = 0.14, 10
	keys, gists := make([][]int32, len(centres)), make([]vector, len(centres))
	for a, centre := range centres {
		keys[a] = s.keyTerms(slices.Clone(centre), 2)
		for _, t := range keys[a] {
			gists[a] = append(gists[a], entry{t, centre.get(t)})
		}
		s.unit(gists[a])
	}
	var all, merges []Merge
	byGist := s.cosines(gists)
	for b, row := range s.cosines(centres) {
		for a, cosine := range row[:b] {
			if likeness := sqrt(cosine * byGist[a][b]); likeness >= minLikeness && !s.anyOpposed(keys[a], keys[b]) {
				all = append(all, Merge{a, b, likeness})
			}
		}
	}
	slices.SortStableFunc(all, func(x, y Merge) int { return cmp.Compare(y.Likeness, x.Likeness) })
	paired := make([]bool, len(centres))
	for _, m := range all {
		if !paired[m.A] && !paired[m.B] && len(merges) < maxMerges {
			merges, paired[m.A], paired[m.B] = append(merges, m), true, true
		}
	}
	return merges
}

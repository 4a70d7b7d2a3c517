package cluster_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/polyseme/polyseme/core/cluster"
)

// Cappelli's Table 2: s1 lists s2 and the head, s2 lists s1 and s3, and s3 lists s1.
func Example() {
	links := cluster.NewLists(3)
	for i, listed := range [][]int{{1, links.N}, {0, 2}, {0}} {
		for _, j := range listed {
			links.Add(i, j)
		}
	}
	similarity := links.Similarity(cluster.SimpleMatching)
	fmt.Println(similarity.At(1, 0), similarity.At(2, 0), similarity.At(2, 1))

	tree := cluster.Link(similarity.Clone(), cluster.Single)
	r, _ := tree.Cophenetic(similarity)
	fmt.Printf("%v %.3f %v\n", tree.Merges, r, tree.Cut(2))
	// Output:
	// 0.5 0.25 0.75
	// [{1 2 0.75 2} {0 3 0.5 3}] 0.866 [[0] [1 2]]
}

func randomLists(r *rand.Rand, n int, density float64) cluster.Lists {
	l := cluster.NewLists(n)
	for i := range n {
		for j := range n + 1 {
			if r.Float64() < density {
				l.Add(i, j)
			}
		}
	}
	return l
}

func TestSimilarityAgreesWithCounting(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, n := range []int{1, 5, 63, 64, 130} {
		l := randomLists(r, n, 0.3)
		matching, jaccard, cosine := l.Similarity(cluster.SimpleMatching), l.Similarity(cluster.Jaccard), l.Similarity(cluster.Cosine)
		for i := range n {
			for j := range n {
				cells := map[[2]bool]float64{}
				for k := range n + 1 {
					cells[[2]bool{l.Has(i, k), l.Has(j, k)}]++
				}
				both, left, right := cells[[2]bool{true, true}], cells[[2]bool{true, false}], cells[[2]bool{false, true}]
				got := []float32{matching.At(i, j), jaccard.At(i, j), cosine.At(i, j)}
				want := []float64{1 - (left+right)/float64(n+1), both / (both + left + right), both / math.Sqrt((both+left)*(both+right))}
				if !slices.EqualFunc(got, want, near) {
					t.Fatalf("n=%d, pair %d %d: got %v, want %v", n, i, j, got, want)
				}
			}
		}
	}
}

func near(a float32, b float64) bool { return math.Abs(float64(a)-b) < 1e-5 }

// between is a linkage by its definition.
func between(m cluster.Matrix, a, b []int, linkage cluster.Linkage) float64 {
	var all []float64
	mean := 0.0
	for _, i := range a {
		for _, j := range b {
			all = append(all, float64(m.At(i, j)))
			mean += float64(m.At(i, j)) / float64(len(a)*len(b))
		}
	}
	return map[cluster.Linkage]float64{cluster.Single: slices.Max(all), cluster.Complete: slices.Min(all), cluster.Average: mean}[linkage]
}

func pearson(x, y []float64) float64 {
	var mx, my, xy, xx, yy float64
	for i := range x {
		mx, my = mx+x[i]/float64(len(x)), my+y[i]/float64(len(x))
	}
	for i := range x {
		xy, xx, yy = xy+(x[i]-mx)*(y[i]-my), xx+(x[i]-mx)*(x[i]-mx), yy+(y[i]-my)*(y[i]-my)
	}
	return xy / math.Sqrt(xx*yy)
}

// Real similarities are full of ties, so more than one tree is right. The test
// replays the merges, and checks that the naive algorithm could have made each.
func TestLinkAgreesWithNaiveAgglomeration(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for trial := range 150 {
		n, linkage := 2+r.IntN(14), []cluster.Linkage{cluster.Single, cluster.Average, cluster.Complete}[trial%3]
		m := randomLists(r, n, r.Float64()).Similarity([]cluster.Measure{cluster.SimpleMatching, cluster.Jaccard}[trial%2])
		tree := cluster.Link(m.Clone(), linkage)
		groups := map[int][]int{}
		for i := range n {
			groups[i] = []int{i}
		}
		var original, cophenetic []float64
		for step, merge := range tree.Merges {
			best := -1.0
			for a := range groups {
				for b := range groups {
					if a < b {
						best = max(best, between(m, groups[a], groups[b], linkage))
					}
				}
			}
			left, right := groups[merge.Left], groups[merge.Right]
			if !near(merge.Similarity, best) || !near(merge.Similarity, between(m, left, right, linkage)) || merge.Size != len(left)+len(right) {
				t.Fatalf("trial %d, %s: merge %v is not the closest, at %v", trial, linkage, merge, best)
			}
			for _, i := range left {
				for _, j := range right {
					original, cophenetic = append(original, float64(m.At(i, j))), append(cophenetic, best)
				}
			}
			delete(groups, merge.Left)
			delete(groups, merge.Right)
			groups[n+step] = slices.Sorted(slices.Values(slices.Concat(left, right)))
			if cut := tree.Cut(len(groups)); len(cut) != len(groups) ||
				!slices.ContainsFunc(cut, func(g []int) bool { return slices.Equal(g, groups[n+step]) }) {
				t.Fatalf("trial %d: Cut(%d) = %v, which lacks %v", trial, len(groups), cut, groups[n+step])
			}
		}
		varies := slices.Max(cophenetic)-slices.Min(cophenetic) > 1e-5
		if got, ok := tree.Cophenetic(m); ok != varies || ok && math.Abs(got-pearson(original, cophenetic)) > 1e-4 {
			t.Fatalf("trial %d: Cophenetic = %v, %v; want %v", trial, got, ok, pearson(original, cophenetic))
		}
	}
}

// cliques returns a matrix that is 1 within each group and -9 elsewhere.
func cliques(n int, groups [][]int) cluster.Matrix {
	m := cluster.NewMatrix(n)
	for i := range n {
		for j := range n {
			m.Set(i, j, -9)
			if slices.ContainsFunc(groups, func(g []int) bool { return slices.Contains(g, i) && slices.Contains(g, j) }) {
				m.Set(i, j, 1)
			}
		}
	}
	return m
}

func TestOverlapRecoversCliques(t *testing.T) {
	for _, want := range [][][]int{
		{{0, 1, 2}, {3, 4}, {5}},
		{{0, 1, 2}, {2, 3, 4, 5}},
		{{0, 1, 2, 3}, {1, 2, 3, 4}, {4, 5}},
		{{0, 1, 2}, {2, 3}, {3, 4, 5}},
	} {
		m := cliques(6, want)
		if got := cluster.Overlap(cluster.Link(m.Clone(), cluster.Average).CutAt(0), m, 0); !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestJoinAlike(t *testing.T) {
	for _, c := range []struct {
		about        string
		groups, want [][]int
	}{
		{"alike", [][]int{{0, 1, 2, 3}, {5}, {1, 2, 3, 4}}, [][]int{{0, 1, 2, 3, 4}, {5}}},
		{"too few shared", [][]int{{0, 1}, {0, 1, 2}}, [][]int{{0, 1}, {0, 1, 2}}},
		{"too many others", [][]int{{0, 1, 2, 3}, {1, 2, 3, 4, 5}}, [][]int{{0, 1, 2, 3}, {1, 2, 3, 4, 5}}},
		{"the most alike first", [][]int{{0, 1, 2, 3}, {1, 2, 3, 4}, {1, 2, 3, 4, 5}}, [][]int{{0, 1, 2, 3}, {1, 2, 3, 4, 5}}},
	} {
		if got := cluster.JoinAlike(c.groups, 3, 0.6); !slices.EqualFunc(got, c.want, slices.Equal) {
			t.Errorf("%s: got %v, want %v", c.about, got, c.want)
		}
	}
}

func TestCutWidest(t *testing.T) {
	tests := []struct {
		n    int
		want [][]int
	}{
		{0, nil},
		{1, [][]int{{0}}},
		{3, [][]int{{0, 1, 2}}},
		{5, [][]int{{0, 3}, {1, 2, 4}}},
	}
	for _, tt := range tests {
		if got := cluster.Link(cliques(tt.n, tt.want), cluster.Single).CutWidest(); !slices.EqualFunc(got, tt.want, slices.Equal) {
			t.Errorf("got %v, want %v", got, tt.want)
		}
	}
}

package theme

import "container/heap"

// Next returns up to n of the answers that are not done, the most useful to code first.
//
// Coding an answer settles its neighbours, each by the square of its cosine. The
// next answer is the one that settles most of what is still open, where an answer
// counts for the model's doubt about it times the root of its respondents.
func (m *Model) Next(done []bool, n int) []int {
	worth, settled := m.doubts(), make([]float32, len(done))
	for i, count := range m.space.counts {
		worth[i] *= sqrt(count)
	}
	settle := func(j int) {
		settled[j] = 1
		for _, list := range []vector{m.followers[j], m.near[j]} {
			for _, e := range list {
				if e.x*e.x > settled[e.at] {
					settled[e.at] = e.x * e.x
				}
			}
		}
	}
	gain := func(j int) float32 {
		total := worth[j] * (1 - settled[j])
		for _, e := range m.followers[j] {
			if more := e.x*e.x - settled[e.at]; more > 0 {
				total += worth[e.at] * more
			}
		}
		return total
	}
	for j, isDone := range done {
		if isDone {
			settle(j)
		}
	}
	var open gains
	for j, isDone := range done {
		if !isDone {
			open = append(open, entry{int32(j), gain(j)})
		}
	}
	// Gains only fall, so one that is still the largest when worked out afresh is the best.
	heap.Init(&open)
	var next []int
	for len(next) < n && len(open) > 0 {
		j := int(open[0].at)
		if fresh := gain(j); fresh < open[0].x {
			open[0].x = fresh
			heap.Fix(&open, 0)
			continue
		}
		heap.Pop(&open)
		settle(j)
		next = append(next, j)
	}
	return next
}

// doubts returns for each answer 1 less the lead of its best code over the second.
func (m *Model) doubts() []float32 {
	n := len(m.space.answers)
	first, second := make([]float32, n), make([]float32, n)
	for _, c := range m.codes {
		for i, score := range c.scores {
			if score > first[i] {
				first[i], second[i] = score, first[i]
			} else if score > second[i] {
				second[i] = score
			}
		}
	}
	for i := range first {
		first[i] = max(0.01, 1-first[i]+second[i])
	}
	return first
}

// gains is a heap with the largest on top.
type gains vector

func (g gains) Len() int           { return len(g) }
func (g gains) Less(i, j int) bool { return g[i].x > g[j].x || g[i].x == g[j].x && g[i].at < g[j].at }
func (g gains) Swap(i, j int)      { g[i], g[j] = g[j], g[i] }
func (g *gains) Push(e any)        { *g = append(*g, e.(entry)) }
func (g *gains) Pop() any {
	*g = (*g)[:len(*g)-1]
	return nil
}

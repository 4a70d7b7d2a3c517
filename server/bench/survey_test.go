//go:build linux

package bench

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/api/workbench"
	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/sense"
	"github.com/polyseme/polyseme/core/survey"
	"github.com/polyseme/polyseme/core/survey/table"
)

// eachSurvey runs a benchmark on a small survey, a usual one and one of ten times that, each with
// 500 answers coded. An answer joins the halves of two in anes_problem, so most are distinct.
func eachSurvey(b *testing.B, run func(b *testing.B, path string)) {
	anes := readCodedSurvey(b, "anes_problem", "en").rows
	random, made, coded := rand.New(rand.NewPCG(1, 1)), codedSurvey{}, map[int]bool{}
	for i := range 500 {
		coded[i] = true
	}
	for _, n := range []int{1000, 10_000, 100_000} {
		for len(made.rows) < n {
			x, y := anes[random.IntN(len(anes))], anes[random.IntN(len(anes))]
			head, tail := strings.Fields(x[0]), strings.Fields(y[0])
			made.rows = append(made.rows, []string{strings.Join(slices.Concat(head[:(len(head)+1)/2], tail[len(tail)/2:]), " "), x[1]})
		}
		b.Run(fmt.Sprint(n), func(b *testing.B) { run(b, made.write(b, coded)) })
	}
}

func BenchmarkSurveyCommands(b *testing.B) {
	const question = " --column answer --codes codes --language en"
	anes := readCodedSurvey(b, "anes_problem", "en").write(b, nil)
	for _, c := range surveyCoders() {
		measure(b, "anes/group/"+c.name, c.program+" survey group "+anes+question+" --format jsonl --groups 69")
	}
	eachSurvey(b, func(b *testing.B, path string) {
		for _, verb := range []string{"group --groups 40", "next --count 50", "suggest"} {
			for _, c := range surveyCoders() {
				measure(b, strings.Fields(verb)[0]+"/"+c.name, c.program+" survey "+verb+" "+path+question+" --format jsonl")
			}
		}
		for _, c := range []struct{ name, args string }{
			{"columns", "columns @"},
			{"accept", "export @ --accept 0.6 -o @.json" + question},
			{"count", "count @.json"},
			{"compare", "compare @.json @ --with codes"},
			{"export binary", "export @.json --to binary -o @.csv"},
			{"export xlsx", "export @.json -o @.xlsx"},
			{"columns xlsx", "columns @.xlsx"},
		} {
			measure(b, c.name, polyseme+" survey "+strings.ReplaceAll(c.args, "@", path))
		}
	})
}

// BenchmarkSurveyLibrary times the calls that the page makes. "held-MiB" is the heap that is live after each.
func BenchmarkSurveyLibrary(b *testing.B) {
	thesaurus := sense.NewSplitter(builtin.English())
	eachSurvey(b, func(b *testing.B, path string) {
		file, err := os.ReadFile(path)
		t, err2 := table.ReadText(file, table.Options{})
		p, err3 := survey.New(t, survey.Setup{Language: "en", Column: 1, Codes: new(2)})
		if err := cmp.Or(err, err2, err3); err != nil {
			b.Fatal(err)
		}
		w, saved, turn := workbench.New(p, thesaurus), p.Bytes(), 0
		fresh := func() *workbench.Bench { return workbench.New(p, thesaurus) }
		for _, c := range []struct {
			name string
			run  func() (any, error)
		}{
			{"read", func() (any, error) { return table.ReadText(file, table.Options{}) }},
			{"open", func() (any, error) { return survey.Open(saved, nil) }},
			{"draft", func() (any, error) { return fresh().Draft(workbench.DraftRequest{}) }},
			{"first queue", func() (any, error) { w = fresh(); return w.Find(workbench.Query{Show: "queue"}) }},
			{"next queue", func() (any, error) { return w.Find(workbench.Query{Show: "queue"}) }},
			{"suggest all", func() (any, error) { return w.SuggestedRows(), nil }},
			{"search", func() (any, error) { return w.Find(workbench.Query{Show: "all", Search: "war"}) }},
			{"code one", func() (any, error) {
				turn++
				answers := []int{len(p.Answers()) - 1 - turn%100}
				_, err := w.Edit(workbench.Edit{Action: "give", Answers: answers, Name: p.Codes()[turn/100%20].Name})
				_, err2 := w.Lines(workbench.LinesRequest{Answers: answers})
				return p.Work(), cmp.Or(err, err2)
			}},
			{"accept", func() (any, error) { return w.Edit(workbench.Edit{Action: "accept", Cutoff: 0.6}) }},
			{"compare", func() (any, error) { return w.Compare(t, t.Column(2)) }},
			{"export", func() (any, error) {
				rows, err := p.Export(survey.Binary)
				return rows, cmp.Or(err, table.WriteCSV(io.Discard, rows))
			}},
		} {
			b.Run(c.name, func(b *testing.B) {
				var result any
				for b.Loop() {
					if result, err = c.run(); err != nil {
						b.Fatal(err)
					}
				}
				var memory runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&memory)
				runtime.KeepAlive(result)
				b.ReportMetric(float64(memory.HeapAlloc)/(1<<20), "held-MiB")
			})
		}
	})
}

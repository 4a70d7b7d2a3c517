package eval_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/eval"
)

func ExampleGrades() {
	grades, ranking := eval.Grades{"a": 2, "b": 1}, []string{"b", "x", "a"}
	fmt.Printf("%.3f %.1f\n", grades.NDCG(ranking, 10), grades.Recall(ranking, 2))
	// Output: 0.760 0.5
}

func TestReadJudgements(t *testing.T) {
	const both = "map[1:map[a:2] 2:map[b:1]] <nil>"
	for file, want := range map[string]string{
		"query-id\tcorpus-id\tscore\n1\ta\t2\n1\tc\t0\n2\tb\t1\n": both,
		"1 0 a 2\n2 0 b 1": both,
		"\ufeffJudged\r\n\r\nq;d;g\r\n\"1\";\"a\";2\r\n;;\r\n2;b;1;\r\n": both,
		"1,a,2\n2,b": "map[] qrels:2: a line must have a query, a document and a grade",
		"1 a 0":      "map[] qrels: no line has a query, a document and a grade above 0",
	} {
		if judgements, err := eval.ReadJudgements("qrels", strings.NewReader(file)); fmt.Sprint(judgements, err) != want {
			t.Errorf("%q: got %v, %v", file, judgements, err)
		}
	}
}

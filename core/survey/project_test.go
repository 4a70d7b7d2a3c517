package survey

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/polyseme/polyseme/core/survey/table"
)

const staff = `id,answer,codes
a,Low pay,Pay
b,low pay.,Pay
c,cold food,Food
d,pay and food,pay; Food
e,,
f,the food,
g,more pay,
h,low pay,
i,=1+1,
`

// Its answers, by index.
const (
	lowPay = iota
	coldFood
	payAndFood
	blank
	theFood
	morePay
	lowPayUncoded
	formula
)

type fataler interface{ Fatal(...any) }

func must(t fataler, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func read(t fataler, file string) *table.Table {
	read, err := table.ReadText([]byte(file), table.Options{})
	must(t, err)
	return read
}

func staffProject(t fataler) *Project {
	p, err := New(read(t, staff), Setup{Name: "staff", Language: "en", Column: 1, Codes: new(2)})
	must(t, err)
	return p
}

// tally prints the codeframe with its counts.
func tally(p *Project) string {
	var parts []string
	for _, c := range p.Counts().Codes {
		parts = append(parts, fmt.Sprint(strings.Repeat(">", c.Depth), c.Name, " ", c.Count))
	}
	return strings.Join(parts, ", ")
}

func TestEdits(t *testing.T) {
	tests := []struct {
		name string
		edit func(p *Project) error
		want string // the tally, or the start of the error
	}{
		{"give a new code", func(p *Project) error { return p.Give([]int{lowPay}, " Low ", false) }, "Pay 3, Food 2, Low 2"},
		{"give in another case", func(p *Project) error { return p.Give([]int{theFood}, "FOOD.", false) }, "Pay 3, Food 3"},
		{"take one", func(p *Project) error { return p.Take([]int{payAndFood}, 1) }, "Pay 2, Food 2"},
		{"take all", func(p *Project) error { return p.Take([]int{payAndFood}, 0) }, "Pay 2, Food 1"},
		{"list", func(p *Project) error { return p.AddList("Site\n  Noise\n\n    Phones\n  Light\npay\n") },
			"Pay 3, Food 2, Site 0, >Noise 0, >>Phones 0, >Light 0"},
		{"nest", func(p *Project) error { return p.Revise(Code{ID: 2, Name: "Meals", Parent: 1}) }, "Pay 4, >Meals 2"},
		{"merge", func(p *Project) error { return p.Merge(1, 2) }, "Food 4"},
		{"split", func(p *Project) error { return p.Split(1, []int{lowPay, coldFood}, "Low") }, "Pay 1, Food 2, Low 2"},
		{"delete", func(p *Project) error { return p.Delete(1) }, "Food 2"},
		{"a name that is taken", func(p *Project) error { return p.Revise(Code{ID: 2, Name: "pay"}) }, "there is a code called"},
		{"a loop", func(p *Project) error { return p.Revise(Code{ID: 2, Name: "Food", Parent: 2}) }, "a code cannot be nested"},
		{"half a list", func(p *Project) error { return p.AddList("Noise\na;b") }, `the code name "a;b" holds a semicolon`},
		{"no such answer", func(p *Project) error { return p.Give([]int{0, 99}, "New", false) }, "there is no answer 99"},
	}
	for _, tt := range tests {
		p := staffProject(t)
		before := string(p.Bytes())
		if err := tt.edit(p); err != nil {
			if !strings.HasPrefix(err.Error(), tt.want) || string(p.Bytes()) != before {
				t.Errorf("%s: got %v, and then %s", tt.name, err, tally(p))
			}
		} else if got := tally(p); got != tt.want {
			t.Errorf("%s: got %s, want %s", tt.name, got, tt.want)
		}
	}
}

func TestAnyHistory(t *testing.T) {
	_ = flag.Set("rapid.seed", "1") // fails only for a flag that does not exist
	rapid.Check(t, func(t *rapid.T) {
		p := staffProject(t)
		assistant := NewAssistant(p, nil)
		states := []string{string(p.Bytes())}
		for range rapid.IntRange(1, 25).Draw(t, "steps") {
			answers := rapid.SliceOfN(rapid.IntRange(0, formula), 1, 3).Draw(t, "answers")
			a, b := rapid.IntRange(0, 5).Draw(t, "a"), rapid.IntRange(0, 5).Draw(t, "b")
			name := rapid.SampledFrom([]string{"Pay", "food", "Noise", "Hours", ""}).Draw(t, "name")
			manual, steps := fmt.Sprint(p.ManualCodes()), len(p.done)
			edits := []func() error{
				func() error { return assistant.Accept(0.3) },
				p.Withdraw,
				func() error { return p.Give(answers, name, a > 2) },
				func() error { return p.Take(answers, a) },
				func() error { return p.Confirm(answers) },
				func() error { return p.Revise(Code{ID: a, Name: name, Parent: b}) },
				func() error { return p.Merge(a, b) },
				func() error { return p.Split(a, answers, name) },
				func() error { return p.Delete(a) },
			}
			k := rapid.IntRange(0, len(edits)-1).Draw(t, "edit")
			_ = edits[k]() // one that is refused must change nothing, which the undoing below shows
			if k < 2 && fmt.Sprint(p.ManualCodes()) != manual {
				t.Fatal("the program changed a person's codes")
			}
			if len(p.done) > steps {
				states = append(states, string(p.Bytes()))
			}
			reopened, err := Open([]byte(states[0]), p.Work())
			must(t, err)
			if string(reopened.Bytes()) != string(p.Bytes()) || tally(reopened) != tally(p) {
				t.Fatal("the saved work differs")
			}
		}
		for k, state := range slices.Backward(states) {
			if string(p.Bytes()) != state {
				t.Fatalf("undoing did not lead back to state %d", k)
			}
			p.Undo()
		}
		for _, state := range states[1:] {
			if p.Redo(); string(p.Bytes()) != state {
				t.Fatal("redoing led elsewhere")
			}
		}
	})
}

func TestQueue(t *testing.T) {
	next := NewAssistant(staffProject(t), nil).Next(10, []int{formula})
	if len(next) != 3 || next[0]+next[1] != theFood+morePay || next[2] != lowPayUncoded {
		t.Errorf("got %v, want the two open answers and then the twin of a coded one", next)
	}
}

func TestAcceptAndAudit(t *testing.T) {
	p := staffProject(t)
	a := NewAssistant(p, nil)
	reach := a.Coverage([]float64{0.5})[0]
	must(t, a.Accept(0.5))
	if c := p.Counts(); c.Base != 8 || c.Manual != 4 || c.Automatic != 3 || reach != 3 || c.Uncoded != 1 {
		t.Fatalf("got %+v, and %d were promised", c, reach)
	}
	must(t, p.Confirm([]int{lowPayUncoded, morePay}))
	must(t, p.Give([]int{morePay}, "Rises", false))
	must(t, p.Take([]int{theFood}, 0))
	if got, want := p.Audit(), (Audit{Size: 3, Judged: 3, Right: 2, Lacking: 1, Precision: 0.667, Low: 0.208, High: 0.939}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	must(t, a.Accept(0.1))
	if p.Answers()[theFood].Coded() {
		t.Error("a code that a person took off came back")
	}
}

func TestNextWave(t *testing.T) {
	first := staffProject(t)
	must(t, first.Give([]int{formula}, "Junk", false))
	second, err := New(read(t, "answer\nCOLD FOOD\npay is low\n=1+1\n"), Setup{Language: "en", Previous: first})
	must(t, err)
	if next := NewAssistant(second, nil).Next(3, nil); len(next) != 3 || next[0] != 1 {
		t.Errorf("got %v, want first the answer that the last wave did not have", next)
	}
	// Earlier examples follow a merge, and do not pass to a new code after a deletion.
	must(t, second.AddList("Meals"))
	must(t, second.Merge(2, 4))
	must(t, second.Delete(3))
	must(t, second.AddList("Noise"))
	must(t, NewAssistant(second, nil).Accept(0.4))
	if got, want := tally(second), "Pay 1, Meals 1, Noise 0"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestExportKeepsWhoGaveEachCode(t *testing.T) {
	p := staffProject(t)
	must(t, NewAssistant(p, nil).Accept(0.5))
	rows, err := p.Export(Listed)
	must(t, err)
	again, err := New(&table.Table{Header: rows[:1], Rows: rows[1:]}, Setup{Column: 1, Codes: new(3)})
	must(t, err)
	if got, want := fmt.Sprint(again.Counts()), fmt.Sprint(p.Counts()); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLargestCodeframe(t *testing.T) {
	var chain strings.Builder
	for i := range MaxCodes {
		fmt.Fprintf(&chain, "%*s%d\n", i, "", i)
	}
	file := "answer,codes\n" + strings.Repeat("pay,999\n", 2000)
	p, err := New(read(t, file), Setup{Codes: new(1), List: chain.String()})
	must(t, err)
	if codes := p.Counts().Codes; codes[0].Count != 2000 || codes[MaxCodes-1].Depth != MaxCodes-1 {
		t.Errorf("got %+v to %+v", codes[0], codes[MaxCodes-1])
	}
	if err := p.AddList("one more"); err == nil {
		t.Error("a code past the limit was added")
	}
	p.Table.Rows[0][1] = strings.Repeat("x", 2<<20)
	for id := range 600 {
		p.answers[0].Automatic = append(p.answers[0].Automatic, id+1)
	}
	if _, err := p.Export(Long); !errors.Is(err, table.ErrTooLarge) {
		t.Errorf("600 copies of a huge row: got %v", err)
	}
}

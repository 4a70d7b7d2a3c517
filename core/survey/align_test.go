package survey

import (
	"fmt"
	"strings"
	"testing"
)

func TestAlign(t *testing.T) {
	ours := read(t, "n,id,answer,codes\n1,11,pay,A\n2,12,pay,B\n3,13,food,C\n4,14,rent,D\n")
	const unmatched = "cannot match"
	for _, c := range []struct{ theirs, want string }{
		{"codes,ID\nC,13\nA,11\n", `["A" "" "C" ""]`},
		{"codes,id\nC,013\nA,011\n", `["A" "" "C" ""]`},
		{"codes,answer\nA,pay\nB,pay\nD,food\nC,rent\n", `["A" "B" "D" "C"]`},
		{"codes,n,id,answer\nD,1,14,rent\nA,2,13,food\n", `["" "" "A" "D"]`},
		{"codes,n,id\nD,1,14\nC,2,13\n", `the columns "n" and "id" match`},
		{"codes,n,answer\nD,1,rent\nC,2,food\n", unmatched},
		{"codes,answer\nC,food\nA,pay\nB,pay\nD,rent\n", unmatched},
		{"codes,id\nA,7\nB,8\nC,9\n", unmatched},
	} {
		table := read(t, c.theirs)
		cells, err := Align(ours, table, table.Column(0))
		got := fmt.Sprintf("%q", cells)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.theirs, got, c.want)
		}
	}
}

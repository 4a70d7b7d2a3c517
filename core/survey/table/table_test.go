package table

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "id,answer\n1,\"pay, hours\"\n2,café\n3,\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	want := &Table{[][]string{{"id", "answer"}}, [][]string{{"1", "pay, hours"}, {"2", "café"}, {"3", ""}}}
	for name, file := range map[string]string{
		"clean":           clean,
		"byte order mark": ByteOrderMark + clean,
		"UTF-16":          utf16,
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"semicolons":      "id;answer\n1;pay, hours\n2;café\n3;\n",
		"tabs":            "id\tanswer\n1\tpay, hours\n2\tcafé\n3\t",
		"Excel's hint":    "sep=|\nid|answer\n1|pay, hours\n2|café\n3|\n",
		"title":           "Staff survey\n\n" + clean,
		"padded title":    "Staff survey,\n,\n" + clean,
		"empty rows":      "id,answer\n\n1,\"pay, hours\"\n,\n  \n2,café\n3,\n\n",
		"empty columns":   "id,answer,,\n1,\"pay, hours\",,\n2,café,,\n3,,,\n",
		"short rows":      "id,answer\n1,\"pay, hours\"\n2,café\n3\n",
		"fenced":          "```csv\n" + clean + "```\n",
	} {
		if got, err := ReadText([]byte(file), Options{}); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestLayouts(t *testing.T) {
	tests := []struct {
		name, file string
		options    Options
		want       string // the last column's title and cells
	}{
		{"Qualtrics", "Id,Q1\nId,Why?\n\"{\"\"ImportId\"\":1}\",\"{\"\"ImportId\"\":2}\"\nR1,pay\n", Options{}, `Q1: Why? ["pay"]`},
		{"Qualtrics, two rows", "Start,Time,Q1\nStart Date,Duration,Why?\n2024-01-05,31,pay\n2024-01-06,7,food\n", Options{}, `Q1: Why? ["pay" "food"]`},
		{"SurveyMonkey", "Id,Why?\n,Open-Ended Response\n1,pay\n", Options{}, `Why? ["pay"]`},
		{"SurveyMonkey, other", "Id,Where?,\n,Home,Other\n1,Home,\n2,,boat\n", Options{}, `Where?: Other ["" "boat"]`},
		{"a word for an id", "id,answer\ntest,pay\n2,food\n3,hours\n", Options{}, `answer ["pay" "food" "hours"]`},
		{"told", "id,Q1\nid,Why?\na,pay\n", Options{HeaderRows: 2}, `Q1: Why? ["pay"]`},
		{"unnamed index", ",answer\n0,pay\n1,food\n", Options{}, `answer ["pay" "food"]`},
		{"one column", "answer\npay, hours\n\"\"\nfood; cold\nrota\n", Options{}, `answer ["pay, hours" "" "food; cold" "rota"]`},
		{"one column under a title", "Wave 1\nanswer\npay\n", Options{Column: "Answer"}, `answer ["pay"]`},
		{"a column by number", "answer\npay\n1\nfood\n", Options{Column: "1"}, `answer ["pay" "1" "food"]`},
		{"quotes as text", "id\tanswer\n1\ta 5\" screen\n2\t\"Fair\" pay\n", Options{}, `answer ["a 5\" screen" "\"Fair\" pay"]`},
		{"encoding", "answer\ncaf\xe9\n", Options{Encoding: "windows-1252"}, `answer ["café"]`},
	}
	for _, tt := range tests {
		table, err := ReadText([]byte(tt.file), tt.options)
		if err != nil {
			t.Errorf("%s: %v", tt.name, err)
			continue
		}
		if got := fmt.Sprintf("%s %q", table.Title(table.Width()-1), table.Column(table.Width()-1)); got != tt.want {
			t.Errorf("%s: got %s, want %s", tt.name, got, tt.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for file, want := range map[string]string{
		"":                                      "empty",
		"id,answer\n":                           "no answers",
		"id,answer\n1,caf\xe9\n":                "line 2 is not UTF-8",
		"\xd0\xcf\x11\xe0\x00":                  "not a text file",
		"id,answer\n1,ok\n2,pay, hours\n":       "line 3 has 3 cells",
		"id,answer\n1,\"pay\n2,food\n3,hours\n": "line 2 opens a quote",
	} {
		if _, err := ReadText([]byte(file), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	for _, c := range []struct {
		about, rows string
		fits        bool
	}{
		{"the longest row", "1," + strings.Repeat("x", MaxRowSize-2), true},
		{"a longer row", "1," + strings.Repeat("x", MaxRowSize-1), false},
		{"a row of separators", strings.Repeat(",", MaxRowSize+1), false},
	} {
		if _, err := ReadText([]byte("id,answer\n"+c.rows), Options{}); c.fits && err != nil || !c.fits && !errors.Is(err, ErrTooLarge) {
			t.Errorf("%s: got %v", c.about, err)
		}
	}
	long := slices.Repeat([][]string{{"x"}}, 1+MaxRows+1)
	_, most := New(long[1:], Options{})
	if _, err := New(long, Options{}); most != nil || !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v for the most rows, and %v for one more", most, err)
	}
	wide := make([][]string, 10_000)
	for i := range wide {
		wide[i] = []string{"x", "y"}
	}
	wide[0] = strings.Split(strings.Repeat("x,", 10_000), ",")
	if _, err := New(wide, Options{}); !errors.Is(err, ErrTooLarge) {
		t.Errorf("100 million cells: got %v", err)
	}
}

func TestWorkbookChecks(t *testing.T) {
	const types = "[Content_Types].xml"
	for _, c := range []struct{ name, content, want string }{
		{types, `<dimension ref="A1:AU1048576"/>`, "<nil>"},
		{types, `<dimension ref="A1:AV1048576"/>`, "reaches to cell AV1048576"},
		{types, strings.Repeat(" ", 17<<20), "200 times its size"},
		{"content.xml", "", "not an xlsx workbook"},
	} {
		var file bytes.Buffer
		archive := zip.NewWriter(&file)
		w, _ := archive.Create(c.name)
		_, _ = w.Write([]byte(c.content))
		archive.Close()
		if err := cmp.Or(CheckWorkbook(file.Bytes()), CheckExtents(file.Bytes())); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestFind(t *testing.T) {
	table := &Table{Header: [][]string{{"Q1", "Q10", "q10", "Other", "Other"}, {"Why leave?", "Why stay?", "", "", ""}}}
	for name, want := range map[string]int{
		"Q1": 0, "q1": 0, "q10": 2, "why stay?": 1, "Q1: Why leave?": 0, "leave": 0, "5": 4,
		"Other": -1, "why": -1, "Q2": -1, "": -1,
	} {
		if got, err := table.Find(name); (err != nil) != (want < 0) || err == nil && got != want {
			t.Errorf("Find(%q) = %d, %v, want %d", name, got, err, want)
		}
	}
}

func TestFormulasStayText(t *testing.T) {
	row := []string{"=1+1", " @SUM(A1)", "+cmd", "- pay", "-1+1", "-5", "-", "007", "1.5", "1.50", "123456789012", ""}
	var file bytes.Buffer
	if err := WriteCSV(&file, [][]string{row}); err != nil {
		t.Fatal(err)
	}
	if want := "'=1+1,' @SUM(A1),'+cmd,'- pay,'-1+1,-5,-,007,1.5,1.50,123456789012,\n"; file.String() != want {
		t.Errorf("got %q, want %q", &file, want)
	}
	typed, err := Typed([][]string{row})
	if want := []any{"=1+1", " @SUM(A1)", "+cmd", "- pay", "-1+1", -5.0, "-", "007", 1.5, "1.50", "123456789012", nil}; err != nil || !reflect.DeepEqual(typed[0], want) {
		t.Errorf("got %#v, %v", typed, err)
	}
	if _, err := Typed([][]string{{strings.Repeat("x", 40_000)}}); err == nil {
		t.Error("a cell that a workbook would cut short was taken")
	}
}

func TestHeaderWith(t *testing.T) {
	table := &Table{Header: [][]string{{"Codes", "Pay"}, {"a", "b"}}}
	got := fmt.Sprintf("%q", table.HeaderWith([]string{"codes", "codes_by", "pay"}))
	if want := `[["Codes" "Pay" "codes2" "codes2_by" "pay2"] ["a" "b" "" "" ""]]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzReadText(f *testing.F) {
	f.Add("Title\n\nid;answer\n1;\"a\nb\"\n2;5\" x\n", "answer")
	f.Add("sep=,\nId,Why?,\n,Open-Ended Response,\n1,pay,\n", "")
	f.Fuzz(func(t *testing.T, file, column string) {
		table, err := ReadText([]byte(file), Options{Column: column})
		if err != nil {
			return
		}
		if err := table.Check(); err != nil {
			t.Fatal(err)
		}
		if c, err := table.Find(column); err == nil && table.Title(c) == "" {
			t.Fatal("a column has no title")
		}
	})
}

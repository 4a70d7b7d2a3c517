package index_test

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/polyseme/polyseme/index"
)

func ExampleSchema_Texts() {
	schema := index.Schema{Fields: []index.Field{{Name: "body", Path: "parts.#.text"}}}
	fmt.Println(schema.Texts(`{"id": 1, "parts": [{"text": "one"}, {"text": "two"}]}`))
	// Output: [{body one} {body two}]
}

func read(name string, r io.Reader) string {
	var s index.Schema
	var got []string
	for d, err := range s.Read(name, index.FormatOf(name), r) {
		if err != nil {
			return err.Error()
		}
		got = append(got, fmt.Sprint(d.ID, s.Texts(d.Source)))
	}
	return strings.Join(got, " ")
}

func TestRead(t *testing.T) {
	const two = "1[{text a}] 2[{text b}]"
	for _, c := range []struct{ name, file, want string }{
		{"f.jsonl", "\ufeff{\"id\":1,\"text\":\"a\"}\r\n\r\n{\"_id\":\"2\",\"text\":\"b\"}", two},
		{"f.json", "[\n{\"id\":1,\n\"text\":\"a\"},\n{\"id\":2,\"text\":\"b\"}\n]", two},
		{"f.json", `{"id":1,"text":"a"}{"id":2,"text":"b"}`, two},
		{"f.json", `{"id":12345678901234567890,"a":{"b":["x}\"",{"c":"y"}]},"n":5}`, `12345678901234567890[{a.b x}"} {a.b.c y}]`},
		{"f.ndjson", `{"index":{"_id":"1"}}{"text":"a"}{"create":{"_index":"x"}}{"id":2,"text":"b"}`, two},
		{"f.jsonl", `{"ID":1,"text":"a"}{"text":"b","_Id":2}`, two},
		{"f.csv", "id,text\n1,a\n2,b", two},
		{"f.CSV", "Export of Monday;\r\n\r\nID; text;\r\n1;a;\r\n;;\r\n2;\"b\";\r\n", two},
		{"f.csv", "id|text\n1|a\n2|b", two},
		{"f.csv", "id,text\r1,a\r2,b\r", two},
		{"f.tsv", "_id\ttext\n1\ta\n2\tb\t\n", two},
		{"f.tsv", "id\ttext\n1\ta 5\" nail", `1[{text a 5" nail}]`},
		{"f.txt", "\xff\xfeh\x00i\x00", "f.txt[{text hi}]"},

		{"f.jsonl", "{\"id\":1}\n\n{\"id\":2,\"text\":\"cut\n{\"id\":3}", `f.jsonl:3: this is not valid JSON: `},
		{"f.jsonl", "{\"id\":1\n{\"id\":2}", "f.jsonl:1: this is not valid JSON"},
		{"f.json", "[{\"id\":1},\n{\"text\":\"b\"}]", "f.json:2: the document has no string or number at id or _id"},
		{"f.json", `{"_id":{"$oid":"7"},"a":[1,2]}`, "f.json:1: the document has no string or number at id or _id to serve as its id: name another path with --id (it has _id.$oid, a)"},
		{"f.ndjson", `{"delete":{"_id":"1"}}`, "f.ndjson:1: the document has no string or number"},
		{"f.json", `[{"id":1}`, "f.json:1: the array is never closed"},
		{"f.jsonl", "{\"id\":1}\n7", "f.jsonl:2: a document must be a JSON object"},
		{"f.jsonl", "{\"id\":\"caf\xe9\"}", "f.jsonl:1: this is not UTF-8"},
		{"f.jsonl", `{"id":1,"a":` + strings.Repeat("[", 40) + strings.Repeat("]", 40) + "}", "f.jsonl:1: the document is nested deeper"},
		{"f.jsonl", `{"id":1,"` + strings.Repeat("k", 256) + `":[{"` + strings.Repeat("k", 255) + `":0}]}`, "1[]"},
		{"f.jsonl", `{"id":1,"` + strings.Repeat("k", 256) + `":[{"` + strings.Repeat("k", 256) + `":0}]}`, "f.jsonl:1: a field's path is longer"},
		{"f.jsonl", `{"id":1,"a":[0` + strings.Repeat(",0", index.MaxValues) + `]}`, "f.jsonl:1: the document has more than the limit"},
		{"f.csv", "sku,text\n1,a", "f.csv:1: no header has a column id or _id"},
		{"f.csv", "id,text\n1,\"a\nb\"\n2,b,c", "f.csv:4: this row has 3 cells, and the header has 2"},
		{"f.csv", "id,text\n1,\"a\n2,b", "f.csv:2: extraneous or missing \""},
		{"f.csv", "id,a,a\n", `f.csv:1: two columns are named "a"`},
	} {
		for _, r := range []io.Reader{strings.NewReader(c.file), iotest.OneByteReader(strings.NewReader(c.file))} {
			if got := read(c.name, r); !strings.HasPrefix(got, c.want) {
				t.Errorf("%q: got %s, want %s", c.file, got, c.want)
			}
		}
	}
}

func TestColumnsAreFoundByName(t *testing.T) {
	s := index.Schema{ID: "art.-nr.", Fields: []index.Field{{Name: "name", Path: "name"}, {Name: "why", Path: "Why? (max. 3)"}}}
	var got []string
	for d, err := range s.Read("f.csv", index.CSV, strings.NewReader("Art.-Nr.;NAME;Why? (max. 3)\n7;a;b")) {
		got = append(got, fmt.Sprint(d.ID, s.Texts(d.Source), err))
	}
	if want := "[7[{name a} {why b}] <nil>]"; fmt.Sprint(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEndlessDocumentIsRefused(t *testing.T) {
	if got := read("f.json", strings.NewReader(`{"id":"`+strings.Repeat("x", 17<<20))); !strings.Contains(got, "larger than the limit") {
		t.Errorf("got %.100s", got)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("[{\"id\":1,\"a\":[\n{\"b\":\"\\\"\"}]}]")
	f.Add("x\nid;a\n1;\"b\"")
	f.Fuzz(func(t *testing.T, file string) {
		for _, format := range []index.Format{index.JSON, index.CSV, index.Text} {
			for d, err := range (index.Schema{}).Read("f", format, strings.NewReader(file)) {
				if err == nil && (d.ID == "" || !json.Valid([]byte(d.Source))) {
					t.Fatalf("%s gave %+v", format, d)
				}
			}
		}
	})
}

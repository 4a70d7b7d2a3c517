package bridge

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnswer(t *testing.T) {
	type request struct {
		File int `json:"file"`
	}
	operations := Operations{"pick": Handle(func(c *Call, r request) (int, error) {
		c.Attach(c.Files[r.File])
		return len(c.Files[r.File]), nil
	})}
	for _, test := range []struct {
		name, request, reply, file string
	}{
		{"pick", `{"file": 1}`, "3\n", "two"},
		{"pick", `{"file": 2}`, `"code":"internal"`, ""}, // a panic
		{"pick", `{"fiel": 1}`, `"code":"bad-request"`, ""},
		{"drop", `{}`, `"code":"not-found"`, ""},
	} {
		reply, file, ok := operations.Answer(test.name, &Call{Request: []byte(test.request), Files: [][]byte{nil, []byte("two")}})
		if !strings.Contains(string(reply), test.reply) || string(file) != test.file || ok != (test.file != "") {
			t.Errorf("%s %s: got %s, %q, %t", test.name, test.request, reply, file, ok)
		}
	}
}

func ExampleHandle() {
	shout := Handle(func(_ *Call, r struct{ Word string }) (string, error) { return strings.ToUpper(r.Word), nil })
	reply, _, ok := Operations{"shout": shout}.Answer("shout", &Call{Request: []byte(`{"word": "plane"}`)})
	fmt.Println(ok, string(reply))
	// Output: true "PLANE"
}

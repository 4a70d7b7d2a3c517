package correct_test

import (
	"bytes"
	"cmp"
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/polyseme/polyseme/core/api/correct"
	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/edits"
	"github.com/polyseme/polyseme/core/sense"
)

// Only plane is flat, so it is the least certain.
const thesaurus = "UTF-8\nbank|2\n-|shore\n-|lender\nplane|1\n-|jet|flat|sheet\n"

func open(t *testing.T, saved string) (*correct.Session, func(correct.Request) correct.Reply) {
	l, _, err := dict.Load("f", strings.NewReader(thesaurus), dict.Options{})
	if err != nil {
		t.Fatal(err)
	}
	s, err := correct.Open(l, saved)
	if err != nil {
		t.Fatal(err)
	}
	q := s.Rank(time.Minute)
	if q.Ranked != 2 || !slices.IsSortedFunc(q.Words, func(a, b correct.Doubt) int { return cmp.Compare(a.Confidence, b.Confidence) }) {
		t.Fatalf("the queue is %+v", q)
	}
	return s, func(r correct.Request) correct.Reply {
		reply, err := s.Do(r)
		if err != nil {
			t.Fatal(err)
		}
		return reply
	}
}

func TestWorkThroughTheQueueAndUndo(t *testing.T) {
	s, do := open(t, "")
	if r := do(correct.Request{}); r.Entry.Word != "plane" || r.CanUndo {
		t.Fatalf("it starts with %+v", r)
	}
	do(correct.Request{Word: "plane", Action: &edits.Action{Verb: edits.Reject, Words: []string{"sheet"}}})
	rejected := s.Edits()
	if r := do(correct.Request{Word: "plane", Action: &edits.Action{Verb: edits.Relabel, Label: "mine"}, Advance: true}); r.Entry.Word != "bank" {
		t.Fatalf("next comes %+v", r)
	}
	if r := do(correct.Request{Word: "bank", Advance: true}); r.Entry != nil || r.Corrected != 1 {
		t.Fatalf("it ends with %+v", r)
	}
	if r := do(correct.Request{Undo: true}); r.Entry.Word != "plane" || !slices.Equal(r.Rejected, []string{"sheet"}) || s.Edits() != rejected {
		t.Fatalf("undo gives %+v and\n%s", r, s.Edits())
	}
	if r := do(correct.Request{Undo: true}); r.Decided || r.CanUndo || strings.Contains(s.Edits(), "plane") {
		t.Fatalf("a second undo gives %+v and\n%s", r, s.Edits())
	}
}

func TestImportKeepsEarlierWork(t *testing.T) {
	s, do := open(t, "polyseme edits 1\nbank:\n reject: shore")
	if err := s.Import("f", strings.NewReader("plane:")); err == nil {
		t.Error("a file with no first line was taken")
	}
	if err := s.Import("f", strings.NewReader("polyseme edits 1\nplane:\n sense: jet, kite")); err != nil {
		t.Fatal(err)
	}
	r := do(correct.Request{Word: "plane"})
	var words []string
	for _, found := range r.Entry.Senses {
		words = append(words, found.Words...)
	}
	if r.Corrected != 2 || !slices.Contains(words, "kite") || do(correct.Request{Undo: true}).Corrected != 1 {
		t.Errorf("got %+v with %q", r, words)
	}
}

func TestAListTooLongToSplitIsNotQueued(t *testing.T) {
	text := []byte("jet: plane\nhydra: jet")
	for i := range sense.MaxList {
		text = fmt.Append(text, ", w", i)
	}
	l, _, err := dict.Load("f", bytes.NewReader(text), dict.Options{})
	if err != nil {
		t.Fatal(err)
	}
	s, err := correct.Open(l, "")
	if q := s.Rank(time.Minute); err != nil || len(q.Words) != 1 || q.Words[0].Word != "jet" {
		t.Errorf("the queue is %+v, %v", q, err)
	}
}

func Example() {
	l, _, err := dict.Load("mine.txt", strings.NewReader("plane: jet, sheet"), dict.Options{})
	if err != nil {
		log.Fatal(err)
	}
	session, err := correct.Open(l, "")
	if err != nil {
		log.Fatal(err)
	}
	reply, err := session.Do(correct.Request{Word: "plane", Action: &edits.Action{Verb: edits.Reject, Words: []string{"sheet"}, Sense: 1}})
	fmt.Println(reply.Rejected, reply.CanUndo, err)
	// Output: [sheet] true <nil>
}

package edits_test

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/polyseme/polyseme/core/dict"
	"github.com/polyseme/polyseme/core/edits"
	"github.com/polyseme/polyseme/core/sense"
)

const (
	start     = "polyseme edits 1\n"
	thesaurus = "UTF-8\nplane|4\n(noun)|airplane|crate (fam.)|jet\n(noun)|flat|sheet\n(adj)|flat|level\n(noun)|tool (generic term)\n"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func read(text string) *edits.File { return must(edits.Read("f", strings.NewReader(text))) }

func split(f *edits.File, word string) sense.Entry {
	l, _, err := dict.Load("th.dat", strings.NewReader(thesaurus), dict.Options{})
	s := sense.NewSplitter(must(f.Extend(must(l, err))))
	f.Apply(s)
	return must(s.Split(word, sense.Options{}))
}

// show prints senses in an order that does not depend on the method.
func show(e sense.Entry) string {
	var senses []string
	for _, s := range e.Senses {
		senses = append(senses, strings.TrimSpace(s.Relation+" "+strings.Join(slices.Sorted(slices.Values(s.Words)), " ")))
	}
	slices.Sort(senses)
	return strings.Join(senses, " | ")
}

func holding(e sense.Entry, word string) int {
	return slices.IndexFunc(e.Senses, func(s sense.Sense) bool { return slices.Contains(s.Words, word) })
}

func TestVersion1StillReads(t *testing.T) {
	frozen := string(must(os.ReadFile("testdata/version1.edits")))
	f := read(frozen)
	if f.String() != frozen {
		t.Errorf("it is written as\n%s", f)
	}
	e := split(f, "plane")
	if got, want := show(e), "airplane jet | broader tool | flat level"; got != want || e.Senses[holding(e, "jet")].Label != "aircraft" {
		t.Errorf("got %s, want %s", got, want)
	}
	if s := split(f, "#1: first").Senses[0]; s.Label != "a: b" || !slices.Equal(s.Words, []string{"one, two", `back\slash`}) {
		t.Errorf("got %+v", s)
	}
}

func TestDecisions(t *testing.T) {
	for decisions, want := range map[string]string{
		"":                                  "airplane crate jet | broader tool | flat level | flat sheet",
		"PLANE:\r\nReject: Flat":            "airplane crate jet | broader tool | level | sheet",
		"*:\n reject: tool, jet":            "airplane crate | flat level | flat sheet",
		"plane:\n sense: crate, sheet":      "airplane jet | broader tool | crate sheet | flat | flat level",
		"plane:\n sense: tool, smoother":    "airplane crate jet | flat level | flat sheet | smoother tool",
		"plane:\n sense: jet, jet, plane":   "airplane crate | broader tool | flat level | flat sheet | jet",
		"plane:\n sense: jet\n reject: jet": "airplane crate | broader tool | flat level | flat sheet",
	} {
		if got := show(split(read(start+decisions), "plane")); got != want {
			t.Errorf("%q gives %s, want %s", decisions, got, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"plane:":                        `f:1: an edits file starts with the line "polyseme edits 1"`,
		"":                              `f: an edits file starts with the line "polyseme edits 1"`,
		"polyseme edits 2":              "f:1: these edits have format 2 and this release reads up to 1: upgrade polyseme",
		start + "<<<<<<< HEAD":          `f:2: expected a head word, as in "plane:", or a decision, as in "reject: sheet"`,
		start + "plane: jet":            `f:2: "plane" is no decision: write "reject", "sense" or a part of speech`,
		start + "reject: jet":           `f:2: a decision needs a head word above it, as in "plane:"`,
		start + "plane:\n\n  reject: ,": "f:4: the decision lists no words",
		start + "*:\n  sense: jet":      `f:3: only "reject" can apply to every word`,
	} {
		if _, err := edits.Read("f", strings.NewReader(text)); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestActions(t *testing.T) {
	before := split(&edits.File{}, "plane")
	jet, sheet := holding(before, "jet"), holding(before, "sheet")
	for want, a := range map[string]edits.Action{
		show(before): {Verb: edits.Accept},
		"airplane jet | broader tool | crate flat sheet | flat level":   {Verb: edits.Move, Words: []string{"crate"}, Sense: jet, To: sheet},
		"airplane jet | broader tool | crate | flat level | flat sheet": {Verb: edits.Split, Words: []string{"crate"}, Sense: jet},
		"airplane crate jet | broader tool | level | sheet":             {Verb: edits.Reject, Words: []string{"flat"}},
		"airplane crate flat jet sheet | broader tool | flat level":     {Verb: edits.Merge, Sense: sheet, To: jet},
	} {
		var f edits.File
		if err := f.Do(before, a); err != nil {
			t.Fatal(err)
		}
		after := split(read(f.String()), "plane")
		if show(after) != want {
			t.Errorf("%+v gives %s, want %s", a, show(after), want)
		}
		if after.Senses[holding(after, "jet")].ID != before.Senses[jet].ID || after.Senses[holding(after, "crate")].Marks["crate"] != "fam." {
			t.Errorf("%+v loses an id or a mark: %+v", a, after)
		}
	}
}

func TestAnyActionsLeaveSoundSenses(t *testing.T) {
	verbs := []edits.Verb{edits.Accept, edits.Move, edits.Split, edits.Reject, edits.Merge, edits.Relabel, edits.Reset}
	words := []string{"airplane", "crate", "flat", "jet", "level", "sheet", "tool", "a, b: c"}
	rapid.Check(t, func(t *rapid.T) {
		f := &edits.File{}
		for range 8 {
			before := f.String()
			err := f.Do(split(f, "plane"), edits.Action{
				Verb: rapid.SampledFrom(verbs).Draw(t, "verb"), Words: rapid.SliceOfN(rapid.SampledFrom(words), 0, 2).Draw(t, "words"),
				Sense: rapid.IntRange(0, 4).Draw(t, "sense"), To: rapid.IntRange(0, 4).Draw(t, "to"), Label: rapid.SampledFrom(words).Draw(t, "label"),
			})
			if err != nil && f.String() != before {
				t.Fatalf("a refused action changed the file: %v", err)
			}
			f = read(f.String())
			names := map[string]bool{}
			for _, s := range split(f, "plane").Senses {
				inStep := slices.EqualFunc(s.Words, s.Members, func(w string, m sense.Member) bool { return w == m.Text })
				rejected := slices.ContainsFunc(f.Rejected("plane"), func(w string) bool { return slices.Contains(s.Words, w) })
				if !inStep || rejected || names["id "+s.ID] || names[s.Label] {
					t.Fatalf("%+v from\n%s", s, f)
				}
				names["id "+s.ID], names[s.Label] = true, true
			}
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add(string(must(os.ReadFile("testdata/version1.edits"))))
	f.Fuzz(func(t *testing.T, text string) {
		if file, err := edits.Read("f", strings.NewReader(text)); err == nil {
			if again, err := edits.Read("f", strings.NewReader(file.String())); err != nil || again.String() != file.String() {
				t.Fatalf("%q is not read back: %v", file, err)
			}
			split(file, "plane")
		}
	})
}

func ExampleFile_Do() {
	entry := sense.Entry{Word: "plane", Senses: []sense.Sense{{Words: []string{"airplane", "jet", "flat"}}}}
	var f edits.File
	if err := f.Do(entry, edits.Action{Verb: edits.Split, Words: []string{"flat"}}); err != nil {
		log.Fatal(err)
	}
	fmt.Print(&f)
	// Output:
	// polyseme edits 1
	//
	// plane:
	//   sense: airplane, jet
	//   sense: flat
}

// The file has no end mark, so that git can merge it. Cut short, it is refused or gives what is left.
func TestAFileCutAtEveryLength(t *testing.T) {
	frozen := string(must(os.ReadFile("testdata/version1.edits")))
	whole := read(frozen).Len()
	for n := range len(frozen) {
		f, err := edits.Read("f", strings.NewReader(frozen[:n]))
		switch {
		case err != nil && !strings.HasPrefix(err.Error(), "f:"):
			t.Errorf("cut at %d: %v does not name the file", n, err)
		case err == nil && (n < len(start)-1 || f.Len() > whole || read(f.String()).Len() != f.Len()):
			t.Errorf("cut at %d: read as\n%s", n, f)
		}
	}
}

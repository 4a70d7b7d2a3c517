package dict_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/dict"
)

// BenchmarkLoad reads and compiles each size of file; equal speeds show linear growth.
func BenchmarkLoad(b *testing.B) {
	for _, f := range []struct{ name, start, entry, end string }{
		{"flat.txt", "", "w%d: w%d, w%d\n", ""},
		{"lists.csv", "", "w%d,\"w%d, w%d\"\n", ""},
		{"th.dat", "UTF-8\n", "w%d|2\n(noun)|w%d\n(verb)|w%d (fam.)\n", ""},
		{"f.dict.dz", "", "w%d /w/ <n>\n1. w%d\n2. w%d\n", ""},
		{"f.jsonl", "", `{"word": "w%d", "synonyms": [{"word": "w%d"}, {"word": "w%d"}]}` + "\n", ""},
		{"f.tei", "<TEI>", `<entry><form><orth>w%d</orth></form><cit type="trans"><quote>w%d</quote><quote>w%d</quote></cit></entry>`, "</TEI>"},
	} {
		for _, n := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(f.name, "/", n), func(b *testing.B) {
				var file strings.Builder
				file.WriteString(f.start)
				for i := range n {
					fmt.Fprintf(&file, f.entry, i, i*7%n, i*13%n)
				}
				file.WriteString(f.end)
				b.SetBytes(int64(file.Len()))
				for b.Loop() {
					if _, _, err := dict.Load(f.name, strings.NewReader(file.String()), dict.Options{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

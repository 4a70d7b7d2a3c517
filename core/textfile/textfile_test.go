package textfile_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"testing"

	"github.com/polyseme/polyseme/core/textfile"
)

func gzipped(s string) string {
	var b strings.Builder
	w := gzip.NewWriter(&b)
	_, _ = io.WriteString(w, s)
	w.Close()
	return b.String()
}

func TestUnpack(t *testing.T) {
	const limit = textfile.FreeSize + 1<<20
	spaces := func(n int) string { return strings.Repeat(" ", n) }
	for _, c := range []struct {
		about, file string
		want        any // a size, or an error
	}{
		{"empty", "", 0},
		{"one byte", "a", 1},
		{"at the limit", spaces(limit), limit},
		{"past the limit", spaces(limit + 1), "the file is larger than the limit of 17 MiB"},
		{"packed tightly", gzipped(spaces(textfile.FreeSize)), textfile.FreeSize},
		{"packed too tightly", gzipped(spaces(textfile.FreeSize + 1)), "the file unpacks to more than the limit of 200 times its size"},
		{"cut in the header", gzipped("text")[:5], "the file is cut short"},
		{"cut in the text", gzipped("text")[:14], "the file is cut short"},
	} {
		n, err := io.Copy(io.Discard, textfile.Unpack(strings.NewReader(c.file), limit))
		got := fmt.Sprint(n)
		if err != nil {
			got = err.Error()
		}
		if got != fmt.Sprint(c.want) {
			t.Errorf("%s: got %s, want %v", c.about, got, c.want)
		}
	}
}

func Example() {
	file := strings.NewReader(gzipped("caf\xe9"))
	text, err := textfile.Decode(textfile.Unpack(file, 1<<20), "windows-1252")
	if err == nil {
		_, err = io.Copy(os.Stdout, text)
	}
	if err != nil {
		log.Fatal(err)
	}
	// Output: café
}

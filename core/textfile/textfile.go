// Package textfile opens the text files that people bring: gzipped or not, in a
// named encoding, and within limits on their size.
package textfile

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A packed file may hold FreeSize bytes, or else MaxExpansion for each of its own.
const (
	FreeSize     = 16 << 20
	MaxExpansion = 200
)

// CheckExpansion refuses a file that unpacks to far more than any real one does.
func CheckExpansion(packed, unpacked int64) error {
	if unpacked > max(FreeSize, MaxExpansion*packed) {
		return fmt.Errorf("the file unpacks to more than the limit of %d times its size", MaxExpansion)
	}
	return nil
}

// A Reader gives what a file holds. It fails past its limit, where
// [io.LimitedReader] would end silently, and it repeats any error, so that one
// met while peeking is not lost.
type Reader struct {
	Limit int64 // bytes, unpacked; it may be raised between reads

	packed, unpacked counter
	err              error
}

type counter struct {
	r io.Reader
	n int64
}

func (c *counter) Read(p []byte) (int, error) {
	n, err := c.r.Read(p)
	c.n += int64(n)
	return n, err
}

// Unpack returns a reader of up to limit bytes of r, which may be gzipped.
func Unpack(r io.Reader, limit int64) *Reader {
	f := &Reader{Limit: limit, packed: counter{r: r}}
	raw := bufio.NewReader(&f.packed)
	f.unpacked.r = raw
	if magic, err := raw.Peek(2); string(magic) == "\x1f\x8b" {
		f.unpacked.r, f.err = gzip.NewReader(raw)
	} else if !errors.Is(err, io.EOF) {
		f.err = err
	}
	return f
}

func (f *Reader) Read(p []byte) (n int, _ error) {
	if f.err == nil {
		n, f.err = f.unpacked.Read(p)
	}
	switch {
	case f.unpacked.n > f.Limit:
		f.err = fmt.Errorf("the file is larger than the limit of %d MiB", f.Limit>>20)
	case errors.Is(f.err, io.ErrUnexpectedEOF):
		f.err = errors.New("the file is cut short")
	default:
		f.err = cmp.Or(CheckExpansion(f.packed.n, f.unpacked.n), f.err)
	}
	return n, f.err
}

// Decode turns text from the named encoding, by default UTF-8, into UTF-8. A
// byte order mark overrides the name. Bytes that are wrong in UTF-8 pass as
// they are, so that the caller can name their line.
func Decode(r io.Reader, name string) (io.Reader, error) {
	enc, err := htmlindex.Get(cmp.Or(name, "utf-8"))
	if err != nil {
		return nil, fmt.Errorf("unknown encoding %q", name)
	}
	if enc == unicode.UTF8 {
		enc = encoding.Nop
	}
	return transform.NewReader(r, unicode.BOMOverride(enc.NewDecoder())), nil
}

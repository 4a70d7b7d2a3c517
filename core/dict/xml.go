package dict

import (
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"slices"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/polyseme/polyseme/core/text"
)

// MaxDepth is how deeply XML elements may nest.
const MaxDepth = 100

// An element is a small part of an XML file, held whole.
type element struct {
	xml.StartElement
	line     int
	text     []byte // its children's too
	start    int    // of text, in that of the whole element
	children []*element
}

func (e *element) attr(name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (e *element) String() string { return text.Squeeze(string(e.text)) }

// all yields the elements at a path of names below e.
func (e *element) all(path ...string) iter.Seq[*element] {
	return func(yield func(*element) bool) { e.walk(path, yield) }
}

func (e *element) walk(path []string, yield func(*element) bool) bool {
	if len(path) == 0 {
		return yield(e)
	}
	return !slices.ContainsFunc(e.children, func(c *element) bool { return c.Name.Local == path[0] && !c.walk(path[1:], yield) })
}

// first returns the first element at a path, or an empty one.
func (e *element) first(path ...string) *element {
	for found := range e.all(path...) {
		return found
	}
	return &element{}
}

// eachElement streams XML. It calls f with each element of the given names when
// that ends, and with any other outside those when it starts. No DTD is fetched.
func (s *source) eachElement(whole []string, f func(*element)) error {
	rest := &io.LimitedReader{R: s.in} // of one element that is held whole, or one token outside those
	d := xml.NewDecoder(rest)
	d.CharsetReader = func(name string, r io.Reader) (io.Reader, error) {
		if s.marked || s.opts.Encoding != "" {
			return r, nil
		}
		enc, err := htmlindex.Get(name)
		if err != nil {
			return nil, err
		}
		return enc.NewDecoder().Reader(r), nil
	}
	var open []*element
	var content []byte
	for depth := 0; ; {
		if len(open) == 0 {
			rest.N, content = MaxLineSize, content[:0]
		}
		token, err := d.Token()
		s.line, _ = d.InputPos()
		if err != nil && rest.N == 0 {
			return s.errorf("an entry is longer than the limit of %d MiB", MaxLineSize>>20)
		} else if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return s.errorf("bad XML: %s", syntax.Msg)
		} else if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return s.errorf("%w", err)
		}
		switch t := token.(type) {
		case xml.StartElement:
			if depth++; depth > MaxDepth {
				return s.errorf("elements nest deeper than the limit of %d", MaxDepth)
			}
			if e := (&element{StartElement: t, line: s.line, start: len(content)}); len(open) > 0 || slices.Contains(whole, t.Name.Local) {
				open = append(open, e)
			} else {
				f(e)
			}
		case xml.CharData:
			content = append(content, t...)
		case xml.EndElement:
			if depth--; len(open) == 0 {
				continue
			}
			e := open[len(open)-1]
			e.text = content[e.start:]
			if open = open[:len(open)-1]; len(open) == 0 {
				s.line = e.line
				f(e)
			} else {
				parent := open[len(open)-1]
				parent.children = append(parent.children, e)
			}
		}
	}
}

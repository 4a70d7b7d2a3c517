package dict

import (
	"io"
	"strings"
)

// ReadWords reads a list of words, one a line, gzipped or not. Blank lines are passed over.
func ReadWords(name string, r io.Reader) ([]string, error) {
	s := newSource(nil, name, Options{})
	if err := s.open(r); err != nil {
		return nil, err
	}
	if err := s.decode(""); err != nil {
		return nil, err
	}
	var words []string
	err := s.eachLine(func(line string) error {
		words = append(words, strings.TrimSpace(line))
		return nil
	})
	return words, err
}

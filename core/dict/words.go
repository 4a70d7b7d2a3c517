package dict

import (
	"io"
	"strings"
)

// ReadLines calls f with each line of a text file, gzipped or not, but for the
// blank ones. Any error, f's too, comes back as an [*Error] with its line.
func ReadLines(name string, r io.Reader, f func(line string) error) error {
	s := newSource(nil, name, Options{})
	if err := s.open(r); err != nil {
		return err
	}
	if err := s.decode(""); err != nil {
		return err
	}
	return s.eachLine(f)
}

// ReadWords reads a list of words, one a line, as [ReadLines] does.
func ReadWords(name string, r io.Reader) ([]string, error) {
	var words []string
	err := ReadLines(name, r, func(line string) error {
		words = append(words, strings.TrimSpace(line))
		return nil
	})
	return words, err
}

package dict

import (
	"io"
	"strings"

	"github.com/polyseme/polyseme/core/textfile"
)

// ReadLines calls f with each line of a text file, gzipped or not, but for the
// blank ones. Any error, f's too, comes back as an [*Error] with its line.
func ReadLines(name string, r io.Reader, f func(line string) error) error {
	s := newSource(nil, name, Options{})
	s.open(r)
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

// ReadAll returns the bytes of a file, gzipped or not, within the limits on its size.
func ReadAll(name string, r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(textfile.Unpack(r, MaxFileSize))
	if err != nil {
		return nil, &Error{Name: name, Cause: err}
	}
	return data, nil
}

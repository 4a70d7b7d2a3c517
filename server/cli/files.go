package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"
	"github.com/spf13/cobra"
)

// readFileWith opens a file for a parser.
func readFileWith[T any](path string, read func(name string, r io.Reader) (T, error)) (parsed T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return parsed, err
	}
	defer file.Close()
	return read(path, file)
}

// A destination is the value of -o: a file, or - for standard output.
type destination string

func (d *destination) addTo(cmd *cobra.Command, byDefault string) {
	cmd.Flags().StringVarP((*string)(d), "output", "o", byDefault, "`file` to write, or - for standard output; it is replaced only if all goes well")
}

// check refuses to overwrite any of a command's inputs.
func (d destination) check(inputs ...string) error {
	if out, err := os.Stat(string(d)); err == nil && out.IsDir() {
		return usageErrorf("%s is a folder", d)
	}
	for _, name := range inputs {
		// A missing input is reported on reading.
		if path, _, _ := locate(name); sameFile(path, string(d)) {
			return usageErrorf("%s is a source, and would be overwritten", d)
		}
	}
	return nil
}

func sameFile(a, b string) bool {
	x, errX := os.Stat(a)
	y, errY := os.Stat(b)
	return errX == nil && errY == nil && os.SameFile(x, y)
}

// write stores data whole or not at all.
func (d destination) write(cmd *cobra.Command, data []byte) (err error) {
	path := string(d)
	if info, statErr := os.Stat(path); path == "-" {
		_, err = cmd.OutOrStdout().Write(data)
	} else if statErr == nil && !info.Mode().IsRegular() { // a device or pipe must not be replaced
		err = os.WriteFile(path, data, 0o644)
	} else {
		if target, err := filepath.EvalSymlinks(path); err == nil {
			path = target
		}
		err = maybe.WriteFile(path, data, 0o644)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", d, err)
	}
	return nil
}

package cli

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2/maybe"

	"github.com/polyseme/polyseme/core/builtin"
	"github.com/polyseme/polyseme/core/lexicon"
)

// openLexicons opens thesauri as one; with none, English. What it compiles from
// built-in and installed ones is kept in the user's cache, since that takes up
// to a second. A user's own files are never copied there.
func openLexicons(names ...string) (*lexicon.Lexicon, error) {
	if len(names) == 0 {
		return builtin.English(), nil
	}
	path, ok := cachePath(names)
	if !ok {
		return mergeLexicons(names)
	}
	data, _ := os.ReadFile(path) // the checksum refuses what is missing or damaged
	if l, err := lexicon.Open(data); err == nil {
		return l, nil
	}
	l, err := mergeLexicons(names)
	if folder := filepath.Dir(path); err == nil && os.RemoveAll(folder) == nil && os.MkdirAll(folder, 0o700) == nil {
		_ = maybe.WriteFile(path, l.Bytes(), 0o600) // without a cache, the next run is only slower
	}
	return l, err
}

// cachePath returns a folder for the names, and in it a file whose name changes when the program or a thesaurus does.
func cachePath(names []string) (path string, ok bool) {
	cache, err := os.UserCacheDir()
	program, _ := os.Executable()
	if err != nil || len(names) == 1 && slices.Contains(builtin.Names(), names[0]) {
		return "", false
	}
	stamp := fmt.Appendln(nil, fileStamp(program))
	for _, name := range names {
		if slices.Contains(builtin.Names(), name) {
			continue
		}
		file, _, err := locate(name)
		if err != nil || file == name {
			return "", false
		}
		stamp = fmt.Appendln(stamp, file, fileStamp(file))
	}
	return filepath.Join(cache, "polyseme", strings.Join(names, "+"), fmt.Sprintf("%.8x.lex", sha256.Sum256(stamp))), true
}

// fileStamp returns a file's time and size, or zeros if it is gone.
func fileStamp(path string) [2]int64 {
	info, err := os.Stat(path)
	if err != nil {
		return [2]int64{}
	}
	return [2]int64{info.ModTime().UnixNano(), info.Size()}
}

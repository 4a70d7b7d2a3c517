package cli_test

import (
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/polyseme/polyseme/server/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"polyseme": func() { os.Exit(cli.Main()) }})
}

// TestScripts runs the real program through the sessions in testdata/script.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/script",
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"gzip": gzipFiles},
		UpdateScripts: os.Getenv("UPDATE") != "",
		Setup: func(env *testscript.Env) error { // a script is UTF-8, so it cannot hold this
			return os.WriteFile(filepath.Join(env.WorkDir, "latin.csv"), []byte("id,text\n1,un caf\xe9\n"), 0o644)
		},
	})
}

// gzipFiles writes NAME.gz beside each file.
func gzipFiles(ts *testscript.TestScript, _ bool, names []string) {
	for _, name := range names {
		file, err := os.Create(ts.MkAbs(name + ".gz"))
		ts.Check(err)
		w := gzip.NewWriter(file)
		_, err = io.WriteString(w, ts.ReadFile(name))
		ts.Check(errors.Join(err, w.Close(), file.Close()))
	}
}

package cli_test

import (
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/polyseme/polyseme/server/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"polyseme": func() { os.Exit(cli.Main()) }})
}

// TestScripts runs the real program through the sessions in testdata/script.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/script", UpdateScripts: os.Getenv("UPDATE") != ""})
}

// Package cli holds the commands of the polyseme binary, one file each.
//
// Results go to standard output, and progress and warnings to standard error.
// The exit status is 0, 1 for a failure, or 2 for a mistake in the command line.
package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/polyseme/polyseme/core/api"
)

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "polyseme",
		Short: "Split synonyms into senses, and search by sense",
		Example: `  polyseme senses plane
  polyseme serve
  polyseme completion bash > /etc/bash_completion.d/polyseme`,
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	for _, group := range []struct {
		title    string
		commands []*cobra.Command
	}{
		{"Look words up:", []*cobra.Command{sensesCommand(), treeCommand(), translateCommand()}},
		{"Search:", []*cobra.Command{indexCommand(), searchCommand(), expandCommand(), serveCommand()}},
		{"Code a survey:", []*cobra.Command{surveyCommand()}},
		{"Build and measure resources:", []*cobra.Command{compileCommand(), exportCommand(), wordnetCommand(), enrichCommand(), evalCommand()}},
	} {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, cmd := range group.commands {
			cmd.GroupID = group.title
			root.AddCommand(cmd)
		}
	}
	return root
}

// Main runs the command in os.Args and returns its exit status.
func Main() int {
	root := rootCommand()
	started := false // errors before this is set come from parsing the command line
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		started = err == nil
		return err
	}
	cmd, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		printError(root.ErrOrStderr(), err)
	}
	if problem, ok := errors.AsType[*api.Problem](err); !started || ok && problem.Code == api.BadRequest {
		root.PrintErrf("Run '%s --help' for usage.\n", cmd.CommandPath())
		return 2
	}
	return 1
}

// errReported ends a command that has printed its errors as it went.
var errReported = errors.New("failed")

// usageErrorf reports a mistake in the command line.
func usageErrorf(format string, args ...any) error {
	return api.Errorf(api.BadRequest, format, args...)
}

func printError(w io.Writer, err error) {
	message := err.Error()
	if problem, ok := errors.AsType[*api.Problem](err); ok && len(problem.Suggestions) > 0 {
		message += "; did you mean " + strings.Join(problem.Suggestions, ", ") + "?"
	}
	fmt.Fprintln(w, "polyseme:", printable(message))
}

// release is set by the linker in `make dist`.
var release string

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

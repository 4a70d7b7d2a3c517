package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"
)

const repository = "../.."

func readText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func manualPages() []string {
	pages, _ := filepath.Glob(repository + "/docs/*.md")
	return append(pages, repository+"/README.md")
}

// docs/commands.md is made from --help. UPDATE=1 writes it again.
func TestCommandReference(t *testing.T) {
	var want strings.Builder
	want.WriteString("# Commands\n\nThis page is what `--help` prints. Results go to standard output, and progress and warnings to standard error.\n" +
		"The exit status is 0, 1 for a failure, or 2 for a mistake in the command line. Any input file may be gzipped.\n" +
		"`polyseme completion bash` (or `zsh`, `fish`, `powershell`) prints a completion script.\n")
	var describe func(*cobra.Command)
	describe = func(cmd *cobra.Command) {
		if cmd.Example == "" {
			t.Errorf("%s has no example", cmd.CommandPath())
		}
		if !cmd.HasSubCommands() {
			fmt.Fprintf(&want, "\n## %s\n\n%s.\n\n```text\n%s\n\n%s```\n",
				strings.TrimPrefix(cmd.CommandPath(), "polyseme "), cmd.Short, cmd.UseLine(), cmd.Flags().FlagUsagesWrapped(116))
		}
		for _, sub := range cmd.Commands() {
			describe(sub)
		}
	}
	describe(rootCommand())
	const path = repository + "/docs/commands.md"
	if os.Getenv("UPDATE") != "" {
		if err := os.WriteFile(path, []byte(want.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(readText(t, path), want.String()); diff != "" {
		t.Error(diff)
	}
}

var (
	commandLine = regexp.MustCompile(`(?m)^(?: {4}|\$ |)(polyseme (?:[a-z]+)(?: .*)?)$`)
	codeBlock   = regexp.MustCompile("(?s)```(?:sh|console)\n.*?```|\n\n(?: {4}[^\n]*\n)+")
	// A command that would wait, or reach outside its folder, only has its flags checked.
	unrunnable = regexp.MustCompile(`^polyseme serve|https?://| [/~]`)
)

// TestManual runs the commands in the manual's code blocks, each page on fresh copies of testdata/manual.txtar.
func TestManual(t *testing.T) {
	dir, fixtures := t.TempDir(), readText(t, "testdata/manual.txtar")
	setUp, files, _ := strings.Cut(fixtures, "\n-- ")
	files += "-- server/example/documents.jsonl --\n" + readText(t, repository+"/server/example/documents.jsonl")
	_, noRapper := exec.LookPath("rapper")
	for _, page := range manualPages() {
		var script strings.Builder
		for _, block := range codeBlock.FindAllString(readText(t, page), -1) {
			for _, m := range commandLine.FindAllStringSubmatch(block, -1) {
				switch line := m[1]; {
				case strings.HasPrefix(line, "polyseme edits "): // the first line of an edits file
				case unrunnable.MatchString(line) || noRapper != nil && strings.Contains(line, ".ttl"):
					fmt.Fprintf(&script, "exec %s --help\n", line)
				default:
					fmt.Fprintf(&script, "exec %s\n", line)
				}
			}
		}
		if script.Len() > 0 {
			text := setUp + "\n" + script.String() + "-- " + files
			if err := os.WriteFile(filepath.Join(dir, filepath.Base(page)+".txtar"), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	testscript.Run(t, testscript.Params{Dir: dir})
}

func TestManualLinks(t *testing.T) {
	link, notInAnchor := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`), regexp.MustCompile(`[^\pL\pN\n #-]`)
	for _, page := range manualPages() {
		for _, m := range link.FindAllStringSubmatch(readText(t, page), -1) {
			target := page
			if m[1] != "" {
				target = filepath.Join(filepath.Dir(page), m[1])
			}
			data, err := os.ReadFile(target)
			headings := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(string(data)), ""), " ", "-")
			if err != nil || m[2] != "" && !strings.Contains(headings, "#-"+m[2]+"\n") {
				t.Errorf("%s: %s leads nowhere", page, m[0])
			}
		}
	}
}

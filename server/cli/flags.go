package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/language"
)

// A choice is a flag that takes one of a few values.
type choice struct {
	value   string
	allowed []string
}

// addChoice adds a flag whose default is the first value allowed.
func addChoice(cmd *cobra.Command, name, usage string, allowed ...string) *string {
	c := &choice{allowed[0], allowed}
	cmd.Flags().Var(c, name, usage)
	suggest(cmd, name, allowed)
	return &c.value
}

// suggest gives a shell the values of a flag. Where none fits, it offers files.
func suggest(cmd *cobra.Command, flag string, values []string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveDefault)) // fails only for a flag that does not exist
}

// addFormat adds --format, which is text unless one of the others is asked for.
func addFormat(cmd *cobra.Command, others ...string) *string {
	return addChoice(cmd, "format", "output format", append([]string{"text"}, others...)...)
}

func (c *choice) String() string { return c.value }

func (c *choice) Type() string { return strings.Join(c.allowed, "|") }

func (c *choice) Set(value string) error {
	if !slices.Contains(c.allowed, value) {
		return fmt.Errorf("choose from %s", strings.Join(c.allowed, ", "))
	}
	c.value = value
	return nil
}

// parseLanguage reads a flag's language code, such as it, ita or pt-BR. No code gives [language.Und].
func parseLanguage(flag, code string) (language.Tag, error) {
	tag, err := language.Parse(code)
	if err != nil && code != "" {
		return tag, usageErrorf("--%s needs a language code such as it or pt-BR, not %q", flag, code)
	}
	return tag, nil
}

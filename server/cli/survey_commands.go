package cli

import "github.com/spf13/cobra"

func surveyCommands() []*cobra.Command { return nil }

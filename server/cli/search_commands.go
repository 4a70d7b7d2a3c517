package cli

import "github.com/spf13/cobra"

func searchCommands() []*cobra.Command { return nil }

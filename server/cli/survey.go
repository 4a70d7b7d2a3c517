package cli

import "github.com/spf13/cobra"

func surveyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "survey",
		Short: "Group and code the open answers of a survey",
		Long: `Group and code the open answers of a survey.

FILE is CSV, TSV or xlsx as survey tools export them, or a project file from
the workbench, which is the Survey view of polyseme serve.`,
		Example: `  polyseme survey columns export.xlsx
  polyseme survey group export.xlsx --column Q2
  polyseme survey export coded.csv --column Q2 --codes codes --accept 0.6 -o delivery.xlsx`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(
		surveyColumnsCommand(),
		surveyGroupCommand(),
		surveyNextCommand(),
		surveySuggestCommand(),
		surveyCountCommand(),
		surveyCompareCommand(),
		surveyExportCommand(),
	)
	return cmd
}

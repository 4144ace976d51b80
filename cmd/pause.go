package cmd

import (
	"github.com/spf13/cobra"

	"dday/cmd/internal/judge"
)

func pauseCommand() *cobra.Command {
	return pausing(true, &cobra.Command{
		Use:     "pause DIR",
		Short:   "Stop the clock and all adjudication",
		Long:    `Pause stops deadlines, reminders and adjudication. Sheets are still taken.`,
		Example: `  dday pause overlord --reason "Back in August"`,
	})
}

func resumeCommand() *cobra.Command {
	return pausing(false, &cobra.Command{
		Use:   "resume DIR",
		Short: "Let a paused game go on",
		Long: `Resume lets a paused game go on, with the full time for orders from now. One
that was stopped as an old copy gets a new seed, and needs new sheets.`,
		Example: "  dday resume overlord",
	})
}

func pausing(paused bool, cmd *cobra.Command) *cobra.Command {
	cmd.Args, cmd.ValidArgsFunction = needs(1, "DIR"), completeFolders
	return reasoned(cmd, func(j judge.Judge, args []string, reason string) (judge.Result, error) {
		return j.Pause(args[0], paused, reason)
	})
}

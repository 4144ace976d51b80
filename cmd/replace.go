package cmd

import (
	"github.com/spf13/cobra"

	"dday/cmd/internal/judge"
)

func replaceCommand() *cobra.Command {
	return reasoned(&cobra.Command{
		Use:   "replace DIR SIDE ADDRESS",
		Short: "Give a side to another player, or a new password",
		Long: `Replace gives a side to an address, or to "computer". The side gets a new
password and the full time for orders; its waiting sheet is dropped, and so is
unsent mail to the old address. Name the same address to change a password.
A game that was begun from a state, and has had no mail, gets a new seed.`,
		Example: `  dday replace overlord german standby@example.org
  dday replace overlord german computer`,
		Args: needs(3, "DIR", "SIDE", "ADDRESS"),
	}, func(j judge.Judge, args []string, reason string) (judge.Result, error) {
		return j.Replace(args[0], args[1], args[2], reason)
	})
}

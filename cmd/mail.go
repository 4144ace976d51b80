package cmd

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"dday/cmd/internal/driver"
	"dday/cmd/internal/judge"
	"dday/cmd/internal/post"
	"dday/orders"
	"dday/orders/plain"
)

// nowEnv sets the judge's clock, for tests and for a look ahead with --dry-run.
const nowEnv = "DDAY_NOW"

func mailCommands() []*cobra.Command {
	all := []*cobra.Command{
		roundCommand(), deliverCommand(), statusCommand(), logCommand(), standingsCommand(),
		enterCommand(), forceCommand(), nameCommand(),
		extendCommand(), pauseCommand(), resumeCommand(), replaceCommand(),
		correctCommand(), rollbackCommand(), resendCommand(), endCommand(),
	}
	for _, cmd := range all {
		cmd.GroupID = mailGroup
	}
	return all
}

func newJudge(cmd *cobra.Command) (judge.Judge, error) {
	j := judge.Judge{Now: time.Now, Lookup: post.DNS, Store: locking}
	if cache, err := os.UserCacheDir(); err == nil {
		j.Homes = filepath.Join(cache, "dday", "homes")
	}
	j.DryRun, _ = cmd.Flags().GetBool("dry-run") // false for a command without the flag
	j.TextOnly, _ = cmd.Flags().GetBool("text-only")
	if typed := os.Getenv(nowEnv); typed != "" {
		now, err := time.Parse(time.RFC3339, typed)
		if err != nil {
			return j, usagef("%s is %q, which is not a time like 2026-06-06T06:30:00Z", nowEnv, plain.Clip(typed))
		}
		j.Now = func() time.Time { return now }
	}
	return j, nil
}

func addRunFlags(cmd *cobra.Command) {
	cmd.Flags().BoolP("dry-run", "n", false, "say what would be done, and change and send nothing")
	addJSONFlag(cmd)
}

// tool makes a moderator's tool of a command.
func tool(cmd *cobra.Command, act func(j judge.Judge, args []string) (judge.Result, error)) *cobra.Command {
	addRunFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return runJudge(cmd, func(j judge.Judge, tell func(judge.Result)) error {
			result, err := act(j, args)
			if err == nil {
				tell(result)
			}
			return err
		})
	}
	return cmd
}

// reasoned is [tool] for an act that the moderator may give a reason for.
func reasoned(
	cmd *cobra.Command, act func(j judge.Judge, args []string, reason string) (judge.Result, error),
) *cobra.Command {
	reason := cmd.Flags().String("reason", "", "`TEXT` for the record, which every player is sent")
	return tool(cmd, func(j judge.Judge, args []string) (judge.Result, error) { return act(j, args, *reason) })
}

// runJudge prints each result as it comes, and ends with status 1 if anything failed.
func runJudge(cmd *cobra.Command, run func(j judge.Judge, tell func(judge.Result)) error) error {
	j, err := newJudge(cmd)
	if err != nil {
		return err
	}
	all := struct {
		DryRun  bool           `json:"dry_run"`
		Results []judge.Result `json:"results"`
	}{DryRun: j.DryRun}
	quiet, _ := cmd.Flags().GetBool("quiet") // only round has it
	troubled := false
	err = run(j, func(result judge.Result) {
		troubled = troubled || len(result.Troubles) > 0
		if wantsJSON(cmd) {
			all.Results = append(all.Results, result)
		} else if !quiet || result.Attention || slices.ContainsFunc(result.Events, isNews) {
			printResult(cmd, result, quiet)
		}
	})
	switch {
	case err != nil:
		return err
	case wantsJSON(cmd):
		err = printJSON(cmd, all)
	case j.DryRun:
		sayf(cmd, "That was a dry run: nothing was changed or sent.")
	}
	if err == nil && troubled {
		return errTold
	}
	return err
}

func isNews(event judge.Event) bool { return event.News }

func printResult(cmd *cobra.Command, result judge.Result, quiet bool) {
	for _, event := range result.Events {
		if event.Kind == judge.Decision {
			sayf(cmd, "%s: DECISION: %s", result.Dir, event.Text)
		} else if !quiet || event.News {
			sayf(cmd, "%s: %s", result.Dir, event.Text)
		}
	}
	for _, trouble := range result.Troubles {
		if !strings.HasPrefix(trouble, result.Dir) {
			trouble = result.Dir + ": " + trouble
		}
		complain(cmd, errors.New(trouble))
	}
	if result.Game != "" && len(result.Events)+len(result.Troubles) == 0 {
		sayf(cmd, "%s: nothing to do", result.Dir)
	}
}

var phaseName = regexp.MustCompile(`(?i)^(?:turn *)?(\d{1,6})(?:[.:/ ]|,? *phase *)(\d{1,2})$`)

// parsePhase reads "turn 3 phase 1" or "3.1", as one argument or several.
func parsePhase(args []string) (orders.When, error) {
	typed := strings.Join(args, " ")
	part := phaseName.FindStringSubmatch(typed)
	if part == nil {
		return orders.When{}, usagef(`%q names no phase; write it like "turn 3 phase 1"`, plain.Clip(typed))
	}
	turn, _ := strconv.Atoi(part[1]) // both are a few digits
	phase, _ := strconv.Atoi(part[2])
	return orders.When{Turn: turn, Phase: phase}, nil
}

// enrolling is the flags with which new sets a game up for mail.
type enrolling struct {
	players []string
	seating []judge.Seating
}

func (e *enrolling) addFlags(cmd *cobra.Command) {
	for _, side := range []string{"allied", "german"} {
		help := fmt.Sprintf("the %s player's `ADDRESS`, or \"computer\", for a game by mail", side)
		cmd.Flags().Func(side, help, func(address string) error {
			e.players = append(e.players, side+"="+address)
			return nil
		})
	}
	cmd.Flags().Func("player", "the same for any side, as `SIDE=ADDRESS`", func(pair string) error {
		e.players = append(e.players, pair)
		return nil
	})
	for _, setting := range judge.Settings() {
		cmd.Flags().String(setting.Key, setting.Default, setting.Help)
	}
}

func (e *enrolling) enrol(cmd *cobra.Command, g *driver.Game) error {
	enrolment := judge.Enrolment{Players: e.players, Settings: map[string]string{}}
	enrolment.Repeatable = cmd.Flags().Changed("seed")
	for _, setting := range judge.Settings() {
		if flag := cmd.Flags().Lookup(setting.Key); flag.Changed {
			enrolment.Settings[setting.Key] = flag.Value.String()
		}
	}
	if len(enrolment.Players)+len(enrolment.Settings) == 0 {
		return nil
	}
	j, err := newJudge(cmd)
	if err == nil {
		e.seating, err = j.Enrol(g, enrolment)
	}
	return err
}

func (e *enrolling) byMail() bool {
	return slices.ContainsFunc(e.seating, func(s judge.Seating) bool { return s.Address != "" })
}

func (e *enrolling) print(cmd *cobra.Command, dir string) {
	for _, s := range e.seating {
		sayf(cmd, "  %s: %s", s.Seat, s.Holder())
	}
	sayf(cmd, "Its settings are in judge.yaml. \"dday round %s\" sends the players their first mail.", dir)
}

package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dday/cmd/internal/audit"
	"dday/cmd/internal/driver"
	"dday/cmd/internal/duel"
	"dday/cmd/internal/files"
	"dday/cmd/internal/record"
	"dday/cmd/internal/referee"
	"dday/orders/plain"
)

// packLimit is the size of the largest packed record, or report, that is read.
const packLimit = 128 * files.MB

func verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "verify DIR | RECORD.zip | REPORT...",
		GroupID: playerGroup,
		Short:   "Replay a game from its record, or check the dice in your reports",
		Long: `Given a game's folder, or the packed record that the players get at the end,
verify replays the game from its start, and exits 1 if any kept state or die
differs. It also takes a duel's folder, or a folder of its letters.

Given your own reports, as text, pages or mails, or a folder of them, it
checks each key against the commitment in an earlier report, and every die
against its key. That needs nothing from the moderator.`,
		Example: `  dday verify overlord
  dday verify overlord.zip
  dday verify last-week.eml this-week.eml
  dday verify saved-mail`,
		Args: needs(-1, "DIR or REPORT"),
		RunE: verify,
	}
	addJSONFlag(cmd)
	return cmd
}

func verify(cmd *cobra.Command, args []string) error {
	// A game that has lost a file must not pass for a folder of reports.
	isGame := func(path string) bool {
		has := func(name string) bool { return files.Exists(filepath.Join(path, name)) }
		return driver.IsGame(path) || has("record") || has(referee.StateFile)
	}
	if slices.ContainsFunc(args, isGame) {
		if len(args) > 1 {
			return usagef("give one game's folder, or any number of reports")
		}
		return verifyFolder(cmd, args[0])
	}
	if info, err := os.Stat(args[0]); len(args) == 1 && err == nil && info.IsDir() {
		if verdict, err := duel.VerifyLetters(args[0]); !errors.Is(err, duel.ErrNoLetter) {
			return printVerdict(cmd, verdict, err)
		}
	}
	paths, err := audit.Find(args)
	if err != nil {
		return err
	}
	var saved audit.Saved
	for _, path := range paths {
		data, err := files.Read(path, packLimit)
		if err == nil && len(paths) == 1 && record.IsPacked(data) {
			return verifyPacked(cmd, path, data)
		}
		if err := cmp.Or(err, saved.Add(path, data)); err != nil {
			return err
		}
	}
	switch passed := saved.Diceless; {
	case len(saved.Reports) == 0 && len(paths) == 1 && paths[0] == args[0]:
		return fmt.Errorf("%s: %w; give a game's folder, its packed record, or reports", args[0], audit.ErrNoDice)
	case len(saved.Reports) == 0:
		return fmt.Errorf("%s: this is not a game's folder, and no report was found", args[0])
	case len(passed) > 0:
		warn(cmd, fmt.Sprintf("passed over %s with no dice, such as %s", plain.Count(len(passed), "file"), passed[0]))
	}
	return printAudit(cmd, audit.Check(saved.Reports))
}

func verifyPacked(cmd *cobra.Command, path string, data []byte) error {
	kept, err := record.Unpack(path, data)
	if err != nil {
		return err
	}
	return replay(cmd, kept)
}

func verifyDuel(cmd *cobra.Command, dir string) error {
	c, err := duel.Open(dir, locking)
	if err != nil {
		return err
	}
	defer c.Close()
	verdict, err := c.Verify()
	return printVerdict(cmd, verdict, err)
}

func printVerdict(cmd *cobra.Command, verdict duel.Verdict, err error) error {
	switch {
	case err != nil:
		return err
	case wantsJSON(cmd):
		return printJSON(cmd, verdict)
	}
	sayf(cmd, "Checked the signatures and seals of %s.", plain.Count(verdict.Letters, "letter"))
	if verdict.Fingerprint != "" {
		sayf(cmd, "Their fingerprint is %s.", verdict.Fingerprint)
	}
	printReplay(cmd, verdict.Replay)
	return nil
}

func verifyFolder(cmd *cobra.Command, dir string) error {
	if duel.Is(dir) {
		return verifyDuel(cmd, dir)
	}
	g, err := openFolder(dir)
	if err != nil {
		return err
	}
	defer g.Close()
	return replay(cmd, g.Record)
}

func replay(cmd *cobra.Command, kept *record.Record) error {
	replay, err := kept.Verify(nil)
	if err != nil {
		return err
	}
	if wantsJSON(cmd) {
		return printJSON(cmd, replay)
	}
	printReplay(cmd, replay)
	return nil
}

func printReplay(cmd *cobra.Command, replay record.Replay) {
	sayf(cmd, "Replayed %s of %s, with %s. Every state and die agrees.",
		plain.Count(replay.Phases, "phase"), replay.Game, plain.Count(replay.Dice, "die"))
	if replay.ByHand > 0 {
		sayf(cmd, "Thrown by hand, and so taken on trust: %s.", plain.Count(replay.ByHand, "die"))
	}
	for _, act := range replay.Acts {
		text := act.Text
		if act.Ending != nil {
			text = act.Ending.Reason
		}
		sayf(cmd, "  %s, %s: %s", act.When, act.Kind, cmp.Or(strings.ReplaceAll(text, "\n", " "), "no reason given"))
	}
	if replay.Winner != "" {
		sayf(cmd, "The game is over: %s.", referee.Verdict(replay.Winner))
	}
}

func printAudit(cmd *cobra.Command, findings audit.Findings) error {
	if wantsJSON(cmd) {
		if err := printJSON(cmd, findings); err != nil {
			return err
		}
	} else {
		for _, phase := range findings.Phases {
			sayf(cmd, "%s", phaseFinding(phase))
		}
	}
	if len(findings.Faults) > 0 {
		complain(cmd, errors.New(strings.Join(findings.Faults, "\n")))
		return errTold
	}
	if !wantsJSON(cmd) {
		sayf(cmd, "Nothing is amiss. See that the words shown as yours are those you gave.")
	}
	return nil
}

func phaseFinding(phase audit.Phase) string {
	text := phase.String()
	if phase.Attempt > 1 {
		text += fmt.Sprintf(" (attempt %d: the game was rolled back, or took a new seed)", phase.Attempt)
	}
	if phase.CommittedIn == "" {
		text += ": key NOT checked"
	} else {
		text += ": key as promised in " + phase.CommittedIn
	}
	text += fmt.Sprintf("\n  %s as the key gives", plain.Count(phase.Agreed, "die"))
	if phase.ByHand > 0 {
		text += fmt.Sprintf("; %d thrown by hand, which nothing can check", phase.ByHand)
	}
	return text + fmt.Sprintf("; words %q", phase.Words)
}

package judge

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dday/cmd/internal/record"
)

func (c *club) copyTo(dir string) string {
	c.check(os.CopyFS(dir, os.DirFS(c.dir)))
	return dir
}

func (c *club) wantTrouble(want string) {
	c.t.Helper()
	if got := strings.Join(c.try().Troubles, "\n"); !strings.Contains(got, want) {
		c.t.Errorf("the round's troubles are %q, want %q", got, want)
	}
}

func TestAnOldBackupStopsUntilItHasNewKeys(t *testing.T) {
	t.Parallel()
	noHeaders := regexp.MustCompile(`(?m)^(In-Reply-To|References):.*\n`)
	for name, reply := range map[string]func(draft) string{
		"by its header": unquoted,
		"by the key":    func(d draft) string { return noHeaders.ReplaceAllString(quoting(d), "") },
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t, "moderator: "+moderator)
			backup := c.copyTo(filepath.Join(t.TempDir(), "overlord"))
			sheets := []string{quoting(c.draft(allied, "US2 move C5")), quoting(c.draft(german, "GE1 move C5"))}
			c.collide()
			seen := c.record(record.Phase)[0].Key

			c.dir = backup
			for _, mail := range append(sheets, reply(c.draft(allied, "Thanks"))) {
				c.deliver(mail)
			}
			c.wantTrouble("the game is stopped")
			c.wantMail(1)
			c.says(c.first(moderator), "never sent", "dday resume")
			c.pass(8 * day)
			c.wantTrouble("the game is stopped")
			c.wantDue(firstPhase)

			c.did(c.Pause(c.dir, false, ""))
			c.says(c.first(german), "restored from a backup", "new keys")
			c.round()
			c.wantStanding("allied")
			if c.collide(); c.record(record.Phase)[0].Key == seen {
				t.Error("the phase was played again under a key that the players have seen")
			}
		})
	}
}

func TestAStrangerCannotStopAGame(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	forged := unquoted(c.draft(allied, "Hello"))
	forged = strings.ReplaceAll(forged, "dday.allied.1.", "dday.allied.9.")
	c.deliver(strings.ReplaceAll(forged, allied, "stranger@example.org"))
	c.deliver(strings.ReplaceAll(forged, must(readDesk(c.dir)).Token, "guessed"))
	c.round()
	c.collide()
}

func TestOfTwoCopiesOnOneMailboxOnlyOneRuns(t *testing.T) {
	c := newServedClub(t)
	original := c.dir
	for _, place := range []string{original + "-copy", filepath.Join(t.TempDir(), "overlord")} {
		c.dir = original
		c.dir = c.copyTo(place)
		c.write(allied, "US1 hold")
		c.wantTrouble("runs the same game on the same mailbox")
		c.wantMail(0)
	}
	c.check(os.RemoveAll(original)) // so the last copy is the game, moved
	c.round()
	c.wantStanding("allied", "US1 hold")
}

func TestAGameByMailStopsWithoutItsDesk(t *testing.T) {
	t.Parallel()
	for _, lost := range [][]string{{deskName}, {"mail"}, {deskName, markerName}} {
		c := newClub(t)
		for _, name := range lost {
			c.check(os.RemoveAll(within(c.dir, name)))
		}
		c.write(allied, "game overlord\nside german\nturn 3 phase 1\nGE1 move C5")
		c.wantTrouble("desk.json is missing")
		c.did(c.Replace(c.dir, "allied", allied, ""))
		c.did(c.Replace(c.dir, "german", german, ""))
		c.round()
		c.wantStanding("german")
		c.collide()
	}
}

func TestLitterInTheJudgesFoldersIsPassedOver(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	welcome := string(must(os.ReadFile(within(c.dir, sentDir+"/000001-allied.eml"))))
	for _, dir := range []string{queueDir, waitingDir, receivedDir, "record"} {
		c.put(within(c.dir, dir+"/desktop.ini"), "[.ShellClassInfo]")
	}
	c.put(within(c.dir, queueDir+"/000001-allied (conflicted copy).eml"), welcome)
	c.put(within(c.dir, queueDir+"/000001-allied-laptop.eml"), welcome)
	c.round()
	c.wantMail(0)
	if s := must(c.status(c.dir)); s.Queued+s.Waiting > 0 {
		t.Errorf("status counts litter as mail: %+v", s)
	}
	c.collide()
}

func TestNoToolMailsFromACopy(t *testing.T) {
	l, served, stopped := newLeague(t, "overlord"), newServedClub(t), newClub(t)
	stopped.restored(stopped.collide)
	stopped.write(allied, "Thanks")
	stopped.try()
	for _, test := range []struct {
		*club
		dir, want string
	}{
		{l.club, l.in("overlord").copyTo(l.game("copy")), "holds the same game"},
		{served, served.copyTo(t.TempDir()), "runs the same game"},
		{stopped, stopped.dir, "the game is stopped"},
	} {
		if _, err := test.End(test.dir, "nobody", ""); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
		test.collect()
		test.wantMail(0)
	}
	l.did(l.End(l.game("overlord"), "nobody", ""))
	served.did(served.End(served.dir, "nobody", ""))
}

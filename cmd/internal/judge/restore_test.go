package judge

import (
	"archive/zip"
	"bytes"
	"html"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dday/adjudicate/dice"
	"dday/cmd/internal/audit"
	"dday/cmd/internal/driver"
	"dday/cmd/internal/folder"
	"dday/cmd/internal/record"
	"dday/orders"
)

// byLink writes with the link in the judge's mail, and so answers none by its header.
func byLink(d draft) string {
	link := regexp.MustCompile(`href="(mailto:[^"]*)"`).FindStringSubmatch(d.to.html)[1]
	fields := must(url.Parse(html.UnescapeString(link))).Query()
	mail := threading.ReplaceAllString(d.message(part("plain", fields.Get("body")+d.text)), "")
	return strings.Replace(mail, "Re: "+d.to.subject, fields.Get("subject"), 1)
}

// afresh types a heading for a phase into a mail that names none of the judge's.
func afresh(d draft, when orders.When) string {
	side, _, _ := strings.Cut(d.from, "@")
	heading := orders.Heading{Game: "overlord", Side: side, When: when, Password: d.to.password()}
	d.text = strings.Join(heading.Lines(), "\n") + "\n" + d.text
	return threading.ReplaceAllString(unquoted(d), "")
}

// restored plays on, and then goes back to a backup from before that.
func (c *club) restored(lost func()) {
	backup := c.copyTo(filepath.Join(c.t.TempDir(), "overlord"))
	lost()
	c.dir = backup
}

// wantUnknownKeys checks that the skirmish's own seed gives none of the keys of the last phase played.
func (c *club) wantUnknownKeys() {
	c.t.Helper()
	played := c.record(record.Phase)
	last := played[len(played)-1]
	if last.Key == dice.PhaseKey("test", "overlord", last.Turn, last.Phase, last.Attempt) {
		c.t.Error("the phase was played under a seed that the players may hold")
	}
}

func TestARestoredGameGoesOnWithDiceThatNobodyKnows(t *testing.T) {
	t.Parallel()
	for name, lost := range map[string]func(c *club){
		"ended":       func(c *club) { c.did(c.End(c.dir, "draw", "")) },
		"rolled back": func(c *club) { c.did(c.RollBack(c.dir, Reversal{To: firstPhase})); c.collide() },
		"a fast clock": func(c *club) {
			c.pass(decade)
			c.did(c.Resend(c.dir, ""))
			c.pass(-decade)
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			c.restored(func() { c.collide(); lost(c) })
			late := quoting(c.draft(german, "Thanks"))
			c.write(allied, "Thanks")
			c.wantTrouble("the game is stopped")
			c.did(c.Pause(c.dir, false, ""))
			c.deliver(late)
			c.collide()
			c.wantUnknownKeys()
			var reports []audit.Report
			for _, m := range c.boxes[allied] {
				if report, err := audit.Read(m.id, m.data); err == nil { // a receipt has no dice
					reports = append(reports, report)
				}
			}
			if faults := audit.Check(reports).Faults; len(faults) > 0 {
				t.Errorf("a player's reports, the lost copy's among them, give %q", faults)
			}
		})
	}
}

func TestARollBackNeverReturnsToASeedThatWasGivenUp(t *testing.T) {
	t.Parallel()
	for _, resumes := range []bool{true, false} {
		c := newClub(t)
		c.collide()
		first := c.record(record.Phase)[0]
		c.restored(func() { c.did(c.End(c.dir, "draw", "")) })
		c.write(allied, "Thanks")
		if c.wantTrouble("the game is stopped"); resumes {
			c.did(c.Pause(c.dir, false, ""))
		}
		c.did(c.RollBack(c.dir, Reversal{To: firstPhase, Again: true}))
		if again := c.record(record.Phase)[1]; again.Key != first.Key {
			t.Error("the phase was adjudicated again with other dice")
		}
		c.did(c.RollBack(c.dir, Reversal{To: firstPhase}))
		c.collide()
		c.wantUnknownKeys()
	}
}

func TestAMailBegunWithTheLinkShowsUpABackup(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.restored(c.collide)
	c.deliver(byLink(c.draft(allied, "no orders")))
	c.wantTrouble("the game is stopped")
}

func TestAnotherGamesMarkStopsNothing(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	mail := byLink(c.draft(allied, "US1 hold"))
	c.deliver(regexp.MustCompile(`Subject: .*`).ReplaceAllString(mail, "Subject: [torch] turn 1 phase 1 (mail 9.1700)"))
	c.round()
	c.wantStanding("allied", "US1 hold")
}

func TestADateInAMailBegunWithTheLinkRaisesNoDoubt(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.deliver(byLink(c.draft(allied, "Orders for Monday 8 June 2026:\nUS1 hold")))
	c.round()
	c.wantStanding("allied", "US1 hold")
}

func TestItTakesTwoPlayersHeadingsToStopAGame(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.deliver(quoting(c.draft(german, "game overlord\nside german\nturn 4 phase 1\nGE1 hold"))) // surely a slip
	for _, want := range []bool{true, false} {
		c.deliver(afresh(c.draft(allied, "no orders"), secondPhase))
		if told := decisions(c.round()); strings.Contains(told, "old backup") != want {
			t.Errorf("the moderator was told %q", told)
		}
	}
	for _, when := range []orders.When{secondPhase, {Turn: 3, Phase: 3}} {
		c.deliver(afresh(c.draft(german, "no orders"), when))
		c.deliver(afresh(c.draft(allied, "no orders"), when))
	}
	c.wantTrouble("the game is stopped")
	c.did(c.Pause(c.dir, false, ""))
	c.round()
	c.collide()
}

func TestHeadingsFromBeforeARollBackStopNothing(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	c.collide()
	c.did(c.RollBack(c.dir, Reversal{To: firstPhase}))
	older := must(readDesk(c.dir))
	older.Reached = orders.When{} // as the first release left it
	c.put(within(c.dir, deskName), string(compact(older)))
	c.deliver(afresh(c.draft(allied, "no orders"), secondPhase))
	c.deliver(afresh(c.draft(german, "no orders"), secondPhase))
	if told := decisions(c.round()); told != "" {
		t.Errorf("the moderator was told %q", told)
	}
}

func TestCopiesAreKnownWhereverTheyMoveAndHoweverTheyNameTheMailbox(t *testing.T) {
	t.Parallel()
	for _, key := range []string{"maildir", "inbox"} {
		c := emptyClub(t)
		c.Homes = t.TempDir()
		box, link := t.TempDir(), filepath.Join(t.TempDir(), "link")
		for _, dir := range []string{"new", "cur", "tmp"} {
			c.check(os.Mkdir(filepath.Join(box, dir), 0o700))
		}
		if err := os.Symlink(box, link); err != nil {
			t.Skip(err)
		}
		c.found(c.dir, skirmishState(t, "overlord"), "allied="+allied, "german="+german)
		c.set(c.dir, key+": "+box)
		c.round()
		second, moved := c.copyTo(filepath.Join(t.TempDir(), "second")), filepath.Join(t.TempDir(), "moved")
		c.set(second, key+": "+link)
		c.check(os.Rename(c.dir, moved))
		for range 2 {
			c.dir = moved
			c.round()
			c.dir = second
			c.wantTrouble("runs the same game on the same mailbox")
		}
	}
}

func TestAGameThatGoesOverToMailTakesANewSeed(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	g := must(driver.CreateWithOldSeed(c.dir, skirmishState(t, "overlord"), folder.Options{}))
	c.check(g.Commit())
	g.Close()
	c.did(c.Enter(c.dir, "sheet", []byte("game overlord\nside german\nturn 3 phase 1\nGE1 move C5")))
	c.did(c.Replace(c.dir, "allied", allied, ""))
	c.wantStanding("german", "GE1 move C5")
	c.did(c.Replace(c.dir, "german", german, ""))
	c.collide()
	if c.wantUnknownKeys(); len(c.record(record.RollBack)) != 1 {
		t.Error("the seed was changed more than once")
	}
}

func TestAGameWithASeedOfItsOwnKeepsItByMail(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	c.found(c.dir, skirmishState(t, "overlord"))
	c.check(c.Force(c.dir, firstPhase, func(Result) {}))
	c.did(c.RollBack(c.dir, Reversal{To: firstPhase}))
	c.did(c.Replace(c.dir, "allied", allied, ""))
	if changes := c.record(record.RollBack); len(changes) != 1 {
		t.Errorf("the record has %+v", changes)
	}
}

func TestAGameThatLostItsDeskWaitsForEveryPlayer(t *testing.T) {
	t.Parallel()
	for _, who := range []string{allied, Computer} {
		c := newClub(t, "silence: plans")
		c.check(os.Remove(within(c.dir, deskName)))
		if told := decisions(must(c.Replace(c.dir, "allied", who, ""))); !strings.Contains(told, "named german") {
			t.Errorf("the moderator was told %q", told)
		}
		c.pass(8 * day)
		c.wantTrouble("has no player for german")
		c.wantMail(0)
		c.did(c.Replace(c.dir, "german", german, ""))
		c.says(c.first(german), "welcome")
		c.round()
		c.wantDue(firstPhase)
		c.ask(german, "GE1 hold")
		if who == allied {
			c.ask(allied, "US1 hold")
		}
		c.wantDue(secondPhase)
	}
}

func TestAGameRestoredInAFolderOfGamesStopsWithoutAReply(t *testing.T) {
	t.Parallel()
	for name, lost := range map[string]func(l league){
		"played on": func(l league) { l.after(3 * day) },
		"ended":     func(l league) { must(l.End(l.game("overlord"), "draw", "")) },
	} {
		t.Run(name, func(t *testing.T) {
			l := newLeague(t, "overlord")
			g := l.in("overlord")
			putBack := func(backup string) {
				l.check(os.RemoveAll(g.dir))
				l.check(os.CopyFS(g.dir, os.DirFS(backup)))
			}
			old := g.copyTo(t.TempDir())
			lost(l)
			newest := g.copyTo(t.TempDir())
			putBack(old)
			l.wantTrouble("it is an old backup")
			putBack(newest)
			l.round()

			putBack(old)
			l.did(l.Extend(g.dir, "1 day", "")) // its mail does not make up the count
			l.wantTrouble("it is an old backup")
			l.did(l.Pause(g.dir, false, ""))
			l.after(9 * day)
			g.wantUnknownKeys()
		})
	}
}

func TestAGameMadeAgainWithItsSeedIsNoBackup(t *testing.T) {
	t.Parallel()
	l := newLeague(t, "torch")
	for range 2 {
		l.check(os.RemoveAll(l.game("overlord")))
		g := must(driver.Create(l.game("overlord"), skirmishState(t, "overlord"), folder.Options{}))
		must(l.Enrol(g, Enrolment{Players: []string{"allied=" + allied}, Repeatable: true}))
		l.check(g.Commit())
		g.Close()
		l.after(day)
	}
}

func TestAnOlderDeskStopsTheGameUntilSheetsAreAskedForAgain(t *testing.T) {
	t.Parallel()
	c := newClub(t, "silence: plans", "moderator: "+moderator)
	c.ask(allied, "US1 move D3")
	older := string(must(os.ReadFile(within(c.dir, deskName))))
	c.ask(allied, "US1 move D4")
	c.put(within(c.dir, deskName), older)
	c.write(german, "GE1 hold")
	c.wantTrouble("desk.json is older")
	c.says(c.first(moderator), "desk.json is older", "dday resume")
	c.wantDue(firstPhase)
	c.did(c.Pause(c.dir, false, ""))
	c.says(c.first(allied), "Send a new sheet")
	c.round()
	c.check(os.RemoveAll(within(c.dir, sentDir))) // as the manual allows
	c.collide()
}

func TestAnUnpackedRecordThatGoesBackToMailTakesANewSeed(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(c *club){
		"by the moderator": func(c *club) { c.did(c.End(c.dir, "draw", "")) },
		"by the rules": func(c *club) {
			c.did(c.Correct(c.dir, c.edited("state.yaml", "\nturn: 3", "\nending: time-ran-out\nturn: 3"), ""))
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			c.collide()
			end(c)
			packed := c.last(allied).files["overlord-record.zip"]
			c.dir = filepath.Join(t.TempDir(), "again")
			c.check(os.CopyFS(c.dir, must(zip.NewReader(bytes.NewReader(packed), int64(len(packed))))))
			c.did(c.RollBack(c.dir, Reversal{To: firstPhase}))
			c.did(c.Replace(c.dir, "allied", allied, ""))
			c.did(c.Replace(c.dir, "german", german, ""))
			c.collide()
			c.wantUnknownKeys()
		})
	}
}

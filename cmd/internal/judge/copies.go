package judge

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"dday/cmd/internal/files"
	"dday/cmd/internal/post"
	"dday/cmd/internal/record"
	"dday/cmd/internal/referee"
	"dday/orders"
)

// A second copy of a game, or an old one, would play a phase under a key that
// the players have seen. These are the ways in which one is found out.

// refuseCopy refuses to run a game that another folder runs on the same mailbox.
func (r *round) refuseCopy(t *table) error {
	dir := t.game.Dir()
	if r.directory != nil && r.directory.copies[folderName(dir)] != "" {
		const copied = "%s holds the same game as %s, and was not run; move the copy out of %s"
		return fmt.Errorf(copied, dir, r.directory.copies[folderName(dir)], r.dir)
	}
	here, err := filepath.Abs(dir)
	mailboxes := mailboxesOf(dir, t.mail, r.mail)
	if err != nil || len(mailboxes) == 0 || !t.desk.byMail() {
		return err
	}
	// A game notes where it was last run, and a copy takes that note with it. If both
	// have left that place, only the note outside them tells. With neither, the name does.
	var outside, inside struct{ Dir string }
	note := digest(t.desk.Token) + ".json"
	if r.Homes != "" {
		_, _ = readJSON(r.Homes, note, &outside) // a damaged note is written afresh
	}
	_, _ = readJSON(dir, homeName, &inside)
	for _, home := range []string{outside.Dir, cmp.Or(inside.Dir, filepath.Join(filepath.Dir(here), t.status.Game))} {
		if home == "" || !holds(home, t.desk.Token, mailboxes) {
			continue
		}
		if files.Same(home, here) {
			break
		}
		return fmt.Errorf("%s was not run, because %s runs the same game on the same mailbox; "+
			"take one of them off the timer, and move it away", dir, home)
	}
	home := compact(struct{ Dir string }{here})
	if r.Homes != "" && outside.Dir != here && !r.DryRun {
		_ = files.Replace(within(r.Homes, note), home) // an account with no home folder must still run its games
	}
	if inside.Dir == here || r.DryRun {
		return nil
	}
	return r.write(within(dir, homeName), home)
}

// refuseCopy keeps a tool from a folder that a round would refuse. It leaves the notes of where the game is run.
func (s *sitting) refuseCopy() (err error) {
	r := &round{Judge: s.Judge, office: s.around}
	if r.DryRun = true; r.dir != "" && s.desk.byMail() {
		if r.directory, err = readDirectory(r.dir, s.now); err != nil {
			return err
		}
	}
	return r.refuseCopy(s.table)
}

// holds reports whether a folder has a game that reads one of some mailboxes.
func holds(dir, token string, mailboxes []string) bool {
	d, _ := readDesk(dir) // one that can't be read does not run
	if d == nil || d.Token != token {
		return false
	}
	own, _ := readSettings(dir, defaultRules())
	around, _ := openOffice(dir)
	reads := append(mailboxesOf(dir, own.mail, around.mail), resolved(own.mail.Inbox))
	return slices.ContainsFunc(reads, func(name string) bool { return slices.Contains(mailboxes, name) })
}

// mailboxesOf names the places outside a game's folder that it or its office takes mail from.
func mailboxesOf(dir string, own, around post.Settings) (names []string) {
	if inbox := resolved(own.Inbox); inbox != ownInbox(resolved(dir)).Inbox {
		names = append(names, inbox)
	}
	for _, mail := range []post.Settings{own, around} {
		if mail.IMAP != nil {
			names = append(names, strings.ToLower(mail.Address))
		}
		names = append(names, resolved(mail.Mbox), resolved(mail.Maildir))
	}
	return where(names, func(name string) bool { return name != "" })
}

// resolved gives a path without links, so that a place has one name even before it exists.
func resolved(path string) string {
	if path == "" {
		return ""
	}
	whole, _ := filepath.Abs(path) // it fails only with no working folder
	if direct, err := filepath.EvalSymlinks(whole); err == nil || filepath.Dir(whole) == whole {
		return cmp.Or(direct, whole)
	}
	return filepath.Join(resolved(filepath.Dir(whole)), filepath.Base(whole))
}

// halts stops a game if its players have had mail that this folder never
// sent. All the waiting mail is looked at before any is acted on.
func (in *intake) halts(mail []waiting) bool {
	if !in.desk.byMail() || in.over() {
		return false
	}
	clue := ""
	for _, w := range mail {
		if incoming, err := w.read(); err == nil { // reading it in earnest tells of the error
			clue = cmp.Or(clue, in.clueIn(open(incoming)))
		}
	}
	switch {
	case in.desk.Halted != "":
		in.result.fail(in.desk.stopped())
	case clue != "":
		in.desk.Halted = clue + ", so it is an old backup, or a second copy is running, " +
			"and the players may know its dice"
		in.decide("", "%s; %s", in.desk.Halted, haltAdvice)
		in.result.hitch(errors.New("the game is stopped"))
	}
	return in.desk.Halted != ""
}

func (d *desk) stopped() error {
	return fmt.Errorf("the game is stopped: %s; %s", d.Halted, haltAdvice)
}

const haltAdvice = `run only the newest copy or, if this is all that is left, use "dday resume", ` +
	"which reopens the phase with new dice"

// clueIn says what in a letter shows that another copy of the game has gone further, if anything does.
func (in *intake) clueIn(l *letter) string {
	heading := l.Letter.Heading()
	p := in.sender(l, heading)
	if p == nil {
		return ""
	}
	// It needs no password: a bare "Thanks" is as good a clue, and only the game's mail has its token.
	answered := in.answered(p, l)
	unknown := where(answered, p.Thread.lacks)
	for _, mail := range unknown {
		p.Thread.Highest = max(p.Thread.Highest, mail.number)
	}
	switch {
	case len(unknown) > 0 || in.quotesKey(l):
		return fmt.Sprintf("the %s player has answered a mail that this folder never sent", p.Seat)
	case len(answered) == 0 && p.knows(heading.Password):
		return in.weighHeading(p, heading.When)
	}
	return ""
}

// lacks reports whether a mail is none that this folder sent, nor a lost copy's that has been allowed for.
func (th *thread) lacks(mail ownMail) bool {
	at, noted := th.Times[mail.number]
	return mail.number > th.Lost && (mail.number > th.Count || noted && !mail.time.IsZero() && at != mail.time.Unix())
}

// quotesKey reports whether a letter has the key that is still to be used.
func (in *intake) quotesKey(l *letter) bool {
	key, err := referee.Keys(nil).Key(in.standing.State, in.standing.Attempt)
	unfolded := bytes.ReplaceAll(files.UnixLines(l.Data), []byte("=\n"), nil)
	return err == nil && bytes.Contains(unfolded, []byte(key))
}

// weighHeading serves a letter that names no mail. A phase that no report has
// asked for may be one player's slip, but hardly two players'.
func (in *intake) weighHeading(p *player, when orders.When) (clue string) {
	if in.desk.Reached.Before(when) {
		in.recallReach()
	}
	if !in.desk.Reached.Before(when) || !p.Beyond.Before(when) {
		return ""
	}
	told := p.Beyond != orders.When{} || in.desk.Halted != ""
	p.Beyond = when
	if in.desk.find(func(other *player) bool { return other != p && other.Beyond != orders.When{} }) != nil {
		return "two players have written for a phase that this folder has not reached"
	}
	if told {
		return ""
	}
	in.decide(p.Seat, `the %s player has written for %s, which this folder has not reached; that may be a slip, `+
		`but if the folder is an old backup, use the newest copy, or have that player reply to the latest report`,
		p.Seat, when)
	return ""
}

// recallReach finds how far the game has been, for a desk that has no note of it.
func (in *intake) recallReach() {
	in.desk.reach(in.status.Due)
	history, _ := in.game.Record.History() // a damaged record is told of where it is needed
	for i, entry := range history {
		if entry.Kind != record.Phase || i+1 < len(history) && history[i+1].Kind == record.Phase {
			continue
		}
		if state, err := in.game.Record.State(entry.Name); err == nil {
			in.desk.reach(state.Status().Due)
		}
	}
}

// reach notes that players may have been asked for a phase's sheet.
func (d *desk) reach(when orders.When) {
	if d.Reached.Before(when) {
		d.Reached = when
	}
}

// lostMails is more than a lost copy can have sent to a player beyond what is known.
const lostMails = 1000

// reseed lets a game that was halted go on, with dice that nobody can know. Its mail is
// numbered on past the lost copy's, so that late replies to that don't stop it again.
func (s *sitting) reseed(reason string) (*referee.Outcome, error) {
	for _, p := range s.desk.Players {
		p.Thread.Count = max(p.Thread.Count, p.Thread.Highest) + lostMails
		p.Thread.Lost = p.Thread.Count
		s.desk.reach(p.Beyond)
	}
	s.desk.Halted = ""
	return s.game.Reseed(reason)
}

// resumeHalted reopens the phase due in a game that was halted.
func (s *sitting) resumeHalted(reason string) error {
	text := fmt.Sprintf("The game has been restored from a backup, and stands at %s. %s", s.status.Due, reopened)
	text = because(text, reason)
	outcome, err := s.reseed(text)
	if err != nil {
		return err
	}
	s.desk.Paused = false
	return s.reopen(outcome, "the game goes back to "+s.status.Due.String(), text)
}

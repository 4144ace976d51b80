package judge

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"dday/cmd/internal/driver"
	"dday/cmd/internal/files"
	"dday/cmd/internal/referee"
	"dday/orders"
)

const (
	// mostPhases bounds one round's work in a game that needs nobody's sheet.
	mostPhases = 32
	// mostBulk is how much mail may wait in memory for a commit.
	mostBulk = 8 * files.MB
)

// sitting is the judge at one game's table, for a round or for a moderator's tool.
type sitting struct {
	*table
	intake  *intake
	clock   *clock
	letters *letters
	outbox  *outbox
	around  *office
	counted count  // as the office has it
	logged  int    // how many of the result's events are in the log
	saved   []byte // the desk as it is on the disk
}

func (j Judge) sit(dir string, around *office, now time.Time, result *Result) (*sitting, error) {
	g, err := driver.Open(dir, j.Store)
	if err != nil {
		return nil, err
	}
	t := &table{Judge: j, game: g, now: now, result: result}
	s := &sitting{table: t, clock: &clock{t}, outbox: &outbox{table: t}, around: around}
	s.letters = &letters{table: t, clock: s.clock, outbox: s.outbox}
	s.intake = &intake{table: t, clock: s.clock, letters: s.letters}
	if err := s.open(around); err != nil {
		g.Close()
		return nil, err
	}
	return s, nil
}

func (s *sitting) open(around *office) (err error) {
	dir := s.game.Dir()
	if s.settings, err = readSettings(dir, around.houseRules); err != nil {
		return err
	}
	s.outbox.carrier, s.outbox.shared = around.carrier, around.exists && !s.speaks
	if !s.outbox.shared {
		s.outbox.carrier = newCarrier(s.mail)
	}
	if err := s.refresh(); err != nil {
		return err
	}
	if s.standing.State.Seed() == "" {
		return fmt.Errorf(`%s is a duel, which has no moderator; "dday duel status" says what to do`, dir)
	}
	s.desk, err = readDesk(dir)
	switch {
	case errors.Is(err, errDeskLost) && s.reseating && s.desk == nil:
		s.desk = newDesk(s.status)
		s.desk.Queued = s.outbox.highestNumber()
		for _, p := range s.desk.Players {
			p.Vacant = true
		}
	case err != nil && (s.desk == nil || !s.reseating):
		return err
	case s.desk == nil:
		s.desk = newDesk(s.status)
	case !slices.Equal(seats(s.desk.Players), s.status.Seats):
		return damaged(dir, deskName, fmt.Errorf("the game's sides are %s", referee.Names(s.status.Seats)))
	}
	s.saved = s.desk.bytes()
	s.haltBackup()
	// Without mail, the files in the folder are the players' reports.
	s.game.Pictures = !s.desk.byMail() && !s.TextOnly
	return nil
}

// run is a game's round, from the waiting mail to the outgoing.
func (s *sitting) run(mail []waiting, force *orders.When) (err error) {
	if s.intake.halts(mail) {
		return nil
	}
	if err := s.catchUp(); err != nil {
		return err
	}
	if s.clock.watchPost(s.outbox.hasGone) {
		const afresh = "The judge's mail was held up, so the time for orders starts again."
		s.failed = cmp.Or(s.failed, s.letters.proclaim("a new deadline", afresh))
	}
	for range mostPhases {
		if mail, err = s.takeAll(mail); err != nil {
			return err
		}
		if why := s.clock.due(force); why == notYet || !s.adjudicate(why) {
			break
		}
	}
	if s.complete {
		s.letters.nudge(s.clock.chase(), "your sheet is overdue")
		s.letters.nudge(s.clock.remind(), "reminder")
	}
	return nil
}

// takeAll reads waiting mail in order of arrival, and gives back what must wait on.
func (s *sitting) takeAll(mail []waiting) (left []waiting, err error) {
	for _, w := range mail {
		if !s.intake.takeOne(w) {
			left = append(left, w)
		}
		if s.outbox.bulk > mostBulk {
			if err := s.commit(); err != nil {
				return nil, err
			}
		}
	}
	return left, nil
}

// catchUp brings the desk up to date with the game and with the time. It
// welcomes the players of a new game.
func (s *sitting) catchUp() error {
	moved := s.clock.reset()
	switch was := s.desk.Call.Stage; {
	case s.desk.vacant() != nil:
	case was == s.stage() && moved:
		s.tellModerator("this machine's clock is or was wrong, so the time for orders starts again" + s.clock.until())
		return s.letters.proclaim("a new deadline", "The judge's clock was wrong, so the time for orders starts again.")
	case was == s.stage():
	case !s.desk.byMail():
		s.clock.call()
	case was == stage{}:
		s.clock.call()
		for _, p := range s.desk.readers() {
			s.letters.welcome(p)
		}
		s.result.event(Announced, "", "welcomed the players%s", s.clock.until())
	default:
		return s.tellLatest()
	}
	return nil
}

// tellLatest tells the players of phases that other commands have adjudicated since the last round.
func (s *sitting) tellLatest() error {
	outcome, err := s.game.Latest()
	if err != nil {
		return err
	}
	notices := []string{"The moderator has moved the game on without the mail. This is the latest report."}
	for _, p := range s.desk.Players {
		if p.Sheet != nil {
			const unused = "The sheet that the judge held for side %s, for %s, was not used."
			text := fmt.Sprintf(unused, p.Seat, s.desk.Call.Stage.When)
			notices = append(notices, text)
			s.decide(p.Seat, `%s The game was moved on by another command; "dday rollback" reopens the orders`, text)
		}
	}
	return s.letters.announce(outcome, "", notices)
}

// adjudicate resolves the phase due and queues the reports. If it can't, the
// game stays as it is, and its mail is still answered.
func (s *sitting) adjudicate(why cause) bool {
	when, absent := s.status.Due, s.owing(silent)
	var notices []string
	err := s.game.Unedited()
	if err == nil && why == byModerator {
		notices = append(notices, "The moderator had this adjudicated without waiting.")
		err = s.game.Note(fmt.Sprintf("The moderator had %s adjudicated without waiting.", when))
	}
	var outcome *referee.Outcome
	if err == nil {
		outcome, err = s.game.Adjudicate(s.job())
	}
	if err != nil {
		s.result.fail(fmt.Errorf("%s can't be adjudicated: %w", when, err))
		return false
	}
	s.result.event(Adjudicated, "", "adjudicated %s", phases(outcome))
	if why == byDeadline {
		s.desk.Enforced = enforced{when, s.clock.cutoff(), s.now}
	}
	for _, p := range absent {
		notices = append(notices, s.letters.absence(p))
		if why == byDeadline {
			s.clock.miss(p)
		}
	}
	notices = append(notices, s.desk.lapse()...)
	s.failed = cmp.Or(s.failed, s.letters.announce(outcome, "", notices))
	return s.failed == nil
}

// job gives the driver the sheets that stand, and the seats for the computer to play.
func (s *sitting) job() driver.Job {
	job := driver.Job{WholeTurn: s.wholeTurn(), CarryWords: s.wholeTurn(), RunOn: true}
	var sheets []*orders.Sheet
	for _, p := range s.desk.Players {
		switch {
		case p.Computer || s.owes(p) && silent(p) && s.silence == computerPlays:
			job.Computer = append(job.Computer, p.Seat)
		case s.owes(p) && !silent(p):
			sheets = append(sheets, p.Sheet.Sheet)
		}
	}
	job.Sheets = driver.PileOf(sheets...)
	return job
}

// commit writes the state, the record, the desk and the outgoing mail together.
func (s *sitting) commit() error {
	s.outbox.writeToModerator()
	if text := s.desk.bytes(); !bytes.Equal(text, s.saved) {
		s.desk.save(s.game)
		s.saved = text
	}
	if s.failed == nil && !s.DryRun {
		s.result.fail(writeLog(s.game.Folder, s.now, s.result.Events[s.logged:]))
		s.logged = len(s.result.Events)
		if s.failed = s.game.Commit(); s.failed == nil {
			s.result.fail(s.noteCount())
		}
	}
	if s.failed != nil {
		s.result.Events = s.result.Events[:s.lasting] // the next run sees to the rest
	}
	s.outbox.bulk, s.lasting = 0, len(s.result.Events)
	return s.failed
}

// finish commits, and only then sends.
func (s *sitting) finish() error {
	if err := s.commit(); err != nil {
		return err
	}
	return cmp.Or(s.outbox.send(), s.commit())
}

func (s *sitting) leave() {
	if !s.outbox.shared {
		s.outbox.carrier.Close()
	}
	s.game.Close()
}

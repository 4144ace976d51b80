package judge

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dday/cmd/internal/driver"
	"dday/cmd/internal/post"
	"dday/cmd/internal/record"
	"dday/cmd/internal/referee"
	"dday/cmd/internal/rulesets"
	"dday/orders"
	"dday/orders/plain"
)

// visit opens one game outside a round.
func (j Judge) visit(dir string, do func(*sitting) error) (Result, error) {
	result, around := newResult(dir), &office{settings: settings{houseRules: defaultRules()}}
	var err error
	if driver.IsGame(dir) {
		if around, err = openOffice(dir); err != nil {
			return *result, err
		}
	}
	s, err := j.sit(dir, around, j.Now(), result)
	if err != nil {
		return *result, err
	}
	defer s.leave()
	s.outbox.shared = false // nobody else will close the carrier, or tell of its trouble
	err = do(s)
	return *result, err
}

// act does something for the moderator, and sends the mail that tells of it.
// After an error nothing has changed, unless the error says so.
func (j Judge) act(dir string, do func(*sitting) error) (Result, error) {
	return j.visit(dir, func(s *sitting) error {
		if err := s.catchUp(); err != nil {
			return err
		}
		if err := do(s); err != nil {
			return err
		}
		return s.finish()
	})
}

// running is [Judge.act] for a game that must not be over.
func (j Judge) running(dir string, do func(*sitting) error) (Result, error) {
	return j.act(dir, func(s *sitting) error {
		if s.over() {
			return referee.Over(s.status)
		}
		return do(s)
	})
}

// because adds the moderator's reason to a sentence.
func because(sentence, reason string) string {
	if reason = strings.TrimSpace(plain.Safe(reason)); reason == "" {
		return sentence
	}
	return sentence + " Reason: " + reason
}

// Enter takes a sheet, of any kind, on a player's behalf. It needs no password.
func (j Judge) Enter(dir, name string, data []byte) (Result, error) {
	return j.running(dir, func(s *sitting) error {
		p, sheet, err := s.intake.readFile(open(post.Incoming{Data: data}))
		if refusal, ok := errors.AsType[*orders.Refusal](err); ok && refusal.Line > 0 {
			name = fmt.Sprintf("%s:%d", name, refusal.Line)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		r := s.intake.receive(p, sheet)
		s.intake.enter(p, r, s.now)
		text := fmt.Sprintf("The moderator has entered a sheet for side %s, for %s.", p.Seat, s.status.Due)
		x := &exchange{intake: s.intake, player: p, trusted: true}
		s.clock.reprieve(p, s.now)
		x.showReceipt(r)
		x.say(text)
		for _, request := range sheet.Requests {
			switch request {
			case orders.Wait, orders.NoWait:
				p.Wait = request == orders.Wait && s.desk.byMail()
			case orders.Amend, orders.Confirm:
			default:
				x.say(fmt.Sprintf("Its %q was not acted on: ask for that in a mail of your own.", request))
			}
		}
		x.answer()
		return s.letters.proclaim("the moderator has entered a sheet", text, p)
	})
}

// Force runs a round in which a phase is adjudicated whether or not its
// sheets are in. If that phase is past, it does nothing at all.
func (j Judge) Force(dir string, when orders.When, tell func(Result)) error {
	result, err := j.visit(dir, func(s *sitting) error {
		switch {
		case when.Before(s.status.Due) || s.over():
			s.result.event(Ignored, "", "%s is past, so there is nothing to do", when)
		case when != s.status.Due:
			return fmt.Errorf("%s has not come yet: %s is due", when, s.status.Due)
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case len(result.Events) > 0:
		tell(result)
	default:
		j.round(dir, &when, tell)
	}
	return nil
}

// Extend moves the deadline: by a length of time, or to a date and time in the game's zone.
func (j Judge) Extend(dir, by, reason string) (Result, error) {
	return j.running(dir, func(s *sitting) error {
		if !s.desk.byMail() {
			return errNoMail
		}
		deadline, err := s.clock.extended(by)
		if err != nil {
			return err
		}
		text := "The moderator has extended the deadline to "
		if deadline.Before(s.desk.Call.Deadline) {
			text = "The moderator has brought the deadline forward to "
		}
		s.clock.setDeadline(deadline)
		return s.letters.proclaim("a new deadline", because(text+moment(deadline, s.zone)+".", reason))
	})
}

var errNoMail = errors.New(`this game is not played by mail; "dday replace" gives a side its player's address`)

// Pause stops the clock and all adjudication, or starts them again.
func (j Judge) Pause(dir string, paused bool, reason string) (Result, error) {
	return j.running(dir, func(s *sitting) error {
		if s.desk.Halted != "" && !paused {
			return s.resumeHalted(reason)
		}
		if s.desk.Paused == paused {
			s.result.event(Ignored, "", "that is so already")
			return nil
		}
		if s.desk.Paused = paused; paused {
			return s.letters.proclaim("the game is paused", because("The moderator has paused the game.", reason))
		}
		s.clock.renewDeadline()
		return s.letters.proclaim("the game goes on", because("The moderator has resumed the game.", reason))
	})
}

// Replace gives a seat to an address, or to the [Computer]. The seat gets a
// new password, and its sheet is dropped.
func (j Judge) Replace(dir, side, who, reason string) (Result, error) {
	j.reseating = true
	return j.running(dir, func(s *sitting) error {
		seat, err := referee.SeatOf(s.standing.State, side)
		if err != nil {
			return err
		}
		wasByMail, wasLost := s.desk.byMail(), s.desk.vacant() != nil
		if !wasByMail {
			s.desk.Began = s.now
		}
		if err := errors.Join(s.desk.seat(seat, who, rand.Reader), s.outbox.withhold(seat)); err != nil {
			return err
		}
		if wasLost {
			return s.restart(reason)
		}
		if !wasByMail && s.desk.byMail() {
			if err := s.goByMail(); err != nil {
				return err
			}
		}
		p, text := s.desk.player(seat), "The moderator has given side %s to a new player, with a new password."
		if p.Computer {
			text = "The moderator has given side %s to the computer."
		} else {
			s.clock.renewDeadline()
			s.letters.welcome(p)
		}
		return s.letters.proclaim("a player is replaced", because(fmt.Sprintf(text, seat), reason), p)
	})
}

// restart welcomes the players of a game whose desk was lost, once they have all been named.
func (s *sitting) restart(reason string) error {
	if vacant := s.desk.vacant(); vacant != nil {
		const stopped = `the game stays stopped, and nobody is written to, until "dday replace" has named %s too`
		s.result.event(Decision, "", stopped, referee.Names(vacant))
		return nil
	}
	if err := s.catchUp(); err != nil {
		return err
	}
	text := "The judge lost its list of players and their waiting sheets, and the moderator has named them again."
	return s.letters.proclaim("send your sheet again", because(text, reason))
}

// goByMail gives a new seed to a game that has had no mail, if it kept that of the state
// that it began from. The players may hold that: it is in the record of any finished game.
func (s *sitting) goByMail() error {
	history, err := s.game.Record.History()
	isNew := func(e record.Entry) bool { return e.NewSeed }
	if err != nil || !history[0].OldSeed || slices.ContainsFunc(history, isNew) {
		return err
	}
	if _, err := s.game.Reseed("The game is now played by mail, and so has a new seed."); err != nil {
		return err
	}
	err = s.refresh()
	s.desk.Call.Stage = s.stage() // the sheets that wait still stand
	return err
}

// Correct puts the position in a state file in the place of the present one.
// Each player is sent only its own view of it.
func (j Judge) Correct(dir, stateFile, reason string) (Result, error) {
	return j.act(dir, func(s *sitting) error {
		outcome, err := s.correct(stateFile, reason)
		if err != nil {
			return err
		}
		for _, p := range s.desk.Players {
			if p.Sheet != nil && p.Address != "" {
				p.Sheet.Outdated, p.Sheet.Confirmed = true, false
			}
		}
		s.clock.renewDeadline()
		const text = "The moderator has corrected the position. This is how it now stands, as far as you can see it."
		return s.rule(outcome, "the position is corrected", because(text, reason))
	})
}

func (s *sitting) correct(stateFile, reason string) (*referee.Outcome, error) {
	file, err := rulesets.Load(stateFile)
	if err != nil {
		return nil, err
	}
	state, err := rulesets.Open(file, s.standing.State.Seed())
	if err != nil {
		return nil, err
	}
	return s.game.Correct(state, plain.Safe(reason))
}

// rule tells the players of a position that the moderator has changed.
func (s *sitting) rule(outcome *referee.Outcome, subject, text string) error {
	if s.desk.Disclosed && outcome.Status().Winner == "" {
		return errors.New("the players have been sent the game's record, " +
			"from which they can work out every die to come, so it can't be reopened; start a new game")
	}
	s.result.event(Announced, "", "%s", text)
	err := s.letters.announce(outcome, subject, []string{text})
	s.desk.Call.Changed = s.now
	for _, p := range s.desk.Players {
		p.Thread.Changed = p.Thread.Count
	}
	return err
}

// reopen is [sitting.rule] for a change that no earlier sheet outlives.
func (s *sitting) reopen(outcome *referee.Outcome, subject, text string) error {
	err := s.rule(outcome, subject, text)
	s.desk.Reopened, s.desk.Enforced = s.now, enforced{}
	for _, p := range s.desk.Players {
		p.Thread.Reopened = p.Thread.Count
	}
	return err
}

const reopened = "Its orders are open again, and the dice have new keys. " +
	"Send a new sheet: earlier ones no longer count."

// Reversal says how to roll a game back.
type Reversal struct {
	To orders.When
	// Again adjudicates the phase again at once, from the same sheets and with
	// the same dice. Otherwise its orders are reopened, under a new key.
	Again bool
	// StateFile, if set, corrects the position at the start of that phase.
	StateFile string
	Reason    string
}

// RollBack returns a game to the start of a past phase.
func (j Judge) RollBack(dir string, r Reversal) (Result, error) {
	return j.act(dir, func(s *sitting) error {
		s.desk.reach(s.status.Due)
		outcome, err := s.game.RollBack(r.To, plain.Safe(r.Reason))
		text := fmt.Sprintf("The moderator has rolled the game back to %s", r.To)
		if err == nil && r.StateFile != "" {
			outcome, err = s.correct(r.StateFile, r.Reason)
			text += ", and corrected the position there"
		}
		if err == nil && s.desk.Halted != "" {
			outcome, err = s.reseed("The game has been restored from a backup, and so has a new seed.")
		}
		sequel := ". " + reopened
		if err == nil && r.Again {
			outcome, err = s.game.Again()
		}
		if err != nil {
			return err
		}
		if r.Again {
			sequel = fmt.Sprintf(". The judge has adjudicated %s again, from the same sheets and with the same dice. "+
				"Later phases have new keys, and need new sheets.", phases(outcome))
		}
		return s.reopen(outcome, "the game is rolled back to "+r.To.String(), because(text+sequel, r.Reason))
	})
}

// Resend sends the last report again, to one side or, if none is named, to all.
func (j Judge) Resend(dir, side string) (Result, error) {
	return j.act(dir, func(s *sitting) error {
		readers := s.desk.readers()
		if side != "" {
			seat, err := referee.SeatOf(s.standing.State, side)
			if err != nil {
				return err
			}
			readers = []*player{s.desk.player(seat)}
		}
		if len(readers) == 0 || readers[0].Address == "" {
			return errors.New(`there is no address to send to; "dday replace" gives a side one`)
		}
		for _, p := range readers {
			if err := s.letters.resend(p, nil); err != nil {
				return err
			}
		}
		text := "The moderator has sent the last report again to " + referee.Names(seats(readers)) + "."
		return s.letters.proclaim("a report was sent again", text, readers...)
	})
}

// End ends a game. The winner is a side, [referee.Draw] or [referee.Nobody].
func (j Judge) End(dir, winner, reason string) (Result, error) {
	return j.running(dir, func(s *sitting) error {
		names := []string{referee.Draw, referee.Nobody}
		for _, seat := range s.status.Seats {
			names = append(names, side(seat))
		}
		if seat, err := referee.SeatOf(s.standing.State, winner); err == nil {
			winner = side(seat)
		}
		names = slices.Compact(names)
		choice, err := choose(winner, names...)
		if err != nil {
			return err
		}
		text := because("The moderator has ended the game.", reason)
		return s.intake.end(referee.Ending{Winner: names[choice], Reason: text})
	})
}

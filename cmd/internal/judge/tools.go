package judge

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"dday/cmd/internal/driver"
	"dday/cmd/internal/post"
	"dday/cmd/internal/referee"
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
		if err := s.refuseCopy(); err != nil {
			return err
		}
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
		if s.desk.Halted != "" { // the record would give away the seed of a copy that is still played
			return s.desk.stopped()
		}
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

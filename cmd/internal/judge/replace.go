package judge

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"

	"dday/cmd/internal/record"
	"dday/cmd/internal/referee"
)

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

// goByMail gives a new seed to a game that has had no mail, if the players may hold the old one.
func (s *sitting) goByMail() error {
	if known, err := s.seedMayBeKnown(); err != nil || !known {
		return err
	}
	if _, err := s.game.Reseed("The game is now played by mail, and so has a new seed."); err != nil {
		return err
	}
	err := s.refresh()
	s.desk.Call.Stage = s.stage() // the sheets that wait still stand
	return err
}

// seedMayBeKnown reports whether the seed may have come from a finished game's record, which
// its players are sent: the game began from a state and kept its seed, or has itself been over.
func (s *sitting) seedMayBeKnown() (bool, error) {
	history, err := s.game.Record.History()
	if err != nil {
		return false, err
	}
	for i, entry := range history[:len(history)-1] {
		if entry.Kind == record.End {
			return true, nil
		}
		if !entry.HasState() || history[i+1].Kind == record.Phase {
			continue
		}
		if state, err := s.game.Record.State(entry.Name); err != nil || state.Status().Winner != "" {
			return true, err
		}
	}
	return history[0].OldSeed && !slices.ContainsFunc(history, func(e record.Entry) bool { return e.NewSeed }), nil
}

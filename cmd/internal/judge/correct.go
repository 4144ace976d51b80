package judge

import (
	"errors"
	"fmt"

	"dday/cmd/internal/referee"
	"dday/cmd/internal/rulesets"
	"dday/orders"
	"dday/orders/plain"
)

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
func (s *sitting) rule(outcome *referee.Outcome, subject, text string, notices ...string) error {
	if s.desk.Disclosed && outcome.Status().Winner == "" {
		return errors.New("the players have been sent the game's record, " +
			"from which they can work out every die to come, so it can't be reopened; start a new game")
	}
	s.result.event(Announced, "", "%s", text)
	err := s.letters.announce(outcome, subject, append([]string{text}, notices...))
	s.desk.Call.Changed = s.now
	for _, p := range s.desk.Players {
		p.Thread.Changed = p.Thread.Count
	}
	return err
}

// reopen is [sitting.rule] for a change that no earlier sheet or offer outlives.
func (s *sitting) reopen(outcome *referee.Outcome, subject, text string) error {
	for _, p := range s.desk.Players {
		p.Draw, p.Resign = min(p.Draw, 1), min(p.Resign, 1)
	}
	err := s.rule(outcome, subject, text, s.desk.lapse()...)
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

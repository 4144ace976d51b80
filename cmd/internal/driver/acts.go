package driver

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"dday/cmd/internal/game"
	"dday/cmd/internal/record"
	"dday/cmd/internal/referee"
	"dday/cmd/internal/rulesets"
	"dday/orders"
	"dday/orders/plain"
)

// Correct puts another position in the place of the present one. It must be
// of the same game, phase, seats and seed: open its file with the game's seed
// as the spare. It may be the folder's own state.yaml, edited. The dice stay.
func (g *Game) Correct(state game.State, reason string) (*referee.Outcome, error) {
	now, err := g.Standing()
	if err != nil {
		return nil, err
	}
	if now.Ending != nil {
		return nil, referee.Over(now.Status())
	}
	if err := record.CheckCorrection(now.State, state); err != nil {
		return nil, err
	}
	// The game must go on from what a replay will read, not from what the file said.
	if now.State, err = rulesets.OpenBytes(referee.StateFile, state.Bytes()); err != nil {
		return nil, err
	}
	g.show(now, record.Entry{Kind: record.Correction, When: now.Status().Due, Text: reason}, record.Contents{})
	return now, nil
}

// RollBack returns the game to the start of a phase that has been
// adjudicated, even if it has ended since. Nothing is deleted. Orders are
// open again, under new keys for that phase and all later ones; to keep the
// old sheets and dice instead, follow it with [Game.Again].
func (g *Game) RollBack(to orders.When, reason string) (*referee.Outcome, error) {
	if err := g.Unedited(); err != nil {
		return nil, err
	}
	line, err := g.Record.Line()
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(line, func(e record.Entry) bool { return e.Kind == record.Phase && e.When == to })
	if at < 1 {
		return nil, fmt.Errorf("%s has not been adjudicated, so there is no going back to it", to)
	}
	now, err := g.Standing()
	if err != nil {
		return nil, err
	}
	// The seed of that time may have been given up since.
	return g.backTo(record.Entry{To: line[at-1].Name, Text: reason}, now.State.Seed())
}

// lostAttempts is more roll-backs than a lost copy of a game can have had. Under an
// attempt that it used, a player's reports would hold two commitments for one key.
const lostAttempts = 100

// Reseed keeps the position, and takes a new seed: for a game whose players
// may know the old one, or any number of its keys.
func (g *Game) Reseed(reason string) (*referee.Outcome, error) {
	if _, err := g.going(); err != nil {
		return nil, err
	}
	back := record.Entry{To: g.Record.Position, Text: reason, Attempt: g.Record.Attempt + lostAttempts}
	return g.backTo(back, rulesets.NewSeed())
}

func (g *Game) backTo(back record.Entry, seed string) (*referee.Outcome, error) {
	state, err := g.Record.State(back.To)
	if err != nil {
		return nil, err
	}
	if back.NewSeed = state.Seed() != seed; back.NewSeed {
		state = state.WithSeed(seed)
	}
	back.Kind, back.When = record.RollBack, state.Status().Due
	outcome := &referee.Outcome{State: state, Attempt: max(g.Record.Attempt+1, back.Attempt)}
	g.show(outcome, back, record.Contents{})
	return outcome, nil
}

// Again adjudicates the phase due as it was last adjudicated before a
// roll-back: with the same sheets, words and dice, on the position as it now
// is. The phases that were adjudicated together with it follow.
func (g *Game) Again() (*referee.Outcome, error) {
	now, err := g.going()
	if err != nil {
		return nil, err
	}
	history, err := g.Record.History()
	if err != nil {
		return nil, err
	}
	due := now.Status().Due
	for i, entry := range slices.Backward(history) {
		if entry.Kind != record.Phase || entry.When != due {
			continue
		}
		if err := repeat(now, history[i:]); err != nil {
			return nil, err
		}
		g.recordPhases(now, history[i:])
		return now, nil
	}
	return nil, fmt.Errorf("%s has never been adjudicated, so there are no sheets to use again", due)
}

// repeat adds a recorded phase to an outcome, and those that continue it, for
// as long as each is the one due.
func repeat(outcome *referee.Outcome, entries []record.Entry) error {
	for i, entry := range entries {
		status := outcome.State.Status()
		if i > 0 && !entry.Continues || status.Winner != "" || status.Due != entry.When {
			break
		}
		phase, err := entry.Repeat(outcome.State)
		if err != nil {
			return err
		}
		outcome.Add(phase)
	}
	return nil
}

// End ends the game by resignation, agreement or the moderator's decision.
func (g *Game) End(ending referee.Ending) (*referee.Outcome, error) {
	now, err := g.going()
	if err != nil {
		return nil, err
	}
	ending.Winner, ending.Reason = cmp.Or(ending.Winner, referee.Nobody), plain.Safe(ending.Reason)
	now.Ending = &ending
	g.show(now, record.Entry{Kind: record.End, When: now.Status().Due, Ending: &ending}, record.Contents{})
	return now, nil
}

// Note records an act that leaves the position alone, such as an extended
// deadline or a replaced player. The players get the record when the game
// ends, so the text should hold no password.
func (g *Game) Note(text string) error {
	now, err := g.Standing()
	if err != nil {
		return err
	}
	g.Record.Add(record.Entry{Kind: record.Note, When: now.Status().Due, Text: text}, nil, g.Put)
	return nil
}

// Pack gives a finished game's record, for the players, without the secrets given.
func (g *Game) Pack(secrets ...string) ([]byte, error) {
	now, err := g.Standing()
	if err != nil {
		return nil, err
	}
	if now.Status().Winner == "" {
		return nil, errors.New("the game is not over, and its record would give away the dice and every side's secrets")
	}
	return g.Record.Pack(secrets...)
}

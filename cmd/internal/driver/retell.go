package driver

import (
	"sync"

	"dday/cmd/internal/game"
	"dday/cmd/internal/record"
	"dday/cmd/internal/referee"
)

// Latest gives the outcome that was last reported, made again from the
// record, so that its reports can be sent once more. After a correction or a
// roll-back that is the game as it stands.
func (g *Game) Latest() (*referee.Outcome, error) {
	return g.retell(func(phases []record.Entry) bool { return !phases[0].Continues })
}

// Since is [Game.Latest], from a seat's last sheet on: it also has the phases in which others
// have acted alone since then, of which that seat may have seen no report.
func (g *Game) Since(seat game.Seat) (*referee.Outcome, error) {
	const mostPhases = 8 // for a seat that has long had no units
	return g.retell(func(phases []record.Entry) bool {
		return phases[0].Sheets[seat] != nil || len(phases) == mostPhases
	})
}

// retell replays the game's last phases: as few as are enough, and none from
// before a correction or a roll-back.
func (g *Game) retell(enough func(phases []record.Entry) bool) (*referee.Outcome, error) {
	line, err := g.Record.Line()
	if err != nil {
		return nil, err
	}
	first := len(line)
	for first > 1 && line[first-1].Kind == record.Phase {
		if first--; enough(line[first:]) {
			break
		}
	}
	if first == len(line) {
		return g.Standing()
	}
	before, err := g.Record.State(line[first-1].Name)
	if err != nil {
		return nil, err
	}
	outcome := &referee.Outcome{State: before, Attempt: g.Record.Attempt, Ending: g.Record.Ending}
	for _, entry := range line[first:] {
		phase, err := entry.Step(outcome.State)
		if err != nil {
			return nil, err
		}
		outcome.Add(phase)
	}
	g.recall(outcome)
	return outcome, nil
}

// recall lets an outcome of less than a turn show a whole one on the board. The record
// is read only if a board is made.
func (g *Game) recall(outcome *referee.Outcome) {
	status := outcome.State.Status()
	if len(outcome.Phases) >= status.Phases {
		return
	}
	outcome.Recall = sync.OnceValue(func() game.State {
		// A record that can't be replayed is for verify to report: the board does without.
		turn, err := g.retell(func(phases []record.Entry) bool { return len(phases) == status.Phases })
		if err != nil || len(turn.Phases) == 0 || turn.State.Status().Due != status.Due {
			return outcome.State
		}
		return turn.State
	})
}

// Turn replays a turn, as far as it has been played, and gives the state that
// has it all to tell. Each correction or new seed within the turn starts another.
func (g *Game) Turn(turn int) ([]game.State, error) {
	line, err := g.Record.Line()
	if err != nil {
		return nil, err
	}
	var states []game.State
	for i, entry := range line {
		if i == 0 || entry.Kind != record.Phase || entry.Turn != turn {
			continue
		}
		before := line[i-1]
		if before.Kind == record.Correction || before.NewSeed || len(states) == 0 {
			state, err := g.Record.State(before.Name)
			if err != nil {
				return nil, err
			}
			states = append(states, state)
		}
		phase, err := entry.Step(states[len(states)-1])
		if err != nil {
			return nil, err
		}
		states[len(states)-1] = phase.After
	}
	return states, nil
}

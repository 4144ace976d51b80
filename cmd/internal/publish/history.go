package publish

import (
	"fmt"
	"maps"
	"slices"

	"dday/adjudicate/page"
	"dday/cmd/internal/driver"
	"dday/cmd/internal/duel"
	"dday/cmd/internal/folder"
	"dday/cmd/internal/game"
	"dday/cmd/internal/judge"
	"dday/cmd/internal/record"
	"dday/cmd/internal/referee"
	"dday/maps/draw"
	"dday/maps/scene"
	"dday/orders"
)

// history is a game played again from its record. What a roll-back undid is not in it.
type history struct {
	status game.Status
	ending *referee.Ending
	turns  []turn
	last   game.State
	censor censor
}

type turn struct {
	number int
	parts  []part
}

// part is phases of one turn, with no correction among them.
type part struct {
	corrections []string   // the reasons for those that came just before
	state       game.State // after the phases, with them all left to tell
	sheets      []*orders.Sheet
}

func (t turn) name() string {
	if t.number == 0 {
		return "The set-up"
	}
	return fmt.Sprintf("Turn %d", t.number)
}

func (h *history) over() bool { return h.status.Winner != "" }

// scene and told are the only ways from a state to a page.
func (h *history) scene(state game.State) scene.Play {
	if h.over() {
		return state.View(game.Moderator).Scene()
	}
	return state.PublicScene()
}

func (h *history) told(state game.State) page.Page {
	if h.over() {
		return state.View(game.Moderator).Report()
	}
	told, _ := state.Public(draw.Action)
	return told
}

func read(dir string, options folder.Options) (*history, error) {
	if duel.Is(dir) {
		return readDuel(dir, options)
	}
	g, err := driver.Open(dir, options)
	if err != nil {
		return nil, err
	}
	defer g.Close()
	secrets, err := judge.Secrets(dir)
	if err != nil {
		return nil, err
	}
	now, err := g.Standing()
	if err != nil {
		return nil, err
	}
	line, err := g.Record.Line()
	if err != nil {
		return nil, err
	}
	h := &history{status: now.Status(), ending: now.Ending, censor: newCensor(now.State.Seed(), secrets)}
	return h, h.replay(g.Record, line)
}

func readDuel(dir string, options folder.Options) (*history, error) {
	c, err := duel.Open(dir, options)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	kept, line, now, err := c.Shared()
	if err != nil {
		return nil, err
	}
	secrets := []string{c.Addresses().Allied, c.Addresses().German}
	h := &history{status: now.Status(), ending: now.Ending, censor: newCensor("", secrets)}
	return h, h.replay(kept, line)
}

func (h *history) replay(kept *record.Record, line []record.Entry) (err error) {
	var corrections []string
	for _, entry := range line {
		if entry.Kind == record.Correction {
			corrections = append(corrections, entry.Text)
		}
		switch entry.Kind {
		case record.RollBack: // to the position that has just been reached
			if entry.NewSeed { // it starts a new part, as a correction does
				h.last, err = kept.State(entry.Name)
				corrections = append([]string{}, corrections...)
			}
		case record.Phase:
			err, corrections = h.step(entry, corrections), nil
		default:
			h.last, err = kept.State(entry.Name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (h *history) step(entry record.Entry, corrections []string) error {
	if len(h.turns) == 0 || h.turns[len(h.turns)-1].number != entry.Turn {
		h.turns = append(h.turns, turn{number: entry.Turn})
	}
	t := &h.turns[len(h.turns)-1]
	if len(t.parts) == 0 || corrections != nil {
		t.parts, h.last = append(t.parts, part{corrections: corrections}), h.last.Told()
	}
	phase, err := entry.Step(h.last)
	if err != nil {
		return err
	}
	p := &t.parts[len(t.parts)-1]
	p.state, h.last = phase.After, phase.After
	for _, seat := range slices.Sorted(maps.Keys(entry.Sheets)) {
		p.sheets = append(p.sheets, entry.Sheets[seat])
	}
	return nil
}

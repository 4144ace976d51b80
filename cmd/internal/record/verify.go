package record

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"dday/adjudicate/dice"
	"dday/cmd/internal/game"
	"dday/cmd/internal/referee"
	"dday/cmd/internal/rulesets"
	"dday/orders"
	"dday/orders/plain"
)

// Replay is what a game's record came to when it was played again.
type Replay struct {
	Game string `json:"game"`
	orders.When
	Winner string  `json:"winner,omitempty"`
	Phases int     `json:"phases"`
	Dice   int     `json:"dice"`
	ByHand int     `json:"by_hand"`
	Acts   []Entry `json:"acts"` // the moderator's
}

// verifier is a replay under way.
type verifier struct {
	Replay
	*Record
	keys   referee.Keys
	head   Head // as far as the replay has come
	state  game.State
	played map[string]bool // the phases replayed, by name
}

// Verify replays the game from its start and its record. Keys is nil for a
// game with a seed. The error names the first kept file, state or die that differs.
func (r *Record) Verify(keys referee.Keys) (Replay, error) {
	names, err := r.names()
	if err != nil {
		return Replay{}, err
	}
	v := verifier{Replay: Replay{Acts: []Entry{}}, Record: r, keys: keys, head: Head{Attempt: 1}}
	v.played = map[string]bool{}
	for _, name := range names {
		if err := v.follow(name); err != nil {
			return Replay{}, err
		}
	}
	if found := v.head.Entries; found != r.Entries {
		return Replay{}, fmt.Errorf("%s has %d entries, but %s counts %d",
			r.from.Path(recordDir), found, HeadFile, r.Entries)
	}
	if !reflect.DeepEqual(v.head, r.Head) {
		return Replay{}, fmt.Errorf("%s does not agree with the record", r.from.Path(HeadFile))
	}
	current, err := r.from.Read(referee.StateFile)
	if err != nil {
		return Replay{}, err
	}
	status := (&referee.Outcome{State: v.state, Ending: r.Ending}).Status()
	v.Game, v.When, v.Winner = status.Game, status.Due, status.Winner
	return v.Replay, v.compare(referee.StateFile, current)
}

// follow replays one entry, and compares the state that it left.
func (v *verifier) follow(name string) error {
	entry, contents, err := v.whole(name)
	if err != nil {
		return err
	}
	if next := v.head.Entries + 1; number(name) != next {
		return fmt.Errorf("%s: entry %d should come next, not %s", v.from.Path(recordDir), next, plain.Clip(name))
	}
	if err := v.apply(entry); err != nil {
		return fmt.Errorf("%s: %w", v.from.Path(entryFile(name, entryName)), err)
	}
	if v.head = v.head.after(entry); entry.Kind != Start && entry.Kind != Phase {
		entry.Files = nil
		v.Acts = append(v.Acts, entry)
	}
	if !entry.HasState() {
		return nil
	}
	return v.compare(StateFile(name), contents[referee.StateFile])
}

func (v *verifier) apply(entry Entry) (err error) {
	if entry.Name != entry.name(number(entry.Name)) || (entry.Kind == Start) != (v.state == nil) {
		return errors.New("the entry is out of its place")
	}
	switch entry.Kind {
	case Start:
		v.state, err = v.State(entry.Name)
	case Phase:
		err = v.phase(entry)
	case Correction:
		before := v.state
		if v.state, err = v.State(entry.Name); err == nil {
			err = CheckCorrection(before, v.state)
		}
	case RollBack:
		err = v.rollBack(entry)
	case End:
		if entry.Ending == nil {
			err = errors.New("it does not say how the game ended")
		}
	case Note:
	default:
		err = fmt.Errorf("the kind %q is unknown; a newer dday may have written it", plain.Clip(string(entry.Kind)))
	}
	return err
}

func (v *verifier) rollBack(entry Entry) (err error) {
	if number(entry.To) >= number(entry.Name) {
		return errors.New("it goes back to an entry that is not an earlier one")
	}
	if v.state, err = v.State(entry.To); err != nil || !entry.NewSeed {
		return err
	}
	left, err := v.State(entry.Name)
	if err == nil {
		v.state = v.state.WithSeed(left.Seed())
	}
	return err
}

func (v *verifier) phase(entry Entry) error {
	status := v.state.Status()
	if status.Winner != "" || v.head.Ending != nil || entry.When != status.Due {
		return fmt.Errorf("%s was not due", entry.When)
	}
	if err := v.checkKey(entry); err != nil {
		return err
	}
	phase, err := entry.Step(v.state)
	if err != nil {
		return err
	}
	for i, seat := range status.Seats {
		if sheet := entry.Sheets[seat]; sheet != nil && cmp.Or(sheet.Word, entry.Words[i]) != entry.Words[i] {
			return fmt.Errorf("the %s word in the dice is not the one on the sheet", seat)
		}
	}
	if err := compareDice(entry.Dice, phase.Rolls); err != nil {
		return err
	}
	v.played[entry.Name] = true
	v.state, v.Phases, v.Dice = phase.After.Told(), v.Phases+1, v.Dice+len(phase.Rolls)
	for _, roll := range phase.Rolls {
		if roll.ByHand {
			v.ByHand++
		}
	}
	return nil
}

// checkKey sees that no key was picked at will: one that was revealed
// serves again only with the sheets that were written under it.
func (v *verifier) checkKey(entry Entry) error {
	if entry.Repeats == "" {
		if entry.Attempt != v.head.Attempt {
			return fmt.Errorf("its dice are of attempt %d, but the game was at %d", entry.Attempt, v.head.Attempt)
		}
		if key, err := v.keys.Key(v.state, entry.Attempt); key != entry.Key || err != nil {
			return cmp.Or(err, errors.New("the key is not the one that the game's seed or letters give"))
		}
		return nil
	}
	if !v.played[entry.Repeats] { // so its key has been checked, under the seed of its time
		return fmt.Errorf("it repeats %s, which is no earlier phase", plain.Clip(entry.Repeats))
	}
	first, err := v.entry(entry.Repeats)
	if err != nil {
		return err
	}
	other := func(seat game.Seat) bool { return !reflect.DeepEqual(first.Sheets[seat], entry.Sheets[seat]) }
	if first.When != entry.When || first.Attempt != entry.Attempt || first.Key != entry.Key ||
		!slices.Equal(first.Words, entry.Words) || slices.ContainsFunc(v.state.Status().Seats, other) {
		return fmt.Errorf("its sheets and key are not those of %s, which it repeats", plain.Clip(first.Name))
	}
	return nil
}

func compareDice(kept, replayed []dice.Roll) error {
	for i := range min(len(kept), len(replayed)) {
		if kept[i] != replayed[i] {
			return fmt.Errorf("it has a %d for %s, where the replay has a %d for %s",
				kept[i].Die, plain.Clip(kept[i].Label), replayed[i].Die, replayed[i].Label)
		}
	}
	if len(kept) != len(replayed) {
		return fmt.Errorf("it has %d dice, where the replay has %d", len(kept), len(replayed))
	}
	return nil
}

// compare sees that a kept state is the replay's. One that another release
// laid out differently is the same state if it reads as the same.
func (v *verifier) compare(name string, kept []byte) error {
	replayed := v.state.Bytes()
	if bytes.Equal(kept, replayed) {
		return nil
	}
	if state, err := rulesets.OpenBytes(name, kept); err == nil && bytes.Equal(state.Bytes(), replayed) {
		return nil
	}
	got, want := bytes.Split(kept, []byte("\n")), bytes.Split(replayed, []byte("\n"))
	line := 0
	for line < min(len(got), len(want))-1 && bytes.Equal(got[line], want[line]) {
		line++
	}
	return fmt.Errorf("%s:%d: this state differs from the replay's\n  kept:     %s\n  replayed: %s",
		v.from.Path(name), line+1, excerpt(got[line]), excerpt(want[line]))
}

func excerpt(line []byte) string {
	const most = 160
	return plain.Safe(string(bytes.TrimSpace(line[:min(len(line), most)])))
}

// CheckCorrection refuses a position that can't take the place of another.
func CheckCorrection(before, after game.State) error {
	was, is := before.Status(), after.Status()
	switch {
	case is.Game != was.Game:
		return fmt.Errorf("the corrected state is of the game %q, not %q", is.Game, was.Game)
	case is.Due != was.Due:
		return fmt.Errorf("the corrected state is at %s, but %s is due; to go back, roll the game back",
			is.Due, was.Due)
	case !slices.Equal(is.Seats, was.Seats):
		has, had := referee.Names(is.Seats), referee.Names(was.Seats)
		return fmt.Errorf("the corrected state has the sides %s, not %s", has, had)
	case after.Seed() != before.Seed():
		return fmt.Errorf("the corrected state has another seed, but the players hold commitments to the dice of %s",
			was.Due)
	}
	return nil
}

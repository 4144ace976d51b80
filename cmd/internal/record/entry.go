package record

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"strconv"
	"strings"

	"dday/adjudicate/dice"
	"dday/cmd/internal/game"
	"dday/cmd/internal/referee"
	"dday/orders"
)

const (
	recordDir = "record"
	entryName = "entry.json"
)

// Kind says what an entry of the record is.
type Kind string

// The kinds of entry.
const (
	Start      Kind = "start"
	Phase      Kind = "phase"
	Correction Kind = "correction"
	RollBack   Kind = "roll-back"
	End        Kind = "end"
	Note       Kind = "note"
)

// Contents holds files by name.
type Contents map[string][]byte

// Entry is one thing that happened to a game. It has a folder of its own in
// the record, and is never changed or removed.
type Entry struct {
	Name        string `json:"-"` // its folder's
	Kind        Kind   `json:"kind"`
	orders.When        // the phase adjudicated, or else the one due afterwards

	Text   string          `json:"text,omitempty"` // the moderator's note or reason
	To     string          `json:"to,omitempty"`   // the entry whose state a roll-back restores
	Ending *referee.Ending `json:"ending,omitempty"`
	// OldSeed says that a start's state came with its seed, which players may know.
	OldSeed bool `json:"old_seed,omitempty"`
	// NewSeed says that a roll-back's state has another seed than the one that it restores.
	NewSeed bool `json:"new_seed,omitempty"`

	Attempt   int            `json:"attempt,omitempty"`
	Continues bool           `json:"continues,omitempty"` // adjudicated together with the phase before
	Repeats   string         `json:"repeats,omitempty"`   // the entry whose sheets and dice were used again
	Key       dice.Key       `json:"key,omitempty"`
	Words     []string       `json:"words,omitempty"`
	Dice      []dice.Roll    `json:"dice,omitempty"`
	Sheets    referee.Sheets `json:"sheets,omitempty"`

	Issued game.Issued `json:"issued,omitempty"` // by the deputy (E1)

	// Files gives the SHA-256 of each other file in the entry's folder.
	Files map[string]string `json:"files,omitempty"`
}

// HasState reports whether the entry leaves a position.
func (e Entry) HasState() bool { return e.Kind != End && e.Kind != Note }

func (e Entry) name(number int) string {
	if e.Kind == Phase {
		return fmt.Sprintf("%04d-turn-%d-phase-%d", number, e.Turn, e.Phase)
	}
	return fmt.Sprintf("%04d-%s", number, e.Kind)
}

func entryFile(entry, file string) string { return path.Join(recordDir, entry, file) }

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// write hands put the entry's files, and the entry itself with their digests.
func (e Entry) write(contents Contents, put func(name string, data []byte)) {
	e.Files = map[string]string{}
	for name, data := range contents {
		e.Files[name] = digest(data)
		put(entryFile(e.Name, name), data)
	}
	text, _ := json.MarshalIndent(e, "", " ") // nothing in an Entry can fail to encode
	put(entryFile(e.Name, entryName), append(text, '\n'))
}

func number(entry string) int {
	digits, _, _ := strings.Cut(entry, "-")
	n, _ := strconv.Atoi(digits) // 0 is no entry's number
	return n
}

// OfPhase gives the entry for a phase that has been adjudicated, and its
// sheets as files for people to read.
func OfPhase(phase referee.Phase) (Entry, Contents) {
	entry := Entry{
		Kind: Phase, When: phase.When, Attempt: phase.Attempt, Key: phase.Key,
		Words: phase.Words, Dice: phase.Rolls, Sheets: referee.Sheets{}, Issued: phase.Issued,
	}
	contents := Contents{}
	for seat, sheet := range phase.Sheets {
		// Greetings and signatures decide nothing, and may hold an address.
		kept := *sheet
		kept.Password, kept.Ignored = "", nil
		entry.Sheets[seat], contents[string(seat)+"-sheet.txt"] = &kept, []byte(kept.Text())
	}
	return entry, contents
}

// Step replays a recorded phase on the position that it was adjudicated from.
func (e Entry) Step(state game.State) (referee.Phase, error) { return e.step(state, true) }

// Repeat adjudicates a recorded phase's sheets and dice on a position that may
// have been corrected since, so the deputies decide afresh.
func (e Entry) Repeat(state game.State) (referee.Phase, error) { return e.step(state, false) }

func (e Entry) step(state game.State, recorded bool) (referee.Phase, error) {
	status := state.Status()
	if len(e.Words) != len(status.Seats) {
		return referee.Phase{}, fmt.Errorf("entry %s has %d words for %d sides",
			e.Name, len(e.Words), len(status.Seats))
	}
	var thrown []referee.Throw
	for _, roll := range e.Dice {
		if roll.ByHand && (roll.Die < 1 || roll.Die > 6) {
			return referee.Phase{}, fmt.Errorf("entry %s has a die of %d", e.Name, roll.Die)
		}
		if roll.ByHand {
			thrown = append(thrown, referee.Throw{Phase: e.Phase, Label: roll.Label, Die: roll.Die})
		}
	}
	sheets := referee.Sheets{}
	maps.Copy(sheets, e.Sheets)
	for _, seat := range status.Automatic {
		if sheets[seat] == nil && status.Edition < 2 { // the first release kept none, and knew one level
			sheets[seat] = referee.Computer(state, seat, game.Brief{Level: game.Basic})
		}
	}
	phase := referee.Phase{When: e.When, Attempt: e.Attempt, Key: e.Key, Recorded: recorded}
	phase.Sheets, phase.Words, phase.Issued = sheets, e.Words, e.Issued
	return referee.Step(state, phase, thrown)
}

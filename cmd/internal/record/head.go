package record

import (
	"fmt"
	"math"
	"strings"

	"dday/cmd/internal/referee"
	"dday/orders/yamlfile"
)

const (
	// HeadFile names the file that says where a record stands.
	HeadFile = "folder.yaml"
	format   = 1 // of the folder; a state file has its own
)

// Head says where the record stands, so that nothing needs to read it all.
type Head struct {
	Entries  int    // how many the record has
	Position string // the last entry that left a state
	Attempt  int    // of the phases to come
	Ending   *referee.Ending
}

func readHead(from Source) (Head, error) {
	data, err := from.Read(HeadFile)
	if err != nil {
		return Head{}, err
	}
	file, err := yamlfile.Parse(from.Path(HeadFile), data)
	if err != nil {
		return Head{}, err
	}
	root := file.Root()
	if found := root.Need("format").Int(1, math.MaxInt32); found > format {
		const newer = "%s: the folder is in format %d, and this dday knows format %d; install a newer one"
		return Head{}, fmt.Errorf(newer, file.Name, found, format)
	}
	root.Only("format", "entries", "position", "attempt", "winner", "reason")
	h := Head{
		Entries:  root.Need("entries").Int(1, math.MaxInt32),
		Position: root.Need("position").Text(),
		Attempt:  root.Need("attempt").Int(1, math.MaxInt32),
	}
	if winner := root.Get("winner"); winner.Exists() {
		h.Ending = &referee.Ending{Winner: winner.Text(), Reason: root.Get("reason").Text()}
	}
	return h, file.Err()
}

// IsRolledBack reports whether the position is the one that a roll-back left.
func (h Head) IsRolledBack() bool { return strings.HasSuffix(h.Position, "-"+string(RollBack)) }

func (h Head) bytes() []byte {
	text := []byte("# Where this game's record stands. The program keeps this file.\n")
	text = fmt.Appendf(text, "format: %d\nentries: %d\n", format, h.Entries)
	text = fmt.Appendf(text, "position: %s\nattempt: %d\n", h.Position, h.Attempt)
	if e := h.Ending; e != nil {
		text = fmt.Appendf(text, "winner: %s\nreason: %s\n", yamlfile.Quote(e.Winner), yamlfile.Quote(e.Reason))
	}
	return text
}

// after gives the head once an entry has been added.
func (h Head) after(entry Entry) Head {
	h.Entries++
	if entry.HasState() {
		h.Position = entry.Name
	}
	switch entry.Kind {
	case RollBack:
		// Keys have been revealed, so no orders to come may be written under them.
		h.Attempt, h.Ending = max(h.Attempt+1, entry.Attempt), nil
	case End:
		h.Ending = entry.Ending
	}
	return h
}

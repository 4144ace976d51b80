package driver

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"dday/cmd/internal/files"
	"dday/cmd/internal/folder"
	"dday/cmd/internal/game"
	"dday/cmd/internal/record"
	"dday/cmd/internal/referee"
)

// Game is a game in its locked folder. What its methods do is recorded, and
// reaches the disk at [Game.Commit], with whatever else was Put.
type Game struct {
	*folder.Folder
	Record *record.Record
	// Pictures has the reports at the top of the folder come with their
	// pages and maps. Those in the record are always text.
	Pictures bool
	// Private leaves the reports at the top of the folder to the caller, whose folder it is as one player's.
	Private bool

	state  game.State       // read when first needed
	toShow *referee.Outcome // for the files at the top of the folder, at the next commit
}

// IsGame reports whether a folder holds a game.
func IsGame(dir string) bool {
	return files.Exists(filepath.Join(dir, record.HeadFile)) || folder.Unfinished(dir)
}

// Open locks a game's folder.
func Open(dir string, options folder.Options) (*Game, error) {
	if _, err := os.Stat(dir); err != nil {
		return nil, files.Failure(dir, err)
	}
	if !IsGame(dir) {
		return nil, fmt.Errorf(`%s: this is not a game's folder: it has no %s; "dday new" makes one`,
			dir, record.HeadFile)
	}
	locked, err := folder.Lock(dir, options)
	if err != nil {
		return nil, err
	}
	kept, err := record.Open(locked)
	if err != nil {
		locked.Close()
		return nil, err
	}
	return &Game{Folder: locked, Record: kept}, nil
}

// Create starts a game in a folder that is empty or not there yet. Not even
// the folder is made before [Game.Commit].
func Create(dir string, state game.State, options folder.Options) (*Game, error) {
	return begin(dir, state, record.Entry{}, options)
}

// CreateWithOldSeed is [Create] for a state whose seed has served another game.
func CreateWithOldSeed(dir string, state game.State, options folder.Options) (*Game, error) {
	return begin(dir, state, record.Entry{OldSeed: true}, options)
}

func begin(dir string, state game.State, start record.Entry, options folder.Options) (*Game, error) {
	if IsGame(dir) {
		return nil, fmt.Errorf("%s already holds a game; name another folder", dir)
	}
	empty, err := folder.New(dir, options)
	if err != nil {
		return nil, err
	}
	g := &Game{Folder: empty, Record: record.New(empty)}
	start.Kind, start.When = record.Start, state.Status().Due
	g.show(&referee.Outcome{State: state.Told(), Attempt: 1}, start, record.Contents{})
	return g, nil
}

// Commit is [folder.Folder.Commit], and brings the state and the reports at
// the top of the folder up to date.
func (g *Game) Commit() error {
	switch {
	case g.toShow == nil:
	case g.Private:
		g.Put(referee.StateFile, g.toShow.State.Bytes())
	default:
		opening := g.Record.Entries == 1
		g.Keep(g.toShow.Files(g.Pictures, opening))
	}
	g.toShow = nil
	return g.Folder.Commit()
}

// Keep puts files in the folder, and removes those that have no data.
func (g *Game) Keep(all []files.File) {
	for _, file := range all {
		if g.Put(file.Name, file.Data); file.Data == nil {
			g.Remove(file.Name)
		}
	}
}

// Standing gives the game as it stands, with nothing to tell. Its Status
// says who owes a sheet, and its reports give the position, the commitments
// and the template. Only the first call reads the state.
func (g *Game) Standing() (*referee.Outcome, error) {
	if g.state == nil {
		state, err := g.Record.State(g.Record.Position)
		if err != nil {
			return nil, err
		}
		g.state = state
	}
	return &referee.Outcome{State: g.state, Attempt: g.Record.Attempt, Ending: g.Record.Ending}, nil
}

// going gives the game as it stands, if it can go on.
func (g *Game) going() (*referee.Outcome, error) {
	now, err := g.Standing()
	if err != nil {
		return nil, err
	}
	if status := now.Status(); status.Winner != "" {
		return nil, referee.Over(status)
	}
	return now, g.Unedited()
}

// ErrEdited means that state.yaml is not as the program left it.
var ErrEdited = errors.New("it has been changed since the program wrote it")

// Unedited refuses to let the game go on while state.yaml differs from the
// record, because the change would be lost without a word.
func (g *Game) Unedited() error {
	if g.toShow != nil {
		return nil // checked before the change that is now pending
	}
	kept := record.StateFile(g.Record.Position)
	want, err := g.Read(kept)
	if err != nil {
		return err
	}
	got, err := g.Read(referee.StateFile)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil // the next change writes it again
	case err != nil || bytes.Equal(files.UnixLines(got), files.UnixLines(want)):
		return err
	}
	return fmt.Errorf("%s: %w\n  to keep the change, enter it with \"dday correct\"; to undo it, copy back %s",
		g.Path(referee.StateFile), ErrEdited, g.Path(kept))
}

// Adjudicate is [Run] on the game as it stands, and records the outcome.
func (g *Game) Adjudicate(job Job) (*referee.Outcome, error) {
	now, err := g.going()
	if err != nil {
		return nil, err
	}
	outcome, err := Run(now, job)
	if err != nil {
		return nil, err
	}
	g.recordPhases(outcome, nil)
	return outcome, nil
}

// recordPhases adds an entry for each phase. The last has the reports.
func (g *Game) recordPhases(outcome *referee.Outcome, repeats []record.Entry) {
	for i, phase := range outcome.Phases {
		entry, contents := record.OfPhase(phase)
		if entry.Continues = i > 0; repeats != nil {
			entry.Repeats = repeats[i].Name
		}
		if i == len(outcome.Phases)-1 {
			g.show(outcome, entry, contents)
			return
		}
		contents[referee.StateFile] = phase.After.Bytes()
		g.Record.Add(entry, contents, g.Put)
	}
}

// show records an entry with an outcome's state and reports, and makes that
// the game's position.
func (g *Game) show(outcome *referee.Outcome, entry record.Entry, contents record.Contents) {
	if entry.HasState() {
		contents[referee.StateFile] = outcome.State.Bytes()
	}
	for _, seat := range outcome.Status().Seats {
		contents[referee.TextFile(seat)] = []byte(outcome.Report(seat, referee.Extras{}).Page.Text())
	}
	contents[referee.TextFile(game.Moderator)] = []byte(outcome.ModeratorsText())
	g.Record.Add(entry, contents, g.Put)
	g.recall(outcome)
	g.state, g.toShow = outcome.State.Told(), outcome
}

package judge

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"dday/cmd/internal/driver"
	"dday/cmd/internal/files"
	"dday/cmd/internal/folder"
	"dday/cmd/internal/post"
	"dday/orders"
)

// office is the folder around some games, whose mailbox and settings they share.
type office struct {
	settings
	dir     string // empty for a game that stands alone
	carrier *carrier
}

// openOffice reads the settings of a folder of games. Given a game, it finds
// the folder around it, so that no deadline is enforced while that folder's
// mailbox may hold a sheet.
func openOffice(dir string) (*office, error) {
	if driver.IsGame(dir) {
		dir = filepath.Join(dir, "..")
		if !files.Exists(within(dir, settingsName)) || driver.IsGame(dir) {
			return &office{settings: settings{houseRules: defaultRules()}}, nil
		}
	}
	s, err := readSettings(dir, defaultRules())
	return &office{settings: s, dir: dir, carrier: newCarrier(s.mail)}, err
}

// listGames lists the games at a path: itself, or those in the folder.
func listGames(dir string) ([]string, error) {
	if driver.IsGame(dir) {
		return []string{dir}, nil
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, files.Failure(dir, err)
	}
	var games []string
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		// A folder with a desk and no record is a broken game, and must be heard of.
		if files.Exists(within(path, deskName)) || driver.IsGame(path) {
			games = append(games, path)
		}
	}
	if games == nil {
		return nil, fmt.Errorf(`%s is neither a game nor a folder of games; "dday new" makes a game`, dir)
	}
	return games, nil
}

// round is one run over a game or a folder of games.
type round struct {
	Judge
	*office
	now        time.Time // before any mail was fetched, so all that had come by then is seen
	spool      *spool
	directory  *directory   // of the office's games; nil for a game that stands alone
	missing    bool         // the office's mailbox may hold mail that was not fetched
	force      *orders.When // the phase to adjudicate whether or not it is ready
	moderators []string     // of the games run so far, for an office that names none
}

// Round fetches, checks, answers, reminds, adjudicates what is ready or
// overdue, and sends, for a game or for each game in a folder. It hands over
// each result as it comes, and holds only one game in memory at a time.
func (j Judge) Round(dir string, tell func(Result)) { j.round(dir, nil, tell) }

func (j Judge) round(dir string, force *orders.When, tell func(Result)) {
	r := &round{Judge: j, now: j.Now(), force: force, spool: &spool{Judge: j}}
	defer r.spool.close()
	shared := newResult(dir)
	games, empty := listGames(dir)
	// A folder with settings has lost its games, and can still tell the moderator so.
	if shared.fail(empty); empty != nil && !files.Exists(within(dir, settingsName)) {
		shared.Attention = true
		tell(*shared)
		return
	}
	var err error
	r.office, err = openOffice(dir)
	if r.dir == "" {
		tell(r.play(dir))
		return
	}
	shared.Dir = r.dir
	if err == nil && empty == nil {
		err = r.serve(games, shared, tell)
	}
	shared.trouble(err)
	var decisions []string
	for _, event := range shared.Events {
		if event.Kind == Decision {
			decisions = append(decisions, event.Text)
		}
	}
	tell(r.weigh(shared, decisions...))
}

// serve takes the office's mail, and then runs its games.
func (r *round) serve(games []string, shared *Result, tell func(Result)) error {
	lock, err := folder.Lock(r.dir, r.Store)
	if err != nil {
		return err
	}
	defer lock.Close()
	if r.directory, err = readDirectory(r.dir, r.now); err != nil {
		return err
	}
	shared.fail(r.callRoll())
	err = guarded(func() error { return r.sortMail(lock, shared) })
	shared.hitch(err)
	r.missing = err != nil
	if !r.DryRun {
		shared.fail(cmp.Or(writeLog(lock, r.now, shared.Events), lock.Commit()))
	}
	for _, dir := range games {
		tell(r.play(dir))
	}
	r.carrier.Close()
	shared.hitch(r.carrier.down)
	return nil
}

// play runs one game's round.
func (r *round) play(dir string) Result {
	result := newResult(dir)
	result.trouble(guarded(func() error { return r.playOne(dir, result) }))
	return r.weigh(result)
}

func (r *round) playOne(dir string, result *Result) error {
	s, err := r.sit(dir, r.office, r.now, result)
	if err != nil {
		return err
	}
	defer s.leave()
	if s.moderator != "" && !slices.Contains(r.moderators, s.moderator) {
		r.moderators = append(r.moderators, s.moderator)
	}
	if hasMailbox(s.mail) && !s.desk.byMail() { // with no passwords, anybody's mail would be a sheet
		return fmt.Errorf("%s names a mailbox, but %w", within(dir, settingsName), errNoMail)
	}
	if err := r.refuseCopy(s.table); err != nil {
		return err
	}
	began := s.desk.Began
	s.desk.Began = s.desk.began(r.now)
	start := post.Cursor{Since: s.desk.Began, Clues: s.desk.clues()}
	err = r.fetch(s.game.Folder, s.mail, start, func(in post.Incoming) error {
		return r.spool.put(dir, waitingDir, in, r.now)
	})
	result.hitch(err)
	s.ahead = cmp.Or(r.spool.ahead, began)
	if s.complete = err == nil && !r.missing; slices.Contains(r.spool.failed, folderName(dir)) {
		s.hold("")
	}
	mail, err := r.spool.list(dir)
	if err != nil {
		return err
	}
	if err := s.run(mail, r.force); err != nil {
		return err
	}
	return s.finish()
}

// clues gives what only an answer to the game's own mail can hold, once there is such mail.
func (d *desk) clues() (clues []string) {
	for _, p := range d.readers() {
		if p.Thread.Count > 0 {
			clues = append(clues, "."+d.Token+"@", p.Password)
		}
	}
	return clues
}

// fetch takes a folder's new mail, from a start if it has no cursor. That moves only after the mail is stored.
func (r *round) fetch(home *folder.Folder, mail post.Settings, start post.Cursor, keep post.Store) (err error) {
	if own := ownInbox(home.Dir()); own.Inbox != mail.Inbox { // where Deliver puts mail
		err = r.take(own, new(post.Cursor), keep)
	}
	if !hasMailbox(mail) {
		if !r.DryRun {
			_ = os.Mkdir(mail.Inbox, 0o700) // for the moderator to find; a missing one is merely empty
		}
		return errors.Join(err, r.take(mail, new(post.Cursor), keep))
	}
	var cursor post.Cursor
	// Without its cursor the mailbox is read again, and what was seen is known.
	if found, err := readJSON(home.Dir(), cursorName, &cursor); err != nil || !found {
		cursor = start
	}
	before := compact(cursor)
	cursor.CheckClock(r.now)
	cursor.Clues = start.Clues
	err = errors.Join(err, r.take(mail, &cursor, keep))
	if after := compact(cursor); !r.DryRun && !slices.Equal(before, after) {
		err = errors.Join(err, r.write(within(home.Dir(), cursorName), after))
	}
	return err
}

func hasMailbox(mail post.Settings) bool {
	return mail.IMAP != nil || mail.Mbox != "" || mail.Maildir != ""
}

func (r *round) take(mail post.Settings, cursor *post.Cursor, keep post.Store) error {
	if r.DryRun {
		return mail.Peek(*cursor, keep)
	}
	return mail.Fetch(cursor, keep)
}

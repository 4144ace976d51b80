package judge

import (
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"dday/cmd/internal/driver"
	"dday/cmd/internal/files"
	"dday/cmd/internal/game"
	"dday/cmd/internal/referee"
	"dday/orders"
)

const deskFormat = 1

// desk is what the judge remembers of a game between runs. It holds the
// passwords and the sheets not yet adjudicated, and stays out of the record.
type desk struct {
	Format int    `json:"format"`
	Game   string `json:"game"`
	// Token is in every Message-ID, so that replies and bounces find their game.
	Token   string    `json:"token,omitempty"`
	Began   time.Time `json:"began,omitzero"`
	Players []*player `json:"players"`
	// Retired lists the passwords of replaced players, to keep them out of the record.
	Retired []string `json:"retired,omitempty"`

	Call   call `json:"call,omitzero"`
	Paused bool `json:"paused,omitempty"`
	// Halted says why the game must not go on until the moderator has seen to it.
	Halted string `json:"halted,omitempty"`
	// Reopened is when the game was last rolled back. No sheet written before then counts.
	Reopened time.Time `json:"reopened,omitzero"`
	// Reached is the furthest phase that a report has asked a sheet for.
	Reached orders.When `json:"reached,omitzero"`
	// Enforced is the last deadline that sent a phase ahead.
	Enforced enforced `json:"enforced,omitzero"`
	// Ahead is a time that the clock showed before it went back, or that mail showed it to be behind.
	Ahead time.Time `json:"ahead,omitzero"`
	// ReturnedFrom lists the bounces naming no player that the moderator was told of, in the day from Returned.
	Returned     time.Time `json:"returned,omitzero"`
	ReturnedFrom []string  `json:"returned_from,omitempty"`
	// Disclosed says that the record, and so the seed, has gone to the players.
	Disclosed bool   `json:"disclosed,omitempty"`
	Queued    int    `json:"queued,omitempty"` // mails so far
	Moderator thread `json:"moderator,omitzero"`

	Observers []observer `json:"observers,omitempty"`
}

// call is the judge's present call for orders.
type call struct {
	Stage    stage     `json:"stage"`
	Opened   time.Time `json:"opened,omitzero"`
	Deadline time.Time `json:"deadline,omitzero"`
	Reminded time.Time `json:"reminded,omitzero"`
	// Promised is what the deadline was when the clock went back from the desk's Ahead.
	Promised time.Time `json:"promised,omitzero"`
	// Chase is when silence next counts, in a game that waits past its deadline.
	Chase time.Time `json:"chase,omitzero"`
	// Changed is when the moderator last corrected the position or rolled the game back.
	Changed time.Time `json:"changed,omitzero"`
	// Stalled says that the call could not be sent in good time, or has come back.
	Stalled bool `json:"stalled,omitempty"`
	Doubted bool `json:"doubted,omitempty"` // the moderator has been told that the clock seems wrong
}

// enforced is a phase that was adjudicated because its time was up.
type enforced struct {
	orders.When
	Cutoff time.Time `json:"cutoff"`
	At     time.Time `json:"at"`
}

// stage is where a game stands, as far as its players must be told.
type stage struct {
	orders.When
	Attempt int    `json:"attempt"`
	Winner  string `json:"winner,omitempty"`
}

// player is whoever holds a seat: somebody with an address, the computer or,
// with neither, sheets that the moderator puts in the inbox.
type player struct {
	Seat     game.Seat `json:"side"`
	Name     string    `json:"name,omitempty"`
	Address  string    `json:"address,omitempty"`
	Password string    `json:"password,omitempty"`
	Computer bool      `json:"computer,omitempty"`
	Thread   thread    `json:"thread,omitzero"`
	Called   string    `json:"called,omitempty"` // the file of the mail that asked for this sheet
	// Vacant says that the desk was lost, and that the moderator has not named this player again.
	Vacant bool `json:"vacant,omitempty"`
	// Beyond is the furthest phase written for during this call, if no report has asked for it.
	Beyond orders.When `json:"beyond,omitzero"`
	// Returned says that mail has come back, and that the player has not been heard from or written to again since.
	Returned bool `json:"returned,omitempty"`
	// Notices are those of the last report, which the record can't give again.
	Notices []string `json:"notices,omitempty"`
	Private []string `json:"-"` // notices for this player's next report alone

	// Awaited says that the game waited past the deadline for the sheet that stands.
	Awaited bool `json:"awaited,omitempty"`

	Sheet   *entry    `json:"sheet,omitempty"`
	Mend    reprieve  `json:"mend,omitzero"`
	Wait    bool      `json:"wait,omitempty"`
	Message string    `json:"message,omitempty"` // sent without a sheet
	Asked   time.Time `json:"asked,omitzero"`    // when the last request that changed something was sent
	// An offer of a draw and a wish to resign count down the reports that they last for.
	Draw   int `json:"draw,omitempty"`
	Resign int `json:"resign,omitempty"`
	Missed int `json:"missed,omitempty"` // deadlines in a row

	// Away is the earliest that a deadline may be, and AwayUsed how much of the allowance has gone.
	Away     time.Time     `json:"away,omitzero"`
	AwayUsed time.Duration `json:"away_used,omitempty"`

	Wrote []string `json:"wrote,omitempty"` // the files of the latest mails from this player
	Idle  int      `json:"idle,omitempty"`  // mails in a row that seemed automatic and changed nothing
	// Unheard says that the moderator has been told of a mail that seemed automatic, since the last that did not.
	Unheard bool `json:"unheard,omitempty"`

	Receipts []time.Time `json:"receipts,omitempty"` // the last day's answers to mail with the password
	Answers  []time.Time `json:"answers,omitempty"`  // and to anything else
	Relayed  []time.Time `json:"relayed,omitempty"`  // and its mails with words to pass on
}

// reprieve is the time that a player has to mend a sheet, even past the deadline.
type reprieve struct {
	Until   time.Time `json:"until"`
	Receipt string    `json:"receipt,omitempty"` // the file of the mail that it runs from
	Resend  bool      `json:"resend,omitempty"`  // it is a day to send a mail again, and not the grace
	// Unproven says that it is for a mail that may be forged, and so has left the sheet that stands ready.
	Unproven bool `json:"unproven,omitempty"`
}

// entry is the sheet that stands.
type entry struct {
	Sheet     *orders.Sheet `json:"sheet"`
	Sent      time.Time     `json:"sent"`
	Mail      string        `json:"mail,omitempty"` // the digest of its Message-ID
	Errors    int           `json:"errors,omitempty"`
	Confirmed bool          `json:"confirmed,omitempty"`
	// Outdated says that the moderator changed the position after it was written.
	Outdated bool `json:"outdated,omitempty"`
	// Doubted says that a later mail, which may have changed it, could not be fetched or was in doubt.
	Doubted bool `json:"doubted,omitempty"`
}

// thread is the judge's mail to one reader.
type thread struct {
	Count int    `json:"count"`
	First string `json:"first,omitempty"`
	Last  string `json:"last,omitempty"` // receipts aside
	// Times has the time in each mail's Message-ID, by its number.
	Times map[int]int64 `json:"times,omitempty"`
	// Reopened and Changed are the numbers of the mails that told of the last
	// roll-back, and of the last change to the position now due.
	Reopened int `json:"reopened,omitempty"`
	Changed  int `json:"changed,omitempty"`
	// Highest is the highest number seen on another copy's mail, and Lost the highest that is allowed for.
	Highest int `json:"highest,omitempty"`
	Lost    int `json:"lost,omitempty"`
	// inRun dates each mail of a run a second after the one before,
	// so that a report is listed as later than the receipt that went with it.
	inRun time.Duration
}

func (e *entry) ready() bool {
	return e != nil && (e.Confirmed || e.Errors == 0 && !e.Outdated && !e.Doubted)
}

func (p *player) writesFrom(address string) bool {
	return p.Address != "" && strings.EqualFold(p.Address, address)
}

// knows allows for the capital letter that a phone puts in.
func (p *player) knows(password string) bool {
	return p.Password != "" && subtle.ConstantTimeCompare([]byte(p.Password), []byte(strings.ToLower(password))) == 1
}

// byMail reports whether the game has players to write to, and so deadlines.
func (d *desk) byMail() bool { return d.Token != "" }

// began gives a time before which no mail can be for the game. Began is of no
// use if it is still to come, since the clock that it was read off was fast.
func (d *desk) began(now time.Time) time.Time {
	switch {
	case !d.Began.After(now):
		return d.Began
	case d.Call.Stage == stage{}: // no player has heard of the game
		return now
	}
	return time.Time{}
}

func (d *desk) player(seat game.Seat) *player {
	return d.find(func(p *player) bool { return p.Seat == seat })
}

func (d *desk) find(match func(*player) bool) *player { return first(d.Players, match) }

func first[T any](list []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return list[i]
	}
	return nil
}

// where gives the items that match, in a list of their own.
func where[T any](list []T, match func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !match(item) })
}

// readers lists the players that mail can go to.
func (d *desk) readers() []*player {
	return where(d.Players, func(p *player) bool { return p.Address != "" })
}

func (d *desk) bytes() []byte {
	text, _ := json.MarshalIndent(d, "", " ") // nothing in a desk can fail to encode
	return append(text, '\n')
}

// save writes the desk at a game's next commit.
func (d *desk) save(g *driver.Game) {
	if g.Put(deskName, d.bytes()); d.byMail() && !files.Exists(g.Path(markerName)) {
		g.Put(markerName, []byte("This game is played by mail, and does not run without "+deskName+".\n"))
	}
}

// forgetAfter drops the times that only a wrong clock can have given. They
// would outrank every mail to come.
func (d *desk) forgetAfter(limit time.Time) {
	times := []*time.Time{&d.Reopened, &d.Call.Changed}
	for _, p := range d.Players {
		if times = append(times, &p.Asked); p.Sheet != nil {
			times = append(times, &p.Sheet.Sent)
		}
		if p.Mend.Until.After(limit) && d.Call.Opened.After(limit) {
			p.Mend = reprieve{}
		}
		p.Receipts, p.Answers = slices.DeleteFunc(p.Receipts, limit.Before), slices.DeleteFunc(p.Answers, limit.Before)
	}
	for _, at := range times {
		if at.After(limit) {
			*at = time.Time{}
		}
	}
}

var errDeskLost = errors.New(`this game is played by mail, and can't go on without its players and passwords; ` +
	`restore the file from a backup, or name each player again with "dday replace"`)

// vacant lists the seats that are still to be named since the desk was lost.
func (d *desk) vacant() []game.Seat {
	return seats(where(d.Players, func(p *player) bool { return p.Vacant }))
}

// readDesk gives nil if the game has none. One with vacant seats comes with [errDeskLost].
// It needs no lock, because a commit replaces the file whole.
func readDesk(dir string) (*desk, error) {
	d := new(desk)
	found, err := readJSON(dir, deskName, d)
	exists := func(name string) bool { return files.Exists(within(dir, name)) }
	broken := func(p *player) bool { return p == nil || p.Sheet != nil && p.Sheet.Sheet == nil }
	switch {
	case err != nil:
		return nil, err
	case !found && slices.ContainsFunc([]string{markerName, queueDir, sentDir, unsentDir}, exists):
		return nil, fmt.Errorf("%s is missing: %w", within(dir, deskName), errDeskLost)
	case !found:
		return nil, nil
	case d.Format > deskFormat:
		const newer = "%s is in format %d, and this dday knows format %d; install a newer one"
		return nil, fmt.Errorf(newer, within(dir, deskName), d.Format, deskFormat)
	case d.Format < 1 || slices.ContainsFunc(d.Players, broken):
		return nil, damaged(dir, deskName, errors.New("a part of it is missing"))
	case d.vacant() != nil:
		return d, fmt.Errorf("%s was lost, and has no player for %s: %w",
			within(dir, deskName), referee.Names(d.vacant()), errDeskLost)
	}
	return d, nil
}

func readJSON(dir, name string, into any) (found bool, err error) {
	data, err := files.Read(within(dir, name), 64*files.MB)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	if err := json.Unmarshal(data, into); err != nil {
		return false, damaged(dir, name, err)
	}
	return true, nil
}

func damaged(dir, name string, cause error) error {
	return fmt.Errorf("%s is damaged (%w); restore it from a backup", within(dir, name), cause)
}

// within gives the path of one of the judge's files.
func within(dir, name string) string { return filepath.Join(dir, filepath.FromSlash(name)) }

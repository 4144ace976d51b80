// Package judge runs games by mail. A round takes the mail, answers it,
// keeps time, adjudicates what is ready or overdue, and sends the reports.
// It knows a game only through package game.
//
// Three types share the work on one game: [intake] reads what has come,
// [clock] keeps the time, and [letters] writes to the players. A [sitting]
// puts them in order, and has the driver adjudicate.
//
// Nothing is lost because a message only ever moves forward, and each move
// can be repeated:
//
//	mailbox -> mail/waiting    before the mailbox's cursor moves
//	        -> mail/received   in one commit with all that it caused
//	mail/queue                 in that same commit
//	        -> mail/sent       once the server has taken it
//
// A message that comes twice is known by its name in mail/received, and one
// that goes twice has the same Message-ID.
package judge

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"dday/cmd/internal/folder"
	"dday/cmd/internal/game"
	"dday/cmd/internal/post"
	"dday/orders"
	"dday/orders/plain"
)

// The judge's files, in a game's folder or in a folder of games.
const (
	settingsName = "judge.yaml"
	deskName     = "mail/desk.json"
	markerName   = "by-mail.txt"
	homeName     = "mail/home.json"
	cursorName   = "mail/cursor.json"
	troubleName  = "mail/trouble.json"
	waitingDir   = "mail/waiting"
	receivedDir  = "mail/received"
	unclaimedDir = "mail/unclaimed"
	queueDir     = "mail/queue"
	sentDir      = "mail/sent"
	unsentDir    = "mail/unsent"
)

// Judge is what a run takes from the world outside the folder.
type Judge struct {
	Now    func() time.Time
	Lookup post.Lookup // for DKIM keys
	Store  folder.Options
	// DryRun has a round or a tool say what it would do, and change nothing.
	DryRun bool
	// TextOnly leaves the maps out of the reports. Drawing them is most of the work.
	TextOnly bool
	// Homes, if set, is a folder outside any game for notes of where each was last run.
	Homes string

	reseating bool // a game whose desk is lost may start a new one
}

// Result is what came of a run for one game, or for the mailbox of a folder
// of games. It never shows an order, so a moderator may also play.
type Result struct {
	Dir    string       `json:"dir"`
	Game   string       `json:"game,omitempty"`
	Due    *orders.When `json:"due,omitempty"`
	Winner string       `json:"winner,omitempty"`
	Events []Event      `json:"events"`
	// Troubles lists what failed. The next round tries it again.
	Troubles []string `json:"troubles"`
	// Attention says that the moderator should hear of this run: it has a
	// decision to make, or there is trouble that is new or has lasted.
	Attention bool `json:"attention"`

	lasting int  // how many troubles won't pass by themselves
	unsent  bool // the game's own way out for mail is down
}

// Event is one thing that a run did.
type Event struct {
	Kind Kind      `json:"kind"`
	Seat game.Seat `json:"side,omitempty"`
	Text string    `json:"text"`
	News bool      `json:"news,omitempty"` // the moderator should hear of it, though it needs no decision

	logged string   // the text for the log, if that must say less
	mail   *Arrival // that it was done for
}

// Kind sorts events for scripts.
type Kind string

// The kinds of event.
const (
	Taken       Kind = "taken"    // a sheet now stands
	Refused     Kind = "refused"  // a sheet or request changed nothing
	Ignored     Kind = "ignored"  // mail that gets no answer
	Answered    Kind = "answered" // a request
	Reminded    Kind = "reminded"
	Adjudicated Kind = "adjudicated"
	Announced   Kind = "announced" // something told to every player
	Sent        Kind = "sent"
	Decision    Kind = "decision" // for the moderator to make
)

func newResult(dir string) *Result { return &Result{Dir: dir, Events: []Event{}, Troubles: []string{}} }

func (r *Result) event(kind Kind, seat game.Seat, format string, args ...any) {
	r.Events = append(r.Events, Event{Kind: kind, Seat: seat, Text: plain.Safe(fmt.Sprintf(format, args...))})
	r.Attention = r.Attention || kind == Decision
}

// hitch records trouble that may well pass by itself, such as a server
// out of reach, unless the post knows better.
func (r *Result) hitch(err error) {
	if err == nil {
		return
	}
	lines := strings.Split(err.Error(), "\n")
	for i, line := range lines {
		lines[i] = plain.Safe(line)
	}
	r.Troubles = append(r.Troubles, strings.Join(lines, "\n"))
	if errors.Is(err, post.ErrLasting) {
		r.lasting++
	}
}

// fail records trouble that the moderator must mend.
func (r *Result) fail(err error) {
	if r.hitch(err); err != nil && !errors.Is(err, post.ErrLasting) {
		r.lasting++
	}
}

// guarded turns a panic into an error, so that a bug which one game or
// message brings out doesn't hold up the rest.
func guarded(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &bug{cause}
		}
	}()
	return do()
}

type bug struct{ cause any }

func (b *bug) Error() string { return fmt.Sprintf("a fault in dday itself: %v", b.cause) }

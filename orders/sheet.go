// Package orders reads an order sheet, as text or YAML, into orders with
// their line numbers. It knows no rules: each game gives it a [Language].
package orders

import (
	"fmt"
	"strings"

	"dday/orders/plain"
)

// When names a phase.
type When struct {
	Turn  int `json:"turn" yaml:"turn"`
	Phase int `json:"phase" yaml:"phase"`
}

// String gives the phase as a heading has it: "turn 3 phase 1".
func (w When) String() string { return fmt.Sprintf("turn %d phase %d", w.Turn, w.Phase) }

// Before reports whether w comes earlier than other.
func (w When) Before(other When) bool {
	return w.Turn < other.Turn || w.Turn == other.Turn && w.Phase < other.Phase
}

// Heading says whose sheet it is and what it is for.
// What the sheet leaves out is zero; a phase is never 0.
type Heading struct {
	Game string `json:"game"`
	Side string `json:"side"`
	When
	Word     string `json:"word,omitempty"` // the player's share in the dice
	Password string `json:"-"`
}

// Sheet is what one player wrote for one phase.
type Sheet struct {
	Heading
	Orders   []Order   `json:"orders"`             // in the order written, left to right
	Groups   []Group   `json:"groups,omitempty"`   // defined on this sheet, in order; Orders has their units
	Problems []Problem `json:"problems,omitempty"` // lines that look like orders and can't be read
	Ignored  []Line    `json:"ignored,omitempty"`  // other lines, such as a greeting
	Requests []Request `json:"requests,omitempty"`
	Message  string    `json:"message,omitempty"` // for the other players' reports
	// Source says whose lines are numbered if the sheet came by mail:
	// "the message", or `the attachment "orders.txt"`.
	Source string `json:"source,omitempty"`
	// Written holds the newly written lines, with any password hidden.
	Written []Line `json:"-"`
	// OnlyProse marks a heading with nothing under it but words such as
	// "Thanks!". It is a sheet, but is hardly meant to replace one.
	OnlyProse bool `json:"-"`
	// Passed marks a sheet that says "no orders".
	Passed bool `json:"-"`
	// AsBefore marks one that has Passed only by saying "no changes", which is no wish to withdraw a sheet.
	AsBefore bool `json:"-"`
}

// Request is a line that speaks to the judge, not to a unit.
type Request string

// What a player can ask of the judge.
const (
	Help          Request = "help"
	Status        Request = "status"
	LastReport    Request = "report"
	CheckOnly     Request = "check"   // check the sheet without submitting it
	Amend         Request = "amend"   // change only the units named
	Confirm       Request = "confirm" // let a sheet with errors stand
	Wait          Request = "wait"    // do not adjudicate before the deadline
	NoWait        Request = "no wait"
	Resign        Request = "resign"
	ConfirmResign Request = "confirm resign"
	Draw          Request = "draw"
	NoDraw        Request = "no draw"
	Rules         Request = "rules"

	// These have an argument: see [Request.Split].
	Rule        Request = "rule"       // the name of a ruling
	Away        Request = "away until" // a date, as typed
	Tell        Request = "tell"       // words to pass on
	ToModerator Request = "moderator"  // words for the moderator
)

// Split parts a request such as "rule: M4" into its kind and its argument.
func (r Request) Split() (kind Request, argument string) {
	name, argument, _ := strings.Cut(string(r), ": ")
	return Request(name), argument
}

// Line is a line of text and its number, from 1.
type Line struct {
	Number int    `json:"line"`
	Text   string `json:"text"`
	Quoted bool   `json:"-"` // not newly written: part of an earlier mail
	// Doubt is set on a Quoted line that may yet be new. It gives the other
	// reading: "part of an earlier mail, since ...". An order in it is an error.
	Doubt string `json:"-"`
	// Tail marks a new line that may be the rest of the one above, broken by a mail program.
	Tail bool `json:"-"`
}

// Severity says whether a problem costs the player an order.
type Severity string

// An Error is an order that will not be carried out. A Warning is anything
// else that the player should look at.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Problem is something wrong with a sheet: where, what, why, and what to try.
type Problem struct {
	Line     int      `json:"line"`
	Severity Severity `json:"severity"`
	Rule     string   `json:"rule,omitempty"`
	Unit     string   `json:"unit,omitempty"`
	Message  string   `json:"message"`
	Hint     string   `json:"hint,omitempty"`
}

// Sentences gives the problem as a report tells it: its line, cause, ruling and hint.
func (p Problem) Sentences() string {
	text := plain.Capital(p.Message)
	if p.Line > 0 {
		text = fmt.Sprintf("Line %d: %s", p.Line, p.Message)
	}
	if p.Rule != "" {
		text += " (" + p.Rule + ")"
	}
	if p.Hint != "" {
		text += ". " + plain.Capital(p.Hint)
	}
	if !strings.HasSuffix(text, "?") {
		text += "."
	}
	return text
}

// Review is a game's answer to a sheet.
type Review struct {
	Orders   []Understood `json:"orders"`
	Problems []Problem    `json:"problems"`       // by line, the sheet's own among them
	Idle     []string     `json:"idle,omitempty"` // the units that will do nothing
}

// Understood is an order as the game understood it.
type Understood struct {
	Line  int    `json:"line"`
	Phase int    `json:"phase"`
	Text  string `json:"text"` // in the plain form, with one unit: "US1 move F6"
	Void  bool   `json:"void,omitempty"`
	// Named is Text with its places by name too, for people.
	Named string `json:"named,omitempty"`
	// Outlook says what to expect: the route, the odds, or what a standing order would do now.
	Outlook string `json:"outlook,omitempty"`
}

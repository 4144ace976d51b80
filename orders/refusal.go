package orders

import (
	"errors"
	"fmt"
)

// ErrNoSheet marks the refusal of a letter in which nothing newly written is
// a sheet: a thank-you, an unedited template, a request alone.
var ErrNoSheet = errors.New("no order sheet")

// ErrMayBeChat marks the refusal of a letter with no heading, whose only errors are sentences that name a unit.
var ErrMayBeChat = errors.New("it may not be meant as a sheet")

// Refusal says why a letter gives no sheet at all.
type Refusal struct {
	Line    int // 0 if the cause has no one line
	Message string
	Hint    string // what to try; may be empty
	noSheet bool
	isChat  bool
}

// Error gives the message and the hint, without the line.
func (r *Refusal) Error() string {
	if r.Hint == "" {
		return r.Message
	}
	return r.Message + "; " + r.Hint
}

// Is reports whether the refusal is of the kind [ErrNoSheet] or [ErrMayBeChat].
func (r *Refusal) Is(target error) bool {
	return r.noSheet && target == ErrNoSheet || r.isChat && target == ErrMayBeChat
}

func refuse(line int, hint, format string, args ...any) *Refusal {
	return &Refusal{Line: line, Message: fmt.Sprintf(format, args...), Hint: hint}
}

func noSheet(line int, hint, format string, args ...any) *Refusal {
	refusal := refuse(line, hint, "no order sheet: "+format, args...)
	refusal.noSheet = true
	return refusal
}

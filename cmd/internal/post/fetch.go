// Package post carries the judge's mail. It takes messages from an inbox
// folder, an mbox, a Maildir and IMAP; composes them; sends them by SMTP, a
// sendmail command or an outbox folder; and checks DKIM signatures. It knows
// nothing of games.
//
// Every message is handed over, and sent, at least once: after a crash it may
// be twice, with the same bytes. Mailboxes that other programs also use (mbox,
// Maildir, IMAP) are only ever read.
package post

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"time"
)

const (
	// MaxSize is the size of the largest message that is taken whole.
	MaxSize = 25 << 20
	// maxHeader is how much of a larger one is searched for its header.
	maxHeader = 256 << 10
	// Undated is a header field that is put on a withheld message whose time is not
	// known either. It says where the message is, and Arrived is the earliest it can have come.
	Undated = "Dday-Undated"
)

// Incoming is one message as it arrived.
type Incoming struct {
	// Data is the message, or whatever else a file held, such as a bare sheet.
	Data []byte
	// TooLarge says that it is past MaxSize, and that Data is only its header.
	TooLarge bool
	// Withheld says that its server has failed to hand it over in several
	// fetches, which now go on without it. Data is its header, or empty.
	Withheld bool
	// Arrived is the time of delivery, never the sender's Date.
	Arrived time.Time
	// Origin says where it was found, for logs. It is safe for a terminal.
	Origin string
}

// Store keeps a message for good before it returns nil. An error ends the
// fetch from that mailbox, and the message is offered again next time.
type Store func(Incoming) error

// Cursor records what has been taken from the mailboxes that are only read.
// The caller keeps it between runs, as JSON. The zero value starts afresh.
type Cursor struct {
	// Since, if the caller sets it, leaves earlier mail out of a mailbox's first
	// reading, so that a new judge doesn't answer what an old mailbox held.
	Since time.Time `json:"since,omitzero"`
	// Clues are words in small letters that only an answer to the judge's own mail can hold. Such
	// a message is not left out: Since may be off a fast clock. The caller sets them for each fetch.
	Clues []string `json:"-"`
	// Known marks the mailboxes that have had a whole reading. Whatever turns up
	// in them afterwards is new, whatever the clocks say.
	Known []string `json:"known,omitempty"`
	// IMAP is the place reached on the server.
	IMAP Place `json:"imap,omitzero"`
	// Mbox and Maildir mark the messages taken that are still there.
	Mbox    []string `json:"mbox,omitempty"`
	Maildir []string `json:"maildir,omitempty"`
}

// CheckClock mends a cursor whose Since is still to come, and so was read off a
// clock that was fast. It is better to read old mail than to miss a reply.
func (c *Cursor) CheckClock(now time.Time) {
	switch {
	case !c.Since.After(now):
	case c.Known == nil: // all that it has passed may have been left out
		*c = Cursor{}
	default:
		c.Since = time.Time{}
	}
}

// sieve keeps a mailbox's old mail out of its first reading.
type sieve struct {
	since time.Time
	clues []string
}

func (c *Cursor) sieve(mailbox string) sieve {
	if slices.Contains(c.Known, digest([]byte(mailbox))) {
		return sieve{}
	}
	return sieve{c.Since, c.Clues}
}

// skips reports whether a message is left out whatever it says.
func (s sieve) skips(arrived time.Time) bool { return tooOld(arrived, s.since) && len(s.clues) == 0 }

func (s sieve) leavesOut(in Incoming) bool {
	if !tooOld(in.Arrived, s.since) {
		return false
	}
	text := bytes.ToLower(in.Data[:min(len(in.Data), maxHeader)])
	return !slices.ContainsFunc(s.clues, func(clue string) bool { return bytes.Contains(text, []byte(clue)) })
}

func (c *Cursor) forget(mailbox string) {
	mark := digest([]byte(mailbox))
	c.Known = slices.DeleteFunc(slices.Clone(c.Known), func(known string) bool { return known == mark })
}

func (c *Cursor) learn(mailbox string) {
	c.forget(mailbox)
	c.Known = append(c.Known, digest([]byte(mailbox)))
	slices.Sort(c.Known)
}

// readLocal has read go through an mbox or a Maildir.
func (c *Cursor) readLocal(path string, store Store, read func(Store) error) error {
	name, _ := filepath.Abs(path) // it fails only with no working folder, and then so will the reading
	old := c.sieve(name)
	err := read(func(in Incoming) error {
		if old.leavesOut(in) {
			return nil
		}
		return store(in)
	})
	if err == nil {
		c.learn(name)
	}
	return err
}

// Fetch hands store each new message, one at a time, from the inbox folder
// and every mailbox in the settings. Only after store returns nil does the
// cursor move, or a file of the inbox go to its folder "taken".
//
// Nil means that the fetch was complete: all that had arrived when it began
// is stored, if only as withheld. A failing mailbox or message doesn't hold
// up the others. Save the cursor whether or not there is an error.
func (s Settings) Fetch(cursor *Cursor, store Store) error {
	return errors.Join(takeInbox(s.Inbox, store, putAside), s.readMailboxes(cursor, store))
}

// Peek is Fetch for a dry run: it changes nothing anywhere.
func (s Settings) Peek(cursor Cursor, look Store) error {
	return errors.Join(takeInbox(s.Inbox, look, nil), s.readMailboxes(&cursor, look))
}

func (s Settings) readMailboxes(cursor *Cursor, store Store) error {
	var failures []error
	if s.Mbox != "" {
		failures = append(failures, cursor.readLocal(s.Mbox, store, func(recent Store) error {
			return takeMbox(s.Mbox, s.timeout(), &cursor.Mbox, recent)
		}))
	}
	if s.Maildir != "" {
		failures = append(failures, cursor.readLocal(s.Maildir, store, func(recent Store) error {
			return takeMaildir(s.Maildir, &cursor.Maildir, recent)
		}))
	}
	if s.IMAP != nil {
		failures = append(failures, takeIMAP(s.IMAP, s.timeout(), cursor, store))
	}
	return errors.Join(failures...)
}

// tooOld allows for mailboxes that keep time only to the second.
func tooOld(arrived, since time.Time) bool {
	return arrived.Before(since.Truncate(time.Second))
}

// readMessage reads a message of a known size, or only its header if that is past MaxSize.
func readMessage(r io.Reader, size int64) (Incoming, error) {
	tooLarge := size > MaxSize
	if tooLarge {
		size = maxHeader
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(r, data); err != nil {
		return Incoming{}, fmt.Errorf("it was cut short: %w", err)
	}
	if tooLarge {
		data = headerOf(data)
	}
	return Incoming{Data: data, TooLarge: tooLarge}, nil
}

// headerOf copies a message's whole lines up to and with the first blank one.
func headerOf(data []byte) []byte {
	var header []byte
	for line := range bytes.Lines(data[:min(len(data), maxHeader)]) {
		if !bytes.HasSuffix(line, []byte("\n")) {
			break
		}
		header = append(header, line...)
		if isBlank(line) {
			break
		}
	}
	return header
}

func isBlank(line []byte) bool {
	return string(line) == "\n" || string(line) == "\r\n"
}

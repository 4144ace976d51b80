package judge

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"dday/cmd/internal/game"
	"dday/cmd/internal/post"
	"dday/orders"
	"dday/orders/email"
	"dday/orders/plain"
)

// letter is something that arrived, as far as it can be read.
type letter struct {
	email.Message
	post.Incoming
	bare   bool      // a file with a sheet in it, and not a mail
	damage error     // why its text can't be read
	quoted []ownMail // the judge's mails that it names by their marks
	after  time.Time // when the sheet that stands was sent, if it follows that sheet's mail
}

func open(in post.Incoming) *letter {
	l := &letter{Incoming: in}
	l.damage = guarded(l.read)
	if in.TooLarge {
		l.damage = fmt.Errorf("it is larger than the limit of %d MB", post.MaxSize>>20)
	}
	if in.Withheld {
		l.bare, l.damage = false, errWithheld
	}
	if l.damage != nil {
		l.Letter = orders.Letter{} // never a part of a body
	}
	return l
}

func (l *letter) read() (err error) {
	if l.bare = !email.Is(l.Data); l.bare {
		l.Letter, err = orders.Decode(l.Data)
		return err
	}
	message, err := email.Read(l.Data)
	if message != nil {
		l.Message = *message
	}
	return err
}

// String describes it to the moderator.
func (l *letter) String() string {
	switch {
	case l.bare:
		return "a file that is not a mail"
	case l.From == "" && l.Withheld:
		return "a mail"
	case l.From == "":
		return "a mail with no one sender"
	}
	return "a mail from " + plain.Clip(l.From)
}

// sent orders one player's mails. The sender's clock is believed, but not
// past the time of arrival, or one wrong Date would outrank all to come, and
// not from before a mail that it answers.
func (l *letter) sent() time.Time {
	sent := later(l.Date, l.after)
	for _, mail := range append(l.follows(), l.quoted...) {
		if mail.time.After(sent) && mail.time.Before(l.Arrived.Add(drift)) {
			sent = mail.time
		}
	}
	if l.Date.IsZero() || sent.After(l.Arrived) {
		return l.Arrived
	}
	return sent
}

// follow notes whether its header names the mail that held a sheet.
func (l *letter) follow(sheet *entry) {
	if sheet != nil && slices.ContainsFunc(l.References, func(id string) bool { return digest(id) == sheet.Mail }) {
		l.after = sheet.Sent
	}
}

// name is that of its file once read. It is the same for a copy that came
// another way, and so has other Received lines or line ends.
func (l *letter) name() string {
	text := bytes.ReplaceAll(l.Data, []byte("\r"), nil)
	if l.ID == "" && l.Date.IsZero() {
		// Nothing tells a copy from the same words sent again on purpose.
		return receivedDir + "/" + digest(string(text), l.Arrived.UTC().Format(arrivalStamp)) + ".eml"
	}
	_, body, _ := bytes.Cut(text, []byte("\n\n"))
	date := l.Date.UTC().Format(arrivalStamp)
	return receivedDir + "/" + digest(strings.ToLower(l.From), l.ID, date, string(bytes.TrimSpace(body))) + ".eml"
}

// ownID matches the Message-IDs that [outbox.queue] makes.
var ownID = regexp.MustCompile(`dday\.([a-z0-9-]+)\.(\d+)\.(\d+)\.([a-z]+)@`)

// ownMail is a mail of the judge's, as its Message-ID names it.
type ownMail struct {
	to     game.Seat
	number int
	time   time.Time
	token  string
}

// parseOwnID reads the first of the judge's Message-IDs in some text.
func parseOwnID(text string) (ownMail, bool) {
	id := ownID.FindStringSubmatch(text)
	if id == nil {
		return ownMail{}, false
	}
	number, _ := strconv.Atoi(id[2]) // both are digits
	seconds, _ := strconv.ParseInt(id[3], 10, 64)
	return ownMail{game.Seat(id[1]), number, time.Unix(seconds, 0), id[4]}, true
}

// follows lists the judge's mails that this one follows, by its header.
func (l *letter) follows() (mails []ownMail) {
	for _, reference := range l.References {
		if mail, ok := parseOwnID(reference); ok {
			mails = append(mails, mail)
		}
	}
	return mails
}

// named finds a mail of the judge's that this one names, in its header or in
// its text. Of those in a bounce, it is the latest: the others are its thread.
func (l *letter) named() (mail ownMail, found bool) {
	const searched = 256 << 10
	if l.Bounce != nil {
		for _, id := range l.Bounce.IDs {
			if other, ok := parseOwnID(id); ok && other.number >= mail.number {
				mail, found = other, true
			}
		}
	}
	text := l.Data[:min(len(l.Data), searched)]
	if at := bytes.Index(text, []byte("<dday.")); at >= 0 && !found {
		return parseOwnID(string(text[at:]))
	}
	return mail, found
}

// answers says whose the mail that it names was, and of which game.
func (l *letter) answers() (to game.Seat, token string) {
	mail, _ := l.named()
	return mail.to, mail.token
}

package judge

import (
	"bytes"
	"net/mail"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"dday/orders/email"
)

// A reply is compared with the mails that it names, and with the latest,
// since a player who trims a quote may leave nothing to name one by.
const (
	latestSent     = 3
	latestReceived = 8
	mostNamed      = 6
)

// reread reads a player's letter again, taking away whatever comes back of
// their earlier mail.
func (in *intake) reread(p *player, l *letter) {
	if l.bare || l.damage != nil || p.Address == "" {
		return
	}
	sent, quoted := in.sentTo(p, l)
	isBegun := len(l.References) == 0 && linkMarked.MatchString(l.Subject)
	message, err := email.Thread{Sent: sent, Received: in.receivedFrom(p), ByLink: isBegun}.Read(l.Data)
	if err == nil {
		l.Message, l.quoted = *message, quoted
	}
}

// sentTo gives the judge's mails that a letter may quote, and those of them that its marks name.
func (in *intake) sentTo(p *player, l *letter) (sent [][]byte, quoted []ownMail) {
	numbers := slices.Clone(l.Marks[:min(len(l.Marks), mostNamed)])
	if mails := l.follows(); len(mails) > 0 {
		numbers = slices.Insert(numbers, 0, mails[len(mails)-1].number)
	}
	for back := range latestSent {
		numbers = append(numbers, p.Thread.Count-back)
	}
	files := in.filesFor(p)
	for i, number := range numbers {
		// Counted from the end, since old mail may have been cleared out.
		at := len(files) - 1 - (p.Thread.Count - number)
		if at < 0 || at >= len(files) || slices.Contains(numbers[:i], number) {
			continue
		}
		data, err := in.game.Read(files[at])
		if err != nil {
			continue // what can't be compared is read by its shape
		}
		sent = append(sent, data)
		if own, ok := parseOwnID(headerOf(data).Get("Message-Id")); ok && slices.Contains(l.Marks, own.number) {
			quoted = append(quoted, own)
		}
	}
	return sent, quoted
}

// linkMarked reads what [letters.linkMark] writes.
var linkMarked = regexp.MustCompile(`\(mail (\d{1,9})\.(\d{1,12})\)`)

// answered lists this game's mails to a player that a letter follows: by its header or
// else, with the password, by the mark in its subject or its newest quote. That last has no time.
// A mark does not say whose it is, so it counts only under this game's subject.
func (in *intake) answered(p *player, l *letter) []ownMail {
	isOurs := strings.Contains(l.Subject, "["+in.status.Game+"]") && p.knows(l.Letter.Heading().Password)
	if mails := l.follows(); len(mails) > 0 || !isOurs {
		return where(mails, func(mail ownMail) bool { return mail.token == in.desk.Token && mail.to == p.Seat })
	}
	if mark := linkMarked.FindStringSubmatch(l.Subject); mark != nil {
		number, _ := strconv.Atoi(mark[1]) // both are digits
		seconds, _ := strconv.ParseInt(mark[2], 10, 64)
		return []ownMail{{number: number, time: time.Unix(seconds, 0)}}
	}
	if len(l.Marks) > 0 {
		return []ownMail{{number: l.Marks[0]}}
	}
	return nil
}

// filesFor lists the judge's mail to a player, the oldest first.
func (in *intake) filesFor(p *player) []string {
	var files []string
	for _, dir := range []string{sentDir, unsentDir, queueDir} {
		names, _ := in.letters.outbox.listFor(p.Seat, dir) // sending tells of a folder that can't be read
		for _, name := range names {
			files = append(files, path.Join(dir, name))
		}
	}
	slices.SortFunc(files, func(a, b string) int { return strings.Compare(path.Base(a), path.Base(b)) })
	return files
}

// receivedFrom gives a player's latest mails, the newest first.
func (in *intake) receivedFrom(p *player) (received [][]byte) {
	if p.Wrote == nil {
		p.Wrote = in.findWritten(p)
	}
	for _, name := range slices.Backward(p.Wrote) {
		if data, err := in.game.Read(name); err == nil {
			received = append(received, data)
		}
	}
	return received
}

// findWritten serves a game whose desk does not list each player's mails yet.
func (in *intake) findWritten(p *player) (written []string) {
	names, _ := in.game.List(receivedDir) // without them, a reply is read by its shape
	dates := map[string]time.Time{}
	for _, name := range names {
		name = path.Join(receivedDir, name)
		data, _ := in.game.Read(name)
		if header := headerOf(data); strings.Contains(strings.ToLower(header.Get("From")), strings.ToLower(p.Address)) {
			written = append(written, name)
			dates[name], _ = header.Date()
		}
	}
	slices.SortStableFunc(written, func(a, b string) int { return dates[a].Compare(dates[b]) })
	return written[max(0, len(written)-latestReceived):]
}

// remember notes a letter among a player's latest.
func (p *player) remember(l *letter) {
	p.Wrote = append(p.Wrote, l.name())
	p.Wrote = p.Wrote[max(0, len(p.Wrote)-latestReceived):]
}

// headerOf gives an empty header for what is no mail.
func headerOf(data []byte) mail.Header {
	if m, err := mail.ReadMessage(bytes.NewReader(data)); err == nil {
		return m.Header
	}
	return nil
}

// mailboxOf gives an address without a tag such as "+dday" (RFC 5233), in lower case.
func mailboxOf(address string) string {
	address = strings.ToLower(address)
	at := strings.LastIndexByte(address, '@')
	if plus := strings.IndexByte(address, '+'); 0 < plus && plus < at {
		return address[:plus] + address[at:]
	}
	return address
}

func (p *player) sharesMailbox(address string) bool {
	return p.Address != "" && mailboxOf(p.Address) == mailboxOf(address)
}

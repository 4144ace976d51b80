package judge

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"html"
	"mime"
	"net/mail"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"dday/adjudicate/page"
	"dday/cmd/internal/files"
	"dday/cmd/internal/game"
	"dday/cmd/internal/post"
	"dday/cmd/internal/referee"
	"dday/orders/email"
)

// outbox queues a game's mail, and sends it once that is committed.
type outbox struct {
	*table
	carrier *carrier
	shared  bool // the carrier is the office's
	bulk    int  // bytes of mail, in and out, that wait for the commit
}

// outgoing is a mail before it has its header.
type outgoing struct {
	subject     string
	name        string // the reader's
	page        page.Page
	answers     *letter // nil if the judge writes of its own accord
	inline      []post.File
	attachments []post.File
}

// writeTo queues a mail to a player, and gives its file's name.
func (o *outbox) writeTo(p *player, out outgoing) string {
	if p.Address == "" {
		return ""
	}
	out.name = p.Name
	return o.queue(p.Seat, p.Address, &p.Thread, out)
}

func (o *outbox) queue(seat game.Seat, to string, th *thread, out outgoing) string {
	if th.Count++; th.Times == nil {
		th.Times = map[int]int64{}
	}
	th.Times[th.Count] = o.now.Unix()
	o.desk.Queued++
	_, domain, _ := strings.Cut(o.carrier.address, "@")
	mark := email.Mark(th.Count)
	markHTML := `<p style="color:#777;font:small sans-serif;text-align:center">` +
		strings.ReplaceAll(html.EscapeString(mark), "\n", "<br>") + "</p>"
	m := post.Message{
		From: o.carrier.address, FromName: "dday judge", To: to, ToName: out.name,
		Subject: fmt.Sprintf("[%s] %s", o.status.Game, out.subject),
		Date:    o.now.Add(th.inRun).In(o.zone),
		// Each reader's mail is counted apart, so the number tells nothing of the others'.
		// The time keeps it unique after a restore from a backup.
		ID:     fmt.Sprintf("dday.%s.%d.%d.%s@%s", seat, th.Count, o.now.Unix(), o.desk.Token, domain),
		Text:   mark + "\n\n" + out.page.Text(),
		HTML:   strings.Replace(out.page.HTML(), "<body>", "<body>"+markHTML, 1),
		Inline: out.inline, Attachments: out.attachments,
	}
	if observerSeat.MatchString(string(seat)) { // who is asked for no reply
		m.Text, m.HTML = out.page.Text(), out.page.HTML()
	}
	if out.answers != nil {
		m.Answer, m.InReplyTo, m.References = true, out.answers.ID, out.answers.References
	} else {
		m.InReplyTo, m.References = th.Last, []string{th.First}
		th.First, th.Last = cmp.Or(th.First, m.ID), m.ID
	}
	th.inRun += time.Second
	data, err := m.Compose()
	o.failed = cmp.Or(o.failed, err)
	name := fmt.Sprintf("%06d-%s.eml", o.desk.Queued, seat)
	o.game.Put(path.Join(queueDir, name), data)
	o.bulk += len(data)
	return name
}

func (o *outbox) writeToModerator() {
	items, subject := slices.Concat(o.decisions, o.news), "a decision is needed"
	if len(o.decisions) == 0 {
		subject = "news of the game"
	}
	if o.over() && len(o.decisions) == 0 {
		subject = "the game is over: " + referee.Verdict(o.status.Winner)
	}
	if o.decisions, o.news = nil, nil; len(items) == 0 || o.moderator == "" {
		return
	}
	blocks := []page.Block{page.List(items), page.Para("The judge reads no reply to this mail.")}
	text := page.Page{Title: o.status.Game + ": for the moderator", Sections: []page.Section{{Blocks: blocks}}}
	o.queue(game.Moderator, o.moderator, &o.desk.Moderator, outgoing{subject: subject, page: text})
}

var queuedName = regexp.MustCompile(`^(\d{6,})-([a-z0-9-]+)\.eml$`)

// list gives the mail in one of the judge's folders, without what file
// managers and sync tools have left there.
func (o *outbox) list(dir string) ([]string, error) {
	names, err := o.game.List(dir)
	return slices.DeleteFunc(names, func(name string) bool {
		part := queuedName.FindStringSubmatch(name)
		return part == nil || !o.status.Knows(game.Seat(part[2])) && !observerSeat.MatchString(part[2])
	}), err
}

// listFor is [outbox.list] for one reader's mail.
func (o *outbox) listFor(seat game.Seat, dir string) ([]string, error) {
	names, err := o.list(dir)
	ending := "-" + string(seat) + ".eml"
	return where(names, func(name string) bool { return strings.TrimLeft(name, "0123456789") == ending }), err
}

// highestNumber gives that of the last mail queued, by the files and not by the desk.
func (o *outbox) highestNumber() (highest int) {
	for _, dir := range []string{queueDir, sentDir, unsentDir} {
		names, _ := o.list(dir) // what can't be listed can't be written over
		for _, name := range names {
			number, _ := strconv.Atoi(queuedName.FindStringSubmatch(name)[1])
			highest = max(highest, number)
		}
	}
	return highest
}

// carrier is a way out for mail, which one game or many may use in a run.
type carrier struct {
	post.Sender
	address string
	outbox  string // if that is all that it is
	down    error  // why nothing more is tried in this run
}

func newCarrier(s post.Settings) *carrier {
	c := &carrier{Sender: s.Sender(), address: s.Address}
	if s.SMTP == nil && len(s.Sendmail.Args) == 0 {
		c.outbox = s.Outbox
	}
	return c
}

// tell records that a mail has gone.
func (c *carrier) tell(result *Result, subject, to string) {
	if c.outbox != "" {
		result.event(Sent, "", "wrote %q for %s in %s", subject, to, c.outbox)
	} else {
		result.event(Sent, "", "sent %q to %s", subject, to)
	}
}

// send empties the queue as far as it can, keeping each reader's mail in order.
func (o *outbox) send() error {
	names, err := o.list(queueDir)
	held := map[string]bool{}
	for _, name := range names {
		if err != nil || o.carrier.down != nil {
			break
		}
		err = o.sendOne(name, held)
	}
	if !o.shared {
		o.result.hitch(o.carrier.down)
		o.result.unsent = o.carrier.down != nil
	}
	return err
}

func (o *outbox) sendOne(name string, held map[string]bool) error {
	data, to, subject, err := o.queued(name)
	if o.result.fail(err); err != nil || held[to] {
		return nil //nolint:nilerr // recorded, and the rest of the queue goes on
	}
	if !o.DryRun {
		err = o.step("send", name, func() error { return o.carrier.Send(to, data) })
	}
	// A refusal with no plain cause is about this mail alone if a later one to the same reader goes.
	server, _ := errors.AsType[*post.ServerError](err)
	unexplained := server != nil && server.Cause == post.Unexplained
	switch {
	case err == nil:
		o.carrier.tell(o.result, subject, to)
	case errors.Is(err, post.ErrRefused):
		return o.giveUp(name, data, to, err)
	case unexplained && o.overtaken(name):
		return o.giveUp(name, data, to, fmt.Errorf("refused, though later mail was taken: %s", server.Summary()))
	case errors.Is(err, post.ErrDeferred):
		if _, told := held[to]; !told {
			o.result.hitch(fmt.Errorf("mail to %s: %w", to, err))
		}
		held[to] = !unexplained
	default:
		o.carrier.down = err
	}
	if err != nil || o.DryRun {
		return nil //nolint:nilerr // recorded; the mail stays in the queue
	}
	o.lasting = len(o.result.Events)
	return o.move(o.game.Path(path.Join(queueDir, name)), o.game.Path(path.Join(sentDir, name)))
}

// overtaken reports whether a later mail to the same reader has been sent.
func (o *outbox) overtaken(name string) bool {
	sent, _ := o.listFor(game.Seat(queuedName.FindStringSubmatch(name)[2]), sentDir) // if not known, it is kept
	return slices.ContainsFunc(sent, func(other string) bool { return other > name })
}

// giveUp sets aside a mail that the server will never take.
func (o *outbox) giveUp(name string, data []byte, to string, cause error) error {
	o.setAside(name, data)
	if to == o.moderator { // a mail about it would fare no better
		o.result.event(Decision, "", "mail to the moderator, %s, was %v", to, cause)
	} else {
		o.decide("", `mail to %s was %v; it is kept in %s; mend the cause and use "dday resend", or "dday replace"`,
			to, cause, unsentDir)
	}
	return nil
}

func (o *outbox) setAside(name string, data []byte) {
	o.game.Put(path.Join(unsentDir, name), data)
	o.game.Remove(path.Join(queueDir, name))
}

// withhold keeps back the queued mail of a seat whose player has left.
func (o *outbox) withhold(seat game.Seat) error {
	names, err := o.listFor(seat, queueDir)
	for _, name := range names {
		data, failure := o.game.Read(path.Join(queueDir, name))
		err = cmp.Or(err, failure)
		o.setAside(name, data)
	}
	return err
}

func (o *outbox) queued(name string) (data []byte, to, subject string, err error) {
	name = path.Join(queueDir, name)
	if data, err = o.game.Read(name); err != nil {
		return nil, "", "", err
	}
	m, err := mail.ReadMessage(bytes.NewReader(data))
	if err == nil {
		to, err = post.ParseAddress(m.Header.Get("To"))
	}
	if err != nil {
		return nil, "", "", fmt.Errorf(`%s is damaged (%w); remove it, and use "dday resend"`, o.game.Path(name), err)
	}
	subject, _ = new(mime.WordDecoder).DecodeHeader(m.Header.Get("Subject")) // the judge writes only UTF-8
	return data, to, subject, nil
}

// hasGone reports whether a mail has left the queue by being sent.
func (o *outbox) hasGone(name string) bool {
	in := func(dir string) bool { return files.Exists(o.game.Path(path.Join(dir, name))) }
	return !in(queueDir) && !in(unsentDir)
}

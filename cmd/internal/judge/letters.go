package judge

import (
	"bytes"
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"dday/adjudicate/page"
	"dday/cmd/internal/audit"
	"dday/cmd/internal/game"
	"dday/cmd/internal/post"
	"dday/cmd/internal/referee"
	"dday/maps/draw"
	"dday/orders"
)

// mapID is how a report's HTML names its map.
const mapID = "map@dday"

// letters writes the judge's mail to a game's players.
type letters struct {
	*table
	clock  *clock
	outbox *outbox
}

// announce follows a change to the game: it calls for the next orders, and
// queues every player's report. An empty subject names what happened.
func (ls *letters) announce(outcome *referee.Outcome, subject string, notices []string) error {
	if err := ls.refresh(); err != nil {
		return err
	}
	turn := ls.desk.Call.Stage.Turn
	if len(outcome.Phases) > 0 {
		turn = min(turn, outcome.Phases[0].Turn)
	}
	if ls.desk.Call.Stage != ls.stage() {
		ls.clock.call()
	}
	record := ls.record()
	for _, p := range ls.desk.readers() {
		p.Notices, p.Private = slices.Concat(notices, p.Private), nil
		for _, other := range ls.desk.Players {
			if other != p && other.Message != "" {
				p.Notices = append(p.Notices, other.opener()+" writes: "+other.Message)
			}
		}
		out := ls.report(p, outcome, p.noticeSections(), record)
		out.subject = cmp.Or(subject, out.subject)
		p.Called = ls.outbox.writeTo(p, out)
	}
	for _, p := range ls.desk.Players {
		p.Message = ""
	}
	if ls.observe(turn); ls.over() {
		ls.tellModerator("the game is over: " + referee.Verdict(ls.status.Winner))
	}
	return nil
}

func (p *player) noticeSections() []page.Section {
	return []page.Section{{Title: audit.Notices, Blocks: []page.Block{page.List(p.Notices)}}}
}

// welcome is a player's first mail.
func (ls *letters) welcome(p *player) {
	greeting := page.Section{Title: strings.TrimSuffix("Welcome, "+p.Name, ", "), Blocks: []page.Block{
		page.Para(fmt.Sprintf("You play side %s in the game %s. Send your orders from this address, %s, "+
			"as a reply to the judge's latest mail.", p.Seat, ls.status.Game, p.Address)),
		page.Para("Every mail from the judge ends with your password, so pass none of them on."),
	}}
	sections := append([]page.Section{greeting}, ls.view(p).Briefing()...)
	out := ls.report(p, ls.standing, append(sections, ls.rulesSection(), helpSection()), nil)
	out.subject = "welcome: you play " + string(p.Seat)
	p.Called = ls.outbox.writeTo(p, out)
}

// resend queues the last report again, with the deadline as it is now.
func (ls *letters) resend(p *player, asked *letter) error {
	outcome, err := ls.game.Latest()
	if err != nil {
		return err
	}
	out := ls.report(p, outcome, p.noticeSections(), ls.record())
	out.subject, out.answers = out.subject+" (sent again)", asked
	if name := ls.outbox.writeTo(p, out); !ls.outbox.hasGone(p.Called) {
		p.Called = name
	}
	p.Returned = false
	return nil
}

// record gives a finished game's whole record, as an attachment.
func (ls *letters) record() []post.File {
	if !ls.over() || !ls.desk.byMail() {
		return nil
	}
	passwords := slices.Clone(ls.desk.Retired)
	for _, p := range ls.desk.Players {
		passwords = append(passwords, p.Password)
	}
	data, err := ls.game.Pack(passwords...)
	if err != nil {
		ls.decide("", `the game's record could not be sent to the players (%v); mend that, and use "dday resend"`, err)
		return nil
	}
	ls.desk.Disclosed = true
	return []post.File{{Name: ls.status.Game + "-record.zip", Data: data}}
}

// report makes a mail of a player's report: text, and HTML with the map, and the view.
func (ls *letters) report(p *player, outcome *referee.Outcome, sections []page.Section, record []post.File) outgoing {
	due := page.Section{Title: "What is due", Blocks: ls.standingOf(p)}
	if ls.over() {
		due.Blocks = nil
	}
	if record != nil {
		const attached = `The whole record is attached, with every sheet and every key. "dday verify %s" replays it.`
		due = page.Section{Title: "The record", Blocks: []page.Block{page.Para(fmt.Sprintf(attached, record[0].Name))}}
	}
	due.Blocks = append(due.Blocks, ls.desk.roster())
	if ls.sendsBoard() && ls.owes(p) {
		due.Blocks = append(due.Blocks, page.Para(fmt.Sprintf(
			"To give your orders by clicking on the map, open the attached %s in a web browser.",
			referee.BoardFile(p.Seat))))
	}
	extras := referee.Extras{Password: p.Password, Sections: append([]page.Section{due}, sections...)}
	extras.Names = map[game.Seat]string{}
	for _, other := range ls.desk.Players {
		extras.Names[other.Seat] = other.opener()
	}
	report := outcome.Report(p.Seat, extras)
	board := ls.boardFor(p, report)
	if report.Template != nil { // it comes again, with the link
		report.Page.Sections = report.Page.Sections[:len(report.Page.Sections)-1]
	}
	report.Page.Sections = append(report.Page.Sections, ls.replySection(p, true))
	out := outgoing{
		subject:     ls.headline(p, outcome),
		page:        report.Page,
		attachments: append([]post.File{{Name: string(p.Seat) + "-view.yaml", Data: report.View.Bytes()}}, record...),
	}
	out.attachments = append(out.attachments, board...)
	if !ls.DryRun && !ls.TextOnly {
		out.page = report.Illustrated(page.Figure{CID: mapID, Alt: "The map, as you see it"})
		cropped, whole := report.Picture(), report.View.Picture(draw.Whole, nil)
		out.inline = []post.File{{Name: referee.MapFile(p.Seat), CID: mapID, Data: cropped.PNG()}}
		if !bytes.Equal(cropped.SVG(), whole.SVG()) {
			out.attachments = append(out.attachments, post.File{Name: string(p.Seat) + "-whole.png", Data: whole.PNG()})
		}
	}
	return out
}

func (ls *letters) sendsBoard() bool { return ls.board && !ls.DryRun && !ls.TextOnly }

// boardFor gives a report's board as an attachment, with all that its reply needs.
func (ls *letters) boardFor(p *player, report referee.Report) []post.File {
	if !ls.sendsBoard() {
		return nil
	}
	board := report.Board(ls.wholeTurn())
	if board.Sheet != nil {
		board.Sheet.Heading.Password, board.Sheet.Judge = p.Password, ls.outbox.carrier.address
		board.Sheet.Mark = ls.linkMark(p)
	}
	return []post.File{{Name: referee.BoardFile(p.Seat), Data: board.HTML()}}
}

func (ls *letters) headline(p *player, outcome *referee.Outcome) string {
	text := "the position at " + ls.status.Due.String()
	if len(outcome.Phases) > 0 {
		text = "report on " + phases(outcome)
	}
	switch {
	case ls.over():
		return "the game is over: " + referee.Verdict(ls.status.Winner)
	case ls.owes(p) && ls.clock.ticking():
		return text + "; orders due " + ls.desk.Call.Deadline.In(ls.zone).Format("Mon 2 Jan 15:04 MST")
	}
	return text
}

// short makes a mail that is not a report.
func (ls *letters) short(p *player, subject string, sections []page.Section, template bool, answers *letter) outgoing {
	if !ls.over() {
		subject = ls.status.Due.String() + ": " + subject
	}
	return outgoing{subject: subject, answers: answers, page: page.Page{
		Title:    ls.status.Game + ", " + subject,
		Sections: append(sections, ls.replySection(p, template)),
	}}
}

// replySection ends every mail with the heading and password that a reply
// needs, and with the whole template if a sheet is wanted.
func (ls *letters) replySection(p *player, template bool) page.Section {
	if ls.over() {
		return page.Section{}
	}
	view := ls.view(p)
	heading := referee.Heading(view)
	heading.Password = p.Password
	bare := orders.Template(heading, nil)
	section := page.Section{Title: "For your reply", Blocks: []page.Block{page.Verbatim(bare)}}
	if template && ls.owes(p) {
		section = referee.TemplateSection(referee.Template(view, p.Password))
		section.Blocks = slices.Insert(section.Blocks, 0, page.Block(page.Para(
			`Write your orders at the top of your reply, or fill in these lines where they are quoted `+
				`and delete the "#" before each.`)))
	}
	subject := fmt.Sprintf("[%s] %s%s", ls.status.Game, ls.status.Due, ls.linkMark(p))
	section.Blocks = slices.Insert(section.Blocks, 0, page.Block(page.Link{
		Text: "Write to the judge in a new mail",
		URL:  mailto(ls.outbox.carrier.address, subject, strings.Join(bare, "\r\n")+"\r\n\r\n"),
	}))
	return section
}

// linkMark names the next mail to a player, in the subject of one that is begun with its link or its board.
func (ls *letters) linkMark(p *player) string {
	return fmt.Sprintf(" (mail %d.%d)", p.Thread.Count+1, ls.now.Unix())
}

// mailto writes a link as RFC 6068 has it, where "+" is not a space.
func mailto(to, subject, body string) string {
	escape := func(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }
	to = strings.ReplaceAll(escape(to), "%40", "@")
	return "mailto:" + to + "?subject=" + escape(subject) + "&body=" + escape(body)
}

// notify writes to a player of the judge's own accord.
func (ls *letters) notify(p *player, subject string, notices ...string) (file string) {
	var blocks []page.Block
	for _, notice := range notices {
		blocks = append(blocks, page.Para(notice))
	}
	sections := []page.Section{{Blocks: append(blocks, ls.standingOf(p)...)}}
	return ls.outbox.writeTo(p, ls.short(p, subject, sections, silent(p), nil))
}

// proclaim records an act, and tells every player of it but those who are told another way.
func (ls *letters) proclaim(subject, text string, except ...*player) error {
	ls.result.event(Announced, "", "%s", text)
	for _, p := range ls.desk.readers() {
		if !slices.Contains(except, p) {
			ls.notify(p, subject, text)
		}
	}
	return ls.game.Note(text)
}

func (ls *letters) nudge(players []*player, subject string) {
	for _, p := range players {
		ls.result.event(Reminded, p.Seat, "reminded %s", p.Seat)
		ls.notify(p, subject)
	}
}

func phases(outcome *referee.Outcome) string {
	from, to := outcome.Phases[0].When, outcome.Phases[len(outcome.Phases)-1].When
	if from == to {
		return from.String()
	}
	return fmt.Sprintf("turn %d phases %d to %d", from.Turn, from.Phase, to.Phase)
}

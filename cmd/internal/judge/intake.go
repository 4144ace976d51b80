package judge

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"dday/cmd/internal/post"
	"dday/cmd/internal/referee"
	"dday/orders"
	"dday/orders/plain"
)

// intake reads the mail that has come for a game, and finds who wrote it.
// A player's letter goes on to an [exchange].
type intake struct {
	*table
	clock   *clock
	letters *letters
}

// errNotYet leaves a message waiting.
var errNotYet = errors.New("not yet")

// takeOne reads a message and files it, unless it must wait.
func (in *intake) takeOne(w waiting) (filed bool) {
	mail, err := w.read()
	if err != nil {
		in.result.fail(err)
		in.hold("")
		return false
	}
	if mail.Arrived.After(in.now) { // it was stored by a clock that was fast
		mail.Arrived = in.now
	}
	l := open(mail)
	if l.Bounce == nil && in.clock.late(in.sender(l, l.Letter.Heading()), l.Arrived) {
		return false
	}
	name := l.name()
	defer in.result.credit(len(in.result.Events), l, name)
	if _, err := in.game.Read(name); err == nil {
		in.result.event(Ignored, "", "%s is a copy of one already read", l)
	} else {
		err := guarded(func() error { return in.take(l) })
		if errors.Is(err, errNotYet) {
			return false
		}
		if err != nil {
			in.decide("", "%s could not be dealt with (%v); it is kept as %s", l, err, name)
		}
		in.game.Put(name, mail.Data)
		in.letters.outbox.bulk += len(mail.Data)
	}
	in.game.Remove(waitingDir + "/" + filepath.Base(w.path))
	return true
}

func (in *intake) take(l *letter) error {
	if !in.desk.byMail() {
		return in.takeFile(l)
	}
	p := in.sender(l, l.Letter.Heading())
	if p != nil {
		in.reread(p, l)
		in.reconsider(p, l)
		l.follow(p.Sheet)
	}
	heading := l.Letter.Heading()
	if l.Automatic != "" {
		in.tellOfOrders(l, p)
	}
	switch {
	case l.bare:
		in.decide("", `%s was in the inbox, and was not taken; to enter a sheet for a player, use "dday enter"; `+
			`it is kept as %s`, l, l.name())
	case l.Withheld:
		in.takeWithheld(l, p)
	case l.Bounce != nil:
		in.takeBounce(l)
	case l.Automatic != "": // it is never answered (RFC 3834, 2)
		in.result.event(Ignored, "", "%s is automatic: %s", l, l.Automatic)
	case p == nil:
		in.takeStranger(l, heading)
	case l.damage != nil:
		x := &exchange{intake: in, player: p, letter: l}
		x.refuse("your mail could not be read", l.damage)
		x.awaitMending()
		x.answer()
	default:
		return in.takeLetter(p, l, heading)
	}
	return nil
}

// sender finds the player who is registered at a letter's From address. One
// person may hold several seats. With the password, any address of the same
// mailbox will do.
func (in *intake) sender(l *letter, heading orders.Heading) *player {
	owner := in.desk.find(func(p *player) bool { return p.knows(heading.Password) && p.sharesMailbox(l.From) })
	if owner != nil && !owner.writesFrom(l.From) {
		return owner
	}
	side, _ := in.standing.State.Seat(heading.Side)
	answered, _ := l.answers()
	for _, match := range []func(*player) bool{
		func(p *player) bool { return p.Seat == side },
		func(p *player) bool { return p.knows(heading.Password) },
		func(p *player) bool { return p.Seat == answered },
		func(*player) bool { return true },
	} {
		if p := in.desk.find(func(p *player) bool { return p.writesFrom(l.From) && match(p) }); p != nil {
			return p
		}
	}
	return in.desk.find(func(p *player) bool { return p.sharesMailbox(l.From) })
}

// takeStranger sends the stranger nothing: the address may be forged. But a
// right password is likely a player at another address, who must not wait in vain.
func (in *intake) takeStranger(l *letter, heading orders.Heading) {
	p := in.desk.find(func(p *player) bool { return p.knows(heading.Password) })
	if p == nil || in.over() {
		in.result.event(Ignored, "", "%s is not from a player", l)
		return
	}
	in.result.event(Refused, p.Seat, "%s has the %s password, but that is not the player's address", l, p.Seat)
	x := &exchange{intake: in, player: p, letter: l}
	if in.reread(p, l); in.triesSheet(p, l) {
		x.awaitMending()
	}
	x.warnOfStranger()
}

// Why a letter from a player's address is not believed.
var (
	errNoPassword = errors.New(`it has no password; reply to this mail and leave the quoted text in, ` +
		`or copy the "password" line from the end of it`)
	errWrongPassword = errors.New(`its password is not yours; copy the "password" line from the end of this mail`)
)

// trust gives nil if a letter from a player's address is the player's.
func (in *intake) trust(p *player, l *letter, heading orders.Heading) error {
	switch {
	case heading.Password == "":
		// A quoted password is not believed under another game's name, so a slip in that comes first.
		heading.Side = string(p.Seat)
		_, err := referee.Whose(in.standing.State, heading)
		return cmp.Or(err, errNoPassword)
	case !p.knows(heading.Password):
		return errWrongPassword
	case in.dkim:
		return in.proof.Check(l.Incoming, in.Lookup)
	}
	return nil
}

// takeLetter deals with a readable mail from a player's address.
func (in *intake) takeLetter(p *player, l *letter, heading orders.Heading) error {
	doubt := in.trust(p, l, heading)
	if errors.Is(doubt, post.ErrKeyUnavailable) && in.now.Sub(l.Arrived) < day {
		in.result.hitch(errors.New(l.String() + " waits: " + doubt.Error()))
		in.hold(p.Address)
	}
	if doubt == nil && !in.complete && !in.over() && slices.ContainsFunc(l.Letter.Requests(), buildsOnEarlier) {
		in.hold(p.Address)
	}
	if slices.Contains(in.held, p.Address) { // nor may a player's later mail overtake it
		return errNotYet
	}
	x, standing := &exchange{intake: in, player: p, letter: l, trusted: doubt == nil}, p.Sheet
	p.remember(l)
	p.Returned = p.Returned && !x.trusted
	sheet, refusal := referee.Read(in.viewFor(p, l), l.Letter)
	noSheet := errors.Is(refusal, orders.ErrNoSheet)
	if side, err := referee.Whose(in.standing.State, heading); err == nil && side != p.Seat && !noSheet {
		refusal = fmt.Errorf(`it is headed "side %s", but you play side %s`, side, p.Seat)
	}
	x.requests, x.when = l.Letter.Requests(), heading.When
	if sheet != nil {
		x.requests = sheet.Requests
	}
	acts := slices.ContainsFunc(x.requests, changesSomething) || l.Letter.Message() != ""
	switch {
	case in.over():
		if x.afterTheEnd(!noSheet || acts); x.trusted {
			x.relay()
		}
	case noSheet && !acts && len(x.requests) == 0:
		x.acknowledge(refusal)
	case doubt != nil && (!noSheet || acts):
		x.refuse("your mail was not taken", doubt)
		x.awaitMending()
	case noSheet:
		x.takeRequests()
	case refusal != nil:
		x.refuseSheet(refusal)
	default:
		x.takeSheet(sheet)
	}
	x.breakLoop(standing)
	return x.conclude()
}

// takeFile serves a game with no players by mail: whatever the moderator
// puts in its inbox is a sheet.
func (in *intake) takeFile(l *letter) error {
	p, sheet, err := in.readFile(l)
	if wrong, ok := errors.AsType[*referee.WrongPhase](err); ok && wrong.Due.Before(wrong.Sheet) {
		return errNotYet
	}
	if err != nil {
		in.decide("", "a sheet in the inbox was refused: %v; it is kept as %s", err, l.name())
		in.result.last().logged = "a sheet in the inbox was refused" // the cause may quote an order
		return nil
	}
	if p.Sheet != nil && l.sent().Before(p.Sheet.Sent) {
		in.result.event(Refused, p.Seat, "the %s sheet is older than the one that stands", p.Seat)
		return nil
	}
	if in.enter(p, in.receive(p, sheet), l.sent()); !p.Sheet.ready() {
		in.decide(p.Seat, `the %s sheet has %s, which "dday validate" shows; `+
			`put in a corrected one, or use "dday force"`, p.Seat, plain.Count(p.Sheet.Errors, "error"))
	}
	return nil
}

// readFile reads a sheet that the moderator vouches for.
func (in *intake) readFile(l *letter) (*player, *orders.Sheet, error) {
	switch {
	case l.damage != nil:
		return nil, nil, l.damage
	case l.Automatic != "" && l.Suspect == "":
		return nil, nil, errors.New("it is automatic: " + l.Automatic)
	case in.over():
		return nil, nil, referee.Over(in.status)
	}
	heading := l.Letter.Heading()
	if heading.Side == "" {
		return nil, nil, errors.New(`it does not say whose it is; ` +
			`a sheet starts with "game NAME", "side NAME" and "turn NUMBER phase NUMBER"`)
	}
	seat, err := referee.Whose(in.standing.State, heading)
	if err != nil {
		return nil, nil, err
	}
	p := in.desk.player(seat)
	in.reread(p, l)
	sheet, err := referee.Read(in.viewFor(p, l), l.Letter)
	switch {
	case err != nil:
	case !in.owes(p):
		err = fmt.Errorf("no sheet is due from side %s in %s", seat, in.status.Due)
	case slices.Contains(sheet.Requests, orders.CheckOnly):
		err = errors.New(`it says "check", so it is not to be submitted; "dday validate" checks a sheet`)
	}
	return p, sheet, err
}

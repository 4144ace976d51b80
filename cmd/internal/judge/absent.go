package judge

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"dday/cmd/internal/game"
	"dday/orders/plain"
)

// A game may be out of its folder for a while. Its mail waits for it, since
// another game of the same players would take that, and refuse it.

const (
	membersName = "mail/games.json"
	// longestAbsence is how long mail waits for a game that is not in the folder.
	longestAbsence = 90 * day
)

// member is what a folder remembers of a running game, to know its mail while it is out.
type member struct {
	Game      string    `json:"game"`
	Token     string    `json:"token"`
	Mailboxes []string  `json:"mailboxes"`
	Passwords []string  `json:"passwords"` // their digests
	Left      time.Time `json:"left,omitzero"`
}

func memberOf(d *desk) *member {
	m := &member{Game: d.Game, Token: d.Token}
	for _, p := range d.readers() {
		m.Mailboxes, m.Passwords = append(m.Mailboxes, mailboxOf(p.Address)), append(m.Passwords, digest(p.Password))
	}
	return m
}

// callRoll finds the games that have left the folder, and notes those that are in it.
func (r *round) callRoll() error {
	var before []*member
	_, _ = readJSON(r.dir, membersName, &before) // without it, mail must say plainly that it is another game's
	saved, d := compact(before), r.directory
	for _, m := range before {
		if m != nil && d.byToken[m.Token] == nil {
			if m.Left = cmp.Or(m.Left, r.now); r.now.Sub(m.Left) < longestAbsence {
				d.absent = append(d.absent, m)
			}
		}
	}
	if roll := compact(slices.Concat(d.members, d.absent)); !r.DryRun && !slices.Equal(roll, saved) {
		return r.write(within(r.dir, membersName), roll)
	}
	return nil
}

// elsewhere gives the game, not in the folder, that a letter is plainly for. Its name is empty if it is not known.
func (d *directory) elsewhere(l *letter) *member {
	heading := l.Letter.Heading()
	password := strings.ToLower(heading.Password)
	if l.bare || d.byPassword[password] != nil {
		return nil
	}
	seat, token := l.answers()
	if name := plain.Fold(heading.Game); d.byName[name] != nil { // a rematch may have the same name
		return first(d.absent, func(m *member) bool {
			return plain.Fold(m.Game) == name && (m.Token == token || slices.Contains(m.Passwords, digest(password)))
		})
	}
	if m := cmp.Or(d.absentNamed(heading.Game),
		first(d.absent, func(m *member) bool { return slices.Contains(m.Passwords, digest(password)) })); m != nil {
		return m
	}
	if heading.Game != "" && password != "" {
		return &member{Game: heading.Game}
	}
	if token == "" {
		return d.taggedElsewhere(l, password != "")
	}
	if d.byToken[token] != nil || seat == game.Moderator {
		return nil
	}
	return cmp.Or(first(d.absent, func(m *member) bool { return m.Token == token }), &member{})
}

// taggedElsewhere is [directory.elsewhere] by the subject alone.
func (d *directory) taggedElsewhere(l *letter, hasPassword bool) (found *member) {
	tags := subjectTag.FindAllStringSubmatch(l.Subject, 4)
	for _, tag := range tags {
		if d.byName[plain.Fold(tag[1])] != nil {
			return nil
		}
		found = cmp.Or(found, d.absentNamed(tag[1]))
	}
	switch {
	case l.astray(): // it is the business of all that player's games
		return nil
	case found == nil && hasPassword && len(tags) > 0:
		return &member{Game: tags[0][1]}
	}
	return found
}

func (d *directory) absentNamed(name string) *member {
	return first(d.absent, func(m *member) bool { return plain.Fold(m.Game) == plain.Fold(name) })
}

// awaiting gives a game that is out of the folder, and has a player whom a letter concerns.
func (d *directory) awaiting(l *letter) *member {
	return first(d.absent, func(m *member) bool { return m.concerns(l) })
}

func (m *member) concerns(l *letter) bool {
	plays := func(address string) bool { return slices.Contains(m.Mailboxes, mailboxOf(address)) }
	return slices.ContainsFunc(l.addresses(), plays) || l.Withheld && l.From == ""
}

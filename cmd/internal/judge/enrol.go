package judge

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"maps"
	seeded "math/rand/v2"
	"strings"

	"dday/adjudicate/dice"
	"dday/cmd/internal/driver"
	"dday/cmd/internal/game"
	"dday/cmd/internal/post"
	"dday/cmd/internal/referee"
	"dday/orders/plain"
)

// Computer stands in the place of an address for a seat that the computer plays.
const Computer = "computer"

// Enrolment is what the moderator chooses for a game by mail.
type Enrolment struct {
	Players  []string          // each SIDE=ADDRESS, where the address may be [Computer]
	Settings map[string]string // by [Setting.Key]
	// Repeatable takes the passwords from the game's seed, for examples.
	Repeatable bool
}

// Enrol sets a new game up for mail, at its next commit. The computer plays
// any seat that has no address. The first round sends the players their welcome.
func (j Judge) Enrol(g *driver.Game, e Enrolment) ([]Seating, error) {
	now, err := g.Standing()
	if err != nil {
		return nil, err
	}
	chosen := map[string]string{}
	if pace := now.Status().Pace; pace != "" {
		chosen["pace"] = pace
	}
	maps.Copy(chosen, e.Settings)
	text, err := writeSettings(chosen)
	if err != nil {
		return nil, err
	}
	status, chance := now.Status(), rand.Reader
	if e.Repeatable {
		chance = seeded.NewChaCha8(dice.Hidden(now.State.Seed(), status.Game, "passwords"))
	}
	d := newDesk(status)
	for _, pair := range e.Players {
		side, who, ok := strings.Cut(pair, "=")
		if !ok {
			sides := referee.Names(status.Seats)
			return nil, fmt.Errorf("%q is not SIDE=ADDRESS; the sides are %s", plain.Clip(pair), sides)
		}
		seat, err := referee.SeatOf(now.State, side)
		if err != nil {
			return nil, err
		}
		if p := d.player(seat); p.Address != "" || p.Computer {
			return nil, fmt.Errorf("side %s is given twice", seat)
		}
		if err := d.seat(seat, who, chance); err != nil {
			return nil, err
		}
	}
	d.Began = j.Now()
	var seating []Seating
	for _, p := range d.Players {
		p.Computer = p.Computer || p.Address == "" && d.byMail()
		seating = append(seating, Seating{Seat: p.Seat, Name: p.Name, Address: p.Address, Computer: p.Computer})
	}
	g.Put(settingsName, text)
	d.save(g)
	return seating, nil
}

func newDesk(status game.Status) *desk {
	d := &desk{Format: deskFormat, Game: status.Game}
	for _, seat := range status.Seats {
		d.Players = append(d.Players, &player{Seat: seat})
	}
	return d
}

// seat gives a seat to a new player, who inherits nothing from the last.
func (d *desk) seat(seat game.Seat, who string, chance io.Reader) error {
	p := d.player(seat)
	fresh := player{Seat: seat, Computer: strings.EqualFold(who, Computer)}
	fresh.Thread = p.Thread
	fresh.Thread.First, fresh.Thread.Last = "", ""
	if !fresh.Computer {
		address, err := post.ParseAddress(who)
		if err != nil {
			return fmt.Errorf("side %s: %w", seat, err)
		}
		fresh.Name, fresh.Address, fresh.Password = nameIn(who), address, randomWord(chance)
		if p.writesFrom(address) { // only the password is new
			fresh.Name, fresh.Away, fresh.AwayUsed = cmp.Or(fresh.Name, p.Name), p.Away, p.AwayUsed
		}
		if d.Token == "" {
			d.Token = randomWord(chance)
		}
	}
	if p.Password != "" {
		d.Retired = append(d.Retired, p.Password)
	}
	*p = fresh
	return nil
}

// randomWord gives 14 letters, which is 56 bits. They can't be taken for
// digits or for one another, nor spell anything.
func randomWord(chance io.Reader) string {
	const letters = "bcdfghkmnprstvxz"
	word := make([]byte, 14)
	_, _ = io.ReadFull(chance, word) // neither source can fail
	for i, b := range word {
		word[i] = letters[int(b)%len(letters)]
	}
	return string(word)
}

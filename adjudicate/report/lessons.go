package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dday/adjudicate"
	"dday/adjudicate/internal/lists"
	"dday/adjudicate/internal/rules"
	"dday/adjudicate/page"
	"dday/maps"
	"dday/orders"
)

// lessons shows each kind of order, with the reader's own units, in the report that comes before it is
// first possible. A sheet may plan its whole turn (M7), so that is the report that opens the turn.
func (r *report) lessons() page.Section {
	if !slices.Contains(r.Owing(), r.Side) {
		return page.Section{}
	}
	t := teacher{report: r, table: page.Table{Head: []string{"For example", "What it does"}}}
	switch r.When {
	case setUp:
		t.placing()
	case scouting:
		names := lists.Each(r.Map.Areas[:min(len(r.Map.Areas), rules.AreasScouted)], func(a maps.Area) string {
			return a.Name
		})
		t.show("scout "+strings.Join(names, " "), "shows the Germans on and near those coasts (H2)")
	default:
		t.turn()
	}
	return page.Section{Title: "Orders that you can now give", Blocks: []page.Block{t.table}}
}

// teacher finds examples that the checker accepts.
type teacher struct {
	*report
	table page.Table
}

func (t *teacher) show(example, meaning string) {
	t.table.Rows = append(t.table.Rows, []string{example, meaning})
}

// opens reports whether this report is the reader's first in or after a turn. One that tells no
// phase, such as a welcome, is the first of all.
func (t *teacher) opens(turn int) bool {
	return len(t.phases) == 0 || t.phases[0].Turn < turn && turn <= t.Turn
}

func (t *teacher) turn() {
	if t.Side == adjudicate.German {
		if t.opens(max(t.Opening, 1)) {
			t.moving()
		}
		t.rebuilding()
		return
	}
	if t.opens(max(t.Opening, 1)) {
		t.invading()
		t.fromTheAir()
	}
	switch {
	case t.Opening > 0 && t.opens(t.Opening):
		t.landing()
		t.moving()
	case t.Opening > 0 || !t.Invaded():
	case t.opens(t.Invasions[0].Turn + 1):
		t.landing()
		t.moving()
	case t.Turn == t.Invasions[0].Turn && t.Phase == 3: // when the parachutists may (I3)
		t.stepping()
	}
}

func (t *teacher) placing() {
	standard := func(u *adjudicate.Unit) []maps.Hex { return []maps.Hex{cmp.Or(u.At.Hex, u.Standard)} }
	t.teach(adjudicate.Put, t.own(), standard,
		"sets the unit up there; those that you leave out are placed for you (H1)")
}

func (t *teacher) invading() {
	var beaches []maps.Hex
	for _, area := range t.Map.Areas {
		beaches = append(beaches, area.Beaches...)
	}
	slices.SortStableFunc(beaches, func(a, b maps.Hex) int { return strings.Compare(t.Map.Place(b), t.Map.Place(a)) })
	invader, found := t.teach(adjudicate.Invade, t.own(), only(beaches),
		"storms a beach from Britain; all your invaders go to one area (I1)")
	var before []orders.Order
	near := rules.InMapOrder(slices.Clone(t.Held))
	if found {
		t.landingWhenAble(invader.hex)
		before, near = append(before, invader.typed), []maps.Hex{invader.hex}
	}
	parachutists := lists.Where(t.own(), func(u *adjudicate.Unit) bool { return u.Kind == adjudicate.Parachute })
	for _, u := range t.unitsOf(t.Side, adjudicate.OnMap) {
		near = append(near, u.At.Hex)
	}
	t.teach(adjudicate.Drop, parachutists, only(around(near)), fmt.Sprintf(
		"drops within %d hexes of a friend or an invaded beach; next to Germans it attacks them all (P1, P4)",
		t.Tables.DropRange), before...)
}

func (t *teacher) fromTheAir() {
	t.teach(adjudicate.Bomb, nil, only(t.enemyHexes()), "may destroy a unit there, or pin them all (A2)")
	t.teach(adjudicate.Look, nil, only(t.enemyHexes()), "shows you that stack, in phase 1 or 3 (H5)")
}

func (t *teacher) landing() {
	landing, found := t.teach(adjudicate.Land, t.unitsOf(t.Side, adjudicate.Britain), only(t.Held),
		"comes from Britain to a beach or port that you hold, if it has room (I5)")
	if found && (t.Opening > 0 || len(t.phases) == 0) { // or it came with the invasion
		t.landingWhenAble(landing.hex)
	}
	t.teach(adjudicate.Embark, t.unitsOf(t.Side, adjudicate.OnMap), only([]maps.Hex{{}}),
		`puts to sea; four phases later it may "land" at another (T2)`)
}

func (t *teacher) stepping() (example, bool) {
	next := func(u *adjudicate.Unit) []maps.Hex { return around([]maps.Hex{u.At.Hex}) }
	return t.teach(adjudicate.Move, t.fastest(), next, "moves one hex, and attacks if the enemy is there (M4)")
}

func (t *teacher) moving() {
	if _, found := t.stepping(); !found {
		return
	}
	march, found := t.teach(adjudicate.March, t.fastest(), t.townsAround,
		"goes there over as many phases as it takes, until it meets the enemy (M6)")
	if found {
		t.show(march.unit+" retreat "+t.typed(march.hex), "says which way to fall back if beaten (R3)")
		t.show(march.unit+" hold", "stays, and ends its earlier orders (S4)")
		t.lasting(march)
	}
}

func (t *teacher) rebuilding() {
	lost := t.unitsOf(t.Side, adjudicate.Eliminated)
	firstLosses := len(lost) == len(t.events(t.Side, adjudicate.Destroyed))
	if t.opens(t.Tables.RebuildTurn) || firstLosses && t.Turn > t.Tables.RebuildTurn {
		t.teach(adjudicate.Rebuild, lost, only(t.Map.Home), "brings a lost unit back, on a home hex (V1)")
	}
}

// example is an order that the checker accepts.
type example struct {
	unit  string
	hex   maps.Hex
	typed orders.Order
}

// teach shows the first legal order of a kind, for one of the units or, given nil, for none.
func (t *teacher) teach(
	verb orders.Verb, units []*adjudicate.Unit, hexes func(*adjudicate.Unit) []maps.Hex, meaning string,
	before ...orders.Order,
) (example, bool) {
	const mostTries = 200 // each checks a sheet
	tries := 0
	if verb == adjudicate.Bomb || verb == adjudicate.Look {
		units = []*adjudicate.Unit{{}}
	}
	for _, u := range units {
		for _, hex := range hexes(u)[:min(len(hexes(u)), mostTries/10)] {
			if tries++; tries > mostTries {
				return example{}, false
			}
			if e, legal := t.try(verb, u.ID, hex, before); legal {
				t.show(t.written(e), meaning)
				return e, true
			}
		}
	}
	return example{}, false
}

// try gives the order for the first phase left in the turn in which it is legal. It is checked as if
// that phase were due, since a plan is let through that will be void when its phase comes (M7).
func (t *teacher) try(verb orders.Verb, unit string, hex maps.Hex, before []orders.Order) (example, bool) {
	e := example{unit: unit, hex: hex, typed: orders.Order{Line: len(before) + 1, Unit: unit, Verb: verb}}
	if !hex.IsZero() {
		e.typed.Args = []string{t.Map.Name(hex)}
	}
	for e.typed.Phase = t.Phase; e.typed.Phase <= rules.PhasesATurn; e.typed.Phase++ {
		then := t.inPhase(e.typed.Phase)
		sheet := &orders.Sheet{Heading: orders.Heading{When: then.When}, Orders: append(slices.Clip(before), e.typed)}
		if !slices.ContainsFunc(then.Check(sheet).Problems, isVoid) {
			return e, true
		}
	}
	return e, false
}

// inPhase gives the view as it would be in a phase of this turn, if nothing were done until then.
func (r *report) inPhase(phase int) *adjudicate.View {
	then := *r.View
	if phase != r.Phase {
		then.Phase, then.Standing = phase, nil
	}
	return &then
}

func (t *teacher) written(e example) string {
	text := joined(" ", e.unit, string(e.typed.Verb), t.typed(e.hex))
	if e.typed.Phase != t.Phase {
		text += fmt.Sprintf(" in phase %d", e.typed.Phase)
	}
	return text
}

// typed gives a hex as a player would type it: by its name, unless that stands for others too.
func (t *teacher) typed(hex maps.Hex) string {
	if hex.IsZero() {
		return ""
	}
	if place := t.Map.Place(hex); slices.Equal(t.Map.Called(place), []maps.Hex{hex}) {
		return place
	}
	return t.Map.Name(hex)
}

// own gives the reader's units that fight, those in play first.
func (t *teacher) own() []*adjudicate.Unit {
	units := lists.Where(t.units, func(u *adjudicate.Unit) bool {
		return u.Side == t.Side && u.Factors.Attack > 0 && u.At.Box != adjudicate.Eliminated
	})
	slices.SortStableFunc(units, func(a, b *adjudicate.Unit) int {
		return cmp.Or(cmp.Compare(a.At.Box, b.At.Box), cmp.Compare(b.Factors.Movement, a.Factors.Movement))
	})
	return units
}

// fastest gives the reader's fighting units on the map, the quickest first.
func (t *teacher) fastest() []*adjudicate.Unit {
	return lists.Where(t.own(), func(u *adjudicate.Unit) bool { return u.At.OnMap() })
}

// townsAround gives the towns that are more than a step from a unit, the nearest first.
func (t *teacher) townsAround(u *adjudicate.Unit) []maps.Hex {
	towns := lists.Each(t.Map.Towns, func(town maps.Town) maps.Hex { return town.Hex })
	if len(towns) == 0 {
		towns = around(around([]maps.Hex{u.At.Hex}))
	}
	towns = lists.Where(towns, func(hex maps.Hex) bool { return hex.Distance(u.At.Hex) > 1 })
	slices.SortStableFunc(towns, func(a, b maps.Hex) int { return a.Distance(u.At.Hex) - b.Distance(u.At.Hex) })
	return towns
}

func (t *teacher) enemyHexes() []maps.Hex {
	hexes := lists.Each(t.Stacks, func(s adjudicate.Stack) maps.Hex { return s.Hex })
	for _, u := range t.unitsOf(t.Side.Enemy(), adjudicate.OnMap) {
		hexes = append(hexes, u.At.Hex)
	}
	return hexes
}

func only(hexes []maps.Hex) func(*adjudicate.Unit) []maps.Hex {
	return func(*adjudicate.Unit) []maps.Hex { return hexes }
}

// around gives the neighbours of some hexes.
func around(hexes []maps.Hex) []maps.Hex {
	var all []maps.Hex
	for _, hex := range hexes {
		neighbours := hex.Neighbours()
		all = append(all, neighbours[:]...)
	}
	return all
}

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
	"dday/orders/plain"
)

// Template gives the lines that follow the heading of the side's next sheet:
// the start of an order for each unit that can act this turn. Every line is a comment,
// so the template does nothing until it is edited. A side that owes no sheet
// gets no lines.
func Template(v *adjudicate.View) []string {
	if !slices.Contains(v.Owing(), v.Side) {
		return nil
	}
	t := template{report: newReport(v, nil)}
	switch v.When {
	case setUp:
		t.setUp()
	case scouting:
		t.scouting()
	default:
		t.turn()
	}
	return t.lines
}

type template struct {
	*report
	lines []string
}

// say adds a comment, over as many lines as it takes.
func (t *template) say(text string) {
	if line := "# " + plain.Safe(text); len(line) <= page.Width {
		t.lines = append(t.lines, line)
		return
	}
	folded := page.Page{Sections: []page.Section{{Blocks: []page.Block{page.Verbatim{"# " + text}}}}}.Text()
	t.lines = append(t.lines, strings.Split(strings.TrimSuffix(folded, "\n"), "\n")...)
}

func (t *template) gap() { t.lines = append(t.lines, "#") }

// offer adds an order to switch on, with a note that stays a comment.
func (t *template) offer(order, note string) {
	const noteColumn = 18
	if note != "" {
		order += strings.Repeat(" ", max(noteColumn-len(order), 2)) + "# " + note
	}
	t.say(order)
}

func (t *template) setUp() {
	t.say("This is the standard set-up. To choose a unit's hex, " +
		"delete the first # of its line and change the hex if you wish. " +
		"Units left alone stand near these hexes, varied in secret. To leave them all, write: no orders")
	t.gap()
	// These get no line: among blank lines, the reader would take the draft's
	// for ones that the player had filled in and forgotten to switch on.
	var noStandard []string
	for _, u := range t.units {
		if u.Side != t.Side || !slices.Contains(t.Verbs(u), adjudicate.Put) {
			continue
		}
		hex := cmp.Or(u.At.Hex, u.Standard)
		if hex.IsZero() {
			noStandard = append(noStandard, u.ID)
			continue
		}
		limit := ""
		switch {
		case u.HomeOnly:
			limit = "home hexes only"
		case u.Kind == adjudicate.Static:
			limit = "coast only"
		}
		t.offer(joined(" ", u.ID, string(adjudicate.Put), t.Map.Name(hex)),
			joined(", ", u.Factors.String(), t.Map.Place(hex), limit))
	}
	if len(noStandard) > 0 {
		t.gap()
		t.say("With no standard hex, and scattered if you give none: " + plain.List(noStandard) + ".")
	}
}

func (t *template) scouting() {
	names := lists.Each(t.Map.Areas, func(area maps.Area) string { return area.Name })
	if len(names) <= rules.AreasScouted {
		t.say("To scout the coast, delete the # of the next line.")
	} else {
		t.say("The areas are: " + strings.Join(names, ", ") + ".")
		t.say("Delete the # of the next line, and name the three you want.")
	}
	t.offer(string(adjudicate.Scout)+" "+strings.Join(names[:min(len(names), rules.AreasScouted)], " "), "")
}

func (t *template) turn() {
	t.say("To give an order, delete the first # of its line and put a hex or town after the order word. " +
		"A unit with no order follows its plans, or holds.")
	going := map[string]adjudicate.Order{}
	for _, o := range slices.Backward(t.Standing) {
		going[o.Unit] = o
	}
	groups := t.ableToAct()
	for _, group := range groups {
		t.gap()
		t.say(group.heading())
		for _, u := range group.units {
			note := u.Strength().String() + " " + u.Kind.String()
			if u.At.OnMap() {
				note = u.Strength().String() + " in " + t.Map.Describe(u.At.Hex)
			}
			if o, planned := going[u.ID]; planned {
				note += ", plan: " + t.planOf(o)
			}
			t.offer(u.ID+" "+group.order(), note)
		}
	}
	if len(groups) == 0 {
		t.gap()
		t.say("None of your units can act in the rest of this turn.")
	}
	t.destinations(groups)
	t.sideOrders()
	t.lasting(groups)
	t.gap()
	t.say("To send no new order and keep your plans, write: no orders")
}

func (t *template) planOf(o adjudicate.Order) string {
	switch o.Verb {
	case adjudicate.Hunt, adjudicate.LandWhenAble:
		return string(o.Verb)
	case adjudicate.Support:
		return string(o.Verb) + " " + rules.TermsOf(&o).Leader
	case adjudicate.Guard, adjudicate.Withdraw:
		return string(o.Verb) + " " + t.Map.Describe(o.To.Hex)
	}
	return strings.TrimPrefix(t.brief(o), o.Unit+" ")
}

// lasting reminds the player of the orders that last, and of the side's groups (section O).
func (t *template) lasting(groups []group) {
	if len(t.unitsOf(t.Side, adjudicate.OnMap))+len(groups) == 0 {
		return
	}
	t.gap()
	t.say("Orders that last: push PLACE, guard PLACE, withdraw PLACE, hunt, support UNIT, land PLACE when able. " +
		`Any may end in odds, such as "at 3-1", or go on with "then".`)
	for _, group := range t.groups() {
		t.say("Your group " + strings.Replace(group, " = ", " is: ", 1))
	}
}

// group is units in one box that have the same orders open to them.
type group struct {
	where string
	verbs []orders.Verb
	from  int // the phase in which they can first act, or 0 for the one due
	units []*adjudicate.Unit
}

func (g group) heading() string {
	text := plain.Capital(g.where) + ", can " +
		oneOf(lists.Each(g.verbs, func(verb orders.Verb) string { return string(verb) }))
	if g.from > 0 {
		text += fmt.Sprintf(" from phase %d (the order waits)", g.from)
	}
	return text + ":"
}

// order gives the words of the group's lines.
func (g group) order() string {
	if g.from > 0 && g.verbs[0] == adjudicate.Land {
		return "land    when able" // the gap is for the place
	}
	return string(g.verbs[0])
}

// openTo gives a unit's orders for the phase due or, with none, one that waits for a later phase of the
// turn (M6, O9). That needs no "phase" line, which would catch the orders below it too.
func (t *template) openTo(u *adjudicate.Unit) (verbs []orders.Verb, from int) {
	if verbs = t.Verbs(u); len(verbs) > 0 {
		return verbs, 0
	}
	waits := func(verb orders.Verb) bool { return verb == adjudicate.March || verb == adjudicate.Land }
	for phase := t.Phase + 1; phase <= rules.PhasesATurn; phase++ {
		if verbs = lists.Where(t.inPhase(phase).Verbs(u), waits); len(verbs) > 0 {
			return verbs, phase
		}
	}
	return nil, 0
}

func (t *template) ableToAct() []group {
	boxes := [...]string{
		adjudicate.OnMap: "on the map", adjudicate.Britain: "in Britain", adjudicate.AtSea: "at sea",
		adjudicate.Reserve: "in reserve", adjudicate.Eliminated: "eliminated",
	}
	var groups []group
	for _, u := range t.units {
		if u.Side != t.Side {
			continue
		}
		verbs, from := t.openTo(u)
		if len(verbs) == 0 {
			continue
		}
		if drop := slices.Index(verbs, adjudicate.Drop); drop > 0 && !u.At.OnMap() {
			verbs[0], verbs[drop] = verbs[drop], verbs[0] // its line starts with the likeliest order
		}
		alike := func(g group) bool {
			return g.where == boxes[u.At.Box] && g.from == from && slices.Equal(g.verbs, verbs)
		}
		i := slices.IndexFunc(groups, alike)
		if i < 0 {
			i, groups = len(groups), append(groups, group{where: boxes[u.At.Box], verbs: verbs, from: from})
		}
		groups[i].units = append(groups[i].units, u)
	}
	slices.SortStableFunc(groups, func(a, b group) int {
		return cmp.Or(cmp.Compare(a.units[0].At.Box, b.units[0].At.Box), a.from-b.from, len(b.verbs)-len(a.verbs))
	})
	return groups
}

// destinations lists the hexes that an invasion or a landing can name.
func (t *template) destinations(groups []group) {
	open := func(verb orders.Verb) bool {
		return slices.ContainsFunc(groups, func(g group) bool { return slices.Contains(g.verbs, verb) })
	}
	if open(adjudicate.Invade) {
		t.gap()
		t.say("Invade the beaches of one area:")
		for _, area := range t.Map.Areas {
			t.say(areaTitle(t.Map, area.Name) + ": " + strings.Join(lists.Each(area.Beaches, t.Map.Describe), ", "))
		}
	}
	if open(adjudicate.Land) {
		t.gap()
		t.say(t.harbours())
	}
	if open(adjudicate.Rebuild) {
		t.gap()
		t.say("Home hexes: " + t.hexList(t.Map.Home))
	}
}

// sideOrders offers the orders that take no unit.
func (t *template) sideOrders() {
	for i, verb := range t.Verbs(nil) {
		if i == 0 {
			t.gap()
		}
		note := "a German stack, to see its units"
		if verb == adjudicate.Bomb {
			note = "a hex with German counters"
		}
		t.offer(string(verb), note)
	}
}

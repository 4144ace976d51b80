package orders

import (
	"fmt"
	"slices"

	"dday/orders/internal/grammar"
	"dday/orders/internal/salvage"
	"dday/orders/plain"
)

// readCommands adds a line's orders to the sheet. It reports whether the last could take more names.
func (r *reader) readCommands(index int, reading *salvage.Reading) (open bool) {
	e := &r.Entries[index]
	when := r.when(reading.Turn, reading.Phase)
	r.firm = r.firm || reading.Firm
	if !r.isInPlace(index, reading, when) || r.doubtsTitle(e, reading, when) ||
		r.doubtsPhase(e, reading, when) || r.doubtsNotes(e, reading, when) {
		return false
	}
	first := len(r.sheet.Orders)
	for _, c := range reading.Commands {
		if r.add(e, c, when.Phase); c.If != nil {
			r.blocks.suspect = len(r.sheet.Orders)
		}
		open = len(c.Steps[0].Args) < c.Form.Most
	}
	if broken := r.blocks.top().broken; broken > 0 {
		r.void(first, r.lex.Rulings.Condition, fmt.Sprintf("may depend on line %d, which can't be read", broken))
	}
	return open
}

// isInPlace checks that an order stands where it can count, and says so if not.
func (r *reader) isInPlace(index int, reading *salvage.Reading, when When) bool {
	e, due := &r.Entries[index], r.sheet.When
	isSecond := r.again > 0 && when.Turn == due.Turn && when.Phase <= r.lastPhase && index > r.HeadingEnd
	switch {
	case index < r.HeadingEnd && !r.IsYAML && !r.HasTemplate && reading.Firm:
		r.refusal = refuse(e.Number, "put the game, side, turn and phase first",
			"the order %s comes before the heading", r.secrets.Show(e.Body))
	case isSecond && !r.opensTemplate():
		r.refusal = refuse(r.again, "delete the one that should not count",
			"a second sheet for the same phase starts here")
	case when.Turn != due.Turn || when.Phase < due.Phase:
		r.failEach(r.subjects(reading.Subject()), Problem{
			Line: e.Number, Rule: r.lex.Rulings.Plan,
			Message: fmt.Sprintf("%s is for %s, but the sheet is for %s", r.secrets.Show(e.Body), when, due),
			Hint:    "a sheet can plan only for later phases of its own turn",
		})
	default:
		r.again = 0
		return true
	}
	return false
}

// opensTemplate reports whether the repeated heading is the template's, below orders typed above it.
func (r *reader) opensTemplate() bool {
	first := slices.IndexFunc(r.Entries, func(e salvage.Entry) bool {
		return e.Zone == salvage.Fresh && e.Kind == salvage.HeadingLine && e.Fields.Game != ""
	})
	return r.HasTemplate && r.Entries[first].Number == r.again
}

// numberedList follows the numbers before orders, which may be a table's phases.
type numberedList struct {
	last      int
	irregular bool // they don't count up from 1
}

// doubtsPhase asks about an order that a table may mean for a later phase.
func (r *reader) doubtsPhase(e *salvage.Entry, reading *salvage.Reading, when When) bool {
	const lastPhase = 4
	number, cause := reading.Number, "its number may count the rows"
	if number > 0 {
		skips := number != r.list.last+1 && e.IsRow() // a list that is typed may lose an item, or start again
		r.list = numberedList{number, r.list.irregular || skips || number == r.list.last}
	}
	if reading.PhaseAbove > 0 {
		number, cause = reading.PhaseAbove, "its cell for the phase is empty"
	} else if r.Numbered || number == e.Number {
		return false
	}
	if number <= when.Phase || number > lastPhase || reading.Phase != salvage.Unset {
		return false
	}
	const hint = `give each row its phase, under a header row such as "Phase, Unit, Order, Hex"`
	if reading.PhaseAbove == 0 && !r.list.irregular {
		if e.IsRow() && number == when.Phase+1 {
			r.warn(e.Number, "the numbers before the orders are taken to count the rows, not as phases", hint)
		}
		return false
	}
	r.failEach(r.subjects(reading.Subject()), Problem{
		Line: e.Number, Rule: r.lex.Rulings.Unreadable, Hint: hint,
		Message: fmt.Sprintf("%s may be for phase %d or, as %s, for phase %d",
			r.secrets.Show(e.Body), number, cause, when.Phase),
	})
	return true
}

// subjects gives a command's units, or one empty name for an order that takes none.
// Past the room for problems, a large group is not worth spelling out again and again.
func (r *reader) subjects(units []grammar.Token) []string {
	if len(units) == 0 || len(r.sheet.Problems) >= maxListed {
		return []string{""}
	}
	return grammar.Expand(units)
}

func (r *reader) add(e *salvage.Entry, c grammar.Command, phase int) {
	units := []string{""}
	if len(c.Units) > 0 {
		units = grammar.Expand(c.Units)
	}
	step := c.Steps[0]
	order := Order{Line: e.Number, Phase: phase, Verb: step.Verb, Args: step.Args, Terms: step.Terms}
	if order.If = grammar.Both(r.blocks.top().test, c.If); len(c.Steps) > 1 {
		order.Then = slices.Clip(c.Steps[1:])
	}
	tests := len(order.If.Simple())
	r.given, r.weight = r.given+len(units), r.weight+len(units)*(tests+len(order.Then))
	switch {
	case r.given > maxOrders:
		r.refusal = refuse(e.Number, "", "the sheet has more than the limit of %d orders", maxOrders)
	case r.weight > maxWeight:
		r.refusal = refuse(e.Number, "", "the orders have more than the limit of %d tests and later steps", maxWeight)
	case len(units) == 0:
		r.problem(Problem{Line: e.Number, Severity: Error, Rule: r.lex.Rulings.Group,
			Message: fmt.Sprintf("the group %s has no units", r.secrets.Show(c.Units[0].Text)),
			Hint:    "define it again"})
	case tests > grammar.MaxTests:
		r.failEach(units, Problem{Line: e.Number, Rule: r.lex.Rulings.Condition,
			Message: fmt.Sprintf("the order depends on more than the limit of %d tests", grammar.MaxTests)})
	default:
		for _, order.Unit = range units {
			r.sheet.Orders = append(r.sheet.Orders, order)
		}
		r.lastPhase = phase
	}
}

// foreseeGroups lets a new group be used above the line that defines it.
func (r *reader) foreseeGroups() {
	for i, seen := 0, 0; i < len(r.Entries) && r.lex.Groups && seen <= maxGroups; i++ {
		e := &r.Entries[i]
		if e.Zone != salvage.Fresh || e.Kind != salvage.OtherLine || e.Key() != "group" || len(e.Body) > maxLine {
			continue
		}
		reading, _ := r.lex.Unwrap(r.Text, i)
		if seen++; reading.Kind == grammar.Define && reading.Fault == nil && !r.lex.HasGroup(reading.Name) {
			r.lex.Define(Group{Name: reading.Name, Units: grammar.Expand(reading.Members)})
		}
	}
}

// define reads a group's line (O10). One that fails leaves the name empty for
// the rest of the sheet, so that no order goes to the units that it used to mean.
func (r *reader) define(e *salvage.Entry, reading *salvage.Reading) {
	group := Group{Line: e.Number, Name: reading.Name, Units: []string{}}
	if reading.Fault == nil && len(r.blocks.open) > 0 {
		reading.Fault = &grammar.Fault{
			Kind: grammar.BadGroup, Cause: "a group can't depend on a condition", Hint: `define it above the "if"`,
		}
	}
	if r.groups++; r.groups > maxGroups {
		r.refusal = refuse(e.Number, "", "the sheet defines more than the limit of %d groups", maxGroups)
		return
	}
	if reading.Fault != nil {
		r.reject(e, reading)
	} else {
		group.Units = salvage.Unique(grammar.Expand(reading.Members))
		r.sheet.Groups, r.firm, r.given = append(r.sheet.Groups, group), true, r.given+1
	}
	if plain.Fold(group.Name) != "" {
		r.lex.Define(group)
	}
}

package report

import (
	"fmt"

	"dday/adjudicate/armymen/internal/geo"
	"dday/adjudicate/armymen/internal/rules"
	"dday/adjudicate/page"
	"dday/orders"
	"dday/orders/plain"
)

// Template gives the lines that follow the heading of the next sheet. All are
// comments, and each example is legal once its "#" is taken off.
func Template(v *rules.View) []string {
	r := report{v}
	if v.Over() {
		return nil
	}
	lines := []string{`# Take the "#" off the orders that you want, and edit them.`}
	if v.Due.Phase == rules.Combat {
		lines = append(lines, "# A unit fires at the first it can hit of those you list.")
	} else {
		lines = append(lines, "# Name a landmark or a unit to head for, or points (12.5,30).")
		lines = append(lines, r.agility()...)
	}
	for i := range v.Units {
		if u := &v.Units[i]; u.Seat == v.Owner && u.InPlay() {
			lines = append(lines, r.examples(u)...)
		}
	}
	if v.Due.Phase < rules.SecondMovement {
		lines = append(lines, `# To cover the rest of the turn now, take the "#" off a phase`,
			"# and write its orders under it:")
	}
	if v.Due.Phase == rules.Movement {
		lines = append(lines, "# phase 2", example("all fire", "at the nearest, whatever the odds"))
	}
	if v.Due.Phase < rules.SecondMovement {
		lines = append(lines, "# phase 3", "#") // the last line sets it apart from what is written below
	}
	return lines
}

func (r report) agility() []string {
	switch side := r.Owner.Side(); {
	case r.Agile[side] != "" || r.AgileSeat(side) == "":
		return nil
	case r.AgileSeat(side) != r.Owner:
		return []string{fmt.Sprintf("# This turn your side's agility is for %s to use.", r.AgileSeat(side))}
	case r.Due.Phase == rules.SecondMovement:
		return []string{`# With "run" for "move", one agile unit can go 6 inches.`}
	}
	return []string{`# With "run" for "move", one agile unit can go 12 inches.`}
}

func example(order, note string) string {
	if line := fmt.Sprintf("# %-22s # %s", order, note); len(line) <= page.Width {
		return line
	}
	return "# " + order
}

func (r report) examples(u *rules.Unit) (lines []string) {
	switch force := r.Arriving(u); {
	case force != nil && force.By == rules.Parachute:
		lines = append(lines, example(rules.Spell(u.ID, rules.Drop, force.At.String()),
			u.Type+"; aim within "+rules.DropRadius.String()))
	case force != nil:
		lines = append(lines, example(r.heading(u, force.At, rules.March), u.Type+"; after arriving"))
	case u.Status == rules.Reserve:
	case r.Due.Phase == rules.Combat:
		return r.attacks(u)
	default:
		allowance := u.Allowance(r.Due.Phase, r.Agile[u.Side] == u.ID)
		lines = append(lines, example(r.heading(u, u.At, rules.Go),
			fmt.Sprintf("%s at %s; up to %s", u.Type, u.At, allowance)))
	}
	if upgrades := r.affordable(u); len(upgrades) > 0 && r.Due.Phase != rules.Combat {
		lines = append(lines, example(rules.Spell(u.ID, rules.Buy, upgrades[0].Name),
			plain.Count(r.Unspent(u), "kill")+" to spend"))
	}
	return lines
}

// heading gives an order to head for the nearest of the objective's places.
func (r report) heading(u *rules.Unit, from geo.Point, verb orders.Verb) string {
	if place, ok := r.Destination(from); ok {
		return rules.Spell(u.ID, verb, place)
	}
	return rules.Spell(u.ID, verb, from.String())
}

func (r report) attacks(u *rules.Unit) []string {
	o := &r.Battle().Objective
	if name, ok := r.InReach(u.At, r.Targets()); ok && o.Side == u.Side {
		if die := max(o.Target(name).Strength-u.Attack, 1); die <= 6 {
			return []string{example(rules.Spell(u.ID, rules.Demolish, name), fmt.Sprintf("needs a die of %d", die))}
		}
	}
	options := r.options(u)
	if len(options) == 0 {
		return nil
	}
	best := options[0]
	note := fmt.Sprintf("of 36: kills %d, dies %d", best.kills, best.dies)
	if best.friends > 0 {
		note = fmt.Sprintf("its blast would kill %d of yours", best.friends)
	}
	return []string{example(rules.Spell(u.ID, rules.Fire, best.target.ID), note)}
}

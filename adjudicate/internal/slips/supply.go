package slips

import (
	"fmt"

	"dday/adjudicate/internal/rules"
	"dday/maps"
)

// starving finds a side that U3 would wipe out. A few units may well be meant to start in a pocket.
func starving(p *rules.Position) (slips []string) {
	if !p.Has(rules.Supply) {
		return nil
	}
	if len(p.Map.Home) == 0 {
		slips = append(slips, `the Germans have no source of supply, and will starve: the map has no "home" (U1, U3)`)
	}
	if p.Opening == 0 { // the armies have yet to take their places
		return slips
	}
	v := p.View(rules.Moderator)
	for _, side := range []rules.Side{rules.Allied, rules.German} {
		sources, cut, all := cutOff(v, side)
		switch {
		case sources == 0 && side == rules.Allied && len(cut) > 0:
			slips = append(slips, `the Allies hold no source of supply, and starve unless they take one: `+
				`under "start", let "held" name a port, a beach of an "invaded" area or one of "sources" (U1, U3)`)
		case sources > 0 && 2*len(cut) > all:
			slips = append(slips, fmt.Sprintf("%d of the %d %s units on the map start with no supply path, "+
				"and starve unless one is opened: see %s (U1, U3)",
				len(cut), all, [...]string{"Allied", "German"}[side], some(p.Map, rules.InMapOrder(cut))))
		}
	}
	return slips
}

// cutOff counts a side's sources and its units on the map, and gives the hex of each that has neither
// a supply path nor a fortress to shelter it.
func cutOff(v *rules.View, side rules.Side) (sources int, cut []maps.Hex, all int) {
	from, supplied, stretched := v.SupplyReach(side)
	for _, u := range v.Units {
		if hex := u.At.Hex; u.Side == side && u.At.OnMap() && u.Kind != rules.Blank {
			all++
			if !rules.Listed(supplied, hex) && !rules.Listed(stretched, hex) && v.Map.Terrain(hex) != maps.Fortress {
				cut = append(cut, hex)
			}
		}
	}
	return len(from), cut, all
}

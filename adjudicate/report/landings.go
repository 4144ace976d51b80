package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dday/adjudicate"
	"dday/adjudicate/internal/lists"
	"dday/adjudicate/internal/rules"
	"dday/adjudicate/page"
	"dday/maps"
	"dday/orders/plain"
)

// landings tells the Allies what they may still bring over, and where.
func (r *report) landings() page.Section {
	inBritain, atSea := r.unitsOf(adjudicate.Allied, adjudicate.Britain), r.unitsOf(adjudicate.Allied, adjudicate.AtSea)
	if !r.knows(adjudicate.Allied) || r.Ending != nil || len(inBritain)+len(atSea) == 0 {
		return page.Section{}
	}
	if !r.Invaded() {
		return page.Section{Title: "Invasion areas", Blocks: r.areas()}
	}
	list := append(page.List{r.harbours()}, r.idlePorts()...)
	for i, invasion := range r.Invasions {
		if left, limited := r.Allowance(invasion.Area); limited && (i == 0 || invasion.Area != r.Invasions[0].Area) {
			list = append(list, fmt.Sprintf("The table for %s still allows this turn: %s (I1, I5).",
				areaTitle(r.Map, invasion.Area), quota(left)))
		}
	}
	if used, capacity, applies := r.Capacity(); applies {
		list = append(list, fmt.Sprintf("The beaches and ports held can supply %s; %d %s ashore or at sea (U4).",
			plain.Count(capacity, "unit"), used, agree(used, "is", "are")))
	}
	if !r.InvasionLeft() {
		return page.Section{Title: "Landings", Blocks: []page.Block{list}}
	}
	list = append(list, fmt.Sprintf("One more invasion may be made, from turn %d (I4).", r.Tables.SecondInvasionTurn))
	blocks := []page.Block{list}
	if r.Phase == 1 && r.Turn >= r.Tables.SecondInvasionTurn {
		blocks = append(blocks, r.areas()...)
	}
	return page.Section{Title: "Landings", Blocks: blocks}
}

// areas gives each invasion area's beaches, and its table (I1, I5).
func (r *report) areas() []page.Block {
	var blocks []page.Block
	for _, area := range r.Map.Areas {
		blocks = append(blocks, page.Heading(areaTitle(r.Map, area.Name)))
		byLimit := slices.Clone(area.Beaches)
		slices.SortStableFunc(byLimit, func(a, b maps.Hex) int { return r.Tables.Invaders(b) - r.Tables.Invaders(a) })
		for _, beaches := range runs(byLimit, r.Tables.Invaders) {
			limit := plain.Count(r.Tables.Invaders(beaches[0]), "invader")
			blocks = append(blocks, page.Para(fmt.Sprintf("%s for %s: %s.",
				agree(len(beaches), "Beach", "Beaches"), limit, plain.List(lists.Each(beaches, r.Map.Describe)))))
		}
		if table := r.Tables.Areas[area.Name]; len(table) > 0 {
			blocks = append(blocks, page.Para("In the invasion's turn: "+quota(table[0])+" (I1)."), buildUp(table))
		}
	}
	return blocks
}

// buildUp tells what may land in the turns after an invasion. A table's last row goes on.
func buildUp(table []adjudicate.Quota) page.Para {
	last := len(table) - 1
	if last <= 1 {
		return page.Para("In each turn after it: " + quota(table[last]) + " (I5).")
	}
	next := strings.Join(lists.Each(table[1:last], quota), "; in the next, ")
	return page.Para("In the turn after it, " + next + "; in each later one, " + quota(table[last]) + " (I5).")
}

// harbours lists the ports, and the beaches of invaded areas, that the Allies hold (I5).
func (r *report) harbours() string {
	held := lists.Where(r.Held, func(hex maps.Hex) bool {
		named := rules.Listed(r.Map.Ports, hex) || rules.Listed(r.Tables.Sources, hex)
		return named || slices.ContainsFunc(r.Invasions, func(i adjudicate.Invasion) bool {
			return rules.Listed(r.Map.Area(i.Area).Beaches, hex)
		})
	})
	if len(held) == 0 {
		return "No beach or port is held (I5)."
	}
	return "Beaches and ports held: " + plain.List(lists.Each(held, r.Map.Describe)) + "."
}

func quota(q adjudicate.Quota) string {
	if q.Total == 0 {
		return "no unit"
	}
	if q.Total > 0 && max(q.Armour, q.Infantry, q.Parachute) == adjudicate.NoLimit {
		return plain.Count(q.Total, "unit") + " of any kind"
	}
	var limits []string
	for _, limit := range []struct {
		units int
		kind  adjudicate.Kind
	}{{q.Armour, adjudicate.Armour}, {q.Infantry, adjudicate.Infantry}, {q.Parachute, adjudicate.Parachute}} {
		switch limit.units {
		case adjudicate.NoLimit:
			limits = append(limits, "any "+limit.kind.String())
		case 0:
			limits = append(limits, "no "+limit.kind.String())
		default:
			limits = append(limits, strconv.Itoa(limit.units)+" "+limit.kind.String())
		}
	}
	if q.Total == adjudicate.NoLimit {
		return plain.List(limits)
	}
	return plain.List(limits) + ", up to " + plain.Count(q.Total, "unit") + " in all"
}

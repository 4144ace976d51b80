package report

import (
	"cmp"
	"fmt"
	"slices"

	"dday/adjudicate"
	"dday/adjudicate/internal/rules"
	"dday/maps"
	"dday/maps/scene"
)

// Scene gives a view as things to draw, with marks on it: the view's own, a
// whole turn's, or those of a sheet's orders.
func Scene(v *adjudicate.View, marks []adjudicate.Mark) scene.Board {
	s := scene.Board{
		Title: sceneTitle(v), Subtitle: sceneSubtitle(v), Map: v.Map, Stacks: stacksOf(v),
		Sides:   [2]string{scene.Light: whose[adjudicate.Allied], scene.Dark: whose[adjudicate.German]},
		Beaches: v.InvasionLeft(),
	}
	s.Focus = append(beachhead(v, s.Stacks), firstSight(v, s.Stacks)...)
	for _, m := range marks {
		mark := scene.Mark{Kind: scene.MarkKind(m.Kind), Side: shade(m.Side), From: m.From, To: m.To}
		s.Marks = append(s.Marks, mark)
	}
	if pointsOf(v) != nil {
		s.Badges = prizeBadges(v)
	} else if v.Tables != nil && v.Tables.Victory != nil {
		objective := scene.Badge{Shape: scene.Star, Label: "objective", Hexes: v.Tables.Victory.Hexes}
		if name := v.Tables.Victory.Name; name != "" {
			objective.Label += ": " + name
		}
		s.Badges = append(s.Badges, objective)
	}
	occupied := func(h maps.Hex) bool { return len(s.Stacks[h]) > 0 } // a counter says as much as a flag
	left := slices.DeleteFunc(slices.Clone(v.Held), occupied)
	s.Badges = append(s.Badges,
		scene.Badge{Shape: scene.House, Label: "German home hex", Hexes: v.Map.Home},
		scene.Badge{Shape: scene.Flag, Label: "Allies were last here", Hexes: left})
	return s
}

// beachhead gives the Allied counters at an invasion, until its turn has been told. Face down, or
// in the phases after it, they have no marks to keep them in a picture.
func beachhead(v *adjudicate.View, stacks map[maps.Hex][]scene.Counter) []maps.Hex {
	var beaches, focus []maps.Hex
	for _, invasion := range v.Invasions {
		fresh := invasion.Turn == v.Turn || invasion.Turn == v.Turn-1 && v.Phase == 1 && invasion.Turn > 0
		if area := v.Map.Area(invasion.Area); fresh && area != nil {
			beaches = append(beaches, area.Beaches...)
		}
	}
	for hex, stack := range stacks {
		near := func(beach maps.Hex) bool { return beach.Distance(hex) <= v.Tables.DropRange }
		if stack[0].Side == scene.Light && slices.ContainsFunc(beaches, near) {
			focus = append(focus, hex)
		}
	}
	return rules.InMapOrder(focus)
}

// firstSight gives what the first picture of a game in mid-war must show: the Allied counters and the objective.
func firstSight(v *adjudicate.View, stacks map[maps.Hex][]scene.Counter) []maps.Hex {
	if v.Opening == 0 || v.Turn != v.Opening || v.Phase != 1 || v.Tables == nil || v.Tables.Victory == nil {
		return nil
	}
	focus := slices.Clone(v.Tables.Victory.Hexes)
	for hex, stack := range stacks {
		if stack[0].Side == scene.Light {
			focus = append(focus, hex)
		}
	}
	return rules.InMapOrder(focus)
}

var whose = map[adjudicate.Side]string{
	adjudicate.Allied: "Allied", adjudicate.German: "German", adjudicate.Moderator: "Moderator's",
}

func shade(side adjudicate.Side) scene.Side {
	if side == adjudicate.German {
		return scene.Dark
	}
	return scene.Light
}

// sceneTitle starts with whose view it is, so that a long name cannot push that out.
func sceneTitle(v *adjudicate.View) string {
	if v.Game == "" {
		return whose[v.Side] + " view"
	}
	return whose[v.Side] + " view of " + v.Game
}

func sceneSubtitle(v *adjudicate.View) string {
	due := fmt.Sprintf("Before turn %d phase %d", v.Turn, v.Phase)
	switch {
	case v.Ending != nil && v.Ending.Winner == adjudicate.Draw:
		due = "A draw"
	case v.Ending != nil:
		due = whose[v.Ending.Winner] + " victory"
	case v.Turn == 0 && v.Phase == 1:
		due = "Before the set-up"
	case v.Turn == 0:
		due = "Before scouting"
	default:
		due = joined(", ", due, v.Date(v.Turn))
	}
	return joined(" · ", due, scoreLine(v), cmp.Or(v.Title, v.Map.Title))
}

var symbols = [...]scene.Symbol{
	adjudicate.Infantry: scene.Infantry, adjudicate.Armour: scene.Armour, adjudicate.Parachute: scene.Parachute,
	adjudicate.Static: scene.Static, adjudicate.HQ: scene.Headquarters, adjudicate.Blank: scene.Blank,
}

// Counter gives a unit as it is drawn.
func Counter(u *adjudicate.Unit, guise scene.Guise) scene.Counter {
	c := scene.Counter{
		Side: shade(u.Side), Guise: guise, ID: u.ID, Name: u.Name,
		Symbol: symbols[u.Kind], Factors: u.Strength().String(), Weakened: u.OutOfSupply,
	}
	if u.Kind == adjudicate.Blank {
		c.Factors = "blank"
	}
	return c
}

// stacksOf gathers the counters in each hex, the best known first.
func stacksOf(v *adjudicate.View) map[maps.Hex][]scene.Counter {
	stacks := map[maps.Hex][]scene.Counter{}
	inSight := map[string]bool{}
	for i := range v.Units {
		u := &v.Units[i]
		inSight[u.ID] = true
		switch {
		case u.At.OnMap():
			stacks[u.At.Hex] = append(stacks[u.At.Hex], Counter(u, scene.FaceUp))
		case !u.Standard.IsZero() && v.Turn == 0 && v.Phase == 1:
			stacks[u.Standard] = append(stacks[u.Standard], Counter(u, scene.Proposed))
		}
	}
	seen := map[maps.Hex][]*adjudicate.Sighting{} // H4
	for i := range v.Sightings {
		if s := &v.Sightings[i]; !inSight[s.ID] {
			seen[s.At.Hex] = append(seen[s.At.Hex], s)
		}
	}
	for _, stack := range v.Stacks {
		newest := seen[stack.Hex]
		slices.SortStableFunc(newest, func(a, b *adjudicate.Sighting) int {
			return cmp.Or(cmp.Compare(b.When.Turn, a.When.Turn), cmp.Compare(b.When.Phase, a.When.Phase))
		})
		for i := range stack.Counters {
			c := scene.Counter{Side: shade(v.Side.Enemy()), Guise: scene.FaceDown}
			if i < len(newest) {
				c = Counter(&newest[i].Unit, scene.LastSeen)
			}
			stacks[stack.Hex] = append(stacks[stack.Hex], c)
		}
	}
	return stacks
}

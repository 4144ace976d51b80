package slips

import (
	"fmt"
	"slices"

	"dday/adjudicate/internal/rules"
	"dday/maps"
	"dday/orders/plain"
)

// OfScenario gives a sentence for each probable slip in a game's first position, but for those of its map.
// It calls a victory impossible only if it would be so with no enemy in the way.
func OfScenario(p *rules.Position) []string {
	slips := starving(p)
	if p.Tables.Victory == nil {
		return append(slips, `the tables have no "victory", so the game never ends`)
	}
	s := survey(p)
	slips = append(slips, few(s.latecomers())...)
	if len(s.entries) == 0 {
		return append(slips, `the Allies can't win: they have no unit ashore, and no beach of an area to come by`)
	}
	if s.troops == 0 && s.stranded > 0 {
		return append(slips, `the Allies can't win: they have no unit ashore, and the tables let none land; `+
			`see "areas", where each first row is the invasion's, and the beaches' limits (I1, I5)`)
	}
	slips = append(slips, few(s.outOfReach())...)
	if s.Points != nil {
		return append(slips, s.unwinnableOnPoints()...)
	}
	return append(slips, s.unwinnable()...)
}

// prospects is the best that the Allies can hope for.
type prospects struct {
	*rules.Position
	*rules.Victory
	firstTurn int
	entries   []maps.Hex
	troops    int               // that count for the objective, and come in time
	stranded  int               // more, for which the areas' tables have no room
	jumpers   int               // that can drop
	invading  bool              // every way in is by an invasion yet to come
	steps     maps.Grid[int]    // by land from an entry, plus one
	byAir     map[maps.Hex]bool // the other land that parachutists can come to
}

func survey(p *rules.Position) *prospects {
	s := &prospects{Position: p, Victory: p.Tables.Victory, firstTurn: max(p.Turn, 1), steps: maps.NewGrid[int](p.Map)}
	ashore := 0
	for _, area := range p.Map.Areas {
		if p.InvasionLeft() || rules.FirstInvaded(p.Invasions, area.Name) != rules.Never {
			s.entries = append(s.entries, area.Beaches...)
		}
	}
	s.entries = slices.Concat(s.entries, p.Tables.Sources, p.Held)
	for _, u := range p.Units {
		if u.Side != rules.Allied || u.At.Box == rules.Eliminated || u.Arrives > s.LastTurn {
			continue
		}
		if u.At.OnMap() {
			s.entries, ashore = append(s.entries, u.At.Hex), ashore+1
		}
		if u.Kind != rules.HQ && u.Kind != rules.Blank {
			s.troops++
		}
		if u.Kind == rules.Parachute && p.Tables.DropsAGame > 0 {
			s.jumpers++
		}
	}
	s.invading = ashore+len(p.Invasions)+len(p.Tables.Sources)+len(p.Held) == 0
	if p.Opening == 0 || s.invading || len(p.Invasions) > 0 { // otherwise what lands has no table
		s.stranded = max(s.troops-ashore-s.room(), 0)
		s.troops -= s.stranded
	}
	if walked := walk(p.Map, s.steps, s.entries...); s.jumpers > 0 {
		s.fly(walked)
	}
	return s
}

// room gives the most units that the areas' tables let ashore in the turns left (I1, I4, I5).
func (s *prospects) room() (units int) {
	best := 0
	for _, area := range s.Map.Areas {
		if first := rules.FirstInvaded(s.Invasions, area.Name); first != rules.Never {
			units += s.landings(area.Name, s.firstTurn-first)
		}
		if s.invadable(area) {
			best = max(best, s.landings(area.Name, 0))
		}
	}
	if !s.InvasionLeft() {
		return units
	}
	if len(s.Invasions) == 0 && s.Has(rules.SecondInvasion) {
		units += best
	}
	return units + best
}

// invadable reports whether any unit may invade an area (I1). If none may, its later rows never come.
func (s *prospects) invadable(area maps.Area) bool {
	if !slices.ContainsFunc(area.Beaches, func(h maps.Hex) bool { return s.Tables.Invaders(h) > 0 }) {
		return false
	}
	table := s.Tables.Areas[area.Name]
	if len(table) == 0 {
		return true
	}
	q := table[0]
	room := map[rules.Kind]int{
		rules.Armour: q.Armour, rules.Infantry: q.Infantry, rules.Static: q.Infantry, rules.Parachute: q.Parachute,
	}
	return q.Total != 0 && slices.ContainsFunc(s.Position.Units, func(u rules.Unit) bool {
		return u.Side == rules.Allied && room[u.Kind] != 0
	})
}

// landings adds up an area's table, from a row on, for the turns left.
func (s *prospects) landings(area string, row int) (units int) {
	all, table := len(s.Position.Units), s.Tables.Areas[area]
	if len(table) == 0 {
		return all
	}
	most := func(limit int) int {
		if limit == rules.NoLimit {
			return all
		}
		return limit
	}
	for turn := range s.LastTurn - s.firstTurn + 1 {
		q := table[min(row+turn, len(table)-1)]
		units += min(most(q.Total), most(q.Armour)+most(q.Infantry)+most(q.Parachute))
	}
	return units
}

func (s *prospects) latecomers() (slips []string) {
	for _, u := range s.Position.Units {
		if u.Arrives > s.LastTurn {
			slips = append(slips, fmt.Sprintf("%s arrives in turn %d, after the last, %d", u.ID, u.Arrives, s.LastTurn))
		}
	}
	return slips
}

// fly finds the land that drops can reach from what can be walked to (P1).
func (s *prospects) fly(land []maps.Hex) {
	const farthest = 30 // any greater range is taken to reach everywhere
	s.byAir = map[maps.Hex]bool{}
	seen := within(land, min(s.Tables.DropRange, farthest))
	pieces := maps.NewGrid[int](s.Map)
	for _, h := range s.Map.Land {
		if *s.steps.At(h) == 0 && (seen[h] || s.Tables.DropRange > farthest) {
			for _, h := range walk(s.Map, pieces, h) {
				s.byAir[h] = true
			}
		}
	}
}

// within gives the hexes, of land or sea, that are some steps or fewer from any of some.
func within(ring []maps.Hex, steps int) map[maps.Hex]bool {
	seen := map[maps.Hex]bool{}
	for range steps {
		var next []maps.Hex
		for _, h := range ring {
			for _, n := range h.Neighbours() {
				if !seen[n] {
					seen[n], next = true, append(next, n)
				}
			}
		}
		ring = next
	}
	return seen
}

// earliest gives a turn before which no Allied unit can be in a hex. It is past the last if none can in time.
func (s *prospects) earliest(h maps.Hex) int {
	steps := *s.steps.At(h) - 1
	switch {
	case s.byAir[h]:
		return s.firstTurn
	case steps < 0:
		return s.LastTurn + 1
	}
	if s.invading && s.jumpers == 0 && steps > 0 {
		steps += rules.PhasesATurn // an invader moves no more in its turn (I3)
	}
	steps -= s.jumpers * s.Tables.DropsAGame * s.Tables.DropRange // each drop may count from the last
	return s.firstTurn + max(steps-1, 0)/rules.PhasesATurn
}

func (s *prospects) outOfReach() (slips []string) {
	var closed, far []maps.Hex
	for i, h := range s.Hexes {
		switch {
		case !s.Map.Open(h):
			closed = append(closed, h)
		case s.Points != nil && s.Points.Worth[i][rules.Allied] == 0:
		case s.earliest(h) > s.LastTurn:
			far = append(far, h)
		}
	}
	if closed != nil {
		slips = append(slips, "the objective has "+some(s.Map, closed)+", closed to all units")
	}
	if far != nil {
		const late = "the objective has %s, which no Allied unit can reach by the end of turn %d"
		slips = append(slips, fmt.Sprintf(late, some(s.Map, far), s.LastTurn))
	}
	return slips
}

// unwinnable says why the Allies can never meet the conditions of V2.
func (s *prospects) unwinnable() []string {
	v := s.Victory
	hexes, onFoot := 0, 0
	for _, h := range v.Hexes {
		if s.earliest(h)+v.Turns-1 <= v.LastTurn {
			hexes++
			onFoot += min(*s.steps.At(h), 1)
		}
	}
	stack, why := s.Tables.Stacking[rules.Allied], ""
	switch need := max(v.Units, v.Occupied); {
	case need > s.troops && s.stranded > 0:
		why = fmt.Sprintf(`it needs %s, and the tables of "areas" let only %d be ashore`,
			plain.Count(need, "unit"), s.troops)
	case need > s.troops:
		why = fmt.Sprintf("it needs %s, and the Allies have %d, HQs aside", plain.Count(need, "unit"), s.troops)
	case v.Turns > v.LastTurn-s.firstTurn+1:
		why = fmt.Sprintf("it must be held for %d turns, and the game has %d", v.Turns, v.LastTurn-s.firstTurn+1)
	case hexes == 0:
		why = "no Allied unit can get there in time to hold it for " + plain.Count(v.Turns, "turn")
	case v.Occupied > hexes:
		why = fmt.Sprintf("%d of its hexes must be occupied, and only %d can be in time", v.Occupied, hexes)
	case v.Units > min(hexes*stack, onFoot*stack+s.jumpers):
		why = fmt.Sprintf("it needs %d units, and only %d can stand in it (G4)",
			v.Units, min(hexes*stack, onFoot*stack+s.jumpers))
	default:
		return nil
	}
	return []string{"the objective can't be won: " + why}
}

// unwinnableOnPoints finds a side that would not win even with every hex and every enemy unit (X1).
func (s *prospects) unwinnableOnPoints() (slips []string) {
	var best rules.Score
	for i, h := range s.Hexes {
		if s.Map.Open(h) {
			best.Ground[rules.Allied] += s.Points.Worth[i][rules.Allied] * max(s.LastTurn-s.earliest(h)+1, 0)
			best.Ground[rules.German] += s.Points.Worth[i][rules.German] * (s.LastTurn - s.firstTurn + 1)
		}
	}
	for _, u := range s.Position.Units {
		best.Kills[u.Side.Enemy()] += u.Factors.Defence * s.Points.Factor[u.Side.Enemy()]
	}
	for side, name := range [...]string{rules.Allied: "Allies", rules.German: "Germans"} {
		lead := s.Points.Total(best, rules.Side(side)) - s.Points.HeadStart[1-side]
		if lead < s.Points.Marginal {
			slips = append(slips, fmt.Sprintf("the %s can't win on points: with every hex and every enemy unit "+
				"their lead would be %d, and they need %d", name, lead, s.Points.Marginal))
		}
	}
	return slips
}

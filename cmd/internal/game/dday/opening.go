package dday

import (
	"slices"

	"dday/adjudicate"
	"dday/cmd/internal/game"
	"dday/maps"
)

// Openings gives the area invaded and the one best guarded or, in mid-war, the first objective that each side took.
func (s state) Openings(start game.State) (all []game.Opening) {
	first, ours := start.(state)
	if !ours {
		return nil
	}
	before, now := first.now.View(adjudicate.Moderator), s.now.View(adjudicate.Moderator)
	if before.Invaded() {
		return captures(before, now)
	}
	if len(now.Invasions) > 0 {
		all = append(all, opening(adjudicate.Allied, "invaded "+now.Invasions[0].Area))
	}
	if area := bestGuarded(now); area != "" && before.Turn == 0 && len(now.Map.Areas) > 1 {
		all = append(all, opening(adjudicate.German, "set up strongest at "+area))
	}
	return all
}

func (s state) Lead() (points int, scored bool) {
	victory := s.now.Tables.Victory
	if victory == nil || victory.Points == nil {
		return 0, false
	}
	return victory.Points.Lead(s.now.View(adjudicate.Moderator).Score, adjudicate.Allied), true
}

func opening(side adjudicate.Side, name string) game.Opening {
	return game.Opening{Side: side.String(), Name: name}
}

// captures lists the scoring hexes that have changed hands, the most valuable first.
func captures(before, now *adjudicate.View) (all []game.Opening) {
	held := map[maps.Hex]adjudicate.Side{}
	for _, prize := range before.Prizes() {
		held[prize.Hex] = prize.Holder
	}
	taken := slices.DeleteFunc(now.Prizes(), func(p adjudicate.Prize) bool { return p.Holder == held[p.Hex] })
	slices.SortStableFunc(taken, func(a, b adjudicate.Prize) int { return b.Worth[b.Holder] - a.Worth[a.Holder] })
	for _, prize := range taken {
		all = append(all, opening(prize.Holder, "first took "+now.Map.Describe(prize.Hex)))
	}
	return all
}

// bestGuarded names the area with most German defence factors within two hexes of its beaches.
func bestGuarded(v *adjudicate.View) (name string) {
	most := 0
	for _, area := range v.Map.Areas {
		defence := 0
		for _, u := range v.Units {
			near := func(beach maps.Hex) bool { return beach.Distance(u.At.Hex) <= 2 }
			if u.Side == adjudicate.German && u.At.OnMap() && slices.ContainsFunc(area.Beaches, near) {
				defence += u.Factors.Defence
			}
		}
		if defence > most {
			name, most = area.Name, defence
		}
	}
	return name
}

func (s state) Slips() (ofMap, others []string) { return adjudicate.MapSlips(s.now.Map), s.now.Slips() }

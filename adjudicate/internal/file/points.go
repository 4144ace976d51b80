package file

import (
	"cmp"
	"fmt"
	"slices"

	"dday/adjudicate/internal/rules"
	"dday/maps"
	"dday/orders/yamlfile"
)

// Limits that keep every sum of points far inside an int of 32 bits.
const mostWorth, mostScoringHexes, mostMargin, mostScore = 100, 1000, 1_000_000, 1 << 30

var (
	streakKeys = []string{"units", "occupied", "turns"}
	pointsKeys = []string{"points", "factor", "head-start", "levels", "sudden"}
)

func (r *reader) victory(n yamlfile.Node, stacking int) *rules.Victory {
	if !n.Exists() {
		return nil
	}
	n.Only(slices.Concat([]string{"name", "hexes", "last-turn"}, streakKeys, pointsKeys)...)
	v := &rules.Victory{Name: cmp.Or(r.name(n.Get("name")), "in the objective"), LastTurn: 50}
	figure(&v.LastTurn, n.Get("last-turn"), 1, lastTurn)
	if n.Get("points").Exists() {
		refuse(n, streakKeys, "%q has no meaning in a game for points (X1)")
		r.points(v, n)
		return v
	}
	refuse(n, pointsKeys, `%q needs "points": the hexes that score, such as {Caen: 3} (X1)`)
	v.Hexes, v.Units, v.Occupied, v.Turns = maps.ReadHexes(n.Need("hexes"), r.Map), 10, 1, 4
	figure(&v.Units, n.Get("units"), 1, mostUnits)
	figure(&v.Occupied, n.Get("occupied"), 1, max(len(v.Hexes), 1))
	figure(&v.Turns, n.Get("turns"), 1, lastTurn)
	if len(v.Hexes) > 0 && v.Units > len(v.Hexes)*stacking {
		n.Fail(`%d Allied units cannot fit in the objective, which holds %d (G4); give a smaller figure as "units"`,
			v.Units, len(v.Hexes)*stacking)
	}
	return v
}

func refuse(n yamlfile.Node, keys []string, format string) {
	for _, key := range keys {
		if value := n.Get(key); value.Exists() {
			value.Fail(format, key)
		}
	}
}

// points reads how a game is scored (X1). A hex that only "hexes" lists is worth 1.
func (r *reader) points(v *rules.Victory, n yamlfile.Node) {
	worth := map[maps.Hex][2]int{}
	for name, value := range n.Get("points").Entries() {
		hex := r.scoringHex(name)
		if _, twice := worth[hex]; twice && !hex.IsZero() {
			name.Fail("%s is listed twice", r.Map.Describe(hex))
		}
		worth[hex] = bySide(value, 0, mostWorth)
		v.Hexes = append(v.Hexes, hex)
	}
	v.Hexes = rules.InMapOrder(append(v.Hexes, maps.ReadHexes(n.Get("hexes"), r.Map)...))
	if len(v.Hexes) == 0 || len(v.Hexes) > mostScoringHexes {
		n.Fail("a game for points needs from 1 to %d hexes that score, not %d", mostScoringHexes, len(v.Hexes))
	}
	p := &rules.Points{Factor: bySide(n.Get("factor"), 1, mostWorth)}
	p.HeadStart = bySide(n.Get("head-start"), 0, mostMargin)
	for _, hex := range v.Hexes {
		each, stated := worth[hex]
		if !stated {
			each = [2]int{1, 1}
		}
		p.Worth = append(p.Worth, each)
	}
	levels := n.Need("levels").Only("marginal", "clear", "decisive")
	if levels.IsMap() {
		p.Marginal = levels.Need("marginal").Int(1, mostMargin)
		p.Clear = levels.Need("clear").Int(max(p.Marginal, 1), mostMargin)
		p.Decisive = levels.Need("decisive").Int(max(p.Clear, 1), mostMargin)
	}
	p.Sudden = n.Get("sudden").Int(max(p.Marginal, 1), mostMargin)
	v.Points = p
}

func (r *reader) scoringHex(name yamlfile.Node) maps.Hex {
	hex := maps.ReadHex(name, r.Map)
	if r.Map.Terrain(hex) == maps.Closed {
		name.Fail("%s is a closed hex, so nobody could take it (G2)", r.Map.Describe(hex))
	}
	return hex
}

// bySide reads one figure for both sides, or one for each: 3, or {allied: 3, german: 1}.
func bySide(n yamlfile.Node, usual, most int) [2]int {
	figures := [2]int{usual, usual}
	for side := range figures {
		if n.IsScalar() {
			figures[side] = n.Int(0, most)
		} else {
			figure(&figures[side], n.Only(sideNames[:rules.Moderator]...).Get(sideNames[side]), 0, most)
		}
	}
	return figures
}

func bySideText(figures [2]int) string {
	return fmt.Sprintf("{allied: %d, german: %d}", figures[rules.Allied], figures[rules.German])
}

func (w *writer) victory(v *rules.Victory) {
	w.line("  victory:\n    name: %s\n    hexes: %s", yamlfile.Quote(v.Name), maps.AppendHexes(nil, v.Hexes))
	if p := v.Points; p != nil {
		w.line("    points:")
		for i, hex := range v.Hexes {
			w.line("      %s: %s", at(hex), bySideText(p.Worth[i]))
		}
		w.line("    factor: %s\n    head-start: %s", bySideText(p.Factor), bySideText(p.HeadStart))
		w.line("    levels: {marginal: %d, clear: %d, decisive: %d}", p.Marginal, p.Clear, p.Decisive)
		w.number("    sudden", p.Sudden)
	} else {
		w.line("    units: %d\n    occupied: %d\n    turns: %d", v.Units, v.Occupied, v.Turns)
	}
	w.line("    last-turn: %d", v.LastTurn)
}

// scoreKeys has the key of each count of the score, by who keeps it.
var scoreKeys = [3]string{"allied-score", "german-score", "score"}

func readScore(n yamlfile.Node) rules.Score {
	n.Only("ground", "kills")
	return rules.Score{Ground: bySide(n.Get("ground"), 0, mostScore), Kills: bySide(n.Get("kills"), 0, mostScore)}
}

// scores reads a state's. A side's own count is left out while it is the true one.
func (r *reader) scores() (scores [3]rules.Score) {
	for viewer, key := range scoreKeys {
		if !r.root.Get(key).Exists() {
			key = "score"
		}
		scores[viewer] = readScore(r.root.Get(key))
	}
	return scores
}

func (w *writer) scores(scores [3]rules.Score) {
	w.score("score", scores[rules.Moderator])
	for side, seen := range scores[:rules.Moderator] {
		if seen != scores[rules.Moderator] {
			w.score(scoreKeys[side], seen)
		}
	}
}

func (w *writer) score(key string, score rules.Score) {
	if victory := w.Tables.Victory; victory != nil && victory.Points != nil {
		w.line("%s: {ground: %s, kills: %s}", key, bySideText(score.Ground), bySideText(score.Kills))
	}
}

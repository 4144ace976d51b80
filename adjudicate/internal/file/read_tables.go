package file

import (
	"slices"
	"strconv"
	"strings"

	"dday/adjudicate/internal/rules"
	"dday/maps"
	"dday/orders/plain"
	"dday/orders/yamlfile"
)

// mostInAHex bounds the figures for stacking and for a beach.
const mostInAHex = 20

var (
	resultNames = []string{"AE", "AB2", "EX", "DB2", "DE"}
	airNames    = []string{"hit", "pin", "miss"}
)

// figure reads a number into a table, which keeps its default if there is none.
func figure(into *int, n yamlfile.Node, least, most int) {
	if n.Exists() {
		if *into = n.Int(least, most); *into < least {
			*into = most // after a mistake, so that no others follow from it
		}
	}
}

// tables reads a file's figures over the rulings' own.
func (r *reader) tables(n yamlfile.Node) *rules.Tables {
	t := rules.DefaultTables()
	n.Only("stacking", "phases", "terrain", "combat", "beach-limit", "beaches", "areas", "second-invasion",
		"drops", "supply-range", "capacity", "raids", "air", "rebuild", "victory", "sources", "ports", "siege",
		"face-down")

	stacking := n.Get("stacking").Only(sideNames[:rules.Moderator]...)
	for side := range t.Stacking {
		figure(&t.Stacking[side], stacking.Get(sideNames[side]), 1, mostInAHex)
	}
	readPhases(t, n.Get("phases"))
	terrain := n.Get("terrain").Only("clear", "city", "fortified", "fortress", "mountain", "river")
	for kind := maps.Clear; kind <= maps.Mountain; kind++ {
		figure(&t.Terrain[kind], terrain.Get(kind.String()), 1, 9)
	}
	figure(&t.River, terrain.Get("river"), 1, 9)
	readCombat(t, n.Get("combat"))

	figure(&t.BeachLimit, n.Get("beach-limit"), 0, mostInAHex)
	t.Beaches = r.byHex(n.Get("beaches"), mostInAHex, nil, "not a beach")
	t.Areas = r.areaTables(n.Get("areas"))
	figure(&t.SecondInvasionTurn, n.Get("second-invasion"), 1, lastTurn)
	drops := n.Get("drops").Only("game", "range", "from-supply")
	t.DropsFromSupply = drops.Get("from-supply").Bool()
	figure(&t.DropsAGame, drops.Get("game"), 0, lastTurn)
	figure(&t.DropRange, drops.Get("range"), 0, 999)
	figure(&t.SupplyRange, n.Get("supply-range"), 0, 9999)
	t.Sources, t.Ports = maps.ReadHexes(n.Get("sources"), r.Map), r.portRules(n.Get("ports"))
	harbours := slices.Concat(r.Map.Ports, t.Sources)
	t.Capacity = r.byHex(n.Get("capacity"), mostUnits, harbours, "neither a beach nor a port")
	figure(&t.Siege, n.Get("siege"), 1, lastTurn)

	raids := n.Get("raids").Only("turn", "game")
	figure(&t.RaidsATurn, raids.Get("turn"), 0, rules.PhasesATurn)
	figure(&t.RaidsAGame, raids.Get("game"), 0, lastTurn)
	for die, result := range sixOf(n.Get("air"), airNames) {
		t.Air[die] = rules.AirResult(result)
	}
	rebuild := n.Get("rebuild").Only("turn", "factors")
	figure(&t.RebuildTurn, rebuild.Get("turn"), 1, lastTurn)
	figure(&t.RebuildFactors, rebuild.Get("factors"), 0, 9999)
	figure(&t.FaceDown, n.Get("face-down"), 1, greatestFactor)
	t.Victory = r.victory(n.Get("victory"), t.Stacking[rules.Allied])
	return t
}

// readPhases reads M1's table. A factor that it leaves out keeps its phases.
func readPhases(t *rules.Tables, n yamlfile.Node) {
	for factor, list := range n.Entries() {
		movement := factor.Int(0, greatestFactor)
		for len(t.Phases) <= movement {
			t.Phases = append(t.Phases, rules.PhasesOf(rules.DefaultTables(), len(t.Phases)))
		}
		phases := []int{}
		for _, phase := range list.Items() {
			phases = append(phases, phase.Int(1, rules.PhasesATurn))
		}
		slices.Sort(phases)
		t.Phases[movement] = slices.Compact(phases)
	}
}

// readCombat reads a whole combat table, in place of C5's.
func readCombat(t *rules.Tables, n yamlfile.Node) {
	var columns []rules.Column
	worse := func(a, b rules.Column) int { return a.Odds.Attack*b.Odds.Defence - b.Odds.Attack*a.Odds.Defence }
	for head, results := range n.Entries() {
		left, right, _ := strings.Cut(head.Text(), "-")
		attack, _ := strconv.Atoi(left)
		defence, _ := strconv.Atoi(right)
		column := rules.Column{Odds: rules.Odds{Attack: attack, Defence: defence}}
		if min(attack, defence) < 1 || max(attack, defence) > greatestFactor {
			head.Fail("%q should be odds, such as 2-1", plain.Clip(head.Text()))
			continue
		}
		if slices.ContainsFunc(columns, func(c rules.Column) bool { return worse(c, column) == 0 }) {
			head.Fail("the table already has a column for the odds %s", column.Odds)
		}
		if !results.Exists() {
			head.Fail("the column %s needs six results", column.Odds)
		}
		for die, result := range sixOf(results, resultNames) {
			column.Results[die] = rules.Result(result)
		}
		columns = append(columns, column)
	}
	if len(columns) > 0 {
		slices.SortFunc(columns, worse)
		t.Combat = columns
	}
}

// sixOf reads one result for each face of the die.
func sixOf(n yamlfile.Node, names []string) []string {
	items := n.Items()
	if n.Exists() && len(items) != 6 {
		n.Fail("there should be six results, one for each face of the die, not %d", len(items))
		return nil
	}
	var results []string
	for _, item := range items {
		results = append(results, names[item.Choice(names...)])
	}
	return results
}

// byHex reads a figure for each of some beaches, or of other hexes that are allowed.
func (r *reader) byHex(n yamlfile.Node, most int, allowed []maps.Hex, refusal string) map[maps.Hex]int {
	if !n.Exists() {
		return nil
	}
	figures := map[maps.Hex]int{}
	for name, number := range n.Entries() {
		hex := maps.ReadHex(name, r.Map)
		switch _, twice := figures[hex]; {
		case hex.IsZero():
		case twice:
			name.Fail("%s is listed twice", r.Map.Describe(hex))
		case rules.AreaOf(r.Map, hex) == nil && !slices.Contains(allowed, hex):
			name.Fail("%s is %s", r.Map.Describe(hex), refusal)
		}
		figures[hex] = number.Int(0, most)
	}
	return figures
}

func (r *reader) areaTables(n yamlfile.Node) map[string][]rules.Quota {
	tables := map[string][]rules.Quota{}
	for name, rows := range n.Entries() {
		area := r.area(name)
		for _, row := range rows.Items() {
			row.Only("armour", "infantry", "parachute", "total")
			const none = rules.NoLimit
			quota := rules.Quota{Armour: none, Infantry: none, Parachute: none, Total: none}
			figure(&quota.Armour, row.Get("armour"), 0, mostUnits)
			figure(&quota.Infantry, row.Get("infantry"), 0, mostUnits)
			figure(&quota.Parachute, row.Get("parachute"), 0, mostUnits)
			figure(&quota.Total, row.Get("total"), 0, mostUnits)
			tables[area] = append(tables[area], quota)
		}
	}
	return tables
}

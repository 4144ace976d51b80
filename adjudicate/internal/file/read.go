// Package file reads and writes the scenario, state and view files of D-Day.
package file

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dday/adjudicate/internal/language"
	"dday/adjudicate/internal/rules"
	"dday/maps"
	"dday/orders"
	"dday/orders/plain"
	"dday/orders/yamlfile"
)

// What the files of this release are, and the limits on what they hold.
const (
	fileFormat = 1
	rulesName  = "d-day"

	mostUnits   = 20_000
	lastTurn    = 9999
	longestName = 100
)

// What files call things, in the order of their values.
var (
	sideNames = []string{"allied", "german", "moderator"}
	kindNames = []string{"infantry", "armour", "parachute", "static", "hq", "blank"}
	boxNames  = []string{"", "britain", "sea", "reserve", "eliminated"}
	haltNames = []string{"", "mountain", "invasion"}
	markNames = []string{"move", "attack", "battle", "retreat", "landing", "drop", "raid", "loss"}
)

// positionKeys gives the keys that state and view files share, and some more.
func positionKeys(more ...string) []string {
	return append(more, "format", "rules", "edition", "game", "title", "turn", "phase", "ending", "options",
		"invaded", "reinvaded", "raids", "arrivals", "streak", "held",
		"units", "plans", "groups", "sightings", "last", "tables", "map",
		"pace", "calendar", "opening", "briefing", "score", "ports", "sieges", "looked", "duel")
}

// ReadState reads a state file, and refuses one that no game could reach.
// A file without a seed gets the spare one. The traces are the last phase's.
func ReadState(f *yamlfile.File, spareSeed string) (*rules.Position, []rules.Trace, error) {
	r := newReader(f)
	if r == nil {
		return nil, nil, f.Err()
	}
	r.root.Only(positionKeys("seed", "bluffed", "feigned", "allied-score", "german-score")...)
	s := &rules.Position{Seed: cmp.Or(r.root.Get("seed").Text(), spareSeed)}
	if !r.position(&s.Setting) {
		return nil, nil, f.Err()
	}
	s.Muster(r.units(r.root.Need("units")))
	s.Arrivals, s.Streak = r.arrivals(), r.root.Get("streak").Int(0, lastTurn)
	last := rules.SortTraces(r.traces())
	s.Bluffed = maps.ReadHexes(r.root.Get("bluffed"), s.Map)
	s.Feigned, s.Looked = maps.ReadHexes(r.root.Get("feigned"), s.Map), maps.ReadHex(r.root.Get("looked"), s.Map)
	s.Scores, s.Briefings = r.scores(), r.briefings()
	for _, o := range r.plans(s.Units) {
		s.Standing[o.Side] = append(s.Standing[o.Side], o)
	}
	s.Groups = r.groups(s.Units)
	for _, seen := range r.sightings() {
		if i, found := rules.FindUnit(s.Units, seen.ID); !found || s.Units[i].Side != seen.Side {
			r.root.Get("sightings").Fail("%s is no %s unit of this game", seen.ID, seen.Side)
		}
		s.Sightings[seen.Side.Enemy()] = append(s.Sightings[seen.Side.Enemy()], seen)
	}
	if err := f.Err(); err != nil {
		return nil, nil, err
	}
	s.Settle()
	return s, last, nil
}

// ReadView reads a side's view file.
func ReadView(f *yamlfile.File) (*rules.View, error) {
	r := newReader(f)
	if r == nil {
		return nil, f.Err()
	}
	r.root.Only(positionKeys("view", "stacks")...)
	v := &rules.View{Side: rules.Side(r.root.Need("view").Choice(sideNames...))}
	if !r.position(&v.Setting) {
		return nil, f.Err()
	}
	v.Units = r.units(r.root.Get("units"))
	v.Arrivals, v.Streak = r.arrivals(), r.root.Get("streak").Int(0, lastTurn)
	for _, trace := range r.traces() {
		v.Marks = append(v.Marks, trace.Mark)
	}
	v.Score, v.Looked = readScore(r.root.Get("score")), maps.ReadHex(r.root.Get("looked"), v.Map)
	if briefings, groups := r.briefings(), r.groups(v.Units); v.Side != rules.Moderator {
		v.Briefing, v.Groups = briefings[v.Side], groups[v.Side]
	}
	v.Standing, v.Sightings = r.plans(v.Units), r.sightings()
	for hex, counters := range r.root.Get("stacks").Entries() {
		v.Stacks = append(v.Stacks, rules.Stack{Hex: maps.ReadHex(hex, v.Map), Counters: counters.Int(1, mostInAHex)})
	}
	slices.SortFunc(v.Stacks, func(a, b rules.Stack) int { return a.Hex.Compare(b.Hex) })
	if err := f.Err(); err != nil {
		return nil, err
	}
	return v, nil
}

// reader reads a scenario, a state or a view. Its mistakes collect in the file.
type reader struct {
	*rules.Setting
	file *yamlfile.File
	root yamlfile.Node
	// unplaced has the units whose place or arrival was a mistake, so that no others follow from it.
	unplaced map[string]bool
}

// newReader checks the file's format. For a format that it doesn't know it
// gives nil, since nothing else that it could say of the file would be sure.
func newReader(f *yamlfile.File) *reader {
	root := f.Root()
	if !root.IsMap() {
		root.Fail("this is not a game file: it should start with a line like \"format: %d\"", fileFormat)
		return nil
	}
	format := root.Need("format")
	if number := format.Int(1, 1<<30); number > fileFormat {
		format.Fail("this file is in format %d, and this release of dday reads only format %d: install a newer one",
			number, fileFormat)
		return nil
	}
	root.Get("rules").Choice(rulesName)
	return &reader{file: f, root: root, unplaced: map[string]bool{}}
}

// ground reads what every kind of file has, and reports whether there is a map to go on with.
func (r *reader) ground(s *rules.Setting) bool {
	r.Setting = s
	s.Title = r.name(r.root.Get("title"))
	s.Edition = r.edition()
	r.terms()
	for _, option := range r.root.Get("options").Items() {
		s.Options = append(s.Options, optionsNamed(option.Choice(OptionNames()...))...)
	}
	s.Options = inOptionOrder(s.Options)
	if s.Map = maps.Read(r.root.Need("map"), r.file); s.Map == nil {
		return false
	}
	s.Tables = r.tables(r.root.Get("tables"))
	return true
}

// edition reads the edition of the rules, which is 1 if the file does not say (E1).
func (r *reader) edition() int {
	n := r.root.Get("edition")
	edition := max(n.Int(1, 1<<30), 1)
	if edition > rules.LatestEdition {
		n.Fail("this game is played by edition %d of the rules, and this release of dday knows editions 1 to %d: "+
			"install a newer one (E1)", edition, rules.LatestEdition)
	}
	return edition
}

// OptionNames lists the optional rules, and then the name of a set of them (X8).
func OptionNames() []string {
	var names []string
	for _, option := range rules.Options() {
		names = append(names, string(option))
	}
	return append(names, "tournament")
}

// optionsNamed gives the rules that one of [OptionNames] stands for.
func optionsNamed(i int) []rules.Option {
	if all := rules.Options(); i < len(all) {
		return all[i : i+1]
	}
	return []rules.Option{rules.Supply, rules.SeaMovement, rules.AirPower, rules.Reconnaissance}
}

func inOptionOrder(chosen []rules.Option) []rules.Option {
	return slices.DeleteFunc(rules.Options(), func(o rules.Option) bool { return !slices.Contains(chosen, o) })
}

// position reads the setting of a state or a view.
func (r *reader) position(s *rules.Setting) bool {
	root := r.root
	s.Game, s.Duel = r.name(root.Need("game")), root.Get("duel").Bool()
	s.Turn, s.Phase = root.Need("turn").Int(0, lastTurn+1), root.Need("phase").Int(1, rules.PhasesATurn)
	if s.Turn == 0 && s.Phase > rules.ScoutingPhase.Phase && root.Get("turn").Text() == "0" {
		root.Get("phase").Fail("turn 0 has two phases: the set-up and scouting (S1)")
	}
	s.Opening = root.Get("opening").Int(1, max(s.Turn, 1))
	if s.Opening > 0 && s.Turn == 0 {
		root.Get("opening").Fail("a game that begins in mid-war has no turn 0 (X7)")
	}
	if ending := root.Get("ending"); ending.Exists() {
		s.Ending = new(endings[ending.Choice(endingNames...)])
	}
	raids := root.Get("raids").Only("turn", "game")
	s.Raids.Turn = raids.Get("turn").Int(0, rules.PhasesATurn)
	s.Raids.Game = raids.Get("game").Int(0, rules.PhasesATurn*lastTurn)
	if !r.ground(s) {
		return false
	}
	r.invasions()
	r.ports()
	r.sieges()
	s.Held = maps.ReadHexes(root.Get("held"), s.Map)
	return true
}

// The ways in which a game ends, and their names in a file.
var (
	endings = []rules.Ending{
		{Winner: rules.Allied, Cause: rules.ObjectiveHeld}, {Winner: rules.Allied, Cause: rules.NoGermansLeft},
		{Winner: rules.German, Cause: rules.TimeRanOut}, {Winner: rules.German, Cause: rules.InvasionFailed},
		{Winner: rules.Allied, Cause: rules.LastTurnScored}, {Winner: rules.German, Cause: rules.LastTurnScored},
		{Winner: rules.Allied, Cause: rules.SuddenMargin}, {Winner: rules.German, Cause: rules.SuddenMargin},
		{Winner: rules.Allied, Cause: rules.OutOfReach}, {Winner: rules.German, Cause: rules.OutOfReach},
		{Winner: rules.Draw, Cause: rules.LastTurnScored},
	}
	endingNames = []string{
		"objective-held", "no-germans-left", "time-ran-out", "invasion-failed",
		"allied-on-points", "german-on-points", "allied-sudden", "german-sudden",
		"allied-out-of-reach", "german-out-of-reach", "draw",
	}
)

func (r *reader) name(n yamlfile.Node) string {
	name := plain.Safe(n.Text())
	if len([]rune(name)) > longestName {
		n.Fail("%q is too long: the limit is %d characters", plain.Clip(name), longestName)
	}
	return name
}

func (r *reader) side(n yamlfile.Node) rules.Side {
	if side, known := language.Side(n.Text()); known {
		return side
	}
	return rules.Side(n.Choice(sideNames[:rules.Moderator]...))
}

// area gives the name of one of the map's areas, or "" after a mistake.
func (r *reader) area(n yamlfile.Node) string {
	if area := r.Map.Area(n.Text()); area != nil {
		return area.Name
	}
	areas := cmp.Or(plain.List(language.Areas(r.Map)), "none")
	n.Fail("the map has no area %q; it has %s", plain.Clip(n.Text()), areas)
	return ""
}

func (r *reader) invasions() {
	earliest := 1
	if r.Opening > 0 {
		earliest = 0 // X7
	}
	for _, key := range []string{"invaded", "reinvaded"} {
		for area, turn := range r.root.Get(key).Entries() {
			invasion := rules.Invasion{Area: r.area(area), Turn: turn.Int(earliest, lastTurn)}
			first := rules.FirstInvaded(r.Invasions, invasion.Area)
			switch {
			case invasion.Area == "":
			case invasion.Turn > max(r.Turn, 1):
				turn.Fail("%s cannot have been invaded in turn %d: this is turn %d",
					invasion.Area, invasion.Turn, r.Turn)
			case key == "reinvaded" && (first == rules.Never || first >= invasion.Turn):
				turn.Fail("%s was not invaded before turn %d", invasion.Area, invasion.Turn)
			case len(r.Invasions) == 2 && r.Opening == 0:
				area.Fail("a game has at most two invasions (I4)")
			default:
				r.Invasions = append(r.Invasions, invasion)
			}
		}
	}
	slices.SortFunc(r.Invasions, func(a, b rules.Invasion) int {
		return cmp.Or(a.Turn-b.Turn, strings.Compare(a.Area, b.Area))
	})
}

func (r *reader) arrivals() []rules.Arrival {
	var arrivals []rules.Arrival
	for _, n := range r.root.Get("arrivals").Items() {
		n.Only("area", "kind", "invader")
		area, kind := r.area(n.Need("area")), rules.Kind(n.Need("kind").Choice(kindNames...))
		arrivals = append(arrivals, rules.Arrival{Area: area, Kind: kind, Invader: n.Get("invader").Bool()})
	}
	return arrivals
}

// when reads a phase written as turn.phase.
func (r *reader) when(n yamlfile.Node) orders.When {
	if !n.Exists() {
		return orders.When{}
	}
	left, right, _ := strings.Cut(n.Text(), ".")
	turn, turnErr := strconv.Atoi(left)
	phase, phaseErr := strconv.Atoi(right)
	when := orders.When{Turn: turn, Phase: phase}
	exists := turn >= 0 && phase >= 1 && phase <= rules.PhasesATurn
	if turnErr != nil || phaseErr != nil || !exists || !when.Before(r.When) {
		n.Fail("%q should be an earlier turn and phase, such as 3.2", plain.Clip(n.Text()))
	}
	return when
}

// traces reads what pictures show of the last phase.
func (r *reader) traces() []rules.Trace {
	var traces []rules.Trace
	for _, n := range r.root.Get("last").Items() {
		n.Only("side", "kind", "hidden", "hexes")
		var trace rules.Trace
		trace.Side = r.side(n.Need("side"))
		trace.Kind = rules.MarkKind(markNames[n.Need("kind").Choice(markNames...)])
		trace.Hidden = n.Get("hidden").Bool()
		hexes := n.Need("hexes")
		for word := range strings.FieldsSeq(hexes.Text()) {
			from, to, moves := strings.Cut(word, "-")
			if !moves {
				from, to = "", word
			}
			trace.From, _ = r.Map.Layout.Parse(from)
			trace.To, _ = r.Map.Layout.Parse(to)
			if !r.Map.Open(trace.To) || moves && !r.Map.Open(trace.From) {
				hexes.Fail("%q should be a hex of the map, or two such as %s",
					plain.Clip(word), r.Map.Layout.Example("F5-F6"))
			}
			traces = append(traces, trace)
		}
	}
	return traces
}

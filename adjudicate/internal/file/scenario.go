package file

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dday/adjudicate/internal/rules"
	"dday/maps"
	"dday/orders"
	"dday/orders/plain"
	"dday/orders/yamlfile"
)

const mostBlanks = 200

// Start makes a game's first position from a scenario file.
// An option is one of [OptionNames], "blanks=N" for each side's blank
// counters (H6), or "edition=N" (E2).
func Start(scenario *yamlfile.File, game, seed string, options []string) (*rules.Position, error) {
	chosen, err := parseOptions(options)
	if err != nil {
		return nil, err
	}
	r := newReader(scenario)
	if r == nil {
		return nil, scenario.Err()
	}
	r.root.Only("format", "rules", "edition", "scenario", "title", "about", "options", "tables", "map", "units",
		"pace", "calendar", "briefing", "notes", "start")
	s := &rules.Position{Setting: rules.Setting{Game: game, When: rules.SetUpPhase, Options: chosen.rules}, Seed: seed}
	if !r.ground(&s.Setting) {
		return nil, scenario.Err()
	}
	strayCommas(r.root.Get("tables"))
	s.Edition = cmp.Or(chosen.edition, s.Edition)
	r.opening(r.root.Get("start"))
	s.Briefings = r.briefings()
	notes := paragraphs(r.root.Get("notes"), longestBriefing)
	for side := range s.Briefings {
		s.Briefings[side] = append(s.Briefings[side], notes...)
		if len([]rune(strings.Join(s.Briefings[side], ""))) > longestBriefing {
			r.root.Get("notes").Fail("a briefing and the notes together may have %d characters", longestBriefing)
		}
	}
	list, done := r.unitList(r.root.Need("units"))
	s.Muster(r.units(list))
	for _, n := range list.Items() {
		if u := s.Unit(n.Get("id").Text()); u != nil && !r.unplaced[u.ID] {
			r.muster(u, n)
		}
	}
	done()
	if err := scenario.Err(); err != nil {
		return nil, err
	}
	if err := addBlanks(s, chosen.blanks); err != nil {
		return nil, err
	}
	if s.Opening > 0 {
		beginFaceUp(s)
	}
	return s, nil
}

// opening reads how a scenario begins in mid-war (X7).
func (r *reader) opening(n yamlfile.Node) {
	if !n.Exists() {
		return
	}
	n.Only("turn", "invaded", "held")
	r.Opening = max(n.Get("turn").Int(1, lastTurn), 1)
	r.When = orders.When{Turn: r.Opening, Phase: 1}
	if victory := r.Tables.Victory; victory != nil && victory.LastTurn < r.Opening {
		n.Fail("the game would begin in turn %d, after its last turn, %d", r.Opening, victory.LastTurn)
	}
	for _, name := range n.Get("invaded").Items() {
		if area := r.area(name); rules.FirstInvaded(r.Invasions, area) == rules.Never {
			r.Invasions = append(r.Invasions, rules.Invasion{Area: area})
		}
	}
	slices.SortFunc(r.Invasions, func(a, b rules.Invasion) int { return strings.Compare(a.Area, b.Area) })
	r.Held = maps.ReadHexes(n.Get("held"), r.Map)
}

// beginFaceUp readies a game that begins in mid-war. Even with reconnaissance
// each side has seen the units where they start (X7).
func beginFaceUp(s *rules.Position) {
	before := orders.When{Turn: s.Turn - 1, Phase: rules.PhasesATurn}
	if before.Turn == 0 {
		before = rules.ScoutingPhase
	}
	for i := range s.Units {
		switch u := &s.Units[i]; {
		case u.Kind == rules.Blank && u.At.Box == rules.Reserve:
			u.Arrives = max(u.Arrives, s.Turn+1) // there is no set-up to place it in
		case u.Kind != rules.Blank && u.At.OnMap() && s.Has(rules.Reconnaissance):
			seen := rules.Sighting{Unit: rules.Face(u), When: before}
			s.Sightings[u.Side.Enemy()] = append(s.Sightings[u.Side.Enemy()], seen)
		}
	}
	s.Settle()
}

// choices is what the moderator asks for, beyond the scenario.
type choices struct {
	rules           []rules.Option
	blanks, edition int
}

func parseOptions(options []string) (chosen choices, err error) {
	names := OptionNames()
	for _, option := range options {
		name, _, _ := strings.Cut(option, "=")
		known := slices.IndexFunc(names, func(name string) bool { return plain.Fold(name) == plain.Fold(option) })
		switch {
		case plain.Fold(name) == "blanks":
			chosen.blanks, err = optionNumber(option, 0, mostBlanks, "blanks=6")
		case plain.Fold(name) == "edition":
			chosen.edition, err = optionNumber(option, 1, rules.LatestEdition, "edition=2")
		case known >= 0:
			chosen.rules = append(chosen.rules, optionsNamed(known)...)
		default:
			all := plain.List(append(names, "blanks=N", "edition=N"))
			err = fmt.Errorf("there is no option %q; there are %s", plain.Clip(option), all)
		}
		if err != nil {
			return choices{}, err
		}
	}
	return chosen, nil
}

func optionNumber(option string, least, most int, example string) (int, error) {
	_, value, _ := strings.Cut(option, "=")
	number, err := strconv.Atoi(value)
	if err != nil || number < least || number > most {
		return 0, fmt.Errorf("the option %q needs a number from %d to %d, such as %s",
			plain.Clip(option), least, most, example)
	}
	return number, nil
}

// muster checks a scenario's unit. In a game with a set-up it takes a German
// one off the map, keeping its hex as the standard place.
func (r *reader) muster(u *rules.Unit, n yamlfile.Node) {
	waits := u.At.Box == rules.Reserve
	switch {
	case waits && u.Arrives == 0 && (u.Side == rules.Allied || r.Opening > 0):
		n.Fail("%s is in the reserve and never arrives: give it a turn, such as \"arrives: 3\" (G2)", u.ID)
	case waits && u.Arrives > 0 && u.Arrives <= r.Opening:
		n.Fail("%s would arrive in turn %d, and the game begins with turn %d: give it a place (X7)",
			u.ID, u.Arrives, r.Opening)
	case waits && u.Arrives > 0 && u.Side == rules.German && len(r.Map.Home) == 0:
		n.Fail("%s arrives on a home hex, and the map has none (G2)", u.ID)
	case u.Garrison > 0 && !u.At.OnMap():
		n.Fail("%s is a garrison, so it needs a hex (X2)", u.ID)
	case u.Side == rules.German && u.At.OnMap() && r.Opening == 0:
		u.Standard, u.At = u.At.Hex, rules.Place{Box: rules.Reserve}
		if u.Garrison > 0 && u.Limit == nil {
			u.Limit = &rules.Limit{} // a garrison keeps to its hex unless the scenario says otherwise
		}
		if !rules.FitsSetUp(r.Map, u, u.Standard) {
			fault := rules.SetUpFault(r.Map, u, u.Standard)
			n.Fail("%s (%s)", fault.Message, fault.Rule)
		}
	}
}

func addBlanks(s *rules.Position, each int) error {
	if each > 0 && !s.Has(rules.Reconnaissance) {
		return fmt.Errorf("blank counters need the option %q (H6)", rules.Reconnaissance)
	}
	taken := map[string]bool{}
	for i := range s.Units {
		taken[strings.ToUpper(s.Units[i].ID)] = true
	}
	blanks := []rules.Unit{
		{ID: "BLANK", Side: rules.Allied, At: rules.Place{Box: rules.Britain}},
		{ID: "LEER", Side: rules.German, At: rules.Place{Box: rules.Reserve}},
	}
	for number := 1; number <= each; number++ {
		for _, blank := range blanks {
			blank.ID, blank.Kind, blank.Factors = blank.ID+strconv.Itoa(number), rules.Blank, rules.BlankFactors
			if taken[blank.ID] {
				return fmt.Errorf("the scenario has a unit %s, which is the id of a blank counter", blank.ID)
			}
			s.Units = append(s.Units, blank)
		}
	}
	if len(s.Units) > mostUnits {
		return fmt.Errorf("with the blanks there are %d counters, and the limit is %d", len(s.Units), mostUnits)
	}
	s.Muster(s.Units)
	return nil
}

package rulesets

import (
	"slices"

	"dday/adjudicate"
	"dday/cmd/internal/game"
	"dday/maps"
	"dday/orders/plain"
	"dday/orders/yamlfile"
)

// Kind says what a file holds.
type Kind string

// The kinds of file.
const (
	State    Kind = "state"
	View     Kind = "view"
	Scenario Kind = "scenario"
	Map      Kind = "map"
)

// KindOf tells a file's kind by its keys. It looks at several, so that one
// misspelt key is named by the right reader.
func KindOf(file *yamlfile.File) Kind {
	has := func(keys ...string) bool {
		return file.Root().IsMap() &&
			slices.ContainsFunc(keys, func(key string) bool { return file.Root().Get(key).Exists() })
	}
	switch {
	case has("view"):
		return View
	case has("game"):
		return State
	case has("scenario"):
		return Scenario
	case has("turn", "phase", "seed"):
		return State
	case has("units", "map", "about"):
		return Scenario
	case has("land", "terrain", "rivers", "areas", "towns", "title", "grid"):
		return Map
	}
	return State // whose reader says what is missing
}

// Check reads a file of any kind for its mistakes. In a scenario or a map that has none, it looks for slips.
func Check(file *yamlfile.File) (slips []string, err error) {
	const stand = "check" // for the name and the seed
	switch KindOf(file) {
	case View:
		_, err = OpenView(file)
	case State:
		_, err = Open(file, stand)
	case Scenario:
		var state game.State
		state, err = Start(file, game.Setup{Game: stand, Seed: stand})
		if studied, can := state.(game.Studied); can {
			slips = append(adjudicate.FileSlips(file), slipsOf(studied, file.Root().Get("map"))...)
		}
	case Map:
		m := maps.Read(file.Root(), file)
		if err = file.Err(); err == nil {
			slips = adjudicate.MapSlips(m)
		}
	}
	return slips, err
}

// slipsOf names the map for those that are not to be mended in the scenario's own file.
func slipsOf(scenario game.Studied, itsMap yamlfile.Node) []string {
	ofMap, others := scenario.Slips()
	if itsMap.IsScalar() {
		for i, slip := range ofMap {
			ofMap[i] = "in the map " + plain.Safe(itsMap.Text()) + ": " + slip
		}
	}
	return append(ofMap, others...)
}

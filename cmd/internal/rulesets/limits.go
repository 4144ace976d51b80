package rulesets

import (
	"strings"

	"dday/orders/yamlfile"
)

// limits holds the loosest limit that any game or map has for a key, since the
// game is not known until the file is parsed. Each reader checks its own.
var limits = yamlfile.Limits{Items: mostItems(), Ceilings: ceilings()}

func mostItems() map[string]int {
	items := map[string]int{
		"units": 20_000, "forces": 2000, "marks": 200_000, "battles": 20, "types": 50, "upgrades": 50,
		"landmarks": 200, "areas": 1000, "sea": 1000, "river": 1000, "region": 1000, "beach": 1000,
		"rivers": 2_000_000, // their names have no limit of their own
	}
	const hexes = "land city fortified fortress mountain forest marsh closed " +
		"ports home beaches coast held hexes bluffed feigned"
	for key := range strings.FieldsSeq(hexes) {
		items[key] = 100_000
	}
	return items
}

// ceilings are those of D-Day and its maps, and those of Army Men's free text.
func ceilings() []yamlfile.Ceiling {
	const lastTurn, mostInAHex, longestName, lastInARow, longestText = 9999, 20, 60, 999, 2000
	all := []yamlfile.Ceiling{
		{Path: "turn", Number: lastTurn + 1}, // as it is when the last has ended
		{Path: "tables victory last-turn", Number: lastTurn},
		{Path: "tables stacking *", Number: mostInAHex},
		{Path: "tables beach-limit", Number: mostInAHex},
		{Path: "tables beaches *", Number: mostInAHex},
		{Path: "battles title", Characters: longestText},
		{Path: "battles briefing", Characters: longestText},
		{Path: "land *", Number: lastInARow},
		{Path: "map land *", Number: lastInARow},
	}
	for _, names := range []string{"towns", "towns * also", "areas", "areas * title", "labels *"} {
		for _, path := range []string{names, "map " + names} {
			all = append(all, yamlfile.Ceiling{Path: path, Characters: longestName})
		}
	}
	return all
}

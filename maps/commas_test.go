package maps

import (
	"fmt"
	"strings"
	"testing"
)

const (
	lettered = "land: {C: 3-12, D: 3-12}\ntowns: {Caen: C5, Vire: C6}\n"
	digits   = "grid: {digits: columns}\nland: [0103-0407]\n"
)

func TestCommasInBracesAreReadAsMeant(t *testing.T) {
	for _, c := range [][3]string{
		{lettered, "rivers: {Vire: C5/C6, C5/D6, Orne: C8/C9,\n C8/D9, Dives: }", "rivers: C5/C6 C5/D6 C8/C9 C8/D9"},
		{lettered, "roads: {Main: C3, C4 Caen, Vire, N13: D3, D4}", "roads: {Main: C3 C4 C5 C6, N13: D3 D4}"},
		{lettered, "labels: {river: {Vire: C3, C7, Orne: D3}}", "labels: {river: {Vire: [C3, C7], Orne: D3}}"},
		{lettered, "terrain: {forest: {C: 3, 7-8, 10, D: 4}}", "terrain: {forest: [C3, C7, C8, C10, D4]}"},
		{digits, "roads: {Main: 0103, 0104, 0105}", "roads: {Main: 0103 0104 0105}"},
		{digits, "home: {03: 3, 5-6}", "home: [0303, 0305, 0306]"},
	} {
		same(t, c[1], mustRead(t, c[0]+c[1]), mustRead(t, c[0]+c[2]))
	}
}

func TestMistakesOfCommasAndDigitsNameTheirCure(t *testing.T) {
	const column = `is read as a column with no numbers; part a column's numbers by spaces`
	for text, want := range map[string]string{
		digits + "terrain: {forest: {03: 5, 6}}":             `map.yaml:3: "6" ` + column,
		"grid: {digits: columns}\nland: {02: 3-5, 7, 03: 3}": `map.yaml:2: "7" ` + column,
		lettered + "rivers: {Vire: C5/C6, C5-D6}":            `"C5-D6" is not a hexside`,
		lettered + "roads: {Main: Caen, Vrie}":               `"Vrie" is neither a hex, a town, nor a road`,
		lettered + "labels: {river: {Orne: Caen, Vire}}":     "or several in [ ]",
		"land: [0103-0807]":                                  `"grid" must say "digits: columns"`,
		"grid: {hexes: flat}\nland: {01: 3-7}":               `"grid" must say "digits: columns"`,
	} {
		if _, err := read(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

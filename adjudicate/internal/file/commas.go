package file

import (
	"slices"

	"dday/orders/plain"
	"dday/orders/yamlfile"
)

// strayCommas refuses a key with no value that shares its line with another, anywhere in a scenario's tables.
// That is what YAML makes of {2: 2, 3} and of {Caen, Vire: 3}, and nothing says which neighbour it belongs to.
func strayCommas(n yamlfile.Node) {
	if n.IsScalar() {
		return
	}
	if !n.IsMap() {
		for _, item := range n.Items() {
			strayCommas(item)
		}
		return
	}
	keysIn := map[int]int{}
	for key := range n.Entries() {
		keysIn[key.Line()]++
	}
	for key, value := range n.Entries() {
		switch {
		case slices.Contains([]string{"hexes", "sources", "exempt"}, key.Text()): // the map reads lists of hexes
		case value.IsBlank() && keysIn[key.Line()] > 1:
			key.Fail("%q has no value: inside { } a comma starts a new key, so give each key its own value, "+
				"and put a list in [ ]", plain.Clip(key.Text()))
		default:
			strayCommas(value)
		}
	}
}

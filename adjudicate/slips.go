package adjudicate

import (
	"dday/adjudicate/internal/slips"
	"dday/maps"
)

// MapSlips gives a sentence for each thing in a map that is legal but probably not meant, such as a gap in a river.
func MapSlips(m *maps.Map) []string { return slips.OfMap(m) }

// Slips is like [MapSlips] for the rest of a scenario, as [Start] gave it, such as an objective that can't be won.
func (s *State) Slips() []string { return slips.OfScenario(s.position()) }

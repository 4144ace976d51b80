package adjudicate

import (
	"dday/adjudicate/internal/file"
	"dday/adjudicate/internal/slips"
	"dday/maps"
	"dday/orders/yamlfile"
)

// MapSlips gives a sentence for each thing in a map that is legal but probably not meant, such as a gap in a river.
func MapSlips(m *maps.Map) []string { return slips.OfMap(m) }

// FileSlips is like [MapSlips] for what [Start] passes over in a scenario's files, such as a column of its units.
func FileSlips(scenario *yamlfile.File) []string { return file.SkippedColumns(scenario) }

// Slips is like [MapSlips] for the rest of a scenario, as [Start] gave it, such as an objective that can't be won.
func (s *State) Slips() []string { return slips.OfScenario(s.position()) }

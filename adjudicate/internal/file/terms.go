package file

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"dday/adjudicate/internal/rules"
	"dday/maps"
	"dday/orders/plain"
	"dday/orders/yamlfile"
)

// What a scenario can ask for beyond its points: dates, a pace, briefings,
// ports and sieges. Each key is written only by a game that uses it.

const longestBriefing, longestTurnInDays = 8000, 366

var paceNames = []string{"", "phase", "turn"}

// terms reads the keys of a scenario that its states and views carry on.
func (r *reader) terms() {
	r.Pace = paceNames[r.root.Get("pace").Choice(paceNames...)]
	n := r.root.Get("calendar").Only("start", "days", "hours")
	if !n.IsMap() {
		return
	}
	start := n.Need("start")
	first, err := time.Parse(time.DateOnly, start.Text())
	if err != nil && start.Exists() {
		start.Fail("%q should be a date as year-month-day, such as 1944-06-06", plain.Clip(start.Text()))
	}
	if n.Get("days").Exists() == n.Get("hours").Exists() {
		n.Fail(`the calendar needs the length of a turn, as either "days" or "hours"`)
	}
	hours := 24*n.Get("days").Int(1, longestTurnInDays) + n.Get("hours").Int(1, 24*longestTurnInDays)
	r.Calendar = rules.Calendar{First: first, Hours: hours}
}

func (w *writer) terms() {
	if w.Pace != "" {
		w.line("pace: %s", w.Pace)
	}
	w.number("opening", w.Opening)
	length := fmt.Sprintf("hours: %d", w.Calendar.Hours)
	if w.Calendar.Hours%24 == 0 {
		length = fmt.Sprintf("days: %d", w.Calendar.Hours/24)
	}
	if w.Calendar.Hours > 0 {
		w.line("calendar: {start: %q, %s}", w.Calendar.First.Format(time.DateOnly), length)
	}
}

// briefings reads each side's.
func (r *reader) briefings() (briefings [2][]string) {
	n := r.root.Get("briefing").Only(sideNames[:rules.Moderator]...)
	for side := range briefings {
		briefings[side] = paragraphs(n.Get(sideNames[side]), longestBriefing)
	}
	return briefings
}

// paragraphs reads a list of them, or a text in which an empty line parts them.
func paragraphs(n yamlfile.Node, longest int) []string {
	var all []string
	for _, item := range n.Items() {
		for text := range strings.SplitSeq(item.Text(), "\n\n") {
			if words := strings.Fields(text); len(words) > 0 {
				all = append(all, plain.Safe(strings.Join(words, " ")))
			}
		}
	}
	if length := len([]rune(strings.Join(all, ""))); length > longest {
		n.Fail("this text has %d characters, and the limit is %d", length, longest)
	}
	return all
}

func (w *writer) briefings(briefings [2][]string) {
	w.list("briefing", len(briefings[rules.Allied])+len(briefings[rules.German]))
	for side, briefing := range briefings {
		w.list("  "+sideNames[side], len(briefing))
		for _, paragraph := range briefing {
			w.line("    - %s", yamlfile.Quote(paragraph))
		}
	}
}

// portRules reads X3's figures.
func (r *reader) portRules(n yamlfile.Node) *rules.PortRules {
	if !n.Exists() {
		return nil
	}
	exempt := n.Only("delay", "exempt").Get("exempt")
	ports := &rules.PortRules{Delay: n.Get("delay").Int(0, lastTurn), Exempt: maps.ReadHexes(exempt, r.Map)}
	for _, hex := range ports.Exempt {
		if !rules.Listed(r.Map.Ports, hex) {
			exempt.Fail("%s is not a port", r.Map.Describe(hex))
		}
	}
	return ports
}

// ports reads the records of the held ports (X3).
func (r *reader) ports() {
	for name, n := range r.root.Get("ports").Entries() {
		n.Only("from", "joined", "served")
		port := rules.Port{
			Hex: maps.ReadHex(name, r.Map), From: n.Get("from").Int(0, 2*lastTurn),
			Joined: n.Get("joined").Bool(), Served: n.Get("served").Bool(),
		}
		if r.Tables.Ports == nil || !rules.Listed(r.Map.Ports, port.Hex) {
			name.Fail(`%s is not a port of a game whose tables have "ports" (X3)`, plain.Clip(name.Text()))
		}
		r.Ports = append(r.Ports, port)
	}
	slices.SortFunc(r.Ports, func(a, b rules.Port) int { return a.Hex.Compare(b.Hex) })
}

func (r *reader) sieges() {
	for name, n := range r.root.Get("sieges").Entries() {
		n.Only("side", "turns")
		siege := rules.Siege{Hex: maps.ReadHex(name, r.Map), Side: r.side(n.Need("side"))}
		siege.Turns = n.Need("turns").Int(1, lastTurn)
		if r.Tables.Siege == 0 || r.Map.Terrain(siege.Hex) != maps.Fortress {
			name.Fail(`%s is not a fortress of a game whose tables have "siege" (X5)`, plain.Clip(name.Text()))
		}
		r.Sieges = append(r.Sieges, siege)
	}
	slices.SortFunc(r.Sieges, func(a, b rules.Siege) int { return a.Hex.Compare(b.Hex) })
}

func (w *writer) portsAndSieges() {
	w.list("ports", len(w.Ports))
	for _, port := range w.Ports {
		w.line("  %s: {from: %d, joined: %t, served: %t}", at(port.Hex), port.From, port.Joined, port.Served)
	}
	w.list("sieges", len(w.Sieges))
	for _, siege := range w.Sieges {
		w.line("  %s: {side: %s, turns: %d}", at(siege.Hex), siege.Side, siege.Turns)
	}
}

// limit reads where a unit may be set up (X2).
func (r *reader) limit(u *rules.Unit, n yamlfile.Node) {
	hexes, within := n.Get("set-up"), n.Get("within")
	u.Garrison = n.Get("garrison").Int(1, 999)
	if !hexes.Exists() && !within.Exists() {
		return
	}
	u.Limit = &rules.Limit{Hexes: maps.ReadHexes(hexes, r.Map), Within: within.Int(0, 999)}
	switch {
	case u.Side != rules.German || r.When != rules.SetUpPhase || u.Arrives > 0:
		n.Fail("%s is not in a German set-up, so it can have no limit on that (X2)", u.ID)
	case hexes.Exists() && within.Exists():
		n.Fail(`%s may have "set-up" or "within", but not both (X2)`, u.ID)
	case hexes.Exists() && len(u.Limit.Hexes) == 0:
		n.Fail("%s has no hex to be set up in (X2)", u.ID)
	case !u.At.OnMap() && u.Standard.IsZero() && !r.unplaced[u.ID]:
		n.Fail(`%s needs a standard place: give it a hex under "at" (X2)`, u.ID)
	case u.Standard.IsZero():
		u.Standard = u.At.Hex
	}
}

package report

import (
	"fmt"
	"strconv"

	"dday/adjudicate"
	"dday/adjudicate/internal/lists"
	"dday/adjudicate/internal/rules"
	"dday/adjudicate/page"
	"dday/maps/scene"
	"dday/orders/plain"
)

// pointsOf gives how a game is scored, or nil if it is not for points (X1).
func pointsOf(v *adjudicate.View) *adjudicate.Points {
	if v.Tables == nil || v.Tables.Victory == nil {
		return nil
	}
	return v.Tables.Victory.Points
}

// partial reports whether the view's score counts only what its side has seen.
func partial(v *adjudicate.View) bool {
	return v.Has(adjudicate.Reconnaissance) && v.Side != adjudicate.Moderator && v.Ending == nil
}

// turnsLeft counts the turns still to be scored.
func turnsLeft(v *adjudicate.View) int { return v.Tables.Victory.LastTurn - max(v.Turn, 1) + 1 }

// needs gives how much further a side must pull ahead to win; 0 if it would win as things stand.
func needs(v *adjudicate.View, side adjudicate.Side) int {
	points := pointsOf(v)
	return max(points.Marginal-points.Lead(v.Score, side), 0)
}

// verdict says how the game ended.
func (r *report) verdict() string {
	winner, cause, points := r.Ending.Winner, r.Ending.Cause, pointsOf(r.View)
	text := "the game is over: it is a draw"
	if winner != adjudicate.Draw {
		text = "the game is over: " + r.who(winner) + " have won"
	}
	if points == nil {
		return text + "," + because(cause)
	}
	if level := levelOf(r.View); level != "" {
		text += " a " + string(level) + " victory"
	}
	return text + "," + because(cause) + ". The score is " + totals(points, r.Score)
}

// levelOf gives the level of the victory that has ended a game on points.
func levelOf(v *adjudicate.View) adjudicate.Level {
	if winner, level := pointsOf(v).Result(v.Score); v.Ending != nil && v.Ending.Winner == winner {
		return level
	}
	return ""
}

func totals(points *adjudicate.Points, score adjudicate.Score) string {
	return fmt.Sprintf("Allies %d, Germans %d",
		points.Total(score, adjudicate.Allied), points.Total(score, adjudicate.German))
}

// standing gives the score, and what each side would need.
func (r *report) standing() string {
	text := "the score is "
	if partial(r.View) {
		text = "counting only what you have seen, the score is "
	}
	text += totals(pointsOf(r.View), r.Score) + ", with " + plain.Count(turnsLeft(r.View), "turn") + " to go. "
	leader, level := pointsOf(r.View).Result(r.Score)
	if leader == adjudicate.Draw {
		return text + fmt.Sprintf("That would be a draw: to win, %s must gain %d, or %s %d (X1)",
			r.who(adjudicate.Allied), needs(r.View, adjudicate.Allied),
			r.who(adjudicate.German), needs(r.View, adjudicate.German))
	}
	return text + fmt.Sprintf("%s would win a %s victory; to win, %s must gain %d (X1)",
		plain.Capital(r.who(leader)), level, r.who(leader.Enemy()), needs(r.View, leader.Enemy()))
}

// scoreSheet gives the score's arithmetic, and the ground that counts.
func (r *report) scoreSheet() page.Section {
	points, prizes := pointsOf(r.View), r.Prizes()
	sums := page.Table{Head: []string{"Points", "Allies", "Germans"}}
	row := func(name string, figures [2]int) {
		sums.Rows = append(sums.Rows, []string{name, strconv.Itoa(figures[0]), strconv.Itoa(figures[1])})
	}
	if points.HeadStart != [2]int{} {
		row("Head start", points.HeadStart)
	}
	row("Ground held", r.Score.Ground)
	row("Enemy eliminated", r.Score.Kills)
	row("Total", [2]int{points.Total(r.Score, adjudicate.Allied), points.Total(r.Score, adjudicate.German)})
	blocks := []page.Block{sums}
	if r.Ending == nil {
		blocks = append(blocks, page.Para(r.outlook(rules.Income(prizes))))
	}
	blocks = append(blocks, page.Para(r.levels()), page.Heading("The ground that counts"), r.prizeTable(prizes))
	return page.Section{Title: "Score", Blocks: blocks}
}

// outlook says how the game would end if nothing more changed hands.
func (r *report) outlook(income [2]int) string {
	final, sudden := r.Score, pointsOf(r.View).Sudden
	for range turnsLeft(r.View) {
		for side, points := range income {
			final.Ground[side] += points
		}
		if lead := pointsOf(r.View).Lead(final, adjudicate.Allied); sudden > 0 && max(lead, -lead) >= sudden {
			break
		}
	}
	text := fmt.Sprintf("As the ground is held now, the Allies score %d a turn and the Germans %d. ",
		income[adjudicate.Allied], income[adjudicate.German]) + "If nothing changed, "
	if winner, _ := pointsOf(r.View).Result(final); winner == adjudicate.Draw {
		text += "the game would be drawn."
	} else {
		text += fmt.Sprintf("%s would finish %d ahead.", r.who(winner), pointsOf(r.View).Lead(final, winner))
	}
	if partial(r.View) {
		text += " This count takes face-down counters for units, and leaves out enemy losses that you did not see."
	}
	return text
}

func (r *report) levels() string {
	points := pointsOf(r.View)
	text := fmt.Sprintf("After turn %d a margin of %d is a marginal victory, %d a clear one and %d decisive; "+
		"less is a draw.", r.Tables.Victory.LastTurn, points.Marginal, points.Clear, points.Decisive)
	if points.Sudden > 0 {
		text += fmt.Sprintf(" A margin of %d ends the game with that turn.", points.Sudden)
	}
	return text
}

func (r *report) prizeTable(prizes []adjudicate.Prize) page.Table {
	table := page.Table{Head: []string{"Hex", "Allied", "German", "Held by"}}
	for _, prize := range prizes {
		holder := nation[prize.Holder]
		if prize.CutOff {
			holder += ", but cut off"
		}
		table.Rows = append(table.Rows, []string{
			r.Map.Describe(prize.Hex), strconv.Itoa(prize.Worth[0]), strconv.Itoa(prize.Worth[1]), holder,
		})
	}
	return table
}

// howPointsAreWon teaches X1, with this game's figures.
func (r *report) howPointsAreWon() string {
	points := pointsOf(r.View)
	text := "By points. As each turn ends, a side scores for each starred hex that it was the last to stand in"
	if r.Has(adjudicate.Supply) {
		text += ", if the hex has a supply path"
	}
	text += "; every report lists them. For each enemy defence factor eliminated "
	if points.Factor[0] == points.Factor[1] {
		text += "it scores " + strconv.Itoa(points.Factor[0])
	} else {
		text += fmt.Sprintf("the Allies score %d, and the Germans %d", points.Factor[0], points.Factor[1])
	}
	text += " (X1). "
	for side, start := range points.HeadStart {
		if start > 0 {
			text += fmt.Sprintf("The %s begin with %d. ", nation[side], start)
		}
	}
	return text + r.levels()
}

// scenarioRules teaches the rulings of section X that a game uses.
func (r *report) scenarioRules() page.List {
	var list page.List
	if r.Has(adjudicate.Zones) {
		list = append(list, "Zones: a unit next to an enemy may attack, join a friend or step away, "+
			"but not slip to an empty hex that is also next to one. Rivers and fortresses cast no zone (X6).")
	}
	if r.Tables.Ports != nil {
		list = append(list, r.portRule())
	}
	if r.Tables.DropsFromSupply {
		list = append(list, fmt.Sprintf("Parachutists drop within %d hexes of a beach being invaded, "+
			"or of a unit in supply that has not itself dropped this turn (X4).", r.Tables.DropRange))
	}
	if turns := r.Tables.Siege; turns > 0 {
		list = append(list, fmt.Sprintf("A fortress cut off for %s counts only as fortified, "+
			"and after %d it starves (X5).", plain.Count(turns, "turn"), 2*turns))
	}
	return list
}

// portRule teaches X3.
func (r *report) portRule() string {
	ports, text := r.Tables.Ports, "A captured port serves "
	if ports.Delay > 0 {
		text += "after " + plain.Count(ports.Delay, "turn") + ", and "
	}
	text += "only while a supply path joins it to a beach"
	if len(r.Tables.Sources) > 0 {
		text += " or to " + oneOf(r.towns(r.Tables.Sources))
	}
	if count := len(ports.Exempt); count > 0 {
		text += ". Once " + agree(count, "it has", "they have") + " served, " + plain.List(r.towns(ports.Exempt)) +
			agree(count, " needs", " need") + " no such path"
	}
	return text + " (X3)."
}

// sieges tells how each besieged fortress stands (X5).
func (r *report) sieges() page.Section {
	list := lists.Each(r.Sieges, func(siege adjudicate.Siege) string {
		text := fmt.Sprintf("%s has had no supply path for %s",
			r.Map.Describe(siege.Hex), plain.Count(siege.Turns, "turn"))
		switch weakens := r.Tables.Siege; {
		case siege.Turns < weakens:
			return text + fmt.Sprintf("; after %d it counts only as fortified (X5).", weakens)
		case siege.Turns < 2*weakens:
			return text + fmt.Sprintf(", and counts only as fortified; after %d its units can starve (X5).", 2*weakens)
		}
		return text + ", counts only as fortified, and shelters no unit from U3 (X5)."
	})
	if len(list) == 0 || r.Ending != nil {
		return page.Section{}
	}
	return page.Section{Title: "Sieges", Blocks: []page.Block{page.List(list)}}
}

// ties says how X2 holds one of the reader's units.
func (r *report) ties(u *adjudicate.Unit) []string {
	var notes []string
	switch limit := u.Limit; {
	case limit == nil:
	case len(limit.Hexes) > 0:
		notes = append(notes, "starts in "+oneOf(r.towns(limit.Hexes)))
	case limit.Within == 0:
		notes = append(notes, "starts in "+r.Map.Describe(u.Standard))
	default:
		notes = append(notes, fmt.Sprintf("starts within %d of %s", limit.Within, r.Map.Describe(u.Standard)))
	}
	if u.Garrison > 0 {
		notes = append(notes, fmt.Sprintf("stays until the enemy is within %d (X2)", u.Garrison))
	}
	return notes
}

// Briefing gives the scenario's briefing for the view's side, if it has one.
func Briefing(v *adjudicate.View) []page.Section {
	if len(v.Briefing) == 0 {
		return nil
	}
	blocks := lists.Each(v.Briefing, func(paragraph string) page.Block { return page.Para(paragraph) })
	return []page.Section{{Title: joined(": ", "Your briefing", v.Title), Blocks: blocks}}
}

// dates gives the days that the report tells of, or else those of the turn due (X7).
func (r *report) dates() string {
	if len(r.phases) == 0 {
		return r.Date(r.lastPlayed())
	}
	first, last := r.phases[0].Turn, r.phases[len(r.phases)-1].Turn
	if first != last && r.Date(last) != "" {
		return "turn " + strconv.Itoa(last) + " is " + r.Date(last)
	}
	return r.Date(last)
}

// lastPlayed gives the turn due or, once the game is over, its last.
func (r *report) lastPlayed() int {
	if r.Ending != nil {
		return r.Turn - 1
	}
	return r.Turn
}

// prizeBadges stars the hexes that score. The legend gives what they are worth.
func prizeBadges(v *adjudicate.View) []scene.Badge {
	worths := pointsOf(v).Worth
	least, most := max(worths[0][0], worths[0][1]), 0
	for _, worth := range worths {
		least, most = min(least, max(worth[0], worth[1])), max(most, worth[0], worth[1])
	}
	label := fmt.Sprintf("scores %d to %d a turn", least, most)
	if least == most {
		label = fmt.Sprintf("scores %d a turn", most)
	}
	return []scene.Badge{{Shape: scene.Star, Label: label, Hexes: v.Tables.Victory.Hexes}}
}

// scoreLine gives the score for a picture.
func scoreLine(v *adjudicate.View) string {
	if pointsOf(v) == nil {
		return ""
	}
	text := totals(pointsOf(v), v.Score)
	if partial(v) {
		text += " (as seen)"
	}
	return text
}

type scoreJSON struct {
	Allied    sideScoreJSON    `json:"allied"`
	German    sideScoreJSON    `json:"german"`
	Leader    string           `json:"leader"` // who would win with this score, or "draw"
	Level     adjudicate.Level `json:"level,omitempty"`
	TurnsLeft int              `json:"turns_left"`
	AsSeen    bool             `json:"as_seen,omitempty"`
	Hexes     []prizeJSON      `json:"hexes"`
}

type sideScoreJSON struct {
	Total  int `json:"total"`
	Ground int `json:"ground"`
	Kills  int `json:"kills"`
	Income int `json:"income"` // a turn, as the ground is held
	Needs  int `json:"needs"`
}

type prizeJSON struct {
	Hex    string `json:"hex"`
	Allied int    `json:"allied"`
	German int    `json:"german"`
	Holder string `json:"holder"`
	CutOff bool   `json:"cut_off,omitempty"`
}

func newScoreJSON(v *adjudicate.View) *scoreJSON {
	points := pointsOf(v)
	if points == nil {
		return nil
	}
	prizes := v.Prizes()
	of := func(side adjudicate.Side) sideScoreJSON {
		return sideScoreJSON{
			Total: points.Total(v.Score, side), Ground: v.Score.Ground[side], Kills: v.Score.Kills[side],
			Income: rules.Income(prizes)[side], Needs: needs(v, side),
		}
	}
	leader, level := points.Result(v.Score)
	out := &scoreJSON{
		Allied: of(adjudicate.Allied), German: of(adjudicate.German),
		Leader: leader.String(), Level: level, AsSeen: partial(v),
	}
	if v.Ending == nil {
		out.TurnsLeft = turnsLeft(v)
	}
	for _, p := range prizes {
		out.Hexes = append(out.Hexes, prizeJSON{v.Map.Name(p.Hex), p.Worth[0], p.Worth[1], p.Holder.String(), p.CutOff})
	}
	return out
}

// idlePorts says which held ports do not serve yet, and why (X3).
func (r *report) idlePorts() []string {
	var lines []string
	for _, port := range r.Ports {
		if fault := rules.PortFault(&r.Setting, port.Hex); fault != nil {
			lines = append(lines, sentence(ruled(fault.Message, fault.Rule)))
		}
	}
	return lines
}

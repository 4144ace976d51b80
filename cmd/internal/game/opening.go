package game

// Opening is how a side began a game, in a few words that many games will share.
type Opening struct {
	Side string `json:"side"`
	Name string `json:"opening"`
}

// Studied is a [State] whose rule set can tell a scenario's author more than who won.
type Studied interface {
	// Openings gives those that show in the state, of a game that began with start.
	// A side's first stands, whatever later states say.
	Openings(start State) []Opening
	// Slips gives a sentence for each thing in a first state that is legal, but probably not meant.
	Slips() (ofMap, others []string)
	// Lead gives the points by which the first seat's side is ahead, if the game is for points.
	Lead() (points int, scored bool)
}

package board

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"dday/maps/draw"
	"dday/maps/scene"
	"dday/orders"
)

// data is what the script is given. types.js describes it.
type data struct {
	Side string `json:"side"`
	orders.When
	Phases     int                 `json:"phases"`
	WholeTurn  bool                `json:"wholeTurn,omitempty"`
	Heading    []string            `json:"heading,omitempty"`
	DraftKey   string              `json:"draftKey"`
	Suggestion []string            `json:"suggestion,omitempty"`
	Mail       *mail               `json:"mail,omitempty"`
	Facts      []string            `json:"facts,omitempty"`
	Lacks      string              `json:"lacks,omitempty"`
	Whole      box                 `json:"whole"`
	Focus      box                 `json:"focus"`
	Verbs      []verb              `json:"verbs,omitempty"`
	Groups     map[string][]string `json:"groups,omitempty"`
	Standing   []scene.Plan        `json:"standing,omitempty"`
	Hexes      *hexData            `json:"hexes,omitempty"`
	Table      *tableData          `json:"table,omitempty"`
}

type mail struct {
	To      string `json:"to"`
	Subject string `json:"subject"`
}

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

type box struct {
	Min point `json:"min"`
	Max point `json:"max"`
}

type verb struct {
	Name  orders.Verb `json:"name"`
	Also  []string    `json:"also,omitempty"`
	Unit  bool        `json:"unit,omitempty"`
	Lasts bool        `json:"lasts,omitempty"`
	Odds  bool        `json:"odds,omitempty"`
	Waits bool        `json:"waits,omitempty"`
}

type step struct {
	Title string `json:"title"`
	Label string `json:"label"`
	Notes []note `json:"notes,omitempty"`
}

type note struct {
	Text string      `json:"text"`
	At   *point      `json:"at,omitempty"`
	Side *scene.Side `json:"side,omitempty"`
}

func (p Page) data(backdrop draw.Backdrop) data {
	d := data{Facts: p.Scene.Facts, Lacks: p.Lacks, Whole: boxOf(backdrop.Whole), Focus: boxOf(backdrop.Action)}
	if p.Sheet == nil {
		p.Scene.Choices = nil
	} else {
		d.Standing = p.Scene.Standing
		d.expect(p.Sheet)
	}
	if p.Scene.Board != nil {
		d.Hexes = hexesOf(p.Scene, backdrop)
	} else {
		d.Table = tableOf(p.Scene, backdrop)
	}
	return d
}

func boxOf(corners [2]scene.Point) box { return box{point(corners[0]), point(corners[1])} }

func (d *data) expect(s *Sheet) {
	h := s.Heading
	d.Side, d.When, d.Phases, d.Heading, d.Suggestion = h.Side, h.When, s.Phases, h.Lines(), s.Suggestion
	d.WholeTurn = s.WholeTurn
	d.DraftKey = fmt.Sprintf("%q %s %s %.12x", h.Game, h.Side, h.When, sha256.Sum256(s.Identity))
	if s.Judge != "" {
		d.Mail = &mail{s.Judge, fmt.Sprintf("Re: [%s] %s%s", h.Game, h.When, s.Mark)}
	}
	for _, f := range s.Language.Forms {
		d.Verbs = append(d.Verbs, verb{f.Verb, f.Also, f.Unit, f.Standing, f.Odds, f.WhenAble})
	}
	d.Groups = map[string][]string{}
	lost := func(id string) bool { return slices.Contains(s.Language.Lost, id) }
	for _, group := range s.Language.Remembered {
		d.Groups[group.Name] = slices.DeleteFunc(append([]string{}, group.Units...), lost)
	}
}

// stepOf gives a step's words, with each note at the point that place gives it.
func stepOf(s scene.Step, place func(scene.Note) *point) step {
	out := step{Title: s.Title, Label: s.Label}
	for _, n := range s.Notes {
		out.Notes = append(out.Notes, note{n.Text, place(n), n.Side})
	}
	return out
}

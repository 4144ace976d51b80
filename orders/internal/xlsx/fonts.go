package xlsx

import "strings"

type font struct {
	Strike *struct {
		Value string `xml:"val,attr"` // true if it is left out
	} `xml:"strike"`
}

func (f font) strikes() bool {
	return f.Strike != nil && f.Strike.Value != "0" && f.Strike.Value != "false"
}

type styles struct {
	Fonts   []font `xml:"fonts>font"`
	Formats []struct {
		Font uint `xml:"fontId,attr"`
	} `xml:"cellXfs>xf"`
}

func (s *styles) strikes(style int) bool {
	if style < 0 || style >= len(s.Formats) {
		return false
	}
	font := s.Formats[style].Font
	return font < uint(len(s.Fonts)) && s.Fonts[font].strikes()
}

// richText is a string, whole or in runs of different styles.
type richText struct {
	Whole string `xml:"t"`
	Runs  []struct {
		Font *font  `xml:"rPr"`
		Text string `xml:"t"`
	} `xml:"r"`
}

// phrase is a cell's text.
type phrase struct {
	text     string
	struck   bool // some of it is, by a font of its own
	inherits bool // some of it is in the cell's font
}

func (t richText) phrase() phrase {
	p, texts := phrase{inherits: t.Whole != ""}, []string{t.Whole}
	for _, run := range t.Runs {
		if texts = append(texts, run.Text); strings.TrimSpace(run.Text) != "" {
			p.inherits = p.inherits || run.Font == nil
			p.struck = p.struck || run.Font != nil && run.Font.strikes()
		}
	}
	p.text = oneLine(strings.Join(texts, ""))
	return p
}

// Package htmltext gives the text of a mail in HTML.
package htmltext

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"dday/orders/email/internal/phrase"
)

// style is what an element does to the text inside it.
type style struct {
	quotes int
	pre    bool // white space is kept
	hidden bool
	symbol bool // the font is Wingdings
}

type element struct {
	name  string
	outer style
}

// renderer writes HTML as the lines that its sender saw, with ">" before
// what is quoted, so that one reader of quotes serves both forms.
type renderer struct {
	style
	out   []byte
	open  []element
	begun bool // the line has text
	space bool // a space is due before more text

	row  int  // where in out the table's row starts
	tabs int  // are due before the row's next cell
	cell bool // a cell has opened on its row's line, and has no text yet
	grid grid
}

// Render gives a table's row as one line, with tabs between its cells. It
// stops once the text is past a limit. It uses the tokenizer, which takes
// linear time, and not the parser, which need not.
func Render(data []byte, limit int) []byte {
	var r renderer
	tokens := html.NewTokenizer(bytes.NewReader(data))
	for len(r.out) <= limit {
		switch kind := tokens.Next(); kind {
		case html.ErrorToken:
			r.endLine()
			return r.out
		case html.TextToken:
			r.text(tokens.Text())
		case html.StartTagToken, html.SelfClosingTagToken:
			r.start(tokens.Token(), kind == html.SelfClosingTagToken)
		case html.EndTagToken:
			name, _ := tokens.TagName()
			r.end(string(name))
		}
	}
	return r.out
}

func (r *renderer) text(text []byte) {
	if r.hidden {
		return
	}
	if r.symbol {
		text = bytes.Map(fromWingdings, text)
	}
	for _, b := range text {
		switch {
		case r.pre && b == '\n':
			r.newLine()
		case !r.pre && (b == ' ' || b == '\n' || b == '\t' || b == '\r'):
			r.space = r.begun && !r.cell
		default:
			r.write(b)
		}
	}
}

// fromWingdings keeps the arrows that Word makes of "-->" and "==>". Its other
// pictures, such as a bullet or the smile that is a "J", say nothing.
func fromWingdings(r rune) rune {
	if strings.ContainsRune("àè\uf0e0\uf0e8→", r) {
		return '→'
	}
	return ' '
}

func (r *renderer) write(b byte) {
	const deepest = 8
	if !r.begun && r.quotes > 0 {
		r.out = append(r.out, strings.Repeat("> ", min(r.quotes, deepest))...)
	}
	if r.space {
		r.out = append(r.out, ' ')
	}
	r.out, r.begun, r.space, r.cell = append(r.out, b), true, false, false
}

func (r *renderer) newLine() {
	if r.space && bytes.HasSuffix(r.out, []byte("\n--")) {
		r.out = append(r.out, ' ') // the signature's mark
	}
	r.out, r.begun, r.space, r.cell = append(r.out, '\n'), false, false, false
}

func (r *renderer) endLine() {
	if r.begun {
		r.newLine()
	}
}

func (r *renderer) rule() {
	r.endLine()
	r.text([]byte("________________________________"))
	r.endLine()
}

func isBlock(tag atom.Atom) bool {
	switch tag {
	case atom.Div, atom.P, atom.Blockquote, atom.Pre, atom.Li, atom.Ul, atom.Ol, atom.Tr, atom.Table,
		atom.Dt, atom.Dd, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Section, atom.Article,
		atom.Header, atom.Footer, atom.Figure, atom.Address, atom.Center:
		return true
	}
	return false
}

func (r *renderer) start(tag html.Token, closed bool) {
	const deepest = 1000
	a := describe(tag)
	switch tag.DataAtom {
	case atom.Br:
		r.newLine()
		return
	case atom.Hr:
		r.rule()
		return
	case atom.Img, atom.Meta, atom.Link, atom.Wbr, atom.Input, atom.Col, atom.Base:
		return
	case atom.Td, atom.Th:
		r.startCell(a)
	case atom.Table, atom.Tbody:
		r.endRow()
		r.grid = grid{}
	case atom.Tr:
		r.endRow()
		r.grid.rowNumber++
		r.endLine()
		r.row, r.tabs = len(r.out), 0
	}
	isInCell := r.cell && (tag.DataAtom == atom.P || tag.DataAtom == atom.Div)
	if isBlock(tag.DataAtom) && !isInCell {
		r.endLine()
	}
	if tag.DataAtom == atom.Div && a.hasBorder("top") {
		r.rule()
	}
	if !closed && len(r.open) < deepest {
		r.open = append(r.open, element{tag.Data, r.style})
		r.apply(tag.DataAtom, a)
	}
}

var hiding = phrase.Of("display:none|line-through")

func (s *style) apply(tag atom.Atom, a attributes) {
	switch tag {
	case atom.Style, atom.Script, atom.Title, atom.Svg, atom.S, atom.Strike, atom.Del:
		s.hidden = true
	}
	s.hidden = s.hidden || hiding.In(a.css)
	s.pre = s.pre || tag == atom.Pre || strings.Contains(a.css, "white-space:pre")
	if a.font != "" {
		s.symbol = strings.HasPrefix(a.font, "wingdings")
	}
	if isQuote(tag, a) {
		s.quotes++
	}
}

const longestRow = 400

// openCell keeps a row on one line, although Word and Outlook make a
// paragraph of each cell. A cell of several lines is a page's layout,
// unless a row above has shown that the table holds data.
func (r *renderer) openCell(span int) {
	tabs, row := r.tabs, r.out[r.row:]
	r.tabs = span
	if tabs == 0 || len(row) > longestRow {
		r.endLine()
		return
	}
	text := bytes.TrimSuffix(row, []byte("\n"))
	hasComment := bytes.Contains(text, []byte("#")) || bytes.Contains(text, []byte("//")) // it ends with its line
	if r.grid.isData() && r.quotes == 0 && !hasComment {
		copy(text, bytes.ReplaceAll(text, []byte("\n"), []byte(" ")))
	}
	if bytes.IndexByte(text, '\n') >= 0 || len(text) > 0 && (text[0] == '>') != (r.quotes > 0) {
		r.endLine()
		return
	}
	r.out, r.begun, r.space = r.out[:r.row+len(text)], len(text) > 0, false
	for range tabs {
		r.write('\t')
	}
	r.cell, r.grid.firstLined = true, cmp.Or(r.grid.firstLined, r.grid.rowNumber)
}

// attributes is what matters of an element's, in lower case.
type attributes struct {
	css   string // without spaces
	names string // its id, classes and type
	font  string
	span  int // columns, of a cell
	rows  int
}

func describe(tag html.Token) attributes {
	const longestNames, mostRows = 200, 1 << 16
	a := attributes{span: 1}
	for _, attribute := range tag.Attr {
		value := strings.ToLower(attribute.Val)
		switch attribute.Key {
		case "style":
			a.css = strings.ReplaceAll(value, " ", "")
			if _, font, found := strings.Cut(";"+a.css, ";font-family:"); found {
				a.font = strings.TrimLeft(font, `"'`)
			}
		case "face":
			a.font = value
		case "colspan":
			span, _ := strconv.Atoi(value) // a bad one is 1
			a.span = min(max(span, 1), mostColumns)
		case "rowspan":
			a.rows, _ = strconv.Atoi(value)
			if value == "0" || a.rows > mostRows { // 0 is for all that are left
				a.rows = mostRows
			}
		case "id", "class", "type":
			a.names = a.names[:min(len(a.names), longestNames)] + " " + value
		}
	}
	return a
}

func (a attributes) hasBorder(side string) bool {
	return strings.Contains(a.css, "border-"+side+":") && strings.Contains(a.css, "solid")
}

var quoteNames = phrase.Of("cite|quote")

func isQuote(tag atom.Atom, a attributes) bool {
	switch tag {
	case atom.Blockquote:
		// Gmail's button for indenting makes a blockquote with no border.
		isIndent := strings.Contains(a.css, "border:none") && !strings.Contains(a.css, "border-left")
		return !isIndent || quoteNames.In(a.names)
	case atom.Div:
		return strings.Contains(a.names, "yahoo_quoted") || a.hasBorder("left")
	}
	return false
}

// end closes an element, and those near the top that were left open inside it.
func (r *renderer) end(name string) {
	const reach = 32
	if name == "tr" || name == "table" {
		r.endRow()
	}
	if name == "table" {
		r.grid = grid{}
	}
	if isBlock(atom.Lookup([]byte(name))) {
		r.endLine()
	}
	for i := len(r.open) - 1; i >= max(0, len(r.open)-reach); i-- {
		if r.open[i].name == name {
			r.style, r.open = r.open[i].outer, r.open[:i]
			return
		}
	}
}

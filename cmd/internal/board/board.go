// Package board writes the page on which a player looks at a game and gives orders: one
// HTML file that asks for nothing else. It is made from a scene, and knows no rules. The
// page's own parts are in the folder page, where types.js says what they are given.
package board

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"slices"
	"strings"

	"dday/adjudicate/page"
	"dday/cmd/internal/rulebook"
	"dday/maps/draw"
	"dday/maps/scene"
	"dday/orders"
	"dday/orders/plain"
)

// Page is all that goes into the file. Only its Scene is needed.
type Page struct {
	Scene    scene.Play
	Report   page.Page
	Briefing []page.Section // stands before the rules
	Sheet    *Sheet         // nil if the page is only to be looked at
	Lacks    string         // says what the replay is without, and where to find that
	Host     Host
}

// Sheet is the sheet that is due.
type Sheet struct {
	Heading    orders.Heading
	Language   orders.Language
	Phases     int      // the last that it may have orders for
	WholeTurn  bool     // no other will be asked for before the next turn
	Identity   []byte   // tells this position from those of every other game, for the draft's sake
	Suggestion []string // the computer's orders
	Judge      string   // the address to mail it to, if there is one
	Mark       string   // ends that mail's subject
}

// Host is what a program that serves the page adds to it.
type Host struct {
	// Script is a module that calls start from main.js, in place of plain.js. It shares its
	// scope with the page's modules, whose names it may import but not declare.
	Script string
	Style  string
	// Connects lets the page send requests to where it came from. Otherwise it may send none.
	Connects bool
}

// HTML gives the file.
func (p Page) HTML() []byte {
	backdrop := draw.BackdropOf(p.Scene)
	data, _ := json.Marshal(p.data(backdrop)) // it has only numbers and text, and "<" is escaped
	script := p.script()
	title, subtitle, credit := p.titles()
	rules := rulebook.Of(p.Scene.Rules).Page()
	rules.Sections = slices.Concat(p.Briefing, rules.Sections)
	var ended []byte
	if p.Scene.Ended != nil {
		ended = draw.BackdropOf(*p.Scene.Ended).Ground.SVG()
	}
	var facts strings.Builder
	for _, fact := range p.Scene.Facts {
		facts.WriteString("<li>" + escape(fact) + "</li>")
	}
	return []byte(strings.NewReplacer(
		"{{policy}}", p.policy(script),
		"{{title}}", escape(title), "{{subtitle}}", escape(subtitle), "{{credit}}", escape(credit),
		"{{side}}", fmt.Sprint(p.Scene.Side), "{{facts}}", facts.String(), "{{ended}}", string(ended),
		"{{ground}}", string(backdrop.Ground.SVG()), "{{pieces}}", string(backdrop.Pieces.SVG()),
		"{{report}}", body(p.Report, "report-"), "{{rules}}", body(rules, "rules-"),
		"{{style}}", source("page.css")+source("map.css")+p.Host.Style,
		"{{hush}}", hush, "{{data}}", string(data), "{{script}}", script,
	).Replace(source("page.html")))
}

// body gives a page's markup for a place in this one, with a prefix to its ids.
func body(p page.Page, prefix string) string {
	_, markup, _ := strings.Cut(p.HTML(), "<body>")
	markup, _, _ = strings.Cut(markup, "</body>")
	return strings.NewReplacer(` id="`, ` id="`+prefix, ` href="#`, ` href="#`+prefix).Replace(markup)
}

func escape(text string) string { return html.EscapeString(plain.Safe(text)) }

func (p Page) titles() (title, subtitle, credit string) {
	if b := p.Scene.Board; b != nil {
		return b.Title, b.Subtitle, b.Map.Credit
	}
	if title = p.Scene.Table.Title; p.Sheet != nil {
		title = plain.Capital(p.Sheet.Heading.Side) + " view: " + title
	}
	return title, p.Scene.Table.Subtitle, ""
}

// hush spares the browser laying out the preview. If the main script fails, the preview shows after all.
const hush = `const root = document.documentElement; root.className = "starting"; ` +
	`addEventListener("load", () => root.classList.remove("starting"));`

// policy has the browser refuse every request, and every script but the page's own.
func (p Page) policy(script string) string {
	policy := "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src 'unsafe-inline'; " +
		"script-src"
	for _, own := range []string{hush, script} {
		sum := sha256.Sum256([]byte(own))
		policy += " 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	if p.Host.Connects {
		policy += "; connect-src 'self'"
	}
	return policy
}

func (p Page) script() string {
	parts := slices.Concat(shellModules, hexModules)
	if p.Scene.Table != nil {
		parts = slices.Concat(shellModules, tableModules)
	}
	var script strings.Builder
	for _, name := range append(parts, "main.js") {
		script.WriteString(source(name))
	}
	return script.String() + join(cmp.Or(p.Host.Script, source("plain.js")))
}

// Is reports whether a file is a board.
func Is(file []byte) bool {
	return bytes.Contains(file[:min(len(file), 1000)], []byte(`<meta name="generator" content="dday board">`))
}

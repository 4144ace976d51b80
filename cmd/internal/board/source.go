package board

import (
	"embed"
	"strings"
)

//go:embed page/*.js page/*.css page/*.html
var sources embed.FS

// The page's modules, each after those whose constants it needs as it loads.
var (
	shellModules = []string{
		"dom.js", "art.js", "sheet.js", "edit.js", "draft.js", "send.js", "viewport.js", "pointer.js",
		"search.js", "replay.js", "palette.js", "problems.js", "app.js",
	}
	hexModules = []string{
		"hexmap.js", "hexodds.js", "hexledger.js", "hexplan.js",
		"hexdraw.js", "hexorders.js", "hexpanel.js", "hexgame.js",
	}
	tableModules = []string{"geometry.js", "tableplan.js", "tabledraw.js", "tablepanel.js", "tablegame.js"}
)

// source gives one of the page's files, ready to be joined to the others.
func source(name string) string {
	data, _ := sources.ReadFile("page/" + name) // the tests use every one
	return join(string(data))
}

// join makes a module a part of one script, which a single file needs: its imports and the
// word export go. So do indents and whole-line comments, which every mail would carry.
func join(module string) string {
	var out strings.Builder
	skipTo := "" // the end of a comment or an import that is being left out
	for line := range strings.Lines(module) {
		line = strings.TrimPrefix(strings.TrimSpace(line), "export ")
		switch {
		case skipTo != "":
		case strings.HasPrefix(line, "import "):
			skipTo = ";"
		case strings.HasPrefix(line, "/*") && !strings.Contains(strings.TrimSuffix(line, "*/"), "*/"):
			skipTo = "*/"
		case line != "" && !strings.HasPrefix(line, "//"):
			out.WriteString(withoutTypes(line) + "\n")
		}
		if strings.HasSuffix(line, skipTo) {
			skipTo = ""
		}
	}
	return out.String()
}

// withoutTypes drops the comments that give types within a line.
func withoutTypes(line string) string {
	before, rest, found := strings.Cut(line, "/** @type {")
	if _, after, closed := strings.Cut(rest, "*/ "); found && closed {
		return before + withoutTypes(after)
	}
	return line
}

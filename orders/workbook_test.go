package orders_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"dday/orders"
	"dday/orders/email"
)

// tab is a worksheet. Its rows have "|" between the cells. A row that opens with "!"
// is hidden; a cell that opens with "~" is in a struck font, and one with "<r>" is in runs.
type tab struct{ name, state, rows, more string }

func (w tab) xml() string {
	var rows strings.Builder
	for i, row := range strings.Split(w.rows, "\n") {
		row, hidden := strings.CutPrefix(row, "!")
		fmt.Fprintf(&rows, `<row r="%d" hidden="%t">`, i+1, hidden)
		for j, text := range strings.Split(row, "|") {
			style := 0
			if rest, ok := strings.CutPrefix(text, "~"); ok {
				text, style = rest, 1
			}
			if !strings.HasPrefix(text, "<r>") {
				text = "<t>" + text + "</t>"
			}
			fmt.Fprintf(&rows, `<c r="%c%d" s="%d" t="inlineStr"><is>%s</is></c>`, 'A'+j, i+1, style, text)
		}
		rows.WriteString("</row>")
	}
	return "<worksheet><sheetData>" + rows.String() + "</sheetData>" + w.more + "</worksheet>"
}

func book(t *testing.T, tabs ...tab) string {
	t.Helper()
	parts := map[string]string{"xl/styles.xml": `<styleSheet><fonts><font><strike/></font>` +
		`<font><strike val="0"/></font></fonts><cellXfs><xf fontId="1"/><xf fontId="0"/></cellXfs></styleSheet>`}
	sheets, links := "", `<Relationship Id="s" Type="x/styles" Target="styles.xml"/>`
	for i, w := range tabs {
		sheets += fmt.Sprintf(`<sheet name=%q state=%q id="r%d"/>`, w.name, w.state, i)
		links += fmt.Sprintf(`<Relationship Id="r%d" Type="x/worksheet" Target="%d.xml"/>`, i, i)
		parts[fmt.Sprintf("xl/%d.xml", i)] = w.xml()
	}
	parts["xl/workbook.xml"] = "<workbook><sheets>" + sheets + "</sheets></workbook>"
	parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>"
	return zipped(t, parts)
}

// mailed gives the summary of a mail with a body of some type and perhaps a file, or its refusal.
func mailed(mediaType, body, file string) string {
	return mailedIn(lastingGame(), mediaType, body, file)
}

func mailedIn(lang orders.Language, mediaType, body, file string) string {
	message := "From: allied@example.org\nSubject: orders\nContent-Type: multipart/mixed; boundary=b\n\n" +
		"--b\nContent-Type: " + mediaType + "\n\n" + body + "\n"
	if file != "" {
		message += "--b\nContent-Type: application/octet-stream; name=orders\nContent-Transfer-Encoding: base64\n\n" +
			base64.StdEncoding.EncodeToString([]byte(file)) + "\n"
	}
	letter, err := email.Letter([]byte(message + "--b--\n"))
	if err != nil {
		return err.Error()
	}
	sheet, err := letter.Sheet(lang)
	if err != nil {
		return "refused"
	}
	return summary(sheet)
}

// checkBook reads a workbook as a file and as an attachment.
func checkBook(t *testing.T, want string, tabs ...tab) {
	t.Helper()
	file, got := book(t, tabs...), "refused"
	if sheet, err := read(file, lastingGame()); err == nil {
		if got = summary(sheet); sheet.When != due.When || len(sheet.Requests) > 0 {
			t.Errorf("%q is for %s, and asks for %v", tabs, sheet.When, sheet.Requests)
		}
	}
	if byMail := mailed("text/plain", "Orders attached.", file); got != want || byMail != want {
		t.Errorf("%q: got %q, and by mail %q; want %q", tabs, got, byMail, want)
	}
}

func TestStruckAndHiddenCellsAreInDoubt(t *testing.T) {
	const (
		top    = heading + "Unit|Order|Hex|Type|Notes\nUS1|hold\n"
		struck = "<r><rPr><strike/></rPr><t>D9</t></r><r><t> D10</t></r>"
		plain  = `<r><rPr><strike val="false"/></rPr><t>D10</t></r>`
	)
	for want, all := range map[string][]string{
		"US1 hold; error@6": {
			top + "~UK7|~move|~D10", top + "UK7|move|~D10", top + "~UK7|move|D10", top + "!UK7|move|D10",
			top + "UK7|march|" + struck, top + "UK7|move|~<r><t>D10</t></r>", top + "~UK7 move D10",
			top + "~draw", top + "!draw", heading + "US1 hold\n\n~UK7|move|D10", heading + "US1 hold\n\n!UK7 hold",
			heading + "Unit|Phase 1|Phase 2\nUS1|hold\nUK7||~hold",
			heading + "Unit|Phase 1|~Phase 2\nUS1|hold\nUK7||hold",
		},
		"US1 hold; error@5":             {heading + "Unit|Phase 1|Phase 2\nUS1|hold|~move G7"},
		"US1 hold; 2:UK7 hold; error@6": {top + "!phase 2\nUK7|hold"},
		"US1 hold; UK7 move D10": {
			top + "UK7|move|D10|~armour|~fast", top + "UK7|move|~" + plain, top + "UK7|move|D10\n~US2\n!US12\n!Total|3",
			"!" + strings.ReplaceAll(heading, "\n", "\n!") + "Unit|Order\nUS1|hold\nUK7|move D10",
		},
	} {
		for _, rows := range all {
			checkBook(t, want, tab{name: "Sheet1", rows: rows})
		}
	}
	for column, want := range map[int]string{3: "US1 hold; error@6", 4: "US1 hold; UK7 move D10"} {
		hidden := fmt.Sprintf(`<cols><col min="%d" max="%[1]d" hidden="1"/></cols>`, column)
		checkBook(t, want, tab{name: "Sheet1", rows: top + "UK7|move|D10|armour", more: hidden})
	}
	hidden := tab{name: "Old", state: "hidden", rows: heading + "UK7 hold"}
	checkBook(t, "US1 hold; warning@0", hidden, tab{name: "New", rows: top})
	checkBook(t, "refused", hidden, tab{name: "New", rows: heading})
}

func TestAWorksheetsNameIsATitle(t *testing.T) {
	const rows = heading + "Unit|Order\nUS1|hold"
	for want, names := range map[string][]string{
		"US1 hold":         {"Sheet2", "Turn 3", "Phase 1", "T3P1", "Orders 2", "Plan A", "Top 2", "Allied (2)"},
		"2:US1 hold":       {"Phase 2", "phase_2", "P2", "T3 P2", "Turn3Phase2", "2nd phase", "Plans for phase II"},
		"error@5":          {"Turn 2", "T2", "Allied turn 4 phase 1"},
		"error@0; error@5": {"Next phase", "Plan B", "If the drop fails", "Phase 2 if Caen falls"},
	} {
		for _, name := range names {
			checkBook(t, want, tab{name: name, rows: rows})
		}
	}
	checkBook(t, "US1 hold", tab{name: "Turn 3 phase 1", rows: "game overlord\nside allied\nUS1 hold"})
	checkBook(t, "2:UK7 hold", tab{name: "Phase 1", rows: heading}, tab{name: "Phase 2", rows: "UK7 hold"})
	checkBook(t, "US1 hold; warning@0", tab{name: "Turn 2", rows: "UK7 hold"}, tab{name: "Turn 3", rows: rows})
	checkBook(t, "US1 hold; error@0", tab{name: "Phase 1", rows: rows}, tab{name: "Phase 2", rows: "~UK7 hold"})
}

func TestMergedCells(t *testing.T) {
	for _, c := range []struct{ want, rows, merged, html string }{
		{"US1 move F6; 2:US1 move G7; US2 move F6; 2:US2 move G6",
			"Unit|Phase 1|Phase 2\nUS1|move F6|move G7\nUS2||move G6", "B5:B6",
			"Unit<td>Phase 1<td>Phase 2<tr><td>US1<td rowspan=2><p>move F6</p><td>move G7<tr><td>US2<td>move G6"},
		{"2:US1 hold; 2:US2 hold; UK7 hold", "Unit|Order|Phase\nUS1|hold|2\nUS2|hold\nUK7|hold|1", "C5:C6",
			"Unit<td>Order<td>Phase<tr><td>US1<td>hold<td rowspan=2>2</td></tr><tr><td>US2<td>hold</td></tr>" +
				"<tr><td>UK7<td>hold<td>1"},
		{"US1 move F6; 2:US1 hold", "Unit|Phase|Order\nUS1|1|move F6\n|2|hold", "A5:A6",
			"Unit<td>Phase<td>Order<tr><td rowspan=0>US1<td>1<td>move F6<tr><td>2<td>hold"},
		{"US1 hold; US2 hold; 3:US2 move G6", "Unit|Phase 1|Phase 2|Phase 3\nUS1|hold\nUS2|||move G6", "B5:C6",
			"Unit<td>Phase 1<td>Phase 2<td>Phase 3<tr><td>US1<td rowspan=2 colspan=2>hold<tr><td>US2<td>move G6"},
		{"2:US1 move G7", "Unit|Phase 1||Phase 2\n|Order|Hex|Order|Hex\nUS1|||move|G7", "A4:A5",
			"Unit<td colspan=2>Phase 1<td colspan=2>Phase 2<tr><td>Order<td>Hex<td>Order<td>Hex" +
				"<tr><td>US1<td colspan=2><td>move<td>G7"},
	} {
		merged := `<mergeCells><mergeCell ref="` + c.merged + `"/></mergeCells>`
		checkBook(t, c.want, tab{name: "Sheet1", rows: heading + c.rows, more: merged})
		first := "<td>"
		if c.merged == "A4:A5" {
			first = "<td rowspan=2>"
		}
		page := "<pre>" + heading + "</pre><table><tr>" + first + c.html + "</table>"
		if got := mailed("text/html", page, ""); got != c.want {
			t.Errorf("%s: got %q, want %q", c.html, got, c.want)
		}
	}
	checkBook(t, "US1 hold; error@6", tab{name: "Covered", rows: heading + "Unit|Order\nUS1|hold\nUS2|move F6",
		more: `<mergeCells><mergeCell ref="B5:B6"/></mergeCells>`})
}

func TestALineBreakInACellKeepsTheColumns(t *testing.T) {
	const page = "<pre>" + heading + "</pre><table><tr><td>Unit<td>Order<td>Notes<td>Phase" +
		"<tr><td>UK7<td>move D10<td>be<br>quick<td>2</table>"
	if got := mailed("text/html", page, ""); got != "2:UK7 move D10" {
		t.Errorf("got %q", got)
	}
}

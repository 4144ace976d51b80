package orders_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
)

// inEachSeparator gives tables written with "|" as a spreadsheet saves or pastes them.
func inEachSeparator(tables ...string) []string {
	var all []string
	for _, table := range tables {
		for _, separator := range []string{"\t", ",", ";", " | "} {
			all = append(all, strings.ReplaceAll(table, "|", separator))
		}
		var quoted strings.Builder
		for line := range strings.SplitSeq(table, "\n") {
			quoted.WriteString(`"` + strings.ReplaceAll(line, "|", `","`) + "\"\n")
		}
		all = append(all, quoted.String())
	}
	return all
}

func TestSpreadsheets(t *testing.T) {
	checkSpellings(t, lastingGame(), map[string][]string{
		"US1 hold; US2 hold": {"1 US1 hold\n3 US2 hold"},
		"US1 move F6; bomb F7; 2:UK7 move D10": inEachSeparator(
			"Phase|Unit|Order|Hex\n1|US1|move|F6\n1||bomb|F7\n2|UK7|move|D10",
			"Unit|Order|Hex|Phase|Notes\nUS1|move|Caen|1|first wave\n|bomb|F7|1|\nUS2||||resting\n"+
				"UK7|move|D10|Phase 2|",
			"#|Unit|Type|Hex|Phase 1|Phase 2|Phase 3\n1|US1|infantry|F5|move F6||\n2||||bomb F7||\n"+
				"3|UK7|armour|D9|-|move D10|",
			"Unit|P1 order|P1 hex|P2 order|P2 hex\nUS1|move|F6||\n|bomb|F7||\nUK7|||move|D10",
			"|1st phase|2nd phase\nUS1|move F6|\n|bomb F7|\nUK7||move D10",
			"Unit|1|2\nUS1|move F6|\nbomb F7||\nUK7||move D10",
			"|Phase 1||Phase 2|\nUnit|Order|Hex|Order|Hex\nUS1|move|F6||\n|bomb|F7||\nUK7|||move|D10",
			"Order|Target|Unit|From\nmove|F6|US1|F5\nbomb|F7||\nphase 2|||\nmove|D10|UK7|D9",
			"Phase|Einheit|Befehl|Feld\n1|US1|move|F6\n1||bomb|F7\nII|UK7|move|D10",
			"US1|move|F6\nbomb|F7|\nPhase|2|\nUK7|move|D10",
		),
		"US1 move F6; 2:UK7 move D10": {
			"Unit  Phase 1  Phase 2\nUS1   move F6\nUK7            move D10",
			"Phase Unit Order Hex\n1 US1 move F6\n2 UK7 move D10",
			"| Unit | Phase 1 | Phase 2 |\n|---|---|---|\n| US1 | move F6 | |\n| UK7 | | move D10 |",
			"Unit,Order,Phase,Notes\nUS1,move F6,1,\"first\nwave\"\nUK7,move D10,2,\"far, far away\"\n\nThanks, Ann",
		},
		"US1 hold; warning@5": {"Unit,Order,Notes\nUS1,hold,\"not this:\nUS2 hold\""},
		"US1 push F6 at 3-1 then guard F6 if US2 lost": inEachSeparator(
			"Unit|If|Order|Hex|Odds|Then\nUS1|US2 lost|push|Caen|3-1|guard Caen"),
		"US1 hold; error@6": inEachSeparator(
			"Unit|Order|Notes\nUS1|hold|\nUK7|move D10|only if the drop succeeds",
			"Unit|Order|Phase\nUS1|hold|1\nUK7|move D10|2 or 3",
			"Unit|Order|Hex|Order|Hex\nUS1|hold|||\nUK7|||move|D10",
			"Unit|Order|From|To\nUS1|hold||\nUK7|move|D9|",
			"1|US1|hold\n#|\n1|UK7|mvoe|D10"),
		"2:US1 hold; error@6":           inEachSeparator("Phase|Unit|Order\n2|US1|hold\n|UK7|hold"),
		"US1 hold; US2 hold; error@6":   inEachSeparator("1|US1|hold\n1|US2|hold\n2|UK7|hold"),
		"US1 hold; US2 hold; warning@5": inEachSeparator("1|US1|hold\n2|US2|hold"),
		"US1 move F6; error@5":          inEachSeparator("US1|move F6|\nUK7||move D10"),
		"error@5":                       {"Unit Phase 1 Phase 2\nUK7 move D10"},
		"US1 move F6; warning@4":        inEachSeparator("Unit|Order|Morale\nUS1|move F6|high"),
	})
}

func TestHeadingsInCells(t *testing.T) {
	for _, typed := range inEachSeparator(
		"game|overlord|\nside|allied|\nturn|3|\nphase|1|\npassword|tr0ub4dor|\n||\nUS1|hold|\nwait||\nmessage|hello|",
		"Game plan||\n1|Game:|overlord\n2|Side:|allied\n3|turn 3|phase 1\n4|US1|hold\n5|wait|\n"+
			"6|message|hello\n7|pw|tr0ub4dor",
		"Game|Side|Turn|Phase|Password\noverlord|allied|3|1|tr0ub4dor\n|||\nUnit|Order\nUS1|hold\nwait|\n"+
			"message hello|",
		"Game|Side|Turn|Phase|Unit|Order\noverlord|allied|3|1|US1|hold\nwait|||||\nmessage|hello||||\n"+
			"password|tr0ub4dor||||",
		"Game|Side|Turn|Phase|Unit|Order\noverlord|allied|3.0E+00|1.00|US2|\n"+
			"Overlord|ALLIED|3|1|US1|hold\nTotal|||||\n"+
			"wait|\nmessage|hello\npw|tr0ub4dor",
		"|game|overlord|side|allied\n|turn|3|phase|1\n|US1|hold\n|wait|\n|message|hello|\n|password|tr0ub4dor|",
	) {
		sheet, want := mustRead(t, typed, hexGame()), due
		want.Password = "tr0ub4dor"
		got := fmt.Sprintf("%s %v %s", summary(sheet), sheet.Requests, sheet.Message)
		if sheet.Heading != want || got != "US1 hold [wait] hello" {
			t.Errorf("%q: got %q for %#v", typed, got, sheet.Heading)
		}
	}
}

// workbook packs worksheets, given as their rows' XML, as Excel does.
func workbook(t *testing.T, shared string, worksheets ...string) string {
	t.Helper()
	var sheets, links string
	parts := map[string]string{"xl/sharedStrings.xml": "<sst>" + shared + "</sst>"}
	for i, rows := range worksheets {
		sheets += fmt.Sprintf(`<sheet name="Tab %d" r:id="r%d"/>`, i+1, i)
		links += fmt.Sprintf(`<Relationship Id="r%d" Type="x/worksheet" Target="worksheets/%d.xml"/>`, i, i)
		parts[fmt.Sprintf("xl/worksheets/%d.xml", i)] = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"
	}
	parts["xl/workbook.xml"] = `<workbook xmlns:r="r"><sheets>` + sheets + "</sheets></workbook>"
	parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links +
		`<Relationship Id="s" Type="x/sharedStrings" Target="/xl/sharedStrings.xml"/></Relationships>`
	return zipped(t, parts)
}

func zipped(t *testing.T, parts map[string]string) string {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, text := range parts {
		part, err := archive.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(part, text)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func TestWorkbooks(t *testing.T) {
	cell := func(place, text string) string {
		return `<c r="` + place + `" t="inlineStr"><is><t>` + text + "</t></is></c>"
	}
	const shared = "<si><t>game overlord side allied turn 3</t></si><si><r><t>move </t></r><r><t>D10</t></r></si>"
	rows := `<row r="1"><c r="A1" t="s"><v>0</v></c>` + cell("B1", "phase") + `<c r="C1"><v>1</v></c></row>` +
		`<row r="3">` + cell("A3", "Unit") + cell("B3", "Phase 1") + cell("C3", "Phase 2") + "</row>" +
		`<row r="4">` + cell("A4", "US2") + `</row><row r="7">` + cell("A7", "UK7") +
		`<c r="C7" t="s"><v>1</v></c></row>`
	sheet := mustRead(t, workbook(t, shared, "<row>"+cell("A1", "Notes")+"</row>", "", rows), hexGame())
	if summary(sheet) != "2:UK7 move D10" || sheet.Heading != due || sheet.Orders[0].Line != 7 {
		t.Errorf("got %+v", sheet)
	}
	long := "<si><t>" + strings.Repeat("x", 30_000) + "</t></si>"
	for want, files := range map[string][]string{
		"larger than the limit": {
			workbook(t, "", strings.Repeat(" ", 5<<20)),
			workbook(t, "", `<row r="1048576">`+cell("A1048576", "x")+"</row>"),
			workbook(t, "", "<row>"+cell("XFD1", "x")+"</row>"),
			workbook(t, long, strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 100)),
		},
		"damaged":          {workbook(t, "", "<row>"), "PK\x03\x04xl/workbook.xml"},
		"different sheets": {workbook(t, shared, rows, strings.Replace(rows, "UK7", "US1", 1))},
	} {
		for i, file := range files {
			if _, err := read(file, hexGame()); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s, file %d: got %v", want, i, err)
			}
		}
	}
}

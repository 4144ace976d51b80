package home

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"dday/cmd/internal/board/boardtest"
	"dday/cmd/internal/duel"
	"dday/cmd/internal/game"
	"dday/cmd/internal/rulesets"
	"dday/orders/yamlfile"
)

// leave does something that replaces the page, and waits for one that has an element.
func leave(b *boardtest.Tab, selector string, do func()) {
	boardtest.Eval[bool](b, `globalThis.left = true`)
	do()
	b.Await(`!globalThis.left && document.querySelector(%s)`, selector)
}

func press(b *boardtest.Tab, key, selector string) { leave(b, selector, func() { b.Button(key) }) }

const (
	liveBoard = ".live .desk .block"
	curtain   = `[data-key="lift"]`
)

func TestAWholeGameAgainstTheComputerByClicks(t *testing.T) {
	b, root := boardtest.Start(t), t.TempDir()
	b.Open(visit(t, Start(root, quick)).address)
	b.Await(`document.querySelector(".scenario image")`)
	b.Button("scenario market-garden", "side german", "level basic")
	press(b, "begin", liveBoard)
	b.Button("briefing")
	says(t, b.Text("#panels")+b.Text("#send"), "Your briefing", "Submit the whole turn")
	for b.Count("dialog.ending") == 0 {
		b.Click("#suggest")
		b.Await(`document.getElementById("tally").textContent.endsWith("checked")`)
		press(b, "send", liveBoard)
	}
	played := phasesIn(filepath.Join(root, "market-garden"))
	// The dice say which: a lead may end the game early (X1, X10).
	if last := played[len(played)-1]; last.Turn > 5 || last.Phase != 4 {
		t.Errorf("the game of 5 turns ended with %s", last.When)
	}
	says(t, b.Text("dialog"), "Score", "Watch the whole game")
	b.Open(boardtest.Eval[string](b, `document.querySelector("dialog a").href`))
	b.Button("on", "on")
	says(t, b.Text("#replay"), "Turn 1 phase 2")
}

func awaitDraft(t *testing.T, dir, text string) {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if draft, _ := os.ReadFile(filepath.Join(dir, draftName("allied"))); strings.Contains(string(draft), text) {
			return
		}
	}
	t.Fatalf("%q never reached the folder", text)
}

func TestTwoAtOnePhone(t *testing.T) {
	b, dir := boardtest.Start(t), frontFolder(t)
	b.Phone()
	b.Open(play(t, dir).address)
	b.Button("mode screen")
	press(b, "begin", curtain)
	says(t, b.Text("h1"), "The Allies to play")
	press(b, "lift", liveBoard)
	b.Unit("US1")
	b.Hex("D5")
	says(t, b.Sheet(), "US1 move D5")
	awaitDraft(t, dir, "US1 move D5")

	b.Open(play(t, dir).address) // another server, whose page has no storage in common with the first's
	press(b, "lift", liveBoard)
	says(t, b.Sheet(), "US1 move D5")
	press(b, "send", curtain)
	b.Await(`document.activeElement.matches(%s)`, curtain)
	leave(b, liveBoard, func() { b.Keys(kb.Enter) })
	says(t, b.Sheet()+boardtest.Eval[string](b, `JSON.stringify(localStorage)`), "side german", "!US1")

	b.Write("GE1 move C3\n")
	b.Await(`document.querySelector("#problems .error")`)
	b.Click("h1")
	b.Button("send")
	b.Await(`document.querySelector("dialog.question")`)
	says(t, b.Text("dialog.question"), "Line 4", "C3")
	if b.Button("no"); len(phasesIn(dir)) > 0 {
		t.Fatal("the sheet was played")
	}
	b.Await(`!document.querySelector("dialog") && !board.submitting`)
	b.Button("send")
	b.Await(`document.querySelector("dialog.question")`)
	press(b, "yes", curtain)
	says(t, phasesIn(dir)[0].Sheets["allied"].Text(), "US1 move D5")
}

// pass takes the letter that a page shows to the other player's page, and drops it there.
func pass(b *boardtest.Tab, to string) {
	letter := boardtest.Eval[string](b, `document.querySelector(".outgoing").value`)
	b.Open(to)
	data := &input.DragData{Items: []*input.DragDataItem{{MimeType: "text/plain", Data: letter}}, DragOperationsMask: 1}
	leave(b, liveBoard, func() {
		for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
			event := input.DispatchDragEventParams{Type: kind, X: 99, Y: 300, Data: data}
			boardtest.Call(b, input.DispatchDragEvent, event)
		}
	})
}

func TestADuelByClicks(t *testing.T) {
	b, mine, theirs := boardtest.Start(t), t.TempDir(), t.TempDir()
	german, allied := visit(t, Start(mine, quick)).address, visit(t, Start(theirs, quick)).address
	b.Open(german)
	b.Button("scenario market-garden", "mode duel", "side german")
	press(b, "begin", liveBoard)
	b.Button("copy letter")
	b.Await(`document.querySelector(".desk [role=status]").textContent`)
	link := boardtest.Eval[string](b, `document.querySelector("[data-key='mail letter']").href`)
	says(t, link, "mailto:", "market-garden")
	invitation := boardtest.Eval[string](b, `document.querySelector(".outgoing").value`)

	b.Open(allied)
	b.Click("#incoming")
	boardtest.Call(b, input.InsertText, input.InsertTextParams{Text: "Shall we?\n" + invitation})
	press(b, "read", liveBoard)
	says(t, b.Text("#terms"), "market-garden", "built-in one, unaltered")
	fingerprint := b.Text("#fingerprint")
	german, allied = german+linkTo("market-garden"), allied+linkTo("market-garden")

	b.Open(german)
	answer := filepath.Join(theirs, "market-garden", "letters", "0002-allied.txt")
	leave(b, liveBoard, func() { b.Do(chromedp.SetUploadFiles("#letter-file", []string{answer})) })
	says(t, b.Text("#fingerprint"), fingerprint)
	b.Click("#suggest")
	b.Click("#message")
	b.Keys("Good luck")
	b.Click("#draw")
	press(b, "send", liveBoard)

	pass(b, allied)
	b.Click("#suggest")
	press(b, "send", liveBoard)
	pass(b, german)
	says(t, b.Text("#say"), "Turn 2 is due")
	b.Button("watch")
	says(t, b.Text("#story"), "Turn 1")
	b.Button("panel-0", "resign")
	b.Await(`document.querySelector("dialog.question")`)
	press(b, "yes", "dialog.ending .outgoing")

	pass(b, allied)
	says(t, b.Text("dialog"), "Allied victory")
	b.Button("look", "panel-0")
	says(t, b.Text(".desk"), "german player writes: Good luck")
	verdict := must(duel.VerifyLetters(filepath.Join(theirs, "market-garden", "letters")))
	if verdict.Winner != "allied" || verdict.Phases != 4 {
		t.Errorf("the letters come to %+v", verdict)
	}
}

func TestTheEndOfABattleIsAnnouncedAndWatched(t *testing.T) {
	const campaign = `rules: army-men
format: 1
scenario: two
units: [{id: A1, side: allied, type: rifleman}, {id: G1, side: german, type: rifleman}]
battles:
  - {title: The farm, turns: 1, table: {size: "48,36"}, forces: [{units: [A1], at: "2,2"}, {units: [G1], at: "46,34"}]}
  - {title: The mill, turns: 1, table: {size: "20,20"}, forces: [{units: [A1], at: "2,2"}, {units: [G1], at: "18,18"}]}
`
	state := must(rulesets.Start(must(yamlfile.Parse("two.yaml", []byte(campaign))),
		game.Setup{Game: "two", Seed: "s"}))
	b := boardtest.Start(t)
	b.Open(play(t, folderOf(t, state), "allied").address)
	for !strings.Contains(b.Text("h1"), "The mill") {
		press(b, "send", liveBoard)
	}
	says(t, b.Text("#say"), "The Germans win the battle (The farm)", "Turn 2 phase 1 is due")
	// Each step shows only for a moment.
	boardtest.Eval[bool](b, `(new MutationObserver(() => {
		globalThis.told ||= document.getElementById("story").textContent.startsWith("Turn 1, second movement");
	}).observe(document.getElementById("story"), {childList: true}), true)`)
	b.Button("watch")
	b.Await(`globalThis.told`)
}

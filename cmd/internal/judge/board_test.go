package judge

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestTheBoardComesWithAReportAndItsSheetIsTaken(t *testing.T) {
	c := emptyClub(t)
	c.TextOnly = false
	c.found(c.dir, skirmishState(t, "overlord"), "allied="+allied, "german="+german)
	c.round()
	welcome := c.last(allied)
	c.says(welcome, "open the attached allied-board.html")
	page := welcome.files["allied-board.html"]
	if bytes.Contains(page, []byte(c.last(german).password())) || welcome.files["german-board.html"] != nil {
		t.Error("the Allies have the German password or board")
	}
	var data struct {
		Heading []string
		Mail    struct{ To, Subject string }
	}
	_, script, _ := strings.Cut(string(page), `type="application/json">`)
	c.check(json.NewDecoder(strings.NewReader(script)).Decode(&data))
	if from := must(welcome.header.AddressList("From"))[0].Address; data.Mail.To != from {
		t.Errorf("the board writes to %q, want %q", data.Mail.To, from)
	}

	if want := fmt.Sprintf("(mail 1.%d)", c.now.Unix()); !strings.HasSuffix(data.Mail.Subject, want) {
		t.Errorf("the board's subject is %q, which does not end in %q", data.Mail.Subject, want)
	}

	// A mail link's mail answers none. Some programs send the board back, too.
	sheet := strings.Join(data.Heading, "\n") + "\nUS2 move C5\nend\nSent from my phone\n"
	returned := "Content-Type: text/html; name=allied-board.html\nContent-Disposition: attachment\n" +
		"Content-Transfer-Encoding: base64\n\n" + base64.StdEncoding.EncodeToString(page) + "\n"
	c.deliver("From: " + allied + "\nTo: " + data.Mail.To + "\nSubject: " + data.Mail.Subject +
		"\nMIME-Version: 1.0\n" +
		multipart("mixed", part("plain", sheet), returned))
	c.round()
	c.wantStanding("allied", "US2 move C5")

	c.set(c.dir, "board: no")
	if again := c.ask(allied, "report"); again.files["allied-view.yaml"] == nil ||
		again.files["allied-board.html"] != nil {
		t.Errorf("with board: no, %s has %d files", again, len(again.files))
	}
}

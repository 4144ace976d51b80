package judge

import (
	"fmt"
	"time"
)

// A desk from a backup has forgotten sheets that had receipts, and perhaps
// phases whose keys were seen. It has counted fewer mails than were sent.

// countsDir has a [count] for each game in a folder of games. That folder's
// mailbox is not read again for a restored game, so no reply would show it up.
const countsDir = "mail/counts"

// count is how many mails a game has queued.
type count struct {
	// Began tells apart games that were made with one seed, and so have one token.
	Began  time.Time `json:"began"`
	Queued int       `json:"queued"`
}

func (d *desk) countName() string { return countsDir + "/" + digest(d.Token) + ".json" }

// haltBackup stops a game whose desk is older than its mail.
func (s *sitting) haltBackup() {
	d := s.desk
	if !d.byMail() {
		return
	}
	if s.around.dir != "" {
		_, _ = readJSON(s.around.dir, d.countName(), &s.counted) // a damaged note is written afresh
	}
	if !s.counted.Began.Equal(d.Began) {
		s.counted = count{}
	}
	highest := s.outbox.highestNumber()
	cause := ""
	switch {
	case highest > d.Queued:
		cause = deskName + " is older than the mail that was sent, so sheets and changes of player may be lost"
	case s.counted.Queued > d.Queued:
		cause = fmt.Sprintf("it had got further when it last ran in %s, so it is an old backup, "+
			"and the players may know its dice", folderName(s.around.dir))
	}
	d.Queued = max(d.Queued, highest, s.counted.Queued)
	if d.Halted == "" && !s.over() {
		d.Halted = cause
	}
}

// noteCount follows a commit. A halted game notes nothing, so that the newest copy can take its place.
func (s *sitting) noteCount() error {
	d := s.desk
	if s.around.dir == "" || d.Halted != "" || !d.byMail() || d.Queued <= s.counted.Queued {
		return nil
	}
	s.counted = count{d.Began, d.Queued}
	return s.write(within(s.around.dir, d.countName()), compact(s.counted))
}

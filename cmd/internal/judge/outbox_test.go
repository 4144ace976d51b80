package judge

import (
	"testing"

	"dday/cmd/internal/post/posttest"
)

func TestARefusalForSpamIsFinalOnlyIfLaterMailGoes(t *testing.T) {
	spam := posttest.Fault{At: posttest.SMTPText, Do: posttest.Refuse, Reply: "550 5.7.1 spam detected"}
	c := newServedClub(t, "moderator: "+moderator)
	c.servers.Inject(spam)
	c.write(allied, "US2 move C5")
	c.write(allied, "status")
	for range 3 {
		if troubles := c.try().Troubles; len(troubles) != 1 {
			t.Errorf("got %q", troubles)
		}
	}
	c.servers.Mend()
	c.round()
	c.says(c.first(allied), "sheet received")
	c.wantMail(3)

	spam.Once = true
	c.servers.Inject(spam)
	c.write(allied, "US1 move D3")
	c.write(allied, "status")
	c.try()
	c.says(c.first(allied), "Who has sent")
	c.servers.Inject(spam)
	c.round()
	c.round()
	c.says(c.first(moderator), "mail to allied@example.org was refused, though later mail was taken", "spam detected")
}

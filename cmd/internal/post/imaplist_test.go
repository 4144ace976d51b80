package post_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"dday/cmd/internal/post"
	"dday/cmd/internal/post/posttest"
)

// eachListingFault has "zero" taken, and three more waiting an hour apart, of which one is not listed.
func eachListingFault(t *testing.T, test func(*testing.T, *posttest.Servers, post.Settings, *post.Cursor, int)) {
	try := func(t *testing.T, do posttest.Trouble, searches bool, bad int) {
		servers := posttest.Start(t, posttest.Options{})
		s, cursor := posttest.Settings(t, servers.YAML), new(post.Cursor)
		for n := range 4 {
			if servers.Deliver([]byte(letter(fmt.Sprint(n))), hour(n)); n == 0 {
				fetch(t, s, cursor)
			}
		}
		servers.Inject(posttest.Fault{At: posttest.IMAPEntry, Do: do, To: fmt.Sprint(bad + 1)})
		if !searches {
			servers.Inject(posttest.Fault{At: posttest.IMAPSearch, Do: posttest.Refuse})
		}
		others := strings.Split(strings.Replace("123", fmt.Sprint(bad), "", 1), "")
		fetchPart(t, s, cursor, fmt.Sprint("UID ", bad+1, " can't be read")).wantSubjects(t, others...)
		test(t, servers, s, cursor, bad)
	}
	for _, do := range []posttest.Trouble{posttest.Drop, posttest.Refuse, posttest.Omit} {
		for _, searches := range []bool{true, false} {
			for bad := 1; bad <= 3; bad++ {
				t.Run(fmt.Sprint(do, searches, bad), func(t *testing.T) { try(t, do, searches, bad) })
			}
		}
	}
}

func hour(n int) time.Time { return dawn.Add(time.Duration(n) * time.Hour) }

func TestIMAPComesBackForAMessageThatWasNotListed(t *testing.T) {
	eachListingFault(t, func(t *testing.T, servers *posttest.Servers, s post.Settings, cursor *post.Cursor, bad int) {
		servers.Mend()
		got := fetch(t, s, cursor)
		got.wantSubjects(t, fmt.Sprint(bad))
		want(t, "arrival", got[0].Arrived.UTC(), hour(bad))
		fetch(t, s, cursor).wantSubjects(t)
	})
}

func TestIMAPTakesTheTextOfAMessageThatIsNeverListed(t *testing.T) {
	eachListingFault(t, func(t *testing.T, servers *posttest.Servers, s post.Settings, cursor *post.Cursor, bad int) {
		fetchPart(t, s, cursor, "can't be read").wantSubjects(t)
		got := fetch(t, s, cursor)
		got.wantSubjects(t, fmt.Sprint(bad))
		want(t, "arrival", got[0].Arrived.UTC(), hour(bad-1))
		fetch(t, s, cursor).wantSubjects(t)
		servers.Deliver([]byte(letter("later")), hour(5))
		fetch(t, s, cursor).wantSubjects(t, "later")
	})
}

func TestIMAPNamesAMessageOfWhichNothingCanBeHad(t *testing.T) {
	eachListingFault(t, func(t *testing.T, servers *posttest.Servers, s post.Settings, cursor *post.Cursor, bad int) {
		for _, at := range []posttest.Point{posttest.IMAPBody, posttest.IMAPHeader} {
			servers.Inject(posttest.Fault{At: at, Do: posttest.Drop, To: fmt.Sprint(bad + 1)})
		}
		fetchPart(t, s, cursor, "can't be read").wantSubjects(t)
		got := fetch(t, s, cursor)
		want(t, "withheld", len(got) == 1 && got[0].Withheld, true)
		want(t, "arrival", got[0].Arrived.UTC(), hour(bad-1))
		want(t, "place", string(got[0].Data), fmt.Sprintf("%s: 127.0.0.1/INBOX, UID %d\r\n\r\n", post.Undated, bad+1))
		servers.Deliver([]byte(letter("later")), hour(5))
		fetch(t, s, cursor).wantSubjects(t, "later")
		fetch(t, s, cursor).wantSubjects(t)
	})
}

func TestOldMailBehindABrokenListingIsStillLeftOut(t *testing.T) {
	servers, s := threeWaiting(t)
	servers.Inject(posttest.Fault{At: posttest.IMAPEntry, Do: posttest.Drop, To: "1"})
	cursor := &post.Cursor{Since: hour(1)}
	fetchPart(t, s, cursor, "UID 1").wantSubjects(t)
	servers.Mend()
	fetch(t, s, cursor).wantSubjects(t)
	want(t, "downloads", servers.Count(posttest.IMAPBody), 0)
}

func TestAnAnswerToTheJudgeIsNeverTooOld(t *testing.T) {
	for name, open := range mailboxes {
		if name != "inbox" {
			s, deliver := open(t)
			deliver(letter("old"), dawn)
			deliver(letter("Token"), hour(1))
			fetch(t, s, &post.Cursor{Since: hour(2), Clues: []string{"token"}}).wantSubjects(t, "Token")
		}
	}
}

package post_test

import (
	"fmt"
	"testing"

	"dday/cmd/internal/post"
	"dday/cmd/internal/post/posttest"
)

func threeWaiting(t *testing.T) (*posttest.Servers, post.Settings) {
	servers := posttest.Start(t, posttest.Options{})
	for _, subject := range []string{"one", "two", "three"} {
		servers.Deliver([]byte(letter(subject)), dawn)
	}
	return servers, posttest.Settings(t, servers.YAML)
}

func TestIMAPCarriesOnAfterAFault(t *testing.T) {
	points := []posttest.Point{posttest.IMAPConnect, posttest.IMAPLogin, posttest.IMAPSelect, posttest.IMAPList}
	for _, at := range points {
		for _, do := range []posttest.Trouble{posttest.Drop, posttest.Refuse} {
			t.Run(fmt.Sprintf("point %d trouble %d", at, do), func(t *testing.T) {
				servers, s := threeWaiting(t)
				servers.Inject(posttest.Fault{At: at, Do: do})
				var cursor post.Cursor
				fetchPart(t, s, &cursor, "IMAP server 127.0.0.1").wantSubjects(t)
				servers.Mend()
				fetch(t, s, &cursor).wantSubjects(t, "one", "two", "three")
			})
		}
	}
}

func TestIMAPGoesOnPastAMessageThatFails(t *testing.T) {
	for _, do := range []posttest.Trouble{posttest.Drop, posttest.Refuse} {
		servers, s := threeWaiting(t)
		servers.Inject(posttest.Fault{At: posttest.IMAPBody, Do: do, To: "2", Once: true})
		var cursor post.Cursor
		fetchPart(t, s, &cursor, "UID 2 can't be read").wantSubjects(t, "one", "three")
		got := fetch(t, s, &cursor)
		got.wantSubjects(t, "two")
		want(t, "text", string(got[0].Data), letter("two"))
	}
}

func TestIMAPHandsOverWhatItHasOfAMessageThatAlwaysFails(t *testing.T) {
	for _, header := range []string{"From: allied@example.org\r\nSubject: two\r\n\r\n", ""} {
		servers, s := threeWaiting(t)
		servers.Inject(posttest.Fault{At: posttest.IMAPBody, Do: posttest.Drop, To: "2"})
		if header == "" {
			servers.Inject(posttest.Fault{At: posttest.IMAPHeader, Do: posttest.Drop})
		}
		var cursor post.Cursor
		fetchPart(t, s, &cursor, "UID 2").wantSubjects(t, "one", "three")
		wantError(t, s.Peek(cursor, new(tray).store), "UID 2") // a dry run is no try
		fetchPart(t, s, &cursor, "UID 2").wantSubjects(t)
		got := fetch(t, s, &cursor)
		want(t, "withheld", fmt.Sprint(len(got), got[0].Withheld, got[0].Arrived.UTC()), fmt.Sprint(1, true, dawn))
		want(t, "header", string(got[0].Data), header)

		servers.Deliver([]byte(letter("four")), dawn)
		fetch(t, s, &cursor).wantSubjects(t, "four")
		servers.Mend()
		got = fetch(t, s, &cursor)
		want(t, "it comes after all", string(got[0].Data), letter("two"))
		fetch(t, s, &cursor).wantSubjects(t)
	}
}

func TestIMAPReachesTheMailBehindManyMessagesThatFail(t *testing.T) {
	servers := posttest.Start(t, posttest.Options{})
	for uid := 1; uid <= 8; uid++ {
		servers.Deliver([]byte(letter("bad")), dawn)
		servers.Inject(posttest.Fault{At: posttest.IMAPBody, Do: posttest.Drop, To: fmt.Sprint(uid)})
	}
	servers.Deliver([]byte(letter("good")), dawn)
	s, cursor := posttest.Settings(t, servers.YAML), new(post.Cursor)
	fetchPart(t, s, cursor, "keeps hanging up").wantSubjects(t)
	want(t, "logins", servers.Count(posttest.IMAPLogin), 6)
	fetchPart(t, s, cursor, "can't be read").wantSubjects(t, "good")
}

func TestIMAPStartsAgainWhenUIDsAreVoid(t *testing.T) {
	servers, s := threeWaiting(t)
	var cursor post.Cursor
	fetch(t, s, &cursor)
	servers.Renumber(2)
	servers.Deliver([]byte(letter("four")), dawn) // its UID, 2, is below the cursor's
	fetch(t, s, &cursor).wantSubjects(t, "three", "four")
	fetch(t, s, &cursor).wantSubjects(t)

	cursor.IMAP.Folder = "another account with the same UIDVALIDITY"
	fetch(t, s, &cursor).wantSubjects(t, "three", "four")
}

func TestIMAPNamesAMissingFolder(t *testing.T) {
	_, s := threeWaiting(t)
	s.IMAP.Folder = "Games"
	fetchPart(t, s, new(post.Cursor), `the folder "Games"`)
}

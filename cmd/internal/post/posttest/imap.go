package posttest

import (
	"bytes"
	"cmp"
	"io"
	"log"
	"net"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"
	"github.com/emersion/go-sasl"

	"dday/cmd/internal/post"
)

const inbox = "INBOX"

// Deliver puts a message in the judge's mailbox, with a time of arrival. It is
// already marked as read, as if the moderator had looked at it.
func (s *Servers) Deliver(data []byte, arrived time.Time) {
	s.t.Helper()
	options := &imap.AppendOptions{Time: arrived, Flags: []imap.Flag{imap.FlagSeen}}
	_, err := s.account.Append(inbox, bytes.NewReader(data), options)
	must(s.t, err)
}

// Renumber changes the mailbox's UIDVALIDITY, as a restore from a backup does.
// The first lost messages are gone, and the rest have UIDs from 1.
func (s *Servers) Renumber(lost int) {
	s.t.Helper()
	must(s.t, s.account.Rename(inbox, "old", nil))
	must(s.t, s.account.Create(inbox, nil))
	session := imapmemserver.NewUserSession(s.account)
	old, err := session.Select("old", nil)
	must(s.t, err)
	if lost < int(old.NumMessages) {
		_, err = session.Copy(imap.SeqSet{{Start: uint32(lost) + 1, Stop: old.NumMessages}}, inbox)
		must(s.t, err)
	}
	must(s.t, session.Close())
	must(s.t, s.account.Delete("old"))
}

func (s *Servers) startIMAP() (address string) {
	s.account = imapmemserver.NewUser(Address, Password)
	must(s.t, s.account.Create(inbox, nil))
	server := imapserver.New(&imapserver.Options{
		NewSession: func(conn *imapserver.Conn) (imapserver.Session, *imapserver.GreetingData, error) {
			session := &imapSession{imapmemserver.NewUserSession(s.account), s, conn.NetConn()}
			return session, nil, session.reach(IMAPConnect)
		},
		Logger:       log.New(io.Discard, "", 0),
		TLSConfig:    s.startTLS(),
		InsecureAuth: s.options.TLS == post.NoTLS,
	})
	listener := s.listen()
	go func() { _ = server.Serve(listener) }() // it ends with the listener
	return listener.Addr().String()
}

type imapSession struct {
	*imapmemserver.UserSession
	servers *Servers
	conn    net.Conn
}

func no(text string) error { return &imap.Error{Type: imap.StatusResponseTypeNo, Text: text} }

func (s *imapSession) reach(at Point) error { return s.strike(s.servers.reach(at, "")) }

func (s *imapSession) strike(fault Fault) error {
	return s.servers.strike(fault, s.conn, no("not now"))
}

func (s *imapSession) AuthenticateMechanisms() []string { return s.servers.options.Logins }

func (s *imapSession) Authenticate(mechanism string) (sasl.Server, error) {
	return s.servers.sasl(mechanism, s.Login)
}

// Login echoes a wrong password, as a careless server might.
func (s *imapSession) Login(user, password string) error {
	if !s.servers.accepts(user, password) {
		return no("wrong password " + password)
	}
	return s.reach(IMAPLogin)
}

// Select insists on EXAMINE, so that every test shows the mailbox to be left as it was.
func (s *imapSession) Select(name string, options *imap.SelectOptions) (*imap.SelectData, error) {
	if !options.ReadOnly {
		return nil, no("this mailbox is read-only")
	}
	if err := s.reach(IMAPSelect); err != nil {
		return nil, err
	}
	return s.UserSession.Select(name, options)
}

func (s *imapSession) Fetch(w *imapserver.FetchWriter, set imap.NumSet, options *imap.FetchOptions) error {
	at := IMAPList
	if len(options.BodySection) > 0 {
		at = IMAPBody
		if options.BodySection[0].Specifier == imap.PartSpecifierHeader {
			at = IMAPHeader
		}
	}
	fault := s.servers.reach(at, set.String())
	if at == IMAPBody && fault.Do == Drop {
		// The start of a sheet that would pass for a whole one.
		const start = "From: allied@example.org\r\n\r\nUS1 move K1"
		_, _ = io.WriteString(s.conn, "* 1 FETCH (UID "+set.String()+" BODY[] {900}\r\n"+start)
	}
	if err := s.strike(fault); err != nil {
		return err
	}
	if at == IMAPList {
		return s.list(w, set.(imap.UIDSet), options)
	}
	return s.UserSession.Fetch(w, set, options)
}

func (s *imapSession) list(w *imapserver.FetchWriter, set imap.UIDSet, options *imap.FetchOptions) (refusal error) {
	within := &imap.SearchCriteria{UID: []imap.UIDSet{set}}
	found, err := s.UserSession.Search(imapserver.NumKindUID, within, new(imap.SearchOptions))
	if err != nil {
		return err
	}
	for _, uid := range found.AllUIDs() {
		one := imap.UIDSetNum(uid)
		fault := s.servers.reach(IMAPEntry, one.String())
		if err = s.strike(fault); fault.Do == 0 {
			err = s.UserSession.Fetch(w, one, options)
		}
		refusal = cmp.Or(refusal, err)
	}
	return refusal
}

func (s *imapSession) Search(
	kind imapserver.NumKind, criteria *imap.SearchCriteria, options *imap.SearchOptions,
) (*imap.SearchData, error) {
	if err := s.reach(IMAPSearch); err != nil {
		return nil, err
	}
	return s.UserSession.Search(kind, criteria, options)
}

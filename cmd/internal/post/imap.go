package post

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
	"github.com/emersion/go-sasl"
)

const (
	// mostTries is in how many fetches a message may fail before it counts as [Incoming.Withheld].
	mostTries = 3
	// mostLogins bounds one fetch, since repeated logins could lock the account.
	mostLogins = 6
)

// imapSession is one visit to a folder, opened read-only.
type imapSession struct {
	*link
	client *imapclient.Client // nil once the line has dropped
	folder *imap.SelectData
	logins int
	place  *Place
	sieve  sieve
}

func (s *Server) folderName() string { return s.User + " at " + s.Host + "/" + s.Folder }

func takeIMAP(server *Server, timeout time.Duration, cursor *Cursor, store Store) error {
	s := &imapSession{link: &link{Server: server, protocol: IMAP, timeout: timeout}, place: &cursor.IMAP}
	defer s.close()
	if err := s.open(); err != nil {
		return err
	}
	name := server.folderName()
	if s.place.Folder != name || s.place.UIDValidity != s.folder.UIDValidity {
		*s.place = Place{Folder: name, UIDValidity: s.folder.UIDValidity}
		cursor.forget(name)
	}
	s.sieve = cursor.sieve(name)
	waiting, err := s.list()
	if err == nil {
		err = takeEach(waiting, func(m listed) error { return s.take(m, store) })
	}
	if err == nil {
		cursor.learn(name)
	}
	return err
}

// open connects and selects the folder, unless that is done.
func (s *imapSession) open() error {
	if s.client != nil {
		return nil
	}
	if s.logins++; s.logins > mostLogins {
		return s.explain(errors.New("it keeps hanging up; the next run will go on"))
	}
	if err := s.connect(s); err != nil {
		s.hangUp()
		return err
	}
	folder, err := s.client.Select(s.Folder, &imap.SelectOptions{ReadOnly: true}).Wait()
	switch {
	case isFinal(err):
		err = because(NoFolder, err)
	case err == nil && s.folder != nil && s.folder.UIDValidity != folder.UIDValidity:
		err = errors.New("its messages have just been renumbered")
	}
	if err != nil {
		s.hangUp()
		return s.explain(fmt.Errorf("reading the folder %q: %w", s.Folder, err))
	}
	s.folder = folder
	return nil
}

func (s *imapSession) hangUp() {
	if s.client != nil {
		drop(s.client)
	}
	s.client = nil
}

func (s *imapSession) close() {
	if s.client != nil {
		_ = s.client.Logout().Wait() // a courtesy: nothing hangs on it
	}
	s.hangUp()
}

// isFinal reports whether the server said no, and not just "not now" (RFC 5530).
func isFinal(err error) bool {
	passing := []imap.ResponseCode{imap.ResponseCodeUnavailable, imap.ResponseCodeInUse, imap.ResponseCodeLimit}
	reply, ok := errors.AsType[*imap.Error](err)
	return ok && !slices.Contains(passing, reply.Code)
}

func (s *imapSession) logIn(conn net.Conn) (err error) {
	s.client = imapclient.New(conn, nil)
	if err := s.client.WaitGreeting(); err != nil || s.client.State() == imap.ConnStateAuthenticated {
		return err
	}
	caps := s.client.Caps()
	offers := func(mechanism string) bool { return caps.Has(imap.AuthCap(mechanism)) }
	switch mechanism := s.mechanism(offers); {
	case !offers(mechanism) && mechanism != xoauth2 && caps.Has(imap.CapLoginDisabled):
		// RFC 9051, 6.2.3: the password must not even be sent.
		return because(NoPasswords, errors.New("it takes no password on this connection (LOGINDISABLED)"))
	case !offers(mechanism) && mechanism == sasl.Login:
		err = s.client.Login(s.User, s.secret).Wait() // IMAP has a command of that name
	default:
		err = s.client.Authenticate(s.sasl(mechanism))
	}
	return s.loginFailure(err, isFinal(err))
}

// take stores a message, or counts a failure. One that was handed over as
// withheld is still asked for, in case the server relents, but is no fault.
func (s *imapSession) take(m listed, store Store) error {
	tries := s.place.Unread[m.uid]
	if err := s.open(); err != nil && tries < mostTries {
		return err
	}
	in, err := s.read(m, tries+1 == mostTries)
	switch {
	case err == nil:
		if !s.sieve.leavesOut(in) {
			err = store(in)
		}
		if err == nil {
			s.place.settle(m.uid)
		}
		return err
	case tries >= mostTries:
		return nil
	case tries+1 < mostTries:
		s.place.Unread[m.uid]++
		return unreadable(in.Origin, err)
	}
	in.Data, in.Withheld = s.header(m.uid), true
	if in.Arrived.IsZero() {
		in.Arrived = s.place.After[m.uid]
		in.Data = append([]byte(Undated+": "+in.Origin+"\r\n"), cmp.Or(string(in.Data), "\r\n")...)
	} else if s.sieve.leavesOut(in) {
		s.place.settle(m.uid)
		return nil
	}
	if err = store(in); err == nil {
		s.place.Unread[m.uid]++
	}
	return err
}

// read gets a message, or with an error as much as is known of it. One that the
// listing left out is asked about alone, and at the last try is taken without an answer.
func (s *imapSession) read(m listed, isLastTry bool) (in Incoming, err error) {
	in.Origin = fmt.Sprintf("%s/%s, UID %d", s.Host, s.Folder, m.uid)
	if m.arrived.IsZero() {
		found, err := s.describe(imap.UIDSetNum(m.uid))
		if len(found) > 0 {
			m = found[0]
			s.place.note(m)
		} else if !isLastTry || s.open() != nil {
			return in, cmp.Or(err, errUnlisted)
		}
	}
	if in.Arrived = m.arrived; !m.arrived.IsZero() && s.sieve.skips(m.arrived) {
		return in, nil
	}
	if in.Data, err = s.download(m.uid, m.size > MaxSize); err != nil {
		return in, err
	}
	if in.TooLarge = max(m.size, int64(len(in.Data))) > MaxSize; in.TooLarge {
		in.Data = headerOf(in.Data)
	}
	if in.Arrived.IsZero() {
		in.Arrived = cmp.Or(receivedAt(in.Data), s.place.After[m.uid], time.Now())
	}
	return in, nil
}

// header gives what can be had of a message whose text can't, which may be nothing.
func (s *imapSession) header(uid imap.UID) []byte {
	if s.open() != nil {
		return nil
	}
	data, _ := s.download(uid, true)
	return headerOf(data)
}

var (
	errWithheld = errors.New("it was listed but not sent")
	errUnlisted = errors.New("the server leaves it out of the folder's listing")
)

// download gives a message only once the server has ended the command well:
// a dropped line must never pass for the end of the text.
func (s *imapSession) download(uid imap.UID, headerOnly bool) ([]byte, error) {
	section := &imap.FetchItemBodySection{Peek: true}
	if headerOnly {
		section.Specifier = imap.PartSpecifierHeader
	}
	wanted := &imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{section}}
	found, err := s.fetch(imap.UIDSetNum(uid), wanted)
	if err != nil {
		return nil, err
	}
	if len(found) == 0 || len(found[0].BodySection) == 0 || len(found[0].BodySection[0].Bytes) == 0 {
		return nil, errWithheld
	}
	return found[0].BodySection[0].Bytes, nil
}

// fetch gives, with an error, the answers that came before it.
func (s *imapSession) fetch(uids imap.UIDSet, wanted *imap.FetchOptions) ([]*imapclient.FetchMessageBuffer, error) {
	if s.client == nil {
		return nil, errWithheld
	}
	found, err := s.client.Fetch(uids, wanted).Collect()
	return found, s.check(err)
}

// check explains a command's error, and hangs up unless it was the server's own answer.
func (s *imapSession) check(err error) error {
	if err == nil {
		return nil
	}
	if !is[*imap.Error](err) {
		s.hangUp()
	}
	return s.explain(err)
}

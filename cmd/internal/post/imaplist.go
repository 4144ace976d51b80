package post

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
)

const (
	// mostOld is how many of a folder's last messages a first reading asks about, though they may be old.
	mostOld = 500
	// mostGuesses bounds the UIDs that are tried for one gap in a listing, beyond one for each message in it.
	mostGuesses = 20
)

// Place is how far an IMAP folder has been taken. UIDs mean something only in
// one folder under one UIDVALIDITY (RFC 9051, 2.3.1.1); when either changes,
// the folder is taken again from its start.
type Place struct {
	Folder      string `json:"folder"`
	UIDValidity uint32 `json:"uidvalidity"`
	// UID and Arrived are those of the last message that the server has listed.
	UID     uint32    `json:"uid"`
	Arrived time.Time `json:"arrived,omitzero"`
	// Unread gives, for each message known of that has not been taken, how often that has failed.
	Unread map[imap.UID]int `json:"unread,omitempty"`
	// After gives, for each of those that was never listed, when the one before it arrived.
	After map[imap.UID]time.Time `json:"after,omitempty"`
	// Taken lists the messages past UID that were taken without being listed.
	Taken []imap.UID `json:"taken,omitempty"`
}

// listed is a message on the server. Only its UID is known if the listing left it out.
type listed struct {
	uid     imap.UID
	number  uint32 // its place in the folder, from 1
	size    int64
	arrived time.Time
}

// note moves a place on to a message that has been listed.
func (p *Place) note(m listed) {
	if uint32(m.uid) >= p.UID {
		p.UID, p.Arrived = uint32(m.uid), m.arrived
	}
	for uid, after := range p.After {
		if uid > m.uid && m.arrived.After(after) {
			p.After[uid] = m.arrived
		}
	}
}

// settle forgets a message that needs no more tries.
func (p *Place) settle(uid imap.UID) {
	delete(p.Unread, uid)
	delete(p.After, uid)
	if uint32(uid) > p.UID {
		p.Taken = append(slices.Clone(p.Taken), uid)
	}
}

// list gives the unread messages. Those that have failed come last, so that they hold up no other.
// A listing may break off at a message or pass over it, so it is never taken for the whole folder.
func (s *imapSession) list() ([]listed, error) {
	p, last := s.place, imap.UID(s.place.UID)
	found, present, err := s.survey(last)
	if err != nil {
		return nil, err
	}
	known := map[imap.UID]listed{}
	for _, m := range found {
		known[m.uid] = m
	}
	// The maps are new, since a dry run shares the old ones. A message that has been deleted is forgotten.
	unread, after := map[imap.UID]int{}, map[imap.UID]time.Time{}
	var waiting []listed
	var latest time.Time
	for i, uid := range present {
		m, isListed := known[uid]
		tries, wasUnread := p.Unread[uid]
		latest = cmp.Or(m.arrived, latest)
		isOld := len(present)-i > mostOld && tooOld(latest, s.sieve.since)
		if !wasUnread && (uid <= last || isOld || slices.Contains(p.Taken, uid)) {
			continue
		}
		if m.uid, unread[uid] = uid, tries; !isListed {
			after[uid] = cmp.Or(p.After[uid], p.Arrived, s.sieve.since)
		}
		waiting = append(waiting, m)
	}
	p.Unread, p.After = unread, after
	p.Taken = slices.DeleteFunc(slices.Clone(p.Taken), func(uid imap.UID) bool { return uid <= last })
	for _, m := range found {
		p.note(m)
	}
	slices.SortStableFunc(waiting, func(a, b listed) int { return unread[a.uid] - unread[b.uid] })
	return waiting, nil
}

// survey lists the folder from a message on, and gives in order the UIDs of all that may be unread.
func (s *imapSession) survey(last imap.UID) (found []listed, present []imap.UID, err error) {
	total, first := s.folder.NumMessages, max(last, 1)
	if total == 0 {
		return nil, nil, nil
	}
	found, failure := s.describe(imap.UIDSet{{Start: first}})
	if err := s.open(); err != nil {
		return nil, nil, err
	}
	unread := slices.Collect(maps.Keys(s.place.Unread))
	present = s.search(slices.Min(append(unread, first)))
	if len(present) == 0 {
		if failure != nil && len(found) == 0 && last > 0 {
			return nil, nil, fmt.Errorf("listing the folder %q: %w", s.Folder, failure)
		}
		present = slices.Concat(unread, gaps(found, last, total))
	}
	for _, m := range found {
		present = append(present, m.uid)
	}
	slices.Sort(present)
	return found, slices.Compact(present), nil
}

// describe lists some messages in order: with an error, as many as it could.
func (s *imapSession) describe(uids imap.UIDSet) (found []listed, err error) {
	answers, err := s.fetch(uids, &imap.FetchOptions{UID: true, RFC822Size: true, InternalDate: true})
	for _, m := range answers {
		found = append(found, listed{m.UID, m.SeqNum, m.RFC822Size, cmp.Or(m.InternalDate, time.Now())})
	}
	slices.SortFunc(found, func(a, b listed) int { return cmp.Compare(a.uid, b.uid) })
	return found, err
}

// search gives the UIDs from one on, which a server knows without opening any
// message. "n:*" always names the last message, so none means that it won't say.
func (s *imapSession) search(first imap.UID) []imap.UID {
	answer, err := s.client.UIDSearch(&imap.SearchCriteria{UID: []imap.UIDSet{{{Start: first}}}}, nil).Wait()
	if s.check(err) != nil {
		return nil
	}
	all, _ := answer.All.(imap.UIDSet)
	uids, _ := all.Nums()
	return uids
}

// gaps stands in for a search. It gives the UIDs that the messages may have whose numbers a listing passes over.
func gaps(found []listed, last imap.UID, total uint32) (uids []imap.UID) {
	before := listed{uid: last}
	if last > 0 && len(found) == 0 {
		return nil // there is nothing to count from
	} else if last > 0 {
		before = found[0]
	}
	for _, m := range append(slices.Clone(found), listed{number: total + 1}) {
		if m.number > before.number+1 {
			end := before.uid + imap.UID(min(m.number-before.number, 1<<20))
			if m.uid > 0 {
				end = min(m.uid, end+mostGuesses)
			}
			for uid := before.uid + 1; uid < end; uid++ {
				uids = append(uids, uid)
			}
		}
		before = m
	}
	return uids
}

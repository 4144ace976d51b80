package judge

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"dday/cmd/internal/files"
	"dday/cmd/internal/folder"
	"dday/cmd/internal/post"
	"dday/orders/plain"
)

// directory finds the game that a message is for, in a folder of games.
type directory struct {
	byName, byAddress, byPassword, byToken map[string][]*listing
	running                                []*listing // the games by mail that are not over
	members, absent                        []*member  // those again, and the ones that have left the folder
	// start is where a first reading of the mailbox begins: with the oldest game.
	start post.Cursor
	// partial says that some game's desk can't be read, so that mail which
	// seems to be nobody's may be that game's.
	partial bool
	// copies gives, for the name of each folder that must not be run, another that holds the same game.
	copies map[string]string
}

// listing is as much of a game as finding it takes.
type listing struct {
	dir, name string
	byMail    bool
	over      bool
	// A copy of a game is ignored, or has its mail held if none is the original.
	ignored, held bool
}

func readDirectory(dir string, now time.Time) (*directory, error) {
	games, err := listGames(dir)
	if err != nil {
		return nil, err
	}
	d := &directory{
		byName: map[string][]*listing{}, byAddress: map[string][]*listing{},
		byPassword: map[string][]*listing{}, byToken: map[string][]*listing{},
		start: post.Cursor{Since: now},
	}
	for _, dir := range games {
		found, err := readDesk(dir)
		d.partial = d.partial || err != nil
		d.add(dir, cmp.Or(found, &desk{Game: folderName(dir)}))
		if found != nil && found.byMail() && found.began(now).Before(d.start.Since) {
			d.start.Since = found.began(now)
		}
	}
	if d.partial {
		d.start.Since = time.Time{}
	}
	d.dropCopies()
	return d, nil
}

// dropCopies sets aside the second folder of a game, such as a backup. Run,
// it would miss every sheet, and reveal the key of a phase that is still open.
// The folder with the game's name is the game; with none, mail must wait.
func (d *directory) dropCopies() {
	d.copies = map[string]string{}
	for _, twins := range d.byToken {
		if len(twins) < 2 {
			continue
		}
		original := first(twins, func(g *listing) bool { return folderName(g.dir) == g.name })
		for i, g := range twins {
			if g != original {
				d.copies[folderName(g.dir)] = cmp.Or(original, twins[(i+1)%len(twins)]).dir
				g.held, g.ignored = original == nil, original != nil
			}
		}
	}
	for _, index := range []map[string][]*listing{d.byName, d.byAddress, d.byPassword, d.byToken} {
		for key, games := range index {
			index[key] = slices.DeleteFunc(games, func(g *listing) bool { return g.ignored })
		}
	}
	d.running = slices.DeleteFunc(d.running, func(g *listing) bool { return g.ignored })
}

func (d *directory) add(dir string, desk *desk) {
	l := &listing{dir: dir, name: desk.Game, byMail: desk.byMail(), over: desk.Call.Stage.Winner != ""}
	list := func(index map[string][]*listing, key string) {
		if had := index[key]; key != "" && (had == nil || had[len(had)-1] != l) {
			index[key] = append(had, l)
		}
	}
	list(d.byName, plain.Fold(desk.Game))
	list(d.byToken, desk.Token)
	d.start.Clues = append(d.start.Clues, desk.clues()...)
	for _, p := range desk.Players {
		list(d.byAddress, mailboxOf(p.Address))
		list(d.byPassword, p.Password)
	}
	if l.byMail && !l.over {
		d.running, d.members = append(d.running, l), append(d.members, memberOf(desk))
	}
}

var subjectTag = regexp.MustCompile(`\[([^\[\]]+)\]`)

// astray reports whether a letter tells of mail that did not get through, and not of which game.
func (l *letter) astray() bool {
	_, token := l.answers()
	return token == "" && (l.Bounce != nil || l.Withheld)
}

// addresses gives those that a letter is from or, if it is a bounce, about.
func (l *letter) addresses() []string {
	if l.Bounce != nil {
		return l.Bounce.Recipients
	}
	return []string{l.From}
}

// findAll gives the games that a letter concerns. That is one at most, but
// for mail that went astray and doesn't say whose it was.
func (d *directory) findAll(l *letter) []*listing {
	switch {
	case !l.astray():
		return slices.DeleteFunc([]*listing{d.find(l)}, func(g *listing) bool { return g == nil })
	case l.Withheld && l.From == "":
		return d.running
	}
	games := where(d.running, func(g *listing) bool {
		plays := func(address string) bool { return slices.Contains(d.byAddress[mailboxOf(address)], g) }
		return slices.ContainsFunc(l.addresses(), plays)
	})
	if len(games) == 0 && !d.partial { // any game can tell the moderator
		return d.running[:min(len(d.running), 1)]
	}
	return games
}

// find gives nil for mail that is no game's.
func (d *directory) find(l *letter) *listing {
	heading := l.Letter.Heading()
	named := d.byName[plain.Fold(heading.Game)]
	if l.bare {
		return first(named, func(g *listing) bool { return !g.byMail && !d.partial })
	}
	_, token := l.answers()
	clues := [][]*listing{named, d.byPassword[strings.ToLower(heading.Password)], d.byToken[token]}
	for _, tag := range subjectTag.FindAllStringSubmatch(l.Subject, 4) {
		clues = append(clues, d.byName[plain.Fold(tag[1])])
	}
	// Each clue in turn narrows down the sender's own games.
	games, sure := d.byAddress[mailboxOf(l.From)], false
	for _, clue := range clues {
		if both := where(clue, func(g *listing) bool { return slices.Contains(games, g) }); len(both) > 0 {
			games, sure = both, true
		}
	}
	// A bounce, or a player at another address, is also the game's business.
	if other := slices.Concat(clues[1], clues[2]); !sure && len(other) > 0 {
		return other[0]
	}
	if len(games) == 0 || !sure && d.partial {
		return nil
	}
	return cmp.Or(first(games, func(g *listing) bool { return !g.over }), games[0])
}

// sorter hands an office's mail to its games.
type sorter struct {
	*round
	result *Result
}

// sortMail fetches the office's mail, after any that was held back before.
func (r *round) sortMail(home *folder.Folder, result *Result) error {
	s := &sorter{round: r, result: result}
	held, err := r.spool.list(r.dir)
	for _, w := range held {
		err = errors.Join(err, s.retry(w))
	}
	return errors.Join(err, r.fetch(home, r.mail, r.directory.start, s.sortNew))
}

func (s *sorter) sortNew(in post.Incoming) error {
	l := open(in)
	placed, awaited, err := s.place(l)
	if placed || err != nil {
		return err
	}
	if awaited != nil && !s.directory.partial {
		weight, whose := weightOf(l), "its game"
		if awaited.concerns(l) && l.Automatic == "" {
			weight = Decision
		}
		if awaited.Game != "" {
			whose = "the game " + plain.Clip(awaited.Game)
		}
		s.result.event(weight, "", "%s waits in %s for %s, which is not in the folder", l, waitingDir, whose)
	}
	return s.spool.put(s.dir, waitingDir, in, s.now)
}

// weightOf tells whether the moderator should hear of mail that no game takes.
// The moderator put a file there, and a player sent a password: each expects something of it.
func weightOf(l *letter) Kind {
	if l.bare || l.Withheld || l.Automatic == "" && l.Letter.Heading().Password != "" {
		return Decision
	}
	return Ignored
}

func (s *sorter) retry(w waiting) error {
	in, err := w.read()
	if err != nil {
		return err
	}
	if placed, _, err := s.place(open(in)); !placed || s.DryRun {
		return err
	}
	return s.step("remove", w.path, func() error { return os.Remove(w.path) })
}

// place stores a message with its games, or as nobody's. If it can't yet, or a game that
// is out of the folder should see it, the office holds the message, and the other games go on.
func (s *sorter) place(l *letter) (placed bool, awaited *member, err error) {
	var games []*listing
	if awaited = s.directory.elsewhere(l); awaited == nil {
		if games = s.directory.findAll(l); len(games) == 0 || l.astray() {
			awaited = s.directory.awaiting(l)
		}
	}
	if s.now.Sub(l.Arrived) >= longestAbsence {
		awaited = nil
	}
	if len(games) > 0 || awaited != nil || s.directory.partial {
		// Mail that went astray may also concern the game whose desk can't be read.
		placed = len(games) > 0 && awaited == nil && (!s.directory.partial || !l.astray())
		for _, g := range games {
			placed = s.hand(g, l) && placed
		}
		return placed, awaited, nil
	}
	if err := s.spool.put(s.dir, unclaimedDir, l.Incoming, s.now); err != nil {
		return false, nil, err
	}
	s.result.event(weightOf(l), "", "%s is for no game here; it is kept in %s", l, unclaimedDir)
	s.result.credit(len(s.result.Events)-1, l, "")
	return true, nil, nil
}

// hand stores a message with a game, unless it would overtake one that could not be.
func (s *sorter) hand(g *listing, l *letter) bool {
	if g.held || slices.Contains(s.spool.failed, folderName(g.dir)) {
		return false
	}
	if l.astray() && files.Exists(within(g.dir, l.name())) { // it is held only for another game
		return true
	}
	err := s.spool.put(g.dir, waitingDir, l.Incoming, s.now)
	if s.result.fail(err); err != nil {
		s.spool.failed = append(s.spool.failed, folderName(g.dir))
	}
	return err == nil
}

// folderName gives a folder's own name, even if its path is ".".
func folderName(dir string) string {
	whole, _ := filepath.Abs(dir) // it fails only with no working folder, and then so has all else
	return filepath.Base(whole)
}

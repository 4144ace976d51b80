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

	"dday/cmd/internal/folder"
	"dday/cmd/internal/game"
	"dday/cmd/internal/post"
	"dday/orders/plain"
)

// directory finds the game that a message is for, in a folder of games.
type directory struct {
	byName, byAddress, byPassword, byToken map[string][]*listing
	running                                []*listing // the games by mail that are not over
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
		d.running = append(d.running, l)
	}
}

var subjectTag = regexp.MustCompile(`\[([^\[\]]+)\]`)

// elsewhere reports whether a letter is plainly for a game that is not in the
// folder. Another game of the same players would take it, and refuse it.
func (d *directory) elsewhere(l *letter) bool {
	heading := l.Letter.Heading()
	if l.bare || d.byPassword[strings.ToLower(heading.Password)] != nil || d.byName[plain.Fold(heading.Game)] != nil {
		return false
	}
	if heading.Game != "" && heading.Password != "" {
		return true
	}
	if seat, token := l.answers(); token != "" {
		return d.byToken[token] == nil && seat != game.Moderator
	}
	tags := subjectTag.FindAllStringSubmatch(l.Subject, 4)
	here := slices.ContainsFunc(tags, func(tag []string) bool { return d.byName[plain.Fold(tag[1])] != nil })
	return heading.Password != "" && len(tags) > 0 && !here
}

// findAll gives the games that a letter concerns. That is one at most, but
// for mail that went astray and doesn't say whose it was.
func (d *directory) findAll(l *letter) []*listing {
	_, token := l.answers()
	addresses := []string{strings.ToLower(l.From)}
	if l.Bounce != nil {
		addresses = l.Bounce.Recipients
	}
	switch {
	case token != "" || l.Bounce == nil && !l.Withheld:
		return slices.DeleteFunc([]*listing{d.find(l)}, func(g *listing) bool { return g == nil })
	case d.partial:
		return nil
	case l.Withheld && l.From == "":
		return d.running
	}
	games := where(d.running, func(g *listing) bool {
		plays := func(address string) bool { return slices.Contains(d.byAddress[mailboxOf(address)], g) }
		return slices.ContainsFunc(addresses, plays)
	})
	if len(games) == 0 { // any game can tell the moderator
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
	if placed, err := s.place(l); placed || err != nil {
		return err
	}
	if !s.directory.partial && s.directory.elsewhere(l) {
		s.result.event(weightOf(l), "", "%s is for no game here; it waits in %s for its game to come back",
			l, waitingDir)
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
	if placed, err := s.place(open(in)); !placed || s.DryRun {
		return err
	}
	return s.step("remove", w.path, func() error { return os.Remove(w.path) })
}

// longestAbsence is how long mail waits for a game that is not in the folder.
const longestAbsence = 90 * day

// place stores a message with its game, or as nobody's. If it can do
// neither yet, the office holds the message, and the other games go on.
func (s *sorter) place(l *letter) (placed bool, err error) {
	var games []*listing
	if !s.directory.elsewhere(l) {
		games = s.directory.findAll(l)
	} else if s.now.Sub(l.Arrived) < longestAbsence {
		return false, nil
	}
	if len(games) > 0 || s.directory.partial {
		placed = len(games) > 0
		for _, g := range games {
			placed = s.hand(g, l) && placed
		}
		return placed, nil
	}
	if err := s.spool.put(s.dir, unclaimedDir, l.Incoming, s.now); err != nil {
		return false, err
	}
	s.result.event(weightOf(l), "", "%s is for no game here; it is kept in %s", l, unclaimedDir)
	s.result.credit(len(s.result.Events)-1, l, "")
	return true, nil
}

// hand stores a message with a game, unless it would overtake one that could not be.
func (s *sorter) hand(g *listing, l *letter) bool {
	if g.held || slices.Contains(s.spool.failed, folderName(g.dir)) {
		return false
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

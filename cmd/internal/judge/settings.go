package judge

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no zones of their own

	"dday/cmd/internal/files"
	"dday/cmd/internal/post"
	"dday/orders/plain"
	"dday/orders/yamlfile"
)

// silence is what happens when a deadline passes with no sheet from a player.
type silence uint8

const (
	keepWaiting silence = iota
	runPlans
	computerPlays
)

// Setting is one of the house rules in judge.yaml, each of which is also a
// flag of "dday new".
type Setting struct {
	Key, Default, Help string
	read               func(rules *houseRules, value string) error
}

// houseRules is how a game is run.
type houseRules struct {
	zone      *time.Location
	deadline  schedule
	reminders []Span
	grace     Span
	silence   silence
	byTurn    bool
	board     bool
	dkim      bool
	proof     post.Proof // that dkim asks for
	moderator string
	away      Span
	observers []string
}

// Settings lists the house rules.
func Settings() []Setting {
	return []Setting{
		{"zone", "UTC", "time zone of the deadlines, such as Europe/London", (*houseRules).readZone},
		{"deadline", "7 days", `time for orders: "3 days", "3 days at 21:00" or "Tuesday and Friday at 21:00"`,
			(*houseRules).readDeadline},
		{"remind", "1 day", `how long before the deadline to remind: "2 days, 3 hours" reminds twice`,
			(*houseRules).readReminders},
		{"grace", "1 hour", "how long after the deadline a sheet still counts", (*houseRules).readGrace},
		{"silence", "wait", "when a sheet doesn't come: wait, plans or computer", (*houseRules).readSilence},
		{"pace", "phase", "what one sheet covers: phase or turn", (*houseRules).readPace},
		{"board", "yes", "whether each report has the clickable board attached: yes or no", (*houseRules).readBoard},
		{"dkim", "no", "whether a sheet needs a valid DKIM signature: yes, no, or server to take your server's word",
			(*houseRules).readDKIM},
		{"moderator", "none", "address to tell of faults and decisions", (*houseRules).readModerator},
		{"away", "14 days", "how far each player may put deadlines back by being away, in all", (*houseRules).readAway},
		{"observers", "none", "addresses that get each turn's public report, with commas between",
			(*houseRules).readObservers},
	}
}

func (r *houseRules) readZone(value string) (err error) {
	name := strings.ReplaceAll(value, " ", "_")
	// "Local" would move the deadlines when the folder moves to another machine.
	if r.zone, err = time.LoadLocation(name); err != nil || name == "" || name == "Local" {
		return fmt.Errorf("there is no time zone %q; "+
			"name one like Europe/London, America/New_York or UTC, capitals and all", plain.Clip(value))
	}
	return nil
}

func (r *houseRules) readDeadline(value string) (err error) {
	r.deadline, err = parseSchedule(value)
	return err
}

func (r *houseRules) readReminders(value string) error {
	r.reminders = nil
	for item := range strings.SplitSeq(value, ",") {
		span, err := ParseSpan(item)
		if err != nil {
			return err
		}
		if span != (Span{}) {
			r.reminders = append(r.reminders, span)
		}
	}
	return nil
}

func (r *houseRules) readGrace(value string) (err error) {
	r.grace, err = ParseSpan(value)
	return err
}

func (r *houseRules) readAway(value string) (err error) {
	r.away, err = ParseSpan(value)
	return err
}

func (r *houseRules) readSilence(value string) error {
	choice, err := choose(value, "wait", "plans", "computer")
	r.silence = silence(choice)
	return err
}

func (r *houseRules) readPace(value string) error {
	choice, err := choose(value, "phase", "turn")
	r.byTurn = choice == 1
	return err
}

func (r *houseRules) readBoard(value string) error {
	choice, err := choose(value, "no", "yes", "false", "true")
	r.board = choice%2 == 1
	return err
}

func (r *houseRules) readDKIM(value string) error {
	if strings.Contains(value, ".") && !strings.ContainsAny(value, " ,;") {
		r.dkim, r.proof = true, post.Proof{TrustServer: true, Server: value}
		return nil
	}
	choice, err := choose(value, "no", "yes", "false", "true", "server")
	r.dkim, r.proof = choice != 0 && choice != 2, post.Proof{TrustServer: choice == 4}
	return err
}

func (r *houseRules) readModerator(value string) (err error) {
	if r.moderator = ""; !strings.EqualFold(value, "none") {
		r.moderator, err = post.ParseAddress(value)
	}
	return err
}

func choose(typed string, names ...string) (int, error) {
	for i, name := range names {
		if plain.Fold(typed) == plain.Fold(name) {
			return i, nil
		}
	}
	return 0, fmt.Errorf("%q is not a choice here; the choices are %s", plain.Clip(typed), plain.List(names))
}

func defaultRules() houseRules {
	var rules houseRules
	for _, setting := range Settings() {
		_ = setting.read(&rules, setting.Default) // a test reads each default
	}
	return rules
}

// settings is a folder's judge.yaml, over that of the folder of games around it.
type settings struct {
	houseRules
	mail post.Settings // the folder's own
	// speaks says that the file names an address or a way out. A game whose
	// file doesn't, sends as its folder of games does.
	speaks bool
	exists bool
}

// readSettings reads a folder's settings: with an error, as many as it can. With no file, all are inherited.
func readSettings(dir string, inherited houseRules) (settings, error) {
	s := settings{houseRules: inherited, mail: ownInbox(dir)}
	path := filepath.Join(dir, settingsName)
	data, err := files.Read(path, files.MB)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	if s.exists = true; err != nil || onlyComments(data) {
		return s, err
	}
	file, err := yamlfile.Parse(path, data)
	if err != nil {
		if file = soundLines(data); file == nil {
			return s, err
		}
	}
	keys := post.Keys()
	for _, setting := range Settings() {
		keys = append(keys, setting.Key)
	}
	root := file.Root().Only(keys...)
	for _, setting := range Settings() {
		if n := root.Get(setting.Key); n.Exists() {
			if err := setting.read(&s.houseRules, joined(n)); err != nil {
				n.Fail("%s: %v", setting.Key, err)
			}
		}
	}
	s.mail = post.ReadSettings(root, dir)
	s.speaks = root.Get("address").Exists() || root.Get("outbox").Exists()
	return s, cmp.Or(err, file.Err())
}

// soundLines reads a file that is not YAML without the lines that spoil it. No
// game is run by that, but it may be enough to mail the moderator the mistake.
func soundLines(data []byte) (file *yamlfile.File) {
	const most = 8 << 10 // since each line means another parse
	text, _ := plain.Decode(data)
	var sound string
	for line := range strings.Lines(text[:min(len(text), most)]) {
		if longer, err := yamlfile.Parse("", []byte(sound+line)); err == nil && longer.Root().IsMap() {
			file, sound = longer, sound+line
		}
	}
	return file
}

// joined lets a list stand for its items with commas between.
func joined(n yamlfile.Node) string {
	var items []string
	for _, item := range n.Items() {
		items = append(items, item.Text())
	}
	return strings.Join(items, ", ")
}

func onlyComments(data []byte) bool {
	text, err := plain.Decode(data)
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			return false
		}
	}
	return err == nil
}

// writeSettings gives a new game's judge.yaml. What was not chosen is a
// comment, so that a folder of games can choose it for all.
func writeSettings(chosen map[string]string) ([]byte, error) {
	text := []byte("# How this game is run. A line that starts with # does nothing.\n")
	for _, setting := range Settings() {
		text = fmt.Appendf(text, "\n# %s\n", plain.Capital(setting.Help))
		value, ok := chosen[setting.Key]
		if !ok {
			text = fmt.Appendf(text, "#%s: %s\n", setting.Key, setting.Default)
			continue
		}
		if err := setting.read(new(houseRules), value); err != nil {
			return nil, fmt.Errorf("--%s: %w", setting.Key, err)
		}
		text = fmt.Appendf(text, "%s: %s\n", setting.Key, yamlfile.Quote(value))
	}
	return append(text, `
# Mail is read from the folder inbox and written to outbox, until "dday setup"
# gives this game, or the folder around it, a mailbox.
`...), nil
}

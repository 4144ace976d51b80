package cmd

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"dday/cmd/internal/driver"
	"dday/cmd/internal/game"
	"dday/cmd/internal/referee"
	"dday/cmd/internal/rulesets"
	"dday/orders"
)

// founding is one run of the new command.
type founding struct {
	setup    game.Setup
	textOnly bool
	mail     enrolling
}

func newCommand() *cobra.Command {
	var f founding
	cmd := &cobra.Command{
		Use:     "new SCENARIO DIR",
		GroupID: gameGroup,
		Short:   "Start a game in a folder of its own",
		Long: `New starts a game from a built-in scenario (see "dday scenarios") or a scenario
file. The folder keeps the state, its own copy of the map and tables, and the
record of every phase. Each side's opening report ends with its first sheet.
A state file serves too, to go on from a position; by mail it gets a new seed.

With the players' addresses it is set up for mail, and "dday round" runs it.
The computer plays any side that is then left without an address.`,
		Example: `  dday new normandy overlord
  dday new normandy overlord --allied "Ann <ann@example.org>" --german german@example.org
  dday new campaign long-war --option supply --option air`,
		Args:              needs(2, "SCENARIO", "DIR"),
		ValidArgsFunction: completeScenarios,
		RunE:              func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0], args[1]) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.setup.Game, "name", "", "the game's `NAME`, which sheets give (default: the folder's)")
	flags.StringVar(&f.setup.Seed, "seed", "",
		"the dice's secret `TEXT`, for tests and examples (default: 256 random bits)")
	flags.StringSliceVar(&f.setup.Options, "option", nil, "an optional rule, by `NAME` or NAME=VALUE")
	flags.BoolVar(&f.textOnly, "text-only", false, "write no pages or maps")
	f.mail.addFlags(cmd)
	addJSONFlag(cmd)
	completeFlag(cmd, "option", completeOptions)
	return cmd
}

func (f *founding) run(cmd *cobra.Command, name, dir string) error {
	seed := cmp.Or(f.setup.Seed, rulesets.NewSeed())
	state, err := f.start(name, dir, seed)
	if err != nil {
		return err
	}
	if err := referee.CheckName(state.Status()); err != nil {
		return err
	}
	create := driver.Create
	if state.Seed() != seed {
		create = driver.CreateWithOldSeed
	}
	g, err := create(dir, state, locking)
	if err != nil {
		return err
	}
	defer g.Close()
	g.Pictures = !f.textOnly
	if err := f.mail.enrol(cmd, g); err != nil {
		return err
	}
	if err := g.Commit(); err != nil {
		return err
	}
	return f.print(cmd, dir, state.Status())
}

// start gives the first state: a scenario's, or a state file as it is.
func (f *founding) start(name, dir, seed string) (game.State, error) {
	file, err := rulesets.LoadScenario(name)
	if err != nil {
		return nil, err
	}
	setup := f.setup
	setup.Game, setup.Seed = cmp.Or(setup.Game, nameOfFolder(dir)), seed
	if rulesets.KindOf(file) == rulesets.Scenario {
		return rulesets.Start(file, setup)
	}
	state, err := rulesets.Open(file, setup.Seed)
	if err != nil {
		return nil, err
	}
	// The players may hold the file's seed: it is in the record of any finished game.
	if slices.ContainsFunc(f.mail.players, func(player string) bool { return strings.Contains(player, "@") }) {
		state = state.WithSeed(setup.Seed)
	}
	if f.setup.Game != "" || len(f.setup.Options) > 0 || f.setup.Seed != "" && f.setup.Seed != state.Seed() {
		return nil, usagef("%s is a state, and has its own name, options and seed; change them in the file", name)
	}
	return state, nil
}

// nameOfFolder makes a game's name of a folder's: "My Game" gives "My-Game".
func nameOfFolder(dir string) string {
	const most = 40
	if whole, err := filepath.Abs(dir); err == nil {
		dir = whole
	}
	between := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && r != '_'
	}
	name := []rune(strings.Join(strings.FieldsFunc(filepath.Base(dir), between), "-"))
	return cmp.Or(strings.TrimRight(string(name[:min(len(name), most)]), "-"), "game")
}

func (f *founding) print(cmd *cobra.Command, dir string, status game.Status) error {
	files := writtenFiles(status.Seats, !f.textOnly)
	if wantsJSON(cmd) {
		return printJSON(cmd, struct {
			progress
			Files written `json:"files"`
		}{progressOf(status), files})
	}
	sayf(cmd, "Started the game %s. %s", status.Game, progressOf(status))
	if f.mail.byMail() {
		f.mail.print(cmd, dir)
		return nil
	}
	files.print(cmd, dir)
	return nil
}

// progress is how far a game has come.
type progress struct {
	Game string `json:"game"`
	orders.When
	Owing  []game.Seat `json:"owing"`
	Winner string      `json:"winner,omitempty"`
}

func progressOf(status game.Status) progress {
	owing := append([]game.Seat{}, status.Owing...)
	return progress{Game: status.Game, When: status.Due, Owing: owing, Winner: status.Winner}
}

func (p progress) String() string {
	if p.Winner != "" {
		return fmt.Sprintf("The game is over: %s.", referee.Verdict(p.Winner))
	}
	return fmt.Sprintf("Now due: %s, from %s.", p.When, referee.Names(p.Owing))
}

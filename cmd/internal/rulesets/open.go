package rulesets

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime/debug"

	"dday/cmd/internal/files"
	"dday/cmd/internal/game"
	"dday/orders/plain"
	"dday/orders/yamlfile"
)

// After a large file the garbage collector is asked to keep the program under an aim, where
// it would otherwise let the heap grow to twice what is in use.
const largeFile, memoryAim = 1 << 20, 200 << 20

// Load parses a state, view, scenario or map file. A file that it names is
// looked for beside it.
func Load(path string) (*yamlfile.File, error) {
	data, err := files.Read(path, yamlfile.MaxSize)
	if err != nil {
		return nil, err
	}
	if len(data) > largeFile {
		debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), memoryAim))
	}
	file, err := limits.Parse(path, data)
	if err != nil {
		return nil, err
	}
	beside := func(other string) string {
		if other = filepath.FromSlash(other); !filepath.IsAbs(other) {
			other = filepath.Join(filepath.Dir(path), other)
		}
		return other
	}
	file.Beside = func(other string) (*yamlfile.File, error) { return Load(beside(other)) }
	file.ReadBeside = func(other string) (string, []byte, error) {
		data, err := files.Read(beside(other), yamlfile.MaxSize)
		return beside(other), data, err
	}
	return file, nil
}

// Of gives the rule set that a file names.
func Of(file *yamlfile.File) (game.Rules, error) {
	if !file.Root().IsMap() {
		return nil, fmt.Errorf("%s: this is not a state, view or scenario file, "+
			`which has lines such as "format: 1"`, file.Name)
	}
	var names []string
	for _, rules := range All() {
		names = append(names, rules.Name())
	}
	index := file.Root().Get("rules").Choice(names...)
	return All()[index], file.Err()
}

// Open reads a state file. One without a seed gets the spare.
func Open(file *yamlfile.File, spareSeed string) (game.State, error) {
	rules, err := Of(file)
	if err != nil {
		return nil, err
	}
	switch KindOf(file) {
	case View:
		return nil, fmt.Errorf("%s: this is one side's view, and the moderator's state is needed here", file.Name)
	case Scenario:
		return nil, fmt.Errorf("%s: this is a scenario, not a game; start one from it with \"dday new\"", file.Name)
	case Map:
		return nil, fmt.Errorf("%s: this is a map, not a game; a state or a scenario can name it as its \"map\"",
			file.Name)
	}
	return rules.Open(file, spareSeed)
}

// OpenBytes reads a state that the program wrote, which names no other file
// and has its seed.
func OpenBytes(name string, data []byte) (game.State, error) {
	file, err := limits.Parse(name, data)
	if err != nil {
		return nil, err
	}
	return Open(file, "")
}

// OpenView reads a view file.
func OpenView(file *yamlfile.File) (game.View, error) {
	rules, err := Of(file)
	if err != nil {
		return nil, err
	}
	return rules.OpenView(file)
}

// Scenarios lists those built in, of every rule set.
func Scenarios() []game.Scenario {
	var all []game.Scenario
	for _, rules := range All() {
		all = append(all, rules.Scenarios()...)
	}
	return all
}

// BuiltIn finds a scenario by its name, in any letter case.
func BuiltIn(name string) (game.Scenario, error) {
	var names []string
	for _, scenario := range Scenarios() {
		if plain.Fold(scenario.Name) == plain.Fold(name) {
			return scenario, nil
		}
		names = append(names, scenario.Name)
	}
	hint := "those built in are " + plain.List(names)
	if near, ok := plain.Nearest(name, names); ok {
		hint = fmt.Sprintf("did you mean %s?", near)
	}
	return game.Scenario{}, fmt.Errorf("there is no scenario %q; %s", plain.Clip(name), hint)
}

// LoadScenario parses a built-in scenario, or else the file of that name.
func LoadScenario(name string) (*yamlfile.File, error) {
	scenario, unknown := BuiltIn(name)
	if unknown == nil && filepath.Base(name) == name {
		return limits.Parse(scenario.Name, scenario.Data)
	}
	file, err := Load(name)
	if errors.Is(err, fs.ErrNotExist) && filepath.Base(name) == name && filepath.Ext(name) == "" {
		return nil, unknown
	}
	return file, err
}

// Start makes a game's first state from a scenario.
func Start(scenario *yamlfile.File, setup game.Setup) (game.State, error) {
	rules, err := Of(scenario)
	if err != nil {
		return nil, err
	}
	return rules.Start(scenario, setup)
}

// NewSeed draws a secret of 256 random bits.
func NewSeed() string {
	var bits [32]byte
	_, _ = rand.Read(bits[:]) // documented never to fail
	return hex.EncodeToString(bits[:])
}

package judge

import "slices"

// Runs reports whether the judge runs a game: whether it writes to players, or holds a sheet
// for the phase due. A sheet that is played in any other way would go around it.
func Runs(dir string) (bool, error) {
	d, err := readDesk(dir)
	if d == nil || err != nil {
		return false, err
	}
	return d.byMail() || slices.ContainsFunc(d.Players, func(p *player) bool { return p.Sheet != nil }), nil
}

// Secrets lists the passwords and addresses that the judge has for a game, past players' passwords too.
func Secrets(dir string) ([]string, error) {
	d, err := readDesk(dir)
	if d == nil || err != nil {
		return nil, err
	}
	secrets := append([]string{d.Token}, d.Retired...)
	for _, p := range d.Players {
		secrets = append(secrets, p.Password, p.Address)
	}
	for _, o := range d.Observers {
		secrets = append(secrets, o.Address)
	}
	return secrets, nil
}

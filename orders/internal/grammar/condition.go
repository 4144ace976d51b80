package grammar

import "strconv"

const testsHint = `the tests are "UNIT at PLACE", "UNIT lost", "enemy at PLACE", "enemy within N of PLACE" ` +
	`and "friend at PLACE", with "not", "and" and "or"; if it is only a remark, put a "#" before it`

// condition reads "if" or "unless" and its test. It gives nil if neither comes next.
func (p *parser) condition() *Test {
	unless := p.take("unless")
	if !unless && !p.take("if") {
		return nil
	}
	if !p.lang.Conditions {
		p.fail(BadTest, "give the order without one, or leave it out", "this game has no conditions")
	}
	p.tests = 0
	test := p.test(0)
	if p.peek().Kind != End && !p.sees(";") {
		p.unexpected(BadTest, testsHint, `"and" or "or"`)
	}
	if unless {
		return Negate(test)
	}
	return test
}

func (p *parser) test(depth int) *Test {
	test := p.all(depth)
	for p.take("or") {
		test = combine(Or, test, p.all(depth))
	}
	return test
}

func (p *parser) all(depth int) *Test {
	test := p.one(depth)
	for p.take("and") {
		test = combine(And, test, p.one(depth))
	}
	return test
}

func (p *parser) one(depth int) *Test {
	if depth > maxNesting {
		p.fail(BadTest, "", `brackets and "not" are nested deeper than the limit of %d`, maxNesting)
	}
	switch {
	case p.take("not"):
		return Negate(p.one(depth + 1))
	case p.take("("):
		test := p.test(depth + 1)
		p.expect(")")
		return test
	}
	if p.tests++; p.tests > MaxTests {
		p.fail(BadTest, "", "the condition has more than the limit of %d tests", MaxTests)
	}
	switch {
	case p.take("friend"):
		return &Test{Kind: FriendAt, Place: p.place()}
	case !p.take("enemy"):
		return p.unitTest()
	case p.take("within"):
		return p.rangeTest()
	}
	return &Test{Kind: EnemyAt, Place: p.place()}
}

func (p *parser) expect(keyword string) {
	if !p.take(keyword) {
		p.unexpected(BadTest, testsHint, strconv.Quote(keyword))
	}
}

// place reads "at" and a name.
func (p *parser) place() string {
	p.expect("at")
	place, ok := p.next(Name)
	if !ok {
		p.unexpected(BadTest, "name a place on the map", "a known place")
	}
	return place.Text
}

func (p *parser) unitTest() *Test {
	unit, ok := p.next(OwnUnit, Stranger)
	switch {
	case p.peek().Kind == GroupName && !ok:
		p.fail(BadTest, "name one unit in each test", "%s is a group", p.peek().quoted())
	case !ok:
		p.unexpected(BadTest, testsHint, `a unit, "enemy" or "friend"`)
	case !p.take("lost"):
		return &Test{Kind: UnitAt, Unit: unit.Text, Place: p.place()}
	case unit.Kind == Stranger:
		p.fail(BadTest, `"lost" tests only your own`, "%s is not one of your units", unit.quoted())
	}
	return &Test{Kind: UnitLost, Unit: unit.Text}
}

func (p *parser) rangeTest() *Test {
	const farthest = 9999
	number, _ := p.next(Number)
	within, err := strconv.ParseFloat(number.Text, 64)
	if err != nil || within < 0 || within > farthest {
		p.fail(BadTest, `write it like "enemy within 2 of PLACE"`, `"within" needs a number from 0 to %d`, farthest)
	}
	p.expect("of")
	test := &Test{Kind: EnemyWithin, Within: within}
	if place, ok := p.next(Name); ok {
		test.Place = place.Text
	} else if unit, ok := p.next(OwnUnit, Stranger); ok {
		test.Unit = unit.Text
	} else {
		p.unexpected(BadTest, "name one unit, or a place on the map", "a known place or a unit")
	}
	return test
}

package main

import (
	"fmt"
	"strings"
)

const (
	game     = "sanctum"
	bound    = 1_000_000_000
	handSize = 5
	fatal    = bound
)

// There are no effects yet. So the hello lists a few cards that never stay in play, and the engine meets no
// spell or creature.
// It has edition 1 of the rules: `turnspec spec sanctum --since 1` lists what edition 2 adds.
var hello = object{
	"protocol": 1, "name": "go-starter", "edition": 1, "cards": []string{"fireball", "lightning-bolt", "pyx"},
}

var (
	players = []string{"red", "blue"}
	owners  = []string{"red", "blue", "neutral"}
)

type hazard struct {
	damage   int
	sparedBy string // besides flight
}

// sa.terrain.heat, sa.terrain.drowning, sa.terrain.void
var hazards = map[string]hazard{
	"desert":  {1, "desertwalk"},
	"lava":    {3, "firewalk"},
	"volcano": {5, "firewalk"},
	"water":   {fatal, "waterwalk"},
	"void":    {fatal, "flight"},
}

var steps = map[string]struct {
	rule      func(*engine)
	following string
}{
	"start.experience":  {(*engine).awardExperience, "start.at-start"},
	"start.at-start":    {func(*engine) {}, "start.after-start"}, // only spells and creatures act here
	"start.after-start": {(*engine).sufferTerrain, "start.draw"},
	"start.draw":        {(*engine).draw, "start.capture"},
	"start.capture":     {(*engine).capture, "start.novices"},
	"start.novices":     {(*engine).produceNovices, "start.initiative"},
	"start.initiative":  {(*engine).updateInitiative, "start.mana"},
	"start.mana":        {(*engine).generateMana, "start.end-check"},
	"start.end-check":   {(*engine).checkSancta, "checksum.legit"},
}

// The engine has only the Start of Turn so far. Replace it with calls into your own.
type engine struct{ state, cards object }

// advance runs the step at "at", and moves "at" on.
func (e *engine) advance() error {
	at := e.state.text("at")
	if at == "over" {
		return nil
	}
	step, isWritten := steps[at]
	if !isWritten {
		return notWritten(at)
	}
	step.rule(e)
	e.state["at"] = step.following
	if e.state["result"] != nil {
		e.state["at"] = "over"
	}
	return nil
}

// input returns a refusal's code, or "" for an input that is accepted.
func (e *engine) input(given object) (string, error) {
	if at := e.state.text("at"); strings.HasPrefix(at, "start.") || at == "over" {
		return "wrong-step", nil
	}
	return "", notWritten(given.text("do"))
}

func (e *engine) awardExperience() {
	for _, owner := range owners {
		for _, group := range e.side(owner).children("groups") {
			for _, minion := range group.children("minions") {
				if minion["experience"] != "qualified" {
					continue
				}
				minion["experience"] = "awarded" // sa.start.experience
				fairLevel := 1 + minion.child("boosts").number("level")
				if fairLevel >= 0 && fairLevel < 5 && !hasTrait(minion, "no-level") {
					minion.setNumber("level", clamp(minion.number("level")+1, 0, 5)) // sa.effect.level
				}
			}
		}
	}
}

func (e *engine) sufferTerrain() {
	for _, owner := range owners {
		side := e.side(owner)
		groups := side.children("groups")
		side["groups"] = []any{}
		for _, group := range groups {
			if hazard, isHarmful := hazards[e.state.child("terrain").text(squareOf(group))]; isHarmful {
				harm(side, group, hazard)
			}
			if len(group.list("minions")) > 0 {
				side.push("groups", map[string]any(group))
			} else {
				side.push("graveyard", map[string]any{"kind": "group", "id": group["id"]})
			}
		}
	}
}

func harm(side, group object, hazard hazard) {
	minions := group.children("minions")
	group["minions"] = []any{}
	for _, minion := range minions {
		if !hasTrait(minion, hazard.sparedBy) && !hasTrait(minion, "flight") {
			minion.setNumber("hp", minion.number("hp")-hazard.damage)
		}
		if minion.number("hp") > 0 {
			group.push("minions", map[string]any(minion))
		} else {
			side.push("graveyard", map[string]any{"kind": "minion", "id": minion["id"]}) // sa.minion.dies
		}
	}
}

func (e *engine) draw() {
	for _, name := range players {
		player := e.side(name)
		hand, deck := player.list("hand"), player.list("deck")
		drawn := clamp(handSize-len(hand), 0, len(deck)) // sa.start.hand-of-five
		player["hand"], player["deck"] = append(hand, deck[:drawn]...), deck[drawn:]
	}
}

func (e *engine) capture() {
	for _, structure := range e.state.children("structures") {
		captor, loser := e.garrisonOf(structure), structure.text("owner")
		if structure["kind"] == "sanctum" || captor == "" || captor == loser {
			continue
		}
		e.changeDelta(captor, +1) // sa.start.capture-by-recruits
		e.changeDelta(loser, -1)
		structure["owner"], structure["captured"] = captor, true
		structure.setNumber("novices", 0) // sa.start.capture-resets
		structure.setNumber("novice_in", 2)
		structure["guests"] = []any{}
		structure["mana"] = e.side(captor)["town_mana"] // sa.start.capture-mana; neutral has none
	}
}

func (e *engine) changeDelta(owner string, change int) {
	if owner != "neutral" {
		player := e.side(owner)
		player.setNumber("delta", clamp(player.number("delta")+change, -bound, bound))
	}
}

func (e *engine) produceNovices() {
	for _, structure := range e.state.children("structures") {
		if structure["captured"] == true {
			structure["captured"] = false // sa.start.captured-no-novice
		} else if structure["owner"] != "neutral" {
			countDown(structure)
		}
	}
}

func countDown(structure object) {
	countdown := clamp(structure.number("novice_in")-1, 0, bound) // sa.start.novice-countdown

	if novices := structure.number("novices"); countdown == 0 && novices < 8 { // sa.start.novices-full
		structure.setNumber("novices", novices+1)
		countdown = 2
		if structure["kind"] == "sanctum" {
			countdown = 4
		}
	}
	structure.setNumber("novice_in", countdown)
}

func (e *engine) updateInitiative() {
	red, blue := e.side("red"), e.side("blue")
	switch { // sa.start.higher-delta
	case red.number("delta") > blue.number("delta"):
		e.state["initiative"] = "red"
	case red.number("delta") < blue.number("delta"):
		e.state["initiative"] = "blue"
	}
	red.setNumber("delta", 0)
	blue.setNumber("delta", 0)
}

func (e *engine) generateMana() {
	for _, name := range players {
		player := e.side(name)
		due := player.child("mana_due")
		for kind := range due { // sa.start.mana
			sum := player.child("trained_mana").number(kind) + due.number(kind)
			for _, structure := range e.state.children("structures") {
				if structure["owner"] == name && structure["mana"] == kind {
					sum++ // sa.start.mana-towns
				}
			}
			player.child("mana").setNumber(kind, clamp(sum, 0, bound))
			player.child("mana_bonus")[kind] = due[kind]
			due.setNumber(kind, 0)
		}
	}
}

func (e *engine) checkSancta() {
	sancta := e.state.children("structures")
	redWins, blueWins := e.garrisonOf(sancta[1]) == "red", e.garrisonOf(sancta[0]) == "blue"
	switch { // sa.start.sanctum-falls, sa.start.both-fall
	case redWins && blueWins:
		e.state["result"] = map[string]any{"winner": nil, "by": "capture"}
	case redWins:
		e.state["result"] = map[string]any{"winner": "red", "by": "capture"}
	case blueWins:
		e.state["result"] = map[string]any{"winner": "blue", "by": "capture"}
	}
}

func (e *engine) side(owner string) object { return e.state.child("players").child(owner) }

// garrisonOf gives the owner of the recruit group that stands in a structure, or "".
func (e *engine) garrisonOf(structure object) string {
	for _, owner := range owners {
		for _, group := range e.side(owner).children("groups") {
			if squareOf(group) == squareOf(structure) && group.children("minions")[0]["class"] != "monster" {
				return owner
			}
		}
	}
	return ""
}

func hasTrait(minion object, trait string) bool {
	for _, granted := range minion.list("granted") {
		if granted == trait {
			return true
		}
	}
	return trait == "waterwalk" && (minion["nation"] == "djinn" || minion["nation"] == "vision")
}

// squareOf gives "x,y" for a group or a structure.
func squareOf(piece object) string { return fmt.Sprintf("%v,%v", piece.list("square")...) }

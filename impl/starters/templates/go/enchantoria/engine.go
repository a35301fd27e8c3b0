package main

import (
	"math/bits"
	"strings"
)

const (
	game        = "enchantoria"
	bound       = 1_000_000_000
	manaPerTurn = 2
)

var hello = object{"protocol": 1, "name": "go-starter", "edition": 2}

// The engine has only the Draw Phase so far. Replace it with calls into your own.
type engine struct{ state, cards object }

// advance runs the step at "at", and moves "at" on.
func (e *engine) advance() error {
	switch step := e.state.text("at"); step {
	case "draw.cards":
		for _, player := range e.living() {
			e.fillHand(player)
		}
		e.state["at"] = "draw.mana"
	case "draw.mana":
		for _, player := range e.living() {
			player.setNumber("mana", clamp(player.number("mana")+manaPerTurn, -bound, bound)) // en.draw.mana
		}
		e.state["at"] = "preparation.recycle"
	default:
		return notWritten(step)
	}
	return nil
}

// input returns a refusal's code, or "" for an input that is accepted.
func (e *engine) input(given object) (string, error) {
	if strings.HasPrefix(e.state.text("at"), "draw.") {
		return "wrong-step", nil
	}
	return "", notWritten(given.text("do"))
}

func (e *engine) living() []object {
	var living []object
	for _, player := range e.state.children("players") {
		if player["eliminated"] == false {
			living = append(living, player)
		}
	}
	return living
}

func (e *engine) fillHand(player object) {
	hand, deck, discard := player.list("hand"), player.list("deck"), player.list("discard")
	for len(hand) < 5 && len(deck)+len(discard) > 0 { // en.draw.fill-hand
		if len(deck) == 0 { // en.draw.reshuffle
			deck, discard = discard, []any{}
			e.shuffle(deck)
		}
		hand, deck = append(hand, deck[0]), deck[1:]
	}
	player["hand"], player["deck"], player["discard"] = hand, deck, discard
}

func (e *engine) shuffle(pile []any) {
	for i := len(pile) - 1; i > 0; i-- { // en.draw.shuffle
		j := e.below(i + 1)
		pile[i], pile[j] = pile[j], pile[i]
	}
}

// below draws with xoshiro128**, as in spec/arithmetic.md.
func (e *engine) below(n int) int {
	words := e.state.list("rng")
	var s [4]uint32
	for i := range s {
		s[i] = uint32(words[i].(float64))
	}
	output := bits.RotateLeft32(s[1]*5, 7) * 9
	s[2] ^= s[0]
	s[3] ^= s[1]
	for i, word := range [4]uint32{s[0] ^ s[3], s[1] ^ s[2], s[2] ^ s[1]<<9, bits.RotateLeft32(s[3], 11)} {
		words[i] = float64(word)
	}
	return int(uint64(output) * uint64(n) >> 32)
}

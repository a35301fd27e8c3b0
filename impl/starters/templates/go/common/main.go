// The port protocol. It holds no rules, so it serves any engine.
package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
)

// errNotWritten is for what the engine cannot do yet. The case is then skipped, and not failed.
var errNotWritten = errors.New("not written yet")

func notWritten(what string) error { return fmt.Errorf("%w: %s", errNotWritten, what) }

type request struct {
	Op, Game            string
	State, Cards, Input object
}

type adapter struct{ engine engine }

func (a *adapter) answer(line []byte) (reply object, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	var r request
	if err := json.Unmarshal(line, &r); err != nil {
		return nil, err
	}
	switch r.Op {
	case "hello":
		if r.Game != game {
			return nil, notWritten(r.Game)
		}
		return hello, nil
	case "load":
		a.engine = engine{state: r.State, cards: r.Cards}
		return object{"ok": true}, nil
	case "input":
		code, err := a.engine.input(r.Input)
		if code != "" {
			return object{"refused": code}, err
		}
		return object{"ok": true}, err
	case "advance":
		err := a.engine.advance()
		return object{"state": a.engine.state}, err
	case "state":
		return object{"state": a.engine.state}, nil
	default:
		return nil, notWritten(r.Op)
	}
}

func main() {
	var port adapter
	requests, replies := bufio.NewScanner(os.Stdin), json.NewEncoder(os.Stdout)
	requests.Buffer(nil, 16<<20) // a state can be far longer than the default limit of a line
	for requests.Scan() {
		reply, err := port.answer(requests.Bytes())
		if errors.Is(err, errNotWritten) {
			reply = object{"unsupported": err.Error()}
		} else if err != nil {
			reply = object{"error": err.Error()}
		}
		if err := replies.Encode(reply); err != nil {
			log.Fatal(err)
		}
	}
	if err := requests.Err(); err != nil {
		log.Fatal(err)
	}
}

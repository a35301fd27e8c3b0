package main

// An object is a JSON object. Unlike a struct, it keeps the keys that no rule reads yet.
// Its getters give the zero value for a key that is null or left out.
type object map[string]any

func (o object) text(key string) string {
	text, _ := o[key].(string)
	return text
}

func (o object) number(key string) int {
	number, _ := o[key].(float64)
	return int(number)
}

func (o object) setNumber(key string, number int) { o[key] = float64(number) }

func (o object) child(key string) object {
	child, _ := o[key].(map[string]any)
	return child
}

func (o object) list(key string) []any {
	list, _ := o[key].([]any)
	return list
}

// children gives the objects of a list. A change to one of them shows in o.
func (o object) children(key string) []object {
	var children []object
	for _, item := range o.list(key) {
		children = append(children, item.(map[string]any))
	}
	return children
}

func (o object) push(key string, item any) { o[key] = append(o.list(key), item) }

func clamp(number, least, most int) int {
	if number < least {
		return least
	}
	if number > most {
		return most
	}
	return number
}

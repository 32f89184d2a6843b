class_name Twice
extends RefCounted
## Tells a double click, tap or key press from a single one.

const MILLISECONDS: int = 400

var _last: Vector2
var _at: float = -MILLISECONDS


## Whether the last call was for the same thing, within `slack`, and only just now.
func repeats(what: Vector2, slack: float = 0.0) -> bool:
	var again: bool = (
		Display.current.milliseconds - _at < MILLISECONDS and what.distance_to(_last) <= slack
	)
	_last = what
	_at = Display.current.milliseconds
	return again

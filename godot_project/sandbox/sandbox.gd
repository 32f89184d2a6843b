class_name Sandbox
extends Node
## Drops in armies for either side, and sets them on each other.

const MAP: String = "arena"
const MAP_FILE: String = "res://sandbox/arena.json"
const MIXED: String = ""
## From the middle of a crowd outwards, with each role's share in percent.
const MIX: Dictionary[String, int] = {"slinger": 35, "skirmisher": 45, "bulwark": 20}
const FIRST_ARMY: int = 1000

## What the next drop is.
var side: int = 0
var role: String = MIXED
var count: int = 1000
var session: Session

var _commander: Commander


func _init(played: Session, commander: Commander, camera: BattleCamera) -> void:
	session = played
	_commander = commander
	commander.aimed.connect(_on_aimed)
	if session.sim.tick() == 0 and session.sides[0].units == 0:
		for each: int in 2:
			drop_mixed(session, each, Vector2i(26 * each - 13, 0), FIRST_ARMY)
	camera.size = 34.0 if Display.current.is_compact else 24.0
	camera.focus = Vector2.ZERO


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"sandbox_drop"):
		arm()
	elif event.is_action_pressed(&"sandbox_charge"):
		charge()


static func drop_mixed(into: Session, for_side: int, hex: Vector2i, total: int) -> void:
	for each: String in MIX:
		into.check(
			into.sim.direct_side(for_side, "place", hex, each, ceili(total * MIX[each] / 100.0))
		)
	into.mark_changed()


func arm() -> void:
	_commander.armed = &"" if _commander.armed == &"sandbox_drop" else &"sandbox_drop"


## Everybody makes for the middle, and fights on the way.
func charge() -> void:
	for each: int in session.sides.size():
		session.check(session.sim.direct_side(each, "attack_move", Vector2i.ZERO, "", 1))
	Sounds.play("charge")


func clear() -> void:
	for each: int in range(session.sides.size()) + [Palette.HOLLOW]:
		session.check(session.sim.direct_side(each, "remove", Vector2i.ZERO, "", 1))
	session.mark_changed()


func _on_aimed(action: StringName) -> void:
	if action != &"sandbox_drop":
		return
	var at: Array = session.sim.pointed().hex
	if role == MIXED:
		drop_mixed(session, side, Vector2i(at[0], at[1]), count)
	else:
		session.check(session.sim.direct_side(side, "place", Vector2i(at[0], at[1]), role, count))
	session.mark_changed()
	Sounds.play("buy")

class_name Coach
extends Node3D
## The tutorial: one thing to do at a time, each ticked off when the player has really done it.

signal advanced

const MAP: String = "first_steps"
const MAP_FILE: String = "res://tutorial/first_steps.json"
const MEETING_PLACE: Array[int] = [-1, 0]
## What each step says with a mouse and with a finger, and the button that it points out.
## A name in braces is an action's key.
const STEPS: Array[Dictionary] = [
	{
		"name": "look",
		"mouse":
		(
			"These round fellows are your orcs. Look about with the arrow keys, or "
			+ "drag with the middle button. The wheel zooms."
		),
		"touch": "These round fellows are your orcs. Drag to look about, and pinch to zoom."
	},
	{
		"name": "gather",
		"button": "orcling",
		"mouse": "Food buys orcs, and orclings gather food. Click the orcling's card to buy three.",
		"touch": "Food buys orcs, and orclings gather food. Tap the orcling's card to buy three."
	},
	{
		"name": "select",
		"mouse": "Drag a box round your three axe-orcs, the skirmishers.",
		"touch": "Hold a finger still, then drag a box round your three axe-orcs."
	},
	{
		"name": "move",
		"mouse": "Right-click the glowing hex to send them there.",
		"touch": "Tap the glowing hex to send them there."
	},
	{
		"name": "arm",
		"button": "slinger",
		"mouse":
		(
			"Slingers throw stones from behind the line. Buy four. Rest the pointer "
			+ "on a card to see what beats what."
		),
		"touch": "Slingers throw stones from behind the line. Buy four."
	},
	{
		"name": "muster",
		"button": "select_army",
		"mouse": "When they are out, press {select_army} to select the whole army.",
		"touch": "When they are out, tap Army to select them all."
	},
	{
		"name": "cast",
		"button": "surge",
		"mouse": "Orcs have abilities. Press {ability_1} for Surge, and they roll along faster.",
		"touch": "Orcs have abilities. Tap Surge, and they roll along faster."
	},
	{
		"name": "attack",
		"button": "attack_move",
		"mouse":
		(
			"Press {attack_move}, then click by the rival's tent to the east. They "
			+ "fight whoever they meet."
		),
		"touch":
		"Tap Attack, then tap by the rival's tent to the east. They fight whoever they meet."
	},
	{
		"name": "siege",
		"mouse": "Beat the guards, and stay inside the ring round the tent until it falls.",
		"touch": "Beat the guards, and stay inside the ring round the tent until it falls."
	},
]

var step: int = 0

var _session: Session
var _camera: BattleCamera
var _first_focus: Vector2
var _glow: Zone = Zone.new(0.4)


func _init(session: Session, camera: BattleCamera) -> void:
	_session = session
	_camera = camera
	_first_focus = camera.focus
	add_child(_glow)
	session.changed.connect(_on_changed)


func text() -> String:
	var keys: Dictionary = {}
	for action: String in ["select_army", "ability_1", "attack_move"]:
		keys[action] = Bindings.label(action)
	return (STEPS[step]["touch" if Display.current.is_touch else "mouse"] as String).format(keys)


func _on_changed() -> void:
	while _is_done(STEPS[step].name):
		step += 1
		Sounds.play("well_done")
		advanced.emit()
	_glow.hide()
	var colour: Color = Color(Palette.AIM, 0.5 + 0.5 * _session.pulse())
	if STEPS[step].name == "move":
		_glow.cover(_session.centre_of(MEETING_PLACE), 0, colour)
	elif STEPS[step].name == "attack":
		_glow.cover(_session.centre_of(_session.map.camps[1]), 1, colour)


## A player who runs ahead, or spends the food otherwise, is never left with a step that is stuck.
func _is_done(step_name: String) -> bool:
	var own: Dictionary = _session.sides[_session.side]
	var muster: Dictionary = _session.muster
	var selected: int = muster.groups[0]
	var skirmishers: int = muster.roles[_session.roles.find(_session.role_named("skirmisher"))]
	var to_go: float = _session.sim.selection_centre().distance_to(
		_session.centre_of(MEETING_PLACE)
	)
	var done: Dictionary[String, bool] = {
		"look": _camera.focus.distance_to(_first_focus) > 1.0 or not own.bought.is_empty(),
		"gather": own.bought.get("orcling", 0) >= 3,
		"select": skirmishers >= 2,
		"move": selected > 0 and to_go < 1.0,
		"arm": own.bought.get("slinger", 0) >= 4,
		"muster": own.paid_for == 0 and selected >= muster.army,
		"cast": not own.casts.is_empty(),
	}
	var is_fighting: bool = own.hits > 0 or _session.sides[1].siege_left != null
	return step_name != "siege" and (is_fighting or done.get(step_name, false))

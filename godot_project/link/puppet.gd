class_name Puppet
extends Node
## Carries out the link's requests. Input goes in as events, just as a player's does.

## For the input, for what it defers, and for the layout of any page that that opens.
const SETTLING_FRAMES: int = 2
## Effects and alerts see a long advance in pieces, as they would at a high speed.
const TICKS_A_PIECE: int = 16

var _main: Main
var _pointer: Vector2
var _buttons_down: int = 0
var _fingers: Dictionary[int, Vector2] = {}


func _init(main: Main) -> void:
	_main = main


func _ready() -> void:
	if DisplayServer.get_name() == "headless":
		get_window().notification(NOTIFICATION_WM_MOUSE_ENTER)


## The game's own.
static func actions() -> Array[StringName]:
	return InputMap.get_actions().filter(
		func(action: StringName) -> bool: return not action.begins_with("ui_")
	)


## LinkReader has checked the request's form, so that its verb is one of these.
func perform(request: Dictionary) -> Dictionary:
	var handlers: Dictionary[String, Callable] = {
		"press": _press,
		"mouse": _mouse,
		"touch": _touch,
		"wait": _wait,
		"open": _open,
		"look": _look,
		"picture": _picture
	}
	if _main.battle:
		handlers.merge({"advance": _advance, "send": _send, "save": _save, "replay": _replay})
	if request.do not in handlers:
		return {"error": "no match is open"}
	if request.has("action") and StringName(request.action) not in actions():
		return {"error": "there is no action '%s'" % request.action}
	return await handlers[request.do].call(request)


## `phase` is "down", "move" or "up", and `at` is in the window's pixels.
func touch(finger: int, at: Vector2, phase: String) -> void:
	var event: InputEvent = (
		InputEventScreenDrag.new() if phase == "move" else InputEventScreenTouch.new()
	)
	if phase == "move":
		event.relative = at - _fingers.get(finger, at)
	else:
		event.pressed = phase == "down"
	event.index = finger
	event.position = at
	_fingers[finger] = at
	Input.parse_input_event(event)


func _press(request: Dictionary) -> Dictionary:
	var event: InputEventAction = InputEventAction.new()
	event.action = request.action
	event.pressed = request.phase == "down"
	Input.parse_input_event(event)
	return await _wait({"frames": SETTLING_FRAMES})


func _mouse(request: Dictionary) -> Dictionary:
	var bound: Array[InputEvent] = InputMap.action_get_events(request.action).filter(
		func(event: InputEvent) -> bool: return event is InputEventMouseButton
	)
	if bound.is_empty():
		return {"error": "%s is not bound to a mouse button" % request.action}
	var motion: InputEventMouseMotion = InputEventMouseMotion.new()
	motion.position = Vector2(request.x, request.y)
	motion.global_position = motion.position
	motion.relative = motion.position - _pointer
	motion.button_mask = _buttons_down
	_pointer = motion.position
	Input.parse_input_event(motion)
	if request.phase != "move":
		var click: InputEventMouseButton = bound[0].duplicate()
		var bit: int = 1 << (click.button_index - 1)
		_buttons_down = _buttons_down | bit if request.phase == "down" else _buttons_down & ~bit
		# A binding is for every device, and that number is the one that marks a finger.
		click.device = 0
		click.pressed = request.phase == "down"
		click.position = _pointer
		click.global_position = _pointer
		click.button_mask = _buttons_down
		Input.parse_input_event(click)
	return await _wait({"frames": SETTLING_FRAMES})


func _touch(request: Dictionary) -> Dictionary:
	touch(request.finger, Vector2(request.x, request.y), request.phase)
	return await _wait({"frames": SETTLING_FRAMES})


func _wait(request: Dictionary) -> Dictionary:
	for frame: int in request.frames:
		await get_tree().process_frame
	return {}


## A menu, or a replay's pause, stops these ticks as it does a player's.
func _advance(request: Dictionary) -> Dictionary:
	var session: Session = _main.battle.session
	var first: int = session.sim.tick()
	for done: int in range(0, request.ticks, TICKS_A_PIECE):
		if get_tree().paused or session.halted or session.sim.is_finished():
			break
		session.run_ticks(mini(TICKS_A_PIECE, request.ticks - done))
	var ticks: int = session.sim.tick() - first
	await _wait({"frames": SETTLING_FRAMES})
	return {"ticks": ticks}


func _send(request: Dictionary) -> Dictionary:
	var error: String = _main.battle.session.sim.send_written(request.command)
	_main.battle.session.mark_changed()
	return {"error": error} if error else {}


func _open(request: Dictionary) -> Dictionary:
	var error: String = _main.start(_main.data_folder(), request.map, request.setup)
	await _wait({"frames": SETTLING_FRAMES})
	return {"error": error} if error else {}


func _look(_request: Dictionary) -> Dictionary:
	return Sight.of(_main).merged({"gauges": Sight.gauges()})


func _save(_request: Dictionary) -> Dictionary:
	return {"bytes": _main.battle.session.sim.save()}


func _replay(_request: Dictionary) -> Dictionary:
	var bytes: PackedByteArray = _main.battle.session.sim.replay()
	return {"bytes": bytes} if bytes else {"error": "the match is not being recorded"}


func _picture(_request: Dictionary) -> Dictionary:
	if DisplayServer.get_name() == "headless":
		return {"error": "a headless game draws nothing; launch it with headless=False"}
	RenderingServer.force_draw()
	return {"bytes": get_viewport().get_texture().get_image().save_png_to_buffer()}

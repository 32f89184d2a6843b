class_name Minimap
extends MapPicture
## The map in small. Pressing it looks there, and it takes orders as the field does.

const PING_SECONDS: float = 3.0

var _battle: Battle
var _overlay: Node2D = Node2D.new()
var _is_steering: bool = false
var _ping_at: Vector2
var _ping: float = 0.0:
	set(left):
		_ping = left
		_overlay.queue_redraw()


func _init(battle: Battle) -> void:
	super(battle.session.sim, battle.session.ground, 100.0 if Display.current.is_compact else 176.0)
	_battle = battle
	name = "Minimap"
	mouse_filter = MOUSE_FILTER_STOP
	clip_contents = true
	_overlay.draw.connect(_draw_overlay)
	add_child(_overlay)
	battle.field.camera.moved.connect(_overlay.queue_redraw)
	battle.alerts.raised.connect(_on_alert)


func _gui_input(event: InputEvent) -> void:
	var mouse: InputEventMouse = event as InputEventMouse
	if not mouse:
		return
	var commander: Commander = _battle.commander
	var ground: Vector2 = ground_of(mouse.position)
	_battle.session.sim.point_at(ground, 0.0)
	if event.is_action(&"select"):
		_is_steering = event.is_pressed() and not commander.armed
		if event.is_pressed() and commander.armed:
			commander.give_target()
	elif event.is_action_pressed(&"order") and _battle.session.can_command():
		commander.armed = &""
		commander.order("move")
	if _is_steering:
		_battle.field.camera.focus = ground


func _draw_overlay() -> void:
	var seen: Rect2 = _battle.field.camera.visible_ground()
	var frame: Rect2 = Rect2(pixel_of(seen.position), Vector2.ZERO).expand(pixel_of(seen.end))
	_overlay.draw_rect(frame, Color.WHITE, false, 1.5)
	if _ping > 0.0:
		var swell: float = 0.5 if Settings.current.values.reduced_motion else fmod(_ping, 0.75)
		_overlay.draw_circle(pixel_of(_ping_at), 4.0 + 22.0 * swell, Palette.FOOD, false, 2.5, true)


func _on_alert(_text: String, point: Vector2) -> void:
	_ping_at = point
	create_tween().tween_property(self, ^"_ping", 0.0, PING_SECONDS).from(PING_SECONDS)

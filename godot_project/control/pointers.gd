class_name Pointers
extends Node3D
## Marks on the ground that answer the player: where an order went, and where one would go.

const FADE_SECONDS: float = 0.6

var _commander: Commander
var _marker: Zone = Zone.new(0.35)
var _target: Zone = Zone.new(0.25)
var _fade: Tween


func _process(_delta: float) -> void:
	_target.hide()
	if _commander.armed and _commander.armed != &"cast":
		var hostile: bool = _commander.armed == &"attack_move"
		_target.cover(_commander.pointed_centre(), 0, Palette.BAD if hostile else Color.WHITE)


func attach(commander: Commander) -> void:
	_commander = commander
	commander.order_given.connect(_on_order_given)
	add_child(_marker)
	add_child(_target)
	_marker.hide()


func _on_order_given(point: Vector2, hostile: bool) -> void:
	_marker.cover(point, 0, Palette.BAD if hostile else Color.WHITE)
	if _fade:
		_fade.kill()
	_fade = create_tween().set_parallel()
	_fade.tween_property(_marker, ^"scale", Vector3.ONE * 0.6, FADE_SECONDS).from(Vector3.ONE * 1.2)
	_fade.tween_property(_marker, ^"colour:a", 0.0, FADE_SECONDS)

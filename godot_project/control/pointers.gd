class_name Pointers
extends Node3D
## Answers the player before the sim has ticked: where an order went, and where one would go.

const FADE_SECONDS: float = 0.6
const COLOURS: Dictionary[String, Color] = {
	"move": Color.WHITE, "attack": Color("ff4a33"), "gather": Palette.FOOD
}

var marker: Zone = Zone.new(0.45)

var _session: Session
var _commander: Commander
var _gestures: Gestures
var _target: Zone = Zone.new(0.25)
var _fade: Tween


func _init(session: Session, commander: Commander, gestures: Gestures) -> void:
	_session = session
	_commander = commander
	_gestures = gestures
	commander.order_given.connect(_on_order_given)
	add_child(marker)
	add_child(_target)
	marker.hide()


func _process(_delta: float) -> void:
	_target.hide()
	if _commander.armed and _commander.armed != &"cast" and is_hovering():
		_commander.aim()
		var kind: String = "attack" if _commander.armed == &"attack_move" else "move"
		_target.cover(_session.centre_of(_session.sim.pointed().hex), 0, COLOURS[kind])


func is_hovering() -> bool:
	return not _commander.by_finger or _gestures.doing == Gestures.Doing.AIMING


func _on_order_given(point: Vector2, kind: String) -> void:
	Sounds.play("charge" if kind == "attack" else "order")
	marker.cover(point, 0, COLOURS[kind])
	if _fade:
		_fade.kill()
	_fade = create_tween().set_parallel()
	_fade.tween_property(marker, ^"scale", Vector3.ONE * 0.6, FADE_SECONDS).from(Vector3.ONE * 1.3)
	_fade.tween_property(marker, ^"colour:a", 0.0, FADE_SECONDS).set_ease(Tween.EASE_IN).set_trans(
		Tween.TRANS_CUBIC
	)
	_fade.chain().tween_callback(marker.hide)

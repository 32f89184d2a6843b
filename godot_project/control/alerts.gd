class_name Alerts
extends Node
## Tells the player what needs a look, and takes the camera there when asked.

signal raised(text: String, point: Vector2)

## The sim names the first five.
const TEXTS: Dictionary[String, String] = {
	"attacked": "Your orcs are under attack",
	"hollowed": "The Hollow has taken an orc",
	"turned": "A rival has turned one of your orcs",
	"node_spent": "The Hollow has eaten a node",
	"warning": "The Hollow stirs",
	"siege": "Your camp is being taken",
}
## The same alert is not given again so soon, in seconds of the match.
const QUIET_SECONDS: float = 12.0

var _session: Session
var _camera: BattleCamera
var _given_at: Dictionary[String, float] = {}
var _point: Vector2


func _init(session: Session, camera: BattleCamera) -> void:
	_session = session
	_camera = camera
	session.happened.connect(_on_happened)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"jump_to_alert"):
		jump()


## To the last alert, or to the camp if there has been none.
func jump() -> void:
	if _given_at:
		_camera.focus = _point
	else:
		_camera.go_home()


func _on_happened(news: Dictionary) -> void:
	if _session.side == Session.SPECTATOR or _session.map.name == Sandbox.MAP:
		return
	for kind: String in news.alerts:
		_raise(kind, Vector2(news.alerts[kind].at[0], news.alerts[kind].at[1]))
	if _session.sides[_session.side].siege_left != null:
		_raise("siege", _session.centre_of(_session.map.camps[_session.side]))


func _raise(kind: String, point: Vector2) -> void:
	if _session.seconds() - _given_at.get(kind, -INF) < QUIET_SECONDS:
		return
	_given_at[kind] = _session.seconds()
	_point = point
	Sounds.play("omen" if kind == "warning" else "alert")
	raised.emit(TEXTS[kind], point)

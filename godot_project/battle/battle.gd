class_name Battle
extends Node
## Wires one session to the field, the controls and the HUD.

signal menu_requested

var session: Session
var field: Field
var commander: Commander
var caster: Caster
var squads: Squads
var alerts: Alerts
var pointers: Pointers
var hud: Hud
## Each is null except on its own map.
var coach: Coach
var sandbox: Sandbox


func _init(played: Session) -> void:
	session = played
	field = Field.new(session)
	var camera: BattleCamera = field.camera
	commander = Commander.new(session, camera)
	caster = Caster.new(session, commander)
	squads = Squads.new(session, commander, camera)
	alerts = Alerts.new(session, camera)
	var gestures: Gestures = Gestures.new(session, commander, camera)
	pointers = Pointers.new(session, commander, gestures)
	var parts: Array[Node] = [
		CameraControls.new(camera),
		field,
		commander,
		caster,
		squads,
		alerts,
		gestures,
		pointers,
		CastPreview.new(session, caster, pointers)
	]
	if session.can_command() and session.map.name == Coach.MAP:
		coach = Coach.new(session, camera)
		parts.append(coach)
	elif session.can_command() and session.map.name == Sandbox.MAP:
		sandbox = Sandbox.new(session, commander, camera)
		parts.append(sandbox)
	# The session comes last, so that a frame's input is in the picture that it draws.
	for part: Node in parts + [session]:
		add_child(part)
	session.happened.connect(Sounds.play_news)
	session.refused.connect(Sounds.play.bind("refuse").unbind(1))
	session.knocked_out.connect(_on_knocked_out)
	Display.current.changed.connect(_build_hud)
	Settings.current.changed.connect(_on_setting_changed)
	_build_hud()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pause"):
		get_viewport().set_input_as_handled()
		menu_requested.emit()


func _build_hud() -> void:
	if hud:
		hud.free()
	hud = Hud.new(self)
	add_child(hud)
	move_child(session, -1)
	session.refresh()


func _on_knocked_out() -> void:
	_build_hud()
	commander.armed = &""


func _on_setting_changed(key: String) -> void:
	if key in ["keys", "colour_blind"]:
		_build_hud()

class_name Menu
extends ColorRect
## The pause menu, which stops the ticks. At the end of the match it gives the result instead.

signal save_chosen
signal load_chosen
signal restart_chosen
signal quit_chosen

const ENDINGS: Dictionary[String, String] = {
	"elimination": "By elimination",
	"resignation": "By resignation",
	"tick_limit": "On army value, when time ran out",
	"draw": "Nobody won",
}

var _session: Session

@onready var _title: Label = %Title
@onready var _detail: Label = %Detail
@onready var _resume: Button = %Resume
@onready var _save: Button = %Save
@onready var _load: Button = %Load
@onready var _resign: Button = %Resign


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pause"):
		if visible:
			close()
		else:
			open()
	elif event.is_action_pressed(&"quick_save") and _session.can_command():
		save_chosen.emit()
	elif event.is_action_pressed(&"quick_load"):
		load_chosen.emit()


func attach(session: Session) -> void:
	_session = session
	session.ended.connect(open)
	_save.text += "  [%s]" % Words.binding(&"quick_save")
	_load.text += "  [%s]" % Words.binding(&"quick_load")
	_resume.pressed.connect(close)
	_save.pressed.connect(save_chosen.emit)
	_load.pressed.connect(load_chosen.emit)
	_resign.pressed.connect(_on_resign_pressed)
	(%Restart as Button).pressed.connect(restart_chosen.emit)
	(%Quit as Button).pressed.connect(quit_chosen.emit)


func open() -> void:
	var over: bool = _session.sim.is_finished()
	get_tree().paused = not over
	_title.text = _verdict() if over else "Paused"
	_detail.text = _account() if over else _briefing()
	_resume.text = "Look at the field" if over else "Resume"
	_save.visible = _session.can_command()
	_resign.visible = _session.can_command()
	show()
	_resume.grab_focus()


func close() -> void:
	hide()
	get_tree().paused = false


func _briefing() -> String:
	var lines: PackedStringArray = [_session.map.title]
	for side: int in _session.sides.size():
		var tribe: Variant = _session.setup.tribes[side]
		var bot: Variant = _session.setup.bots[side]
		var player: String = "you" if side == _session.side else bot if bot else "a player"
		var people: String = (tribe as String).capitalize() if tribe else "No tribe"
		lines.append("%s: %s (%s)" % [Palette.SIDE_NAMES[side], people, player])
	return "\n".join(lines)


func _verdict() -> String:
	var result: Dictionary = _session.summary()
	if result.winner == null:
		return "Draw" if result.outcome else "End of the replay"
	if _session.side == Session.SPECTATOR:
		return "%s wins" % Palette.SIDE_NAMES[result.winner]
	var teams: Array = _session.setup.teams
	return "Victory!" if teams[result.winner] == teams[_session.side] else "Defeat"


func _account() -> String:
	var outcome: Variant = _session.summary().outcome
	var clock: String = Words.clock(floori(_session.seconds()))
	var text: String = "%s, after %s" % [ENDINGS[outcome] if outcome else "Unfinished", clock]
	if _session.side != Session.SPECTATOR:
		var own: Dictionary = _session.sides[_session.side]
		text += (
			"\n%d food gathered, %d foes felled, %d orcs lost"
			% [own.gathered, own.kills, own.losses]
		)
	return text


func _on_resign_pressed() -> void:
	_session.command("resign")
	close()

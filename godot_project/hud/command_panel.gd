class_name CommandPanel
extends PanelContainer
## What is selected, and a button for each ability and order.

const TITLES: Dictionary[StringName, String] = {
	&"attack_move": "Attack",
	&"stop": "Stop",
	&"hold": "Hold",
	&"set_rally": "Rally",
	&"select_army": "Army"
}
const PROMPTS: Dictionary[StringName, String] = {
	&"attack_move": "Click where to attack.",
	&"cast": "Click the target.",
	&"set_rally": "Click a node for new gatherers, or any other hex for the new army.",
}

var _session: Session
var _commander: Commander
var _buttons: Dictionary[StringName, Button] = {}

@onready var _summary: Label = %Summary
@onready var _abilities: AbilityBar = %Abilities


func attach(session: Session, commander: Commander, caster: Caster) -> void:
	_abilities.attach(session, caster)
	_session = session
	_commander = commander
	for action: StringName in Commander.ACTIONS:
		var button: Button = Button.new()
		button.name = action
		button.text = "%s  [%s]" % [TITLES[action], Words.binding(action)]
		button.focus_mode = FOCUS_NONE
		button.toggle_mode = true
		button.size_flags_horizontal = SIZE_EXPAND_FILL
		button.add_theme_font_size_override(&"font_size", 13)
		button.pressed.connect(_on_pressed.bind(action))
		%Orders.add_child(button)
		_buttons[action] = button
	session.changed.connect(_refresh)
	commander.armed_changed.connect(_refresh.unbind(1))


func _on_pressed(action: StringName) -> void:
	_commander.perform(action)
	_refresh()


func _refresh() -> void:
	_abilities.refresh()
	var parts: PackedStringArray = []
	var counts: PackedInt32Array = _session.sim.selected_roles()
	for role: int in counts.size():
		if counts[role] > 0:
			parts.append("%d %s" % [counts[role], _session.roles[role].title])
	var selection: String = (
		", ".join(parts) if parts else "Click an orc, or drag a box round several."
	)
	_summary.text = PROMPTS.get(_commander.armed, selection)
	for action: StringName in _buttons:
		_buttons[action].set_pressed_no_signal(action == _commander.armed)

class_name SelectionBar
extends VBoxContainer
## Who is selected, a role to a button; or what the game is waiting to be pointed at.

const PROMPTS: Dictionary[StringName, String] = {
	&"attack_move": "%s where to attack.",
	&"cast": "%s the target.",
	&"set_rally": "%s a node for gatherers, or a hex for the army.",
	&"sandbox_drop": "%s where to drop them.",
}

var _session: Session
var _commander: Commander
var _prompt: Label = Ui.paragraph("", &"Headline", true)
var _row: HFlowContainer = Ui.flow([], 2)
var _tiles: Array[RoleTile] = []


func _init(battle: Battle) -> void:
	_session = battle.session
	_commander = battle.commander
	mouse_filter = MOUSE_FILTER_IGNORE
	_row.alignment = FlowContainer.ALIGNMENT_CENTER
	for role: Dictionary in _session.roles:
		var tile: RoleTile = RoleTile.new(_session, role, Vector2.ONE * Ui.TARGET)
		tile.name = "selected_" + role.name
		tile.toggle_mode = false
		tile.picture.offset_bottom = -8.0
		tile.pressed.connect(battle.squads.narrow.bind(role.name))
		_tiles.append(tile)
		_row.add_child(tile)
	add_child(_prompt)
	add_child(_row)
	_session.changed.connect(_refresh)
	_commander.mode_changed.connect(_refresh)


func _refresh() -> void:
	_prompt.visible = _commander.armed in PROMPTS
	if _prompt.visible:
		_prompt.text = PROMPTS[_commander.armed] % Words.press()
	_row.visible = not _prompt.visible
	var counts: Array = _session.muster.roles
	for role: int in _tiles.size():
		_tiles[role].visible = counts[role] > 0
		if counts[role] > 0:
			_tiles[role].caption.text = Words.count(counts[role])

class_name CommandPanel
extends PanelContainer
## A button for each order and ability.

var _session: Session
var _commander: Commander
var _abilities: AbilityBar
var _orders: Array[Tile] = [
	Tile.of_action(
		&"attack_move", "Attack", Palette.Icon.ATTACK, "Walk there, fighting on the way"
	),
	Tile.of_action(&"stop", "Stop", Palette.Icon.STOP, "Stop"),
	Tile.of_action(&"hold", "Hold", Palette.Icon.HOLD, "Stay here, whatever comes"),
]
var _queue: Tile = Tile.of_action(
	&"add_modifier", "Queue", Palette.Icon.QUEUE, "Queue orders, add to the selection, buy five"
)
var _nobody: Tile = Tile.of_action(&"deselect", "None", Palette.Icon.CROSS, "Select nobody")


func _init(battle: Battle) -> void:
	_session = battle.session
	_commander = battle.commander
	_abilities = AbilityBar.new(_session, battle.caster)
	theme_type_variation = &"Frame"
	size_flags_horizontal = SIZE_SHRINK_CENTER
	for tile: Tile in _orders:
		tile.pressed.connect(_commander.perform.bind(tile.name))
		tile.pressed.connect(_refresh)
	_queue.toggled.connect(func(on: bool) -> void: _commander.queueing = on)
	_nobody.pressed.connect(battle.squads.narrow.bind("nobody"))
	_nobody.toggle_mode = false
	# A keyboard has a key to hold for the one, and a mouse clicks the ground for the other.
	_queue.visible = Display.current.is_touch
	_nobody.visible = Display.current.is_touch
	var row: BoxContainer = Ui.row([Ui.row(_orders + [_queue, _nobody], 3), _abilities], 10)
	add_child(Snug.new(row, Vector2(Display.current.safe.size.x - 12.0, INF)))
	_session.changed.connect(_refresh)
	_commander.mode_changed.connect(_refresh)


func _refresh() -> void:
	_abilities.refresh()
	_queue.set_pressed_no_signal(_commander.queueing)
	for tile: Tile in _orders:
		tile.set_pressed_no_signal(tile.name == _commander.armed)
		tile.modulate.a = 1.0 if _session.muster.groups[0] > 0 else 0.4

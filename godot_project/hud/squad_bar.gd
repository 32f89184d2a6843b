class_name SquadBar
extends GridContainer
## Buttons for the army, idle gatherers and control groups.

## The keys reach them all.
const GROUPS_SHOWN: int = 4

var _session: Session
var _squads: Squads
var _army: Tile = Tile.of_action(
	&"select_army", "Army", Palette.Icon.ARMY, "Select all but the gatherers"
)
var _idle: Tile = Tile.of_action(&"select_idle", "Idle", Palette.Icon.IDLE, "Find idle gatherers")
var _groups: Array[HoldTile] = []


func _init(battle: Battle) -> void:
	_session = battle.session
	_squads = battle.squads
	columns = 2 if Display.current.is_compact else 3
	mouse_filter = MOUSE_FILTER_IGNORE
	_army.pressed.connect(_squads.recall.bind(Squads.ARMY))
	_idle.pressed.connect(_squads.find_idle)
	for tile: Tile in [_army, _idle]:
		tile.toggle_mode = false
		add_child(tile)
	for group: int in range(1, GROUPS_SHOWN + 1):
		var action: StringName = Bindings.group_action(group)
		var tile: HoldTile = HoldTile.new(action, Palette.icon(Palette.Icon.ORC))
		tile.key.text = Words.key(action)
		tile.tooltip_text = (
			"%s\nWith %s, or a right click, it is set to the selection."
			% [Words.with_key("Select group %d" % group, action), Bindings.label(&"group_modifier")]
		)
		tile.used.connect(_on_group_used.bind(group))
		tile.used_otherwise.connect(_squads.store.bind(group))
		_groups.append(tile)
		add_child(tile)
	_session.changed.connect(_on_changed)


## An empty group has nobody to select, so pressing it sets it.
func _on_group_used(group: int) -> void:
	if _session.muster.groups[group] == 0:
		_squads.store(group)
	else:
		_squads.use(group)


func _on_changed() -> void:
	var muster: Dictionary = _session.muster
	_army.count.text = Words.count(muster.army)
	_idle.count.text = Words.count(muster.idle)
	_idle.picture.modulate.a = 1.0 if muster.idle > 0 else 0.35
	for i: int in _groups.size():
		var members: int = muster.groups[i + 1]
		_groups[i].count.text = Words.count(members)
		_groups[i].picture.modulate.a = 1.0 if members > 0 else 0.2
		_groups[i].caption.text = ("Gr. %d" if members > 0 else "Set %d") % (i + 1)

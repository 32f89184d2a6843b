class_name Landmarks
extends Node3D
## The camps, the nodes and the player's rally flags.

const TENT_SHIFT: Vector2 = Vector2(0.0, -0.35)

var _session: Session
var _nodes: Array[FoodNode] = []
var _camp_zones: Array[Zone] = []
var _flag: Prop
var _gatherer_flag: Prop


func attach(session: Session) -> void:
	_session = session
	var camps: Array = session.map.camps
	for side: int in camps.size():
		var centre: Vector2 = session.centre_of(camps[side])
		var tent: Prop = Prop.new(Palette.Prop.TENT, 1.7, side)
		tent.stand_at(centre + TENT_SHIFT)
		add_child(tent)
		var zone: Zone = Zone.new(0.08)
		zone.cover(centre, session.map.camp_radius, Palette.SIDES[side])
		_camp_zones.append(zone)
		add_child(zone)
	for node: Dictionary in session.sim.describe("nodes"):
		_nodes.append(FoodNode.new(node, session.centre_of(node.hex)))
		add_child(_nodes[-1])
	if session.side != Session.SPECTATOR:
		_flag = Prop.new(Palette.Prop.FLAG, 0.9, session.side)
		_gatherer_flag = Prop.new(Palette.Prop.FLAG, 0.55, session.side)
		add_child(_flag)
		add_child(_gatherer_flag)
	session.changed.connect(_on_changed)


func _on_changed() -> void:
	var nodes: Array = _session.sim.describe("nodes")
	for i: int in nodes.size():
		var ticks_to_open: float = nodes[i].opens_at - _session.sim.tick()
		_nodes[i].show_state(nodes[i], ceili(ticks_to_open / _session.ticks_per_second))
	for side: int in _camp_zones.size():
		var besieged: bool = _session.sides[side].siege_left != null
		var flash: bool = besieged and fmod(_session.seconds(), 0.5) < 0.25
		_camp_zones[side].colour = Color.WHITE if flash else Color(Palette.SIDES[side], 0.7)
	if _flag:
		var own: Dictionary = _session.sides[_session.side]
		_flag.stand_at(_session.centre_of(own.rally) + Vector2(0.0, -0.4))
		_gatherer_flag.stand_at(_session.centre_of(own.gatherer_rally) + Vector2(0.45, -0.2))

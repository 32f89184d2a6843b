class_name Camps
extends Node3D
## The tents, their hearths, the ground that a siege must hold, and the player's rally flags.

const TENT_SHIFT: Vector2 = Vector2(0.0, -0.35)

var _session: Session
var _zones: Array[Zone] = []
var _flag: Prop
var _gatherer_flag: Prop


func _init(session: Session) -> void:
	_session = session
	var camps: Array = session.map.camps
	for side: int in camps.size():
		var centre: Vector2 = session.centre_of(camps[side])
		var tent: Prop = Prop.new(Palette.Prop.TENT, 1.9, side)
		tent.stand_at(centre + TENT_SHIFT)
		add_child(tent)
		if session.map.hearth:
			var hearth: Zone = Zone.new(0.16)
			hearth.cover(centre, session.map.hearth.radius, Color(Palette.FOOD, 0.55))
			add_child(hearth)
		_zones.append(Zone.new(0.1))
		_zones[side].cover(centre, session.map.camp_radius, Color.WHITE)
		add_child(_zones[side])
	if session.side != Session.SPECTATOR:
		_flag = Prop.new(Palette.Prop.FLAG, 0.9, session.side)
		_gatherer_flag = Prop.new(Palette.Prop.FLAG, 0.55, session.side)
		add_child(_flag)
		add_child(_gatherer_flag)
		session.knocked_out.connect(_flag.hide)
		session.knocked_out.connect(_gatherer_flag.hide)
	session.changed.connect(_on_changed)


func _on_changed() -> void:
	for side: int in _zones.size():
		var besieged: bool = _session.sides[side].siege_left != null
		var alarm: float = _session.pulse() if besieged else 0.0
		_zones[side].colour = Color(Palette.side_colour(side), 0.65).lerp(Color.WHITE, alarm)
	if _session.side != Session.SPECTATOR:
		var own: Dictionary = _session.sides[_session.side]
		_flag.stand_at(_session.centre_of(own.rally) + Vector2(0.0, -0.4))
		_gatherer_flag.stand_at(_session.centre_of(own.gatherer_rally) + Vector2(0.45, -0.2))

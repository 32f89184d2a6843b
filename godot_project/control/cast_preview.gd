class_name CastPreview
extends Node3D
## While an ability is being aimed: its range, the hexes that it would cover, and any refusal.

var _session: Session
var _caster: Caster
var _pointers: Pointers
var _reach: Zone = Zone.new(0.05)
var _hexes: Array[Zone] = []
var _caption: Caption = Caption.new()


func _init(session: Session, caster: Caster, pointers: Pointers) -> void:
	_session = session
	_caster = caster
	_pointers = pointers
	add_child(_reach)
	add_child(_caption)


func _process(_delta: float) -> void:
	visible = _caster.is_aiming()
	if not visible:
		return
	var plan: Dictionary = _caster.preview()
	var reach: int = _session.abilities[_caster.aimed].numbers.get("range", 0)
	_reach.hide()
	if reach > 0 and plan.has("caster"):
		_reach.cover(Vector2(plan.caster[0], plan.caster[1]), reach, Color(Color.WHITE, 0.8))
	var area: Array = plan.area if _pointers.is_hovering() else []
	var colour: Color = Palette.BAD if plan.refusal else Palette.AIM
	while _hexes.size() < area.size():
		_hexes.append(Zone.new(0.4))
		add_child(_hexes[-1])
	for i: int in _hexes.size():
		_hexes[i].hide()
		if i < area.size():
			_hexes[i].cover(Vector2(area[i][0], area[i][1]), 0, colour)
	_caption.visible = not area.is_empty()
	if area:
		_caption.stand_below(Vector2(area[0][0], area[0][1]))
		var price: String = "%d food. " % plan.price if plan.has("price") else ""
		_caption.text = price + plan.refusal
		_caption.modulate = colour

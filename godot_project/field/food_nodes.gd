class_name FoodNodes
extends Node3D
## The nodes: their plants, their seats, what they pay and when they open.

const PLANTS: Shader = preload("res://field/plants.gdshader")
const PLAQUES: Shader = preload("res://field/plaques.gdshader")

var _session: Session
var _nodes: Array
var _captions: Array[Caption] = []
var _batches: Array[Batch] = []
var _captioned_second: int = -1


func _init(session: Session) -> void:
	_session = session
	_nodes = session.sim.describe("nodes")
	var uniforms: Dictionary = {"sheet": Palette.PROPS, "bush": float(Palette.Prop.BUSH)}
	for material: Material in [
		Batch.material_of(PLANTS, uniforms, Batch.Layer.PLANTS),
		Batch.material_of(PLAQUES, {}, Batch.Layer.PLAQUES)
	]:
		_batches.append(Batch.new(QuadMesh.new(), material, session.map.radius))
		add_child(_batches[-1])
	for node: Dictionary in _nodes:
		var centre: Vector2 = session.centre_of(node.hex)
		var zone: Zone = Zone.new()
		zone.cover(centre, 0, Color(Palette.FOOD, 0.6))
		add_child(zone)
		_captions.append(Caption.new())
		_captions[-1].stand_below(centre + Vector2(0.0, 0.34))
		_captions[-1].modulate = Palette.FOOD
		add_child(_captions[-1])
	session.changed.connect(_on_changed)


func _on_changed() -> void:
	var buffer: PackedFloat32Array = _session.sim.node_instances()
	for batch: Batch in _batches:
		batch.fill(buffer)
	var second: int = floori(_session.seconds())
	if second == _captioned_second:
		return
	_captioned_second = second
	for i: int in _nodes.size():
		var percent: int = _nodes[i].food_yield
		var text: String = "" if percent == 100 else "×%s" % Words.number(percent / 100.0)
		if _nodes[i].opens_at > _session.sim.tick():
			text += " in " + _session.countdown(_nodes[i].opens_at - _session.sim.tick())
		_captions[i].text = text

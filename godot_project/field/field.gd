class_name Field
extends Node3D
## The picture of one session, with no controls and no HUD.

var camera: BattleCamera
var armies: Armies


func _init(session: Session) -> void:
	camera = BattleCamera.new(session)
	armies = Armies.new(session, camera)
	for part: Node in [
		camera,
		Ground.new(session),
		Camps.new(session),
		FoodNodes.new(session),
		Patches.new(session),
		armies
	]:
		add_child(part)

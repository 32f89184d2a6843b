class_name Caption
extends Label3D
## A line of text on the field, below a hex.


func _init() -> void:
	billboard = BaseMaterial3D.BILLBOARD_ENABLED
	no_depth_test = true
	pixel_size = 0.0055
	outline_size = 12
	outline_modulate = Palette.INK
	font = Look.bold()
	outline_render_priority = Batch.Layer.LABELS
	render_priority = Batch.Layer.LABELS + 1


func stand_below(centre: Vector2) -> void:
	position = Vector3(centre.x, 0.0, centre.y + 0.72)

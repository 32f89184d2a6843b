class_name FoodNode
extends Node3D
## A node: its plant, its hex, and how many gatherers it feeds.

## At the back of the hex, to leave the ground to the gatherers.
const PLANT_SHIFT: Vector2 = Vector2(0.0, -0.42)

var _picture: Palette.Prop = Palette.Prop.BUSH
var _plant: Prop
var _label: Caption = Caption.new()
var _shown: Array = []


func _init(node: Dictionary, centre: Vector2) -> void:
	if node.food_yield >= 150:
		_picture = Palette.Prop.HIVE if node.food_yield >= 250 else Palette.Prop.APPLE_TREE
	_plant = Prop.new(_picture, 1.0 if _picture == Palette.Prop.BUSH else 1.3)
	_plant.stand_at(centre + PLANT_SHIFT)
	add_child(_plant)
	var zone: Zone = Zone.new()
	zone.cover(centre, 0, Color(Palette.FOOD, 0.8))
	add_child(zone)
	_label.stand_below(centre)
	add_child(_label)


## In the fog it keeps the look that it last had.
func show_state(node: Dictionary, seconds_to_open: int) -> void:
	var state: Array = [
		node.get("pays"), node.get("gatherers"), maxi(seconds_to_open, 0), node.get("stock")
	]
	if state == _shown:
		return
	var was_shut: bool = not _shown.is_empty() and _shown[2] > 0
	_shown = state
	var worth: String = "×%s" % String.num(node.food_yield / 100.0)
	_label.modulate = Palette.FOOD if node.get("pays") else Color("c9ced6")
	_label.text = worth
	if seconds_to_open > 0:
		_plant.show_picture(Palette.Prop.STUMP)
		_label.text = "%s in %s" % [worth, Words.clock(seconds_to_open)]
	elif node.has("pays"):
		_plant.show_picture(_picture if node.pays else Palette.Prop.STUMP)
		_label.text = "%d/%d  %s" % [node.gatherers, node.slots, worth] if node.pays else "spent"
		if node.stock < 100:
			_label.text += "  %d %%" % node.stock
	elif was_shut:
		_plant.show_picture(_picture)

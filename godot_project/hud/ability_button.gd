class_name AbilityButton
extends Button
## One ability: faded if nobody selected has it, and shaded blue, with a count, while it cools.

signal autocast_pressed

var _cooldown: float = 1.0
var _ticks_per_second: float = 1.0

@onready var _shade: ColorRect = $Shade
@onready var _autocast: Panel = $Autocast
@onready var _wait: Label = $Wait
@onready var _share: Label = $Share


func _gui_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"order"):
		autocast_pressed.emit()
		accept_event()


func show_ability(ability: Dictionary, key: String, ticks_per_second: int) -> void:
	_cooldown = ability.cooldown
	_ticks_per_second = ticks_per_second
	($Picture as TextureRect).texture = Palette.ability_icon(ability)
	($Key as Label).text = key
	var shared: String = ", shared by the whole tribe" if ability.is_spell else ""
	var lines: PackedStringArray = [
		ability.title,
		ability.blurb,
		"Cooldown %s s%s" % [String.num(_cooldown / _ticks_per_second, 1), shared],
		"With %s, only one orc casts." % Words.binding(&"single_modifier"),
	]
	if ability.can_autocast:
		lines.append(
			(
				"With %s or the %s, it is set to autocast."
				% [Words.binding(&"autocast_modifier"), Words.binding(&"order")]
			)
		)
	tooltip_text = "\n".join(lines)


func show_state(state: Dictionary, aiming: bool) -> void:
	set_pressed_no_signal(aiming)
	modulate.a = 1.0 if state.have > 0 else 0.25
	_share.text = "%d/%d" % [state.ready, state.have] if state.have > 0 else ""
	_wait.text = str(ceili(state.wait / _ticks_per_second)) if state.wait > 0 else ""
	_shade.visible = state.wait > 0
	_shade.anchor_top = 1.0 - minf(state.wait / _cooldown, 1.0)
	_shade.offset_top = 0.0
	_autocast.visible = state.autocast > 0
	_autocast.modulate.a = 1.0 if state.autocast == state.have else 0.45

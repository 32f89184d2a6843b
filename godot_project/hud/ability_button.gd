class_name AbilityButton
extends HoldTile
## One ability: faded if nobody selected has it, and shaded blue, with a count, while it cools.

var _cooldown: float
var _ticks_per_second: float
var _shown: Dictionary
var _shade: ColorRect = ColorRect.new()
var _autocast: Panel = Panel.new()
var _wait: Label = Ui.label("", &"Headline")


## `action` is empty for a place on the bar that has no key.
func _init(ability: Dictionary, action: StringName, ticks_per_second: int) -> void:
	super(ability.name, Palette.ability_icon(ability))
	_cooldown = ability.cooldown
	_ticks_per_second = ticks_per_second
	key.text = Words.key(action).left(3) if action else ""
	_shade.color = Color(0.1, 0.16, 0.4, 0.55)
	_autocast.add_theme_stylebox_override(&"panel", Look.outline(Palette.AIM, 3))
	_wait.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	for part: Control in [_shade, _autocast, _wait]:
		part.mouse_filter = MOUSE_FILTER_IGNORE
		pin(part, PRESET_FULL_RECT, Vector2(2.0, 0.0) if part == _shade else Vector2.ZERO)
	move_child(_shade, 1)
	_shade.offset_bottom = -4.0
	_wait.offset_bottom = -12.0
	var lines: PackedStringArray = [
		Words.with_key(ability.title, action) if action else ability.title,
		ability.blurb,
		facts_of(ability, ticks_per_second),
		"With %s, only one orc casts." % Bindings.label(&"single_modifier")
	]
	if ability.can_autocast:
		lines.append(
			(
				"With %s, or a right click, it is set to autocast."
				% Bindings.label(&"autocast_modifier")
			)
		)
	tooltip_text = "\n".join(lines)


static func facts_of(ability: Dictionary, ticks_per_second: float) -> String:
	var facts: PackedStringArray = [
		"Cooldown %s s" % Words.number(ability.cooldown / ticks_per_second)
	]
	if ability.is_spell:
		facts[0] += " for the whole tribe"
	if ability.numbers.get("duration", 0) > 0:
		facts.append("lasts %s s" % Words.number(ability.numbers.duration / ticks_per_second))
	for number: String in ["range", "radius", "damage", "heal", "limit"]:
		if ability.numbers.get(number, 0) > 0:
			facts.append("%s %d" % [number, ability.numbers[number]])
	if ability.numbers.has("percent"):
		facts.append("%d %%" % ability.numbers.percent)
	return ", ".join(facts) + "."


func show_state(state: Dictionary, aiming: bool) -> void:
	set_pressed_no_signal(aiming)
	if state == _shown:
		return
	_shown = state
	modulate.a = 1.0 if state.have > 0 else 0.25
	caption.text = "%d/%d" % [state.ready, state.have] if state.have > 0 else ""
	if state.have >= 100:
		caption.text = "%d %%" % floori(100.0 * state.ready / state.have)
	_wait.text = str(ceili(state.wait / _ticks_per_second)) if state.wait > 0 else ""
	_shade.visible = state.wait > 0
	_shade.offset_top = 2.0 + (size.y - 6.0) * (1.0 - minf(state.wait / _cooldown, 1.0))
	_autocast.visible = state.autocast > 0
	_autocast.modulate.a = 1.0 if state.autocast == state.have else 0.45

class_name RoleSheet
extends VBoxContainer
## A role's numbers and counters, as the sim has them: a tooltip, and an entry of the guide.

const WIDTH: float = 290.0


func _init(role: Dictionary, roles: Array, side: int, ticks_per_second: int) -> void:
	custom_minimum_size.x = WIDTH
	var portrait: TextureRect = Ui.picture(null, 64.0)
	Palette.show_orc(portrait, role, side)
	var blurb: Label = _line(role.blurb, Color.WHITE, WIDTH - 70.0)
	add_child(Ui.row([portrait, Ui.column([Ui.label(role.title, &"Headline"), blurb], 0)]))
	var numbers: Array[Array] = [
		[Palette.Icon.FOOD, role.cost],
		[Palette.Icon.HEART, role.hp],
		[Palette.Icon.BOOT, role.speed / 100.0],
		[Palette.Icon.EYE, role.sight]
	]
	var stats: BoxContainer = Ui.row([], 2)
	for pair: Array in numbers.filter(func(each: Array) -> bool: return each[1] > 0):
		stats.add_child(Ui.picture(Palette.icon(pair[0]), 22.0))
		stats.add_child(Ui.wide(Ui.label(Words.number(pair[1]), &"Caption")))
	add_child(stats)
	if role.attack > 0:
		var often: String = " every %s s" % Words.number(role.cooldown / float(ticks_per_second))
		add_child(
			_line(
				(
					"Hits for %d%s, at range %d."
					% [role.attack, often if role.cooldown > 1 else "", role.range]
				)
			)
		)
	if role.gather > 0:
		add_child(_line("Gathers %d food a minute." % role.gather))
	for other: Dictionary in roles:
		if other.name in role.against:
			add_child(
				_line(
					"Deals %d %% to a %s." % [role.against[other.name], other.title], Palette.GOOD
				)
			)
	for other: Dictionary in roles:
		if role.name in other.against:
			add_child(
				_line(
					"Takes %d %% from a %s." % [other.against[role.name], other.title], Palette.BAD
				)
			)


## A tooltip is sized before it is laid out, so a line must know its width.
static func _line(text: String, colour: Color = Color.WHITE, width: float = WIDTH) -> Label:
	var line: Label = Ui.paragraph(text, &"Caption")
	line.self_modulate = colour
	line.custom_minimum_size.x = width
	line.size.x = width
	return line

class_name SkirmishPage
extends Page
## Setting up a match against robots.

const RANDOM: String = ""
const MOST_SIDES: int = 4

## They last until the game is closed. The lists are by side.
static var map_name: String = Launch.FIRST_MAP
static var tribes: Array[String] = [RANDOM, RANDOM, RANDOM, RANDOM]
static var bots: Array[String] = ["", "easy", "easy", "easy"]
static var teams: Array[int] = [0, 1, 2, 3]

var _main: Main
var _sim: SimServer = SimServer.new()
var _maps: Dictionary = {}
var _seed: String = Launch.new_seed()
var _error: String


func _init(main: Main) -> void:
	_main = main
	title = "Skirmish"
	width = 980.0
	main.stock(_sim, main.data_folder())
	for each: String in _sim.map_names():
		_maps[each] = each.capitalize() if _sim.start(each, "{}") else _sim.describe("map").title
	if map_name not in _maps and _maps:
		map_name = _maps.keys()[0]


func _contents() -> Control:
	_error = _sim.start(map_name, JSON.stringify({"fog": false}))
	var choice: Chooser = Chooser.new("Map", _maps if _maps else {"": "No maps"}, map_name)
	choice.chosen.connect(_on_map_chosen)
	if _error:
		return Ui.column([choice, Ui.paragraph(_error)])
	var map: Dictionary = _sim.describe("map")
	var compact: bool = Display.current.is_compact
	var picture: MapPicture = MapPicture.new(
		_sim,
		ImageTexture.create_from_image(Session.ground_image(_sim)),
		150.0 if compact else 300.0
	)
	var facts: String = (
		"%d sides, %d hexes across, %s."
		% [
			map.camps.size(),
			2 * map.radius + 1,
			"with the Hollow" if map.has_hollow else "no Hollow"
		]
	)
	var about: Label = Ui.paragraph("%s\n%s" % [map.blurb, facts], &"Caption", true)
	about.custom_minimum_size.y = 76.0
	var left: BoxContainer = Ui.column([choice, Ui.panel(Ui.column([picture, about]), &"Inset")])
	left.custom_minimum_size.x = 250.0 if compact else 330.0
	var right: BoxContainer = Ui.wide(Ui.column(_tribe_cards()))
	for side: int in map.camps.size():
		if side > 0 or map.camps.size() > 2:
			right.add_child(_side_row(side, map.camps.size() > 2))
	if map.camps.size() == 2:
		var robots: Dictionary = _by_name("robots")
		right.add_child(Ui.panel(Ui.paragraph(robots[bots[1]].blurb, &"Caption"), &"Inset"))
	right.add_child(_seed_row())
	return Ui.row([left, right], 12)


func _buttons() -> Array[Button]:
	return [Ui.button("Start", _start, &"Primary")]


func _tribe_cards() -> Array[Control]:
	var compact: bool = Display.current.is_compact
	var extent: Vector2 = Vector2(Ui.TARGET, 60.0) if compact else Vector2(92.0, 112.0)
	var roles: Dictionary = _by_name("roles")
	var cards: Array[Tile] = [
		_card(RANDOM, "Any", Tile.new("Any tribe", Palette.icon(Palette.Icon.DICE), extent))
	]
	var about: String = "Any tribe: the seed picks one."
	for tribe: Dictionary in _sim.describe("tribes"):
		cards.append(_card(tribe.name, tribe.title, Tile.new(tribe.name, null, extent)))
		Palette.show_orc(
			cards[-1].picture, roles[tribe.unit] if tribe.unit else roles.values()[0], 0
		)
		if tribe.name == tribes[0]:
			about = "%s: %s" % [tribe.title, tribe.blurb]
			for special: Variant in [roles.get(tribe.unit), _by_name("abilities").get(tribe.spell)]:
				about += "\n%s: %s" % [special.title, special.blurb] if special else ""
	var text: Label = Ui.paragraph(about, &"Caption")
	text.custom_minimum_size.y = 0.0 if compact else 58.0
	return [Ui.grid(6, cards, 4), Ui.panel(text, &"Inset")]


func _card(tribe: String, heading: String, card: Tile) -> Tile:
	card.theme_type_variation = &"Card"
	card.focus_mode = FOCUS_ALL
	card.caption.text = "" if Display.current.is_compact else heading
	card.picture.offset_bottom = -6.0 if Display.current.is_compact else -20.0
	card.button_pressed = tribe == tribes[0]
	card.pressed.connect(_on_tribe_chosen.bind(tribe), CONNECT_DEFERRED)
	return Ui.wide(card)


func _side_row(side: int, with_teams: bool) -> Control:
	var who: String = Palette.side_name(side)
	var heading: Label = Ui.label(
		who,
		&"Badge" if Display.current.is_compact else &"Headline",
		Palette.side_colour(side).lightened(0.25)
	)
	heading.custom_minimum_size.x = 46.0 if Display.current.is_compact else 76.0
	var row: BoxContainer = Ui.row([heading], 4)
	if side == 0:
		row.add_child(Ui.wide(Ui.label("You")))
	else:
		row.add_child(_chooser(who + " robot", _titles("robots", " robot"), bots, side))
		row.add_child(
			_chooser(who + " tribe", {RANDOM: "Any tribe"}.merged(_titles("tribes")), tribes, side)
		)
	if with_teams:
		var numbers: Dictionary = {}
		for team: int in MOST_SIDES:
			numbers[team] = ("T%d" if Display.current.is_compact else "Team %d") % (team + 1)
		var chooser: Chooser = _chooser(who + " team", numbers, teams, side)
		chooser.size_flags_horizontal = SIZE_FILL
		chooser.custom_minimum_size.x = 0.0 if Display.current.is_compact else 110.0
		row.add_child(chooser)
	return row


## It writes its choice into a place of a list.
func _chooser(heading: String, choices: Dictionary, list: Array, place: int) -> Chooser:
	var chooser: Chooser = Chooser.new(heading, choices, list[place], false)
	list[place] = chooser.value()
	chooser.chosen.connect(func(value: Variant) -> void: list[place] = value)
	chooser.chosen.connect(rebuild.unbind(1))
	return chooser


func _seed_row() -> Control:
	var field: LineEdit = Ui.wide(LineEdit.new())
	field.name = "Seed"
	field.text = _seed
	field.max_length = 24
	field.select_all_on_focus = true
	field.virtual_keyboard_type = LineEdit.KEYBOARD_TYPE_NUMBER
	field.custom_minimum_size.y = Ui.TARGET
	field.text_changed.connect(func(text: String) -> void: _seed = text)
	var heading: Label = Ui.label("Seed")
	heading.custom_minimum_size.x = 46.0 if Display.current.is_compact else 76.0
	return Ui.row(
		[heading, field, Ui.icon_button("New seed", Palette.Icon.DICE, _on_dice_thrown)], 4
	)


func _by_name(part: String) -> Dictionary:
	var things: Dictionary = {}
	for thing: Dictionary in _sim.describe(part):
		things[thing.name] = thing
	return things


func _titles(part: String, suffix: String = "") -> Dictionary:
	var titles: Dictionary = _by_name(part)
	for key: String in titles:
		var shown: String = key.capitalize() if titles[key].title == key else titles[key].title
		titles[key] = shown + ("" if Display.current.is_compact else suffix)
	return titles


func _on_map_chosen(chosen: String) -> void:
	map_name = chosen
	rebuild()


func _on_tribe_chosen(tribe: String) -> void:
	tribes[0] = tribe
	rebuild()


func _on_dice_thrown() -> void:
	_seed = Launch.new_seed()
	rebuild()


func _start() -> void:
	var setup: Dictionary = {"seed": _seed.strip_edges(), "tribes": [], "bots": [], "teams": []}
	var players: int = 0 if _error else _sim.describe("map").camps.size()
	var known: Array = [] if _error else _by_name("tribes").keys()
	for side: int in players:
		var picked: Variant = known[hash([setup.seed, side]) % known.size()] if known else null
		setup.tribes.append(tribes[side] if tribes[side] in known else picked)
		setup.bots.append(bots[side] if side > 0 else null)
		setup.teams.append(teams[side] if players > 2 else side)
	_main.play(map_name, setup)

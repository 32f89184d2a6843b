class_name Shop
extends VBoxContainer
## The orcs on sale. Prices, and the reason why one cannot be bought, come from the sim.

const BATCH: int = 5

var chosen: int = 0

var _session: Session
var _commander: Commander
## For each card, its place among the sim's offers.
var _places: Array[int] = []
var _cards: Array[ShopCard] = []
var _rally: Tile = Tile.of_action(
	&"set_rally", "Rally", Palette.Icon.RALLY, "Choose where new orcs go"
)
var _status: Label = Ui.paragraph("", &"Caption", true)


func _init(battle: Battle) -> void:
	_session = battle.session
	_commander = battle.commander
	mouse_filter = MOUSE_FILTER_IGNORE
	var offers: Array = _session.sim.describe("shop")
	for place: int in offers.size():
		var role: Dictionary = _session.role_named(offers[place].role)
		if role.tribe in [null, _session.setup.tribes[_session.side]]:
			var card: ShopCard = ShopCard.new(_session, role)
			card.pressed.connect(_buy.bind(_cards.size()))
			_places.append(place)
			_cards.append(card)
	_rally.pressed.connect(_on_rally_pressed)
	var room: float = Display.current.safe.size.y - (118.0 if Display.current.is_compact else 240.0)
	var cards: Snug = Snug.new(Ui.grid(2, _cards + [_rally], 4), Vector2(INF, room))
	if Display.current.is_compact:
		_status.hide()
		add_child(cards)
		add_child(_status)
	else:
		_status.custom_minimum_size.y = 40.0
		_status.max_lines_visible = 3
		var keys: String = (
			"%s next, %s buy, %s ×%d"
			% [Words.key(&"shop_next"), Words.key(&"shop_buy"), Words.key(&"add_modifier"), BATCH]
		)
		var hint: Label = Ui.paragraph(keys, &"Caption", true)
		hint.visible = not Display.current.is_touch
		hint.self_modulate.a = 0.6
		add_child(Ui.panel(Ui.column([cards, _status, hint], 2), &"Frame"))
	_session.changed.connect(_refresh)
	_commander.mode_changed.connect(_refresh)


## Before the controls, which would take Tab to move their focus.
func _input(event: InputEvent) -> void:
	if not _session.can_command() or _cards.is_empty():
		return
	if event.is_action_pressed(&"shop_next", true):
		chosen = (chosen + 1) % _cards.size()
		_refresh()
	elif event.is_action_pressed(&"shop_buy", true):
		_buy(chosen)
	else:
		return
	get_viewport().set_input_as_handled()


func _buy(index: int) -> void:
	chosen = index
	var offer: Dictionary = _session.sim.describe("shop")[_places[index]]
	_session.command(
		"buy", Vector2i.ZERO, offer.role, BATCH if _commander.holds(&"add_modifier") else 1
	)
	if not offer.reason:
		Sounds.play("buy")
	_refresh()


func _on_rally_pressed() -> void:
	_commander.perform(&"set_rally")


func _refresh() -> void:
	_rally.set_pressed_no_signal(_commander.armed == &"set_rally")
	var offers: Array = _session.sim.describe("shop")
	for i: int in _cards.size():
		var offer: Dictionary = offers[_places[i]]
		_cards[i].show_offer(offer, i == chosen and not Display.current.is_touch)
		if i == chosen:
			_status.text = offer.message if offer.reason else _session.role_named(offer.role).blurb
			_status.self_modulate = Palette.BAD if offer.reason else Color.WHITE

class_name Shop
extends PanelContainer
## The orcs on sale. Prices, and the reason why one cannot be bought, come from the sim.

const CARD: PackedScene = preload("res://hud/shop_card.tscn")

var chosen: int = 0

var _session: Session
var _offers: Array = []
var _cards: Array[ShopCard] = []

@onready var _status: Label = %Status


## Before the controls, which would take Tab to move their focus.
func _input(event: InputEvent) -> void:
	if not visible or not _session.can_command():
		return
	if event.is_action_pressed(&"shop_next", true):
		chosen = (chosen + 1) % _cards.size()
		_refresh()
	elif event.is_action_pressed(&"shop_buy", true):
		_buy(chosen)
	else:
		return
	get_viewport().set_input_as_handled()


func attach(session: Session) -> void:
	_session = session
	(%Keys as Label).text = (
		"[%s] next   [%s] buy" % [Words.binding(&"shop_next"), Words.binding(&"shop_buy")]
	)
	for offer: Dictionary in _own_offers():
		var card: ShopCard = CARD.instantiate()
		card.name = offer.role
		%Cards.add_child(card)
		card.show_role(session, session.role_named(offer.role))
		card.pressed.connect(_buy.bind(_cards.size()))
		_cards.append(card)
	session.changed.connect(_refresh)
	_refresh()


func _own_offers() -> Array:
	var tribe: Variant = _session.setup.tribes[_session.side]
	var offers: Array = _session.sim.describe("shop")
	return offers.filter(
		func(offer: Dictionary) -> bool:
			return _session.role_named(offer.role).tribe in [null, tribe]
	)


func _buy(index: int) -> void:
	chosen = index
	_session.command("buy", Vector2i.ZERO, _offers[index].role)
	_refresh()


func _refresh() -> void:
	_offers = _own_offers()
	for i: int in _cards.size():
		_cards[i].show_offer(_offers[i], i == chosen)
	var offer: Dictionary = _offers[chosen]
	_status.text = offer.message if offer.reason else _session.role_named(offer.role).blurb
	_status.self_modulate = Palette.BAD if offer.reason else Color.WHITE

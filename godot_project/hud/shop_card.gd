class_name ShopCard
extends Button
## One role in the shop.

@onready var _picture: TextureRect = $Picture
@onready var _price: Label = $Price
@onready var _coming: Label = $Coming


func show_role(session: Session, role: Dictionary) -> void:
	Palette.show_orc(_picture, role, session.side)
	($Title as Label).text = role.title
	var lines: PackedStringArray = [role.title, role.blurb, "%d hp" % role.hp]
	if role.attack > 0:
		var seconds: float = role.cooldown / float(session.ticks_per_second)
		lines.append("Hits for %d every %.1f s, at range %d" % [role.attack, seconds, role.range])
	if role.gather > 0:
		lines.append("Gathers %d food a minute" % role.gather)
	for other: String in role.against:
		lines.append(
			"%d %% damage to a %s" % [role.against[other], session.role_named(other).title]
		)
	tooltip_text = "\n".join(lines)


func show_offer(offer: Dictionary, is_chosen: bool) -> void:
	set_pressed_no_signal(is_chosen)
	_price.text = str(offer.price)
	_price.self_modulate = Palette.BAD if offer.reason else Palette.FOOD
	_picture.self_modulate = Color(0.5, 0.5, 0.5, 0.7) if offer.reason else Color.WHITE
	_coming.text = "+%d" % offer.paid_for if offer.paid_for > 0 else ""

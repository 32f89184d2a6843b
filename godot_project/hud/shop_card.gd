class_name ShopCard
extends RoleTile
## One role in the shop.

var _shown: Array = []


func _init(session: Session, role: Dictionary) -> void:
	super(session, role, Tile.usual_size() if Display.current.is_compact else Vector2(92, 92))
	theme_type_variation = &"Card"
	if not Display.current.is_compact:
		var title: Label = Ui.label(role.title, &"Badge")
		pin(title, PRESET_BOTTOM_WIDE, Vector2(1.0, -37.0))
		title.offset_bottom = -20.0
		title.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
		picture.offset_bottom = -28.0


func show_offer(offer: Dictionary, is_chosen: bool) -> void:
	set_pressed_no_signal(is_chosen)
	if _shown == offer.values():
		return
	_shown = offer.values()
	caption.text = str(offer.price)
	caption.self_modulate = Palette.BAD if offer.reason else Palette.FOOD
	picture.self_modulate = Color(0.6, 0.6, 0.6, 0.75) if offer.reason else Color.WHITE
	self_modulate = Color(0.62, 0.58, 0.56) if offer.reason else Color.WHITE
	count.text = "+%d" % offer.paid_for if offer.paid_for > 0 else ""

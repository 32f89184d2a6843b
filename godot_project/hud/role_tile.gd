class_name RoleTile
extends Tile
## A role's portrait, with its sheet for a tooltip.

var _session: Session
var _role: Dictionary


func _init(session: Session, role: Dictionary, extent: Vector2) -> void:
	super(role.name, null, extent)
	_session = session
	_role = role
	tooltip_text = role.title
	picture.offset_top = 0.0
	Palette.show_orc(picture, role, session.side)


func _make_custom_tooltip(_text: String) -> Object:
	return RoleSheet.new(_role, _session.roles, _session.side, _session.ticks_per_second)

class_name Hud
extends Control
## Everything that is drawn over the field.

@onready var menu: Menu = $Menu
@onready var notice: Notice = $Notice
@onready var shop: Shop = $Shop
@onready var command_panel: CommandPanel = $CommandPanel
@onready var _box: Panel = $Box
@onready var _menu_button: Button = $MenuButton


func attach(session: Session, commander: Commander, caster: Caster) -> void:
	($StatusBar as StatusBar).attach(session)
	menu.attach(session)
	_menu_button.text = "Menu  [%s]" % Words.binding(&"pause")
	_menu_button.pressed.connect(menu.open)
	session.refused.connect(notice.show_message)
	commander.box_changed.connect(_on_box_changed)
	if session.side == Session.SPECTATOR:
		shop.hide()
		command_panel.hide()
	else:
		shop.attach(session)
		command_panel.attach(session, commander, caster)


func _on_box_changed(box: Rect2) -> void:
	_box.visible = box.has_area()
	_box.position = box.position
	_box.size = box.size

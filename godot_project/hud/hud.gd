class_name Hud
extends Control
## Everything that is drawn over the field. Its parts are in containers, so none can overlap.

var notice: Notice = Notice.new()

var _box: Rect2
var _box_style: StyleBoxFlat = Look.outline(Palette.GOOD, 2, 4)


func _init(battle: Battle) -> void:
	var session: Session = battle.session
	mouse_filter = MOUSE_FILTER_IGNORE
	_box_style.draw_center = true
	_box_style.bg_color = Color(Palette.GOOD, 0.15)
	var left: BoxContainer = Ui.column([Ui.panel(Minimap.new(battle), &"Frame")], 4)
	var middle: BoxContainer = Ui.wide(
		Ui.column([StatusBar.new(session), AlertButton.new(battle.alerts)], 4)
	)
	var right: BoxContainer = Ui.column([_corner(battle)], 4)
	var top: BoxContainer = Ui.row([left, middle, right])
	top.size_flags_vertical = SIZE_EXPAND_FILL
	var whole: BoxContainer = Ui.column([top], 4)
	if battle.coach:
		middle.add_child(CoachPanel.new(battle.coach, self))
	middle.add_child(Ui.spring())
	middle.add_child(notice)
	if session.replay:
		whole.add_child(ReplayBar.new(session))
	elif session.side != Session.SPECTATOR:
		left.add_child(SquadBar.new(battle))
		right.add_child(SandboxPanel.new(battle.sandbox) if battle.sandbox else Shop.new(battle))
		middle.add_child(SelectionBar.new(battle))
		whole.add_child(CommandPanel.new(battle))
	add_child(whole)
	whole.minimum_size_changed.connect(Display.current.fill_safely.bind(whole), CONNECT_DEFERRED)
	Display.current.fill_safely(whole)
	# A button that kept the focus would take Tab, Space and the arrows from the game.
	for control: Control in find_children("*", "Control", true, false):
		control.focus_mode = FOCUS_NONE
	session.refused.connect(notice.show_message)
	battle.commander.box_changed.connect(_on_box_changed)


func _draw() -> void:
	if _box.has_area():
		draw_style_box(_box_style, _box)


func _corner(battle: Battle) -> Control:
	var menu: Button = Ui.icon_button("Menu", Palette.Icon.MENU, battle.menu_requested.emit)
	menu.tooltip_text = Words.with_key("Menu", &"pause")
	var corner: BoxContainer = Ui.row([SpeedButton.new(battle.session), menu], 4)
	corner.alignment = BoxContainer.ALIGNMENT_END
	return corner


func _on_box_changed(box: Rect2) -> void:
	_box = box
	queue_redraw()

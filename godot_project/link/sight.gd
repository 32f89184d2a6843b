class_name Sight
extends RefCounted
## What is on the screen, in words and numbers. Places are in the window's pixels.


static func of(main: Main) -> Dictionary:
	var scale: float = main.get_window().content_scale_factor
	var screen: Control = top(main)
	var buttons: Dictionary = {}
	for control: Control in screen.find_children("*", "Control", true, false):
		if control.is_visible_in_tree() and (takes_presses(control) or control is Minimap):
			var area: Rect2 = control.get_global_rect()
			buttons[control.name] = {
				"at": _pair(area.get_center() * scale),
				"size": _pair(area.size * scale),
				"whole": shown_part(control).grow(1.0).encloses(area),
				"text": text_in(control),
				"opacity": control.modulate.a,
				"pressed": control.get(&"button_pressed") == true,
			}
	var sight: Dictionary = {
		"page": page_name(main),
		"size": _pair(main.get_window().size),
		"text": text_in(screen),
		"buttons": buttons
	}
	if main.battle:
		var session: Session = main.battle.session
		var camera: BattleCamera = main.battle.field.camera
		(
			sight
			. merge(
				{
					"side": session.side if session.side != Session.SPECTATOR else null,
					"selected": Array(session.sim.selected()),
					"corner": _pair(camera.ground_at(Vector2.ZERO)),
					"pixel": _pair(camera.ground_a_pixel() / scale),
				}
			)
		)
	return sight


static func gauges() -> Dictionary:
	return {
		"objects": int(Performance.get_monitor(Performance.OBJECT_COUNT)),
		"orphans": int(Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT)),
		"renderer": RenderingServer.get_video_adapter_name(),
		"software": Display.is_software(),
	}


## Such as "title" or "pause"; or with no page open, "battle", "replay", "tutorial" or "sandbox".
static func page_name(main: Main) -> String:
	if main.pages.is_open():
		return (top(main).get_script() as Script).get_global_name().trim_suffix("Page").to_lower()
	if main.battle.session.replay:
		return "replay"
	return "tutorial" if main.battle.coach else "sandbox" if main.battle.sandbox else "battle"


static func top(main: Main) -> Control:
	return main.pages.get_child(-1) if main.pages.is_open() else main.battle.hud


static func takes_presses(control: Control) -> bool:
	return control is BaseButton or control is Slider or control is LineEdit


## The part that is not scrolled out of sight.
static func shown_part(control: Control) -> Rect2:
	var area: Rect2 = control.get_global_rect()
	var parent: Control = control.get_parent_control()
	while parent:
		if parent is ScrollContainer:
			area = area.intersection(parent.get_global_rect())
		parent = parent.get_parent_control()
	return area


static func text_in(parent: Node) -> String:
	var lines: PackedStringArray = [parent.text] if parent is Button or parent is LineEdit else []
	for label: Label in parent.find_children("*", "Label", true, false):
		if label.is_visible_in_tree() and label.modulate.a > 0.5:
			lines.append(label.text)
	return "\n".join(lines)


static func _pair(vector: Vector2) -> Array[float]:
	return [vector.x, vector.y]

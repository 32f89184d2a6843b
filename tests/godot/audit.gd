extends RefCounted
## Finds what a careful eye would on a screen: overlaps, clipped text and small targets.


static func faults(screen: Control) -> PackedStringArray:
	var found: PackedStringArray = []
	var seen: Array[Control] = []
	for control: Control in screen.find_children("*", "Control", true, false):
		var has_text: bool = (control is Label or control is Button) and control.text != ""
		var counts: bool = (
			has_text
			or Sight.takes_presses(control)
			or control is PanelContainer
			or control is MapPicture
		)
		# A tooltip is in a window of its own.
		if (
			not counts
			or not control.is_visible_in_tree()
			or control.get_window() != screen.get_window()
		):
			continue
		var who: String = control.text if has_text else str(control.name)
		if has_text and _is_clipped(control):
			found.append("clipped: " + who)
		if Sight.takes_presses(control) and minf(control.size.x, control.size.y) < Ui.TARGET:
			found.append("too small: " + who)
		var area: Rect2 = Sight.shown_part(control)
		if not area.has_area() or control.get_parent() is Tile:
			continue
		if not Display.current.safe.grow(1.0).encloses(area):
			found.append("outside the safe area: " + who)
		for other: Control in seen:
			if (
				not other.is_ancestor_of(control)
				and Sight.shown_part(other).intersects(area.grow(-0.5))
			):
				found.append("%s overlaps %s" % [who, other.name])
		seen.append(control)
	return found


static func _is_clipped(control: Control) -> bool:
	if control is Label and control.autowrap_mode != TextServer.AUTOWRAP_OFF:
		return control.get_visible_line_count() < control.get_line_count()
	var font: Font = control.get_theme_font(&"font")
	var needed: float = (
		font
		. get_multiline_string_size(
			control.text, HORIZONTAL_ALIGNMENT_LEFT, -1, control.get_theme_font_size(&"font_size")
		)
		. x
	)
	return (
		needed + control.get_theme_stylebox(&"normal").get_minimum_size().x > control.size.x + 0.5
	)

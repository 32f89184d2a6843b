class_name Graph
extends Control
## A line for each side, over the length of a match.

## Room for the numbers, to the left and below, and for the sides' names to the right.
const GUTTER: Rect2 = Rect2(42, 8, 92, 28)
const FONT_SIZE: int = 12

var _series: Array
var _span: PackedStringArray


## `span` has the clock at the two ends.
func _init(series: Array, span: PackedStringArray) -> void:
	_series = series
	_span = span
	custom_minimum_size.y = 96.0 if Display.current.is_compact else 190.0
	mouse_filter = MOUSE_FILTER_IGNORE


func _draw() -> void:
	var plot: Rect2 = Rect2(GUTTER.position, size - GUTTER.size)
	var most: float = 10.0
	for line: Array in _series:
		most = maxf(most, line.max())
	var step: float = 0.2 * pow(10.0, floorf(log(most) / log(10.0)))
	most = ceilf(most / step) * step
	for share: float in [0.0, 0.5, 1.0]:
		var y: float = plot.end.y - share * plot.size.y
		draw_line(Vector2(plot.position.x, y), Vector2(plot.end.x, y), Color(Palette.CREAM, 0.18))
		_write(
			Words.number(share * most),
			Vector2(-4.0, y + 4.0),
			plot.position.x,
			HORIZONTAL_ALIGNMENT_RIGHT
		)
	_write(_span[0], Vector2(plot.position.x, size.y - 2.0), plot.size.x, HORIZONTAL_ALIGNMENT_LEFT)
	_write(
		_span[1], Vector2(plot.position.x, size.y - 2.0), plot.size.x, HORIZONTAL_ALIGNMENT_RIGHT
	)
	var ends: Array[Vector2] = []
	for side: int in _series.size():
		var line: Array = _series[side]
		var points: PackedVector2Array = []
		for i: int in maxi(line.size(), 2):
			var value: float = line[mini(i, line.size() - 1)]
			points.append(
				(
					plot.position
					+ plot.size * Vector2(i / maxf(line.size() - 1, 1), 1.0 - value / most)
				)
			)
		draw_polyline(points, Palette.side_colour(side), 2.5, true)
		ends.append(Vector2(points[-1].y, side))
	_name_lines(ends, plot)


## Each by its end, so that colour is not the only key. An end is a height and a side.
func _name_lines(ends: Array[Vector2], plot: Rect2) -> void:
	ends.sort()
	var y: float = -INF
	for i: int in ends.size():
		y = minf(maxf(ends[i].x, y + FONT_SIZE), plot.end.y - FONT_SIZE * (ends.size() - 1 - i))
		_write(
			Palette.side_name(int(ends[i].y)),
			Vector2(plot.end.x + 5.0, y + 4.0),
			-1.0,
			HORIZONTAL_ALIGNMENT_LEFT
		)


func _write(text: String, at: Vector2, room: float, alignment: HorizontalAlignment) -> void:
	draw_string(get_theme_default_font(), at, text, alignment, room, FONT_SIZE, Palette.CREAM)

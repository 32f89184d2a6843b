class_name Chooser
extends HBoxContainer
## One of a few choices, stepped through in place. It needs no pop-up, so it suits a thumb.

signal chosen(value: Variant)

var _choices: Dictionary
var _index: int
var _face: Button


## `choices` has the title of each value. Without arrows, pressing it goes on to the next.
func _init(title: String, choices: Dictionary, value: Variant, arrows: bool = true) -> void:
	_choices = choices
	_index = maxi(choices.keys().find(value), 0)
	_face = Ui.wide(Ui.button(title, step.bind(1)))
	_face.text = choices.values()[_index]
	_face.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	size_flags_horizontal = SIZE_EXPAND_FILL
	add_child(_face)
	if arrows:
		add_child(Ui.icon_button(title + " before", Palette.Icon.LEFT, step.bind(-1)))
		move_child(_face, 1)
		add_child(Ui.icon_button(title + " after", Palette.Icon.RIGHT, step.bind(1)))


func value() -> Variant:
	return _choices.keys()[_index]


func step(by: int) -> void:
	_index = posmod(_index + by, _choices.size())
	_face.text = _choices.values()[_index]
	chosen.emit(value())

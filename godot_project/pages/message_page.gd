class_name MessagePage
extends Page
## Something to read, or a question to answer before a step that cannot be undone.

var is_centred: bool = true

var _text: String
var _verb: String
var _then: Callable
var _otherwise: String


func _init(
	heading: String,
	text: String,
	verb: String = "",
	then: Callable = Callable(),
	otherwise: String = "Cancel"
) -> void:
	title = heading
	_text = text
	_verb = verb
	_then = then
	_otherwise = otherwise


func _contents() -> Control:
	return Ui.paragraph(_text, &"", is_centred)


func _buttons() -> Array[Button]:
	if not _verb:
		return [Ui.button("OK", go_back, &"Primary")]
	return [Ui.button(_otherwise, go_back), Ui.button(_verb, _on_confirmed, &"Warning")]


func _on_confirmed() -> void:
	_then.call()
	go_back()

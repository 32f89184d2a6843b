class_name LicencesPage
extends Page
## The notices that an export carries, a licence at a time.

const FILE: String = "res://NOTICES.txt"
## What build/shipping/notices.py puts before each heading.
const DIVIDER: String = "\n\n== "


func _init() -> void:
	title = "Licences"


func _contents() -> Control:
	var sections: PackedStringArray = FileAccess.get_file_as_string(FILE).split(DIVIDER)
	var column: BoxContainer = Ui.column([Ui.paragraph(sections[0], &"Caption")])
	for section: String in sections.slice(1):
		var parts: PackedStringArray = section.split("\n", true, 1)
		column.add_child(Ui.button(parts[0], _show.bind(parts[0], parts[1].strip_edges())))
	return column


func _show(heading: String, text: String) -> void:
	var page: MessagePage = MessagePage.new(heading, text)
	page.width = 900.0
	page.is_centred = false
	opened.emit(page)

class_name FilesPage
extends Page
## The player's saves or replays, the newest first.

const AT_A_TIME: int = 40

var _folder: String
var _open: Callable
var _shown: int = AT_A_TIME


func _init(heading: String, folder: String, open: Callable) -> void:
	title = heading
	width = 640.0
	_folder = folder
	_open = open


static func of_saves(main: Main) -> FilesPage:
	return FilesPage.new("Load", Library.SAVES, main.load_save)


static func of_replays(main: Main) -> FilesPage:
	return FilesPage.new("Replays", Library.REPLAYS, main.watch_replay)


func _contents() -> Control:
	var paths: PackedStringArray = Library.list(_folder)
	var column: BoxContainer = Ui.column([])
	for path: String in paths.slice(0, _shown):
		var entry: Button = Ui.wide(Ui.button(path.get_file().get_basename(), _open.bind(path)))
		entry.alignment = HORIZONTAL_ALIGNMENT_LEFT
		entry.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
		var row: BoxContainer = Ui.row([entry])
		if OS.has_feature("web"):
			row.add_child(Ui.icon_button("Download", Palette.Icon.DOWNLOAD, _download.bind(path)))
		row.add_child(Ui.icon_button("Delete", Palette.Icon.BIN, _ask_to_delete.bind(path)))
		column.add_child(row)
	if paths.size() > _shown:
		column.add_child(Ui.button("Older", _show_more))
	if paths.is_empty():
		column.add_child(
			Ui.paragraph(
				"There are none yet. Every match is saved and recorded as you play.", &"", true
			)
		)
	return column


func _show_more() -> void:
	_shown += AT_A_TIME
	rebuild()


## A browser's files cannot be reached in any other way.
func _download(path: String) -> void:
	JavaScriptBridge.download_buffer(FileAccess.get_file_as_bytes(path), path.get_file())


func _ask_to_delete(path: String) -> void:
	opened.emit(
		MessagePage.new(
			"Delete?", path.get_file(), "Delete it", func() -> void: DirAccess.remove_absolute(path)
		)
	)

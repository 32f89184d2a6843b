class_name TitlePage
extends Page
## The first screen.

const SHADE: Color = Color(0.04, 0.12, 0.18, 0.85)
const LOGO: Texture2D = preload("res://art/logo.svg")

var _main: Main


func _init(main: Main) -> void:
	_main = main


## The battle is dimmed only behind the menu.
func _draw() -> void:
	var edge: float = 0.5 * size.x
	var corners: PackedVector2Array = [
		Vector2.ZERO, Vector2(edge, 0), Vector2(edge, size.y), Vector2(0, size.y)
	]
	var clear: Color = Color(SHADE, 0.0)
	draw_polygon(corners, [SHADE, clear, clear, SHADE])


func go_back() -> void:
	if Main.can_quit():
		opened.emit(MessagePage.new("Leave?", "The orcs will wait for you.", "Quit", _main.quit))


func _lay_out() -> Control:
	var compact: bool = Display.current.is_compact
	var saves: PackedStringArray = Library.list(Library.SAVES)
	var is_new: bool = saves.is_empty() and Library.list(Library.REPLAYS).is_empty()
	var ways_in: Array[Button] = [
		Ui.button("Tutorial", _main.play_tutorial),
		Ui.button("Skirmish", func() -> void: opened.emit(SkirmishPage.new(_main))),
		Ui.button("Sandbox", _main.play_sandbox)
	]
	if saves:
		ways_in.push_front(Ui.button("Continue", _main.load_save.bind(saves[0])))
	ways_in[0 if saves or is_new else 1].theme_type_variation = &"Primary"
	for button: Button in ways_in:
		button.custom_minimum_size.y = Ui.TARGET if compact else 58.0
		button.add_theme_font_size_override(&"font_size", 18 if compact else 22)
	var others: Array[Button] = [
		Ui.button("Load", func() -> void: opened.emit(FilesPage.of_saves(_main))),
		Ui.button("Replays", func() -> void: opened.emit(FilesPage.of_replays(_main))),
		Ui.button("Guide", func() -> void: opened.emit(GuidePage.new(_main.showpiece.session))),
		Ui.button("Settings", func() -> void: opened.emit(SettingsPage.new())),
	]
	var menu: BoxContainer = Ui.column(
		[Ui.grid(2 if compact else 1, ways_in.map(Ui.wide)), Ui.grid(2, others.map(Ui.wide))], 10
	)
	if not Display.current.is_touch and not compact and Main.can_quit():
		menu.add_child(Ui.button("Quit", _main.quit))
	menu.custom_minimum_size.x = 250.0 if compact else 290.0
	var logo: TextureRect = Ui.picture(LOGO, 0.0)
	logo.custom_minimum_size = Vector2(720, 270) * (0.4 if compact else 0.62)
	var column: BoxContainer = Ui.column([logo, Ui.centred(Ui.panel(menu))], 0 if compact else 10)
	column.alignment = BoxContainer.ALIGNMENT_CENTER
	return Ui.row([Ui.picture(null, 0.0 if compact else 20.0), column, Ui.spring()])

class_name PausePage
extends Page
## The menu over a match, which stops it.

var _main: Main
var _session: Session
var _news: String


func _init(main: Main) -> void:
	_main = main
	_session = main.battle.session
	title = "Paused"
	width = 460.0


func _contents() -> Control:
	var buttons: Array[Button] = [
		Ui.button("Resume", go_back, &"Primary"),
		Ui.button("Guide", func() -> void: opened.emit(GuidePage.new(_session))),
		Ui.button("Save", _save),
		Ui.button("Load", func() -> void: opened.emit(FilesPage.of_saves(_main))),
		Ui.button("Settings", func() -> void: opened.emit(SettingsPage.new())),
		Ui.button("Resign", _ask_to_resign),
		Ui.button("Main menu", _main.show_title),
	]
	if Main.can_quit():
		buttons.append(Ui.button("Quit", _main.quit))
	buttons[2].disabled = not _session.can_command()
	buttons[5].disabled = not _session.can_command() or _session.setup.sandbox
	var about: Label = Ui.paragraph(_news if _news else _briefing(), &"Caption", true)
	about.custom_minimum_size.y = 38.0
	about.visible = not _news.is_empty() or not Display.current.is_compact
	return Ui.column([about, Ui.grid(2, buttons.map(Ui.wide))])


func _briefing() -> String:
	var sides: PackedStringArray = []
	for side: int in _session.sides.size():
		var tribe: Variant = _session.setup.tribes[side]
		var bot: Variant = _session.setup.bots[side]
		var player: String = "you" if side == _session.side else bot if bot else "no robot"
		var people: String = (tribe as String).capitalize() if tribe else "no tribe"
		sides.append("%s: %s (%s)" % [Palette.side_name(side), people, player])
	return "%s\n%s" % [_session.map.title, ",  ".join(sides)]


func _save() -> void:
	var error: String = _main.keeper.save()
	_news = error if error else "Saved."
	rebuild()


func _ask_to_resign() -> void:
	opened.emit(MessagePage.new("Resign?", "The match ends, and you lose it.", "Give up", _resign))


func _resign() -> void:
	_session.command("resign")
	_main.pages.close_all()

class_name Main
extends Node
## Goes between the title screen and matches.

const REPORT_PREFIX: String = "BALLORCS_REPORT "
const OWN_DATA: String = "res://data"

var pages: Pages = Pages.new()
var errors: Errors = Errors.new()
## Either there is a showpiece, or there are a battle and its keeper.
var showpiece: Showpiece
var battle: Battle
var keeper: Keeper

var _launch: Launch = Launch.from_command_line()


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	OS.add_logger(errors)
	errors.began.connect(_on_errors_began)
	if DisplayServer.get_name() == "headless":
		get_window().size = Vector2i(_launch.size[0], _launch.size[1])
	if _launch.link and OS.has_feature("web"):
		add_child(PageLink.new(self))
	elif _launch.link:
		add_child(Link.new(self, _launch.link == "stepped"))
	if _launch.link == "stepped":
		# So that the same input leads to the same game.
		seed(0)
	var complaint: String = "" if _launch.unattended else Settings.current.read()
	Look.install()
	add_child(Display.new(_launch.phone))
	if not _launch.unattended:
		add_child(Sounds.new())
	add_child(pages)
	pages.emptied.connect(func() -> void: get_tree().paused = false)
	get_window().files_dropped.connect(_on_files_dropped)
	if _launch.save:
		load_save(_launch.save)
	elif _launch.replay:
		watch_replay(_launch.replay)
	elif _launch.map:
		start(data_folder(), _launch.map, _launch.setup)
	else:
		show_title()
	if complaint:
		_tell("The settings are damaged", complaint)
	if not OS.is_userfs_persistent():
		_tell("Nothing will be kept", "This browser does not let the game store saves or settings.")


func _exit_tree() -> void:
	OS.remove_logger(errors)


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		quit()
	elif what == NOTIFICATION_WM_GO_BACK_REQUEST:
		for pressed: bool in [true, false]:
			var event: InputEventAction = InputEventAction.new()
			event.action = &"pause"
			event.pressed = pressed
			Input.parse_input_event(event)
	elif what == NOTIFICATION_APPLICATION_PAUSED and battle:
		_announce(keeper.autosave())
		_open_menu()
	elif what == NOTIFICATION_WM_WINDOW_FOCUS_OUT and battle and OS.has_feature("web"):
		# A tab is closed without a word, and this is the last that the game hears of it.
		_announce(keeper.autosave())


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"quick_save") and battle and battle.session.can_command():
		var error: String = keeper.save(Library.QUICK_SAVE)
		_announce(error if error else "Saved.")
	elif event.is_action_pressed(&"quick_load"):
		load_save(Library.QUICK_SAVE)


## In a browser it would leave a dead page.
static func can_quit() -> bool:
	return not OS.has_feature("web")


func data_folder() -> String:
	return _launch.data if _launch.data else OWN_DATA


## The game data, with the policies of the launch and of the player. Returns the cause of a failure.
func stock(sim: SimServer, folder: String) -> String:
	var own: Dictionary = {} if _launch.unattended else Library.policies()
	var error: String = GameFiles.add_data(sim, folder)
	return error if error else GameFiles.add_policies(sim, own.merged(_launch.policies))


func show_title() -> void:
	if _could_put_away(_go_to_title):
		_go_to_title()


func quit() -> void:
	if _could_put_away(leave):
		leave()


## Without saving.
func leave() -> void:
	await Sounds.fall_silent()
	get_tree().quit()


func play(map: String, setup: Dictionary) -> void:
	start(data_folder(), map, JSON.stringify(setup))


func play_tutorial() -> void:
	start(OWN_DATA, Coach.MAP, JSON.stringify({"fog": false}), Coach.MAP_FILE)


func play_sandbox() -> void:
	start(
		data_folder(),
		Sandbox.MAP,
		JSON.stringify({"fog": false, "sandbox": true}),
		Sandbox.MAP_FILE
	)


func load_save(path: String) -> void:
	var sim: SimServer = SimServer.new()
	_begin(sim, GameFiles.open_archive(sim, path, sim.load_save), path)


func watch_replay(path: String) -> void:
	var sim: SimServer = SimServer.new()
	_begin(sim, GameFiles.open_archive(sim, path, sim.open_replay), path)


## Returns the cause of a failure, which the player is shown too.
func start(folder: String, map: String, setup: String, map_file: String = "") -> String:
	var sim: SimServer = SimServer.new()
	var error: String = stock(sim, folder)
	if map_file:
		GameFiles.add_map(sim, map_file)
	error = error if error else sim.start(map, setup)
	_begin(sim, error, "")
	return error


## After an error, whatever was on the screen goes on.
func _begin(sim: SimServer, error: String, path: String) -> void:
	if error and (battle or showpiece):
		_tell("That cannot be opened", error)
		return
	if error:
		_fail(error, false)
		return
	var replay_to: String = "" if battle else _launch.save_replay
	var unkept: String = keeper.keep_replay() if battle else ""
	_clear()
	var session: Session = Session.new(sim)
	session.has_clock = _launch.link != "stepped"
	session.ended.connect(_on_ended)
	session.knocked_out.connect(_on_knocked_out, CONNECT_DEFERRED)
	session.desynced.connect(_on_desynced.bind(path))
	battle = Battle.new(session)
	battle.menu_requested.connect(_open_menu)
	keeper = Keeper.new(session, path, replay_to)
	if not _launch.unattended:
		session.happened.connect(
			func(_news: Dictionary) -> void: _announce(keeper.autosave_if_due())
		)
	_stage(battle)
	_announce(unkept)


func _go_to_title() -> void:
	_clear()
	var sim: SimServer = SimServer.new()
	GameFiles.add_data(sim, OWN_DATA)
	showpiece = Showpiece.new(sim)
	showpiece.session.has_clock = _launch.link != "stepped"
	_stage(showpiece)
	pages.open(TitlePage.new(self))


func _clear() -> void:
	pages.close_all()
	for scene: Node in [battle, showpiece]:
		if scene:
			remove_child(scene)
			scene.queue_free()
	battle = null
	showpiece = null
	keeper = null


## Below the pages, which get the input first.
func _stage(scene: Node) -> void:
	scene.process_mode = PROCESS_MODE_PAUSABLE
	add_child(scene)
	move_child(scene, 0)


## Saves the match that is being left. If that fails, the player may still choose `anyway`.
func _could_put_away(anyway: Callable) -> bool:
	var error: String = ""
	if battle and not _launch.unattended:
		error = keeper.autosave() if battle.session.can_command() else keeper.keep_replay()
	if error:
		_open(MessagePage.new("The match was not saved", error, "Leave anyway", anyway))
	return error.is_empty()


func _open(page: Page) -> void:
	get_tree().paused = battle != null
	pages.open(page)


func _open_menu() -> void:
	if not pages.is_open():
		_open(EndPage.new(self) if battle.session.sim.is_finished() else PausePage.new(self))


func _tell(heading: String, text: String) -> void:
	_open(MessagePage.new(heading, text))


func _announce(message: String) -> void:
	if message:
		battle.hud.notice.show_message(message)


func _fail(error: String, desync: bool) -> void:
	print(REPORT_PREFIX, JSON.stringify({"error": error, "desync": desync}))
	if _launch.unattended:
		get_tree().quit(1 if desync else 2)
	else:
		_go_to_title()
		_tell("That cannot be played", error)


func _on_files_dropped(paths: PackedStringArray) -> void:
	var kind: String = paths[0].get_extension().to_lower()
	if kind not in Library.EXTENSIONS.values():
		_tell("That cannot be opened", "%s is not a save, replay or policy." % paths[0].get_file())
		return
	if kind == "policy":
		var error: String = Library.adopt_policy(paths[0])
		_tell(
			"That cannot play" if error else "A new opponent",
			error if error else "Choose it in Skirmish."
		)
		return
	var open: Callable = (load_save if kind == "save" else watch_replay).bind(paths[0])
	if _could_put_away(open):
		open.call()


func _on_desynced(error: String, path: String) -> void:
	_fail.call_deferred("%s: %s" % [ProjectSettings.globalize_path(path), error], true)


func _on_errors_began() -> void:
	if not _launch.unattended:
		var message: String = ErrorReport.keep(errors.all(), battle.session if battle else null)
		if battle:
			_announce(message)


func _on_knocked_out() -> void:
	if not _launch.unattended:
		Sounds.play("defeat")
		_open(
			MessagePage.new(
				"You are out", "The others play on.", "Main menu", show_title, "Watch on"
			)
		)


func _on_ended() -> void:
	var error: String = "" if _launch.unattended and not _launch.save_replay else keeper.finish()
	if error and _launch.unattended:
		_fail(error, false)
		return
	print(REPORT_PREFIX, JSON.stringify(battle.session.summary(), "", false))
	if _launch.unattended:
		get_tree().quit()
		return
	Sounds.play("victory" if EndPage.is_cause_for_cheer(battle.session) else "defeat")
	_open_menu()
	if error:
		_tell("The replay was not kept", error)

extends Node
## Opens the match that was asked for, and deals with its files and its end.

const BATTLE: PackedScene = preload("res://battle/battle.tscn")
const REPORT_PREFIX: String = "BALLORCS_REPORT "
const QUICK_SAVE: String = "user://quick.save"
const LAST_REPLAY: String = "user://last.replay"

var _launch: Launch = Launch.from_command_line()
var _battle: Battle


func _ready() -> void:
	var error: String = _open(_launch.save)
	if error:
		_fail(error, false)


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_keep_replay()


## On failure the present battle goes on, and the cause is returned.
func _open(save: String) -> String:
	var sim: SimServer = SimServer.new()
	var error: String
	if save:
		error = GameFiles.open_archive(sim, save, sim.load_save)
	elif _launch.replay:
		error = GameFiles.open_archive(sim, _launch.replay, sim.open_replay)
	else:
		error = GameFiles.add_data(sim, _launch.data if _launch.data else "res://data")
		error = error if error else sim.start(_launch.map, _launch.setup)
	if not error:
		_show(Session.new(sim, not save and not _launch.replay.is_empty()))
	return error


func _show(session: Session) -> void:
	if _battle:
		remove_child(_battle)
		_battle.queue_free()
	get_tree().paused = false
	session.ended.connect(_on_ended)
	session.desynced.connect(_on_desynced)
	_battle = BATTLE.instantiate()
	_battle.session = session
	_battle.save_requested.connect(_on_save_requested)
	_battle.load_requested.connect(_reopen.bind(QUICK_SAVE), CONNECT_DEFERRED)
	_battle.restart_requested.connect(_reopen.bind(_launch.save), CONNECT_DEFERRED)
	_battle.quit_requested.connect(_on_quit_requested)
	add_child(_battle)


func _reopen(save: String) -> void:
	var error: String = _open(save)
	if error:
		_battle.announce(error)


func _keep_replay() -> String:
	if not _battle or _battle.session.is_replay or (_launch.unattended and not _launch.save_replay):
		return ""
	var path: String = _launch.save_replay if _launch.save_replay else LAST_REPLAY
	return GameFiles.write_atomically(path, _battle.session.sim.replay())


func _fail(error: String, desync: bool) -> void:
	print(REPORT_PREFIX, JSON.stringify({"error": error, "desync": desync}))
	if not _launch.unattended:
		OS.alert(error, "BallOrcs Battle")
	get_tree().quit(1 if desync else 2)


func _on_save_requested() -> void:
	var error: String = GameFiles.write_atomically(QUICK_SAVE, _battle.session.sim.save())
	_battle.announce(error if error else "Saved.")


func _on_quit_requested() -> void:
	_keep_replay()
	get_tree().quit()


func _on_desynced(error: String) -> void:
	_fail("%s: %s" % [_launch.replay, error], true)


func _on_ended() -> void:
	var error: String = _keep_replay()
	if error and _launch.unattended:
		_fail(error, false)
		return
	if error:
		_battle.announce(error)
	print(REPORT_PREFIX, JSON.stringify(_battle.session.summary(), "", false))
	if _launch.unattended:
		get_tree().quit()

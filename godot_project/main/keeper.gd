class_name Keeper
extends RefCounted
## Writes one match's files. Each function returns the cause of a failure, or "".
##
## A match has an autosave of its own, so that starting another cannot overwrite it.

const AUTOSAVE_MARK: String = " (autosave)"
const AUTOSAVE_SECONDS: int = 60

var replay_path: String

var _session: Session
var _title: String
var _autosave_path: String
var _first_tick: int
var _autosaved_at: int
var _tried_at: int


## `loaded_from` and `replay_to` may be empty.
func _init(session: Session, loaded_from: String, replay_to: String) -> void:
	_session = session
	_title = (session.map.title as String).left(60)
	_first_tick = session.sim.tick()
	_autosaved_at = _first_tick
	_tried_at = _first_tick
	replay_path = replay_to
	if loaded_from.begins_with(Library.SAVES) and AUTOSAVE_MARK in loaded_from:
		_autosave_path = loaded_from


func save(path: String = "") -> String:
	return GameFiles.write_atomically(
		path if path else Library.new_path(Library.SAVES, _title), _session.sim.save()
	)


func autosave_if_due() -> String:
	var due: bool = _session.sim.tick() - _tried_at >= AUTOSAVE_SECONDS * _session.ticks_per_second
	# A sandbox may be too large to write without a stutter, so it waits until it is left.
	return autosave() if due and not _session.setup.sandbox else ""


func autosave() -> String:
	if not _session.can_command() or _session.sim.tick() == _autosaved_at:
		return ""
	_tried_at = _session.sim.tick()
	if not _autosave_path:
		_autosave_path = Library.new_path(Library.SAVES, _title + AUTOSAVE_MARK)
	var error: String = save(_autosave_path)
	_autosaved_at = _autosaved_at if error else _tried_at
	return error if error else keep_replay()


func keep_replay() -> String:
	if _session.replay or (_session.sim.tick() == _first_tick and not replay_path):
		return ""
	if not replay_path:
		replay_path = Library.new_path(Library.REPLAYS, _title)
	return GameFiles.write_atomically(replay_path, _session.sim.replay())


## There is nothing left to continue.
func finish() -> String:
	var error: String = keep_replay()
	if _autosave_path and not error:
		DirAccess.remove_absolute(_autosave_path)
	return error

class_name Errors
extends Logger
## Hears the engine's errors, from whichever thread they come.

## On the main thread, for the first error only.
signal began

## A fault that repeats on every frame must not fill the memory.
const MOST_KEPT: int = 20

var _lock: Mutex = Mutex.new()
var _kept: PackedStringArray = []
var _taken: int = 0


func _log_error(
	function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	backtraces: Array[ScriptBacktrace]
) -> void:
	if error_type == ERROR_TYPE_WARNING or _is_harmless(rationale):
		return
	var text: String = (
		"%s\n  at %s (%s:%d)" % [rationale if rationale else code, function, file, line]
	)
	for backtrace: ScriptBacktrace in backtraces:
		text += "" if backtrace.is_empty() else "\n" + backtrace.format(2)
	_lock.lock()
	if _kept.is_empty():
		began.emit.call_deferred()
	if _kept.size() < MOST_KEPT:
		_kept.append(text)
	_lock.unlock()


func all() -> PackedStringArray:
	_lock.lock()
	var copy: PackedStringArray = _kept.duplicate()
	_lock.unlock()
	return copy


## Those that have not been taken before.
func take() -> PackedStringArray:
	var fresh: PackedStringArray = all().slice(_taken)
	_taken += fresh.size()
	return fresh


## Some release builds of the engine fail to match their own connections, and say so.
static func _is_harmless(text: String) -> bool:
	return (
		not OS.is_debug_build()
		and ("nonexistent connection" in text or "already connected" in text)
		and "''" in text
	)

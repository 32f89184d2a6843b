class_name Session
extends Node
## One match: its sim, who is watching it, and the clock that turns frames into ticks.

## Once for a frame in which ticks ran or the selection changed.
signal changed
signal refused(message: String)
signal ended
signal desynced(error: String)

const SPECTATOR: int = -2
const NO_UNIT: int = -1
## After a stall the game slows down instead of leaping ahead.
const MOST_TICKS_A_FRAME: int = 32

var sim: SimServer
var is_replay: bool
## The first side without a robot, or SPECTATOR.
var side: int = SPECTATOR
var ticks_per_second: int
## The sim's descriptions. `sides` and `warning` are as of the last tick.
var map: Dictionary
var setup: Dictionary
var roles: Array
var abilities: Array
var sides: Array
var warning: Variant

var _tick_fraction: float = 0.0
var _dirty: bool = true
var _has_ended: bool = false


func _init(loaded: SimServer, replay: bool) -> void:
	sim = loaded
	is_replay = replay
	ticks_per_second = sim.limits().ticks_per_second
	setup = sim.describe("setup")
	var bots: Array = setup.bots
	if not is_replay and bots.has(null):
		side = bots.find(null)
	sim.set_viewer(side)
	map = sim.describe("map")
	roles = sim.describe("roles")
	abilities = sim.describe("abilities")
	sides = sim.describe("sides")


func _process(delta: float) -> void:
	if not sim.is_finished():
		_advance(delta)
	if _dirty:
		_dirty = false
		sides = sim.describe("sides")
		warning = sim.describe("warning")
		changed.emit()
	RenderingServer.global_shader_parameter_set(&"tick_fraction", _tick_fraction)
	RenderingServer.global_shader_parameter_set(&"game_seconds", seconds())
	if sim.is_finished() and not _has_ended:
		_has_ended = true
		ended.emit()


func seconds() -> float:
	return (sim.tick() + _tick_fraction) / ticks_per_second


func can_command() -> bool:
	return side != SPECTATOR and not sim.is_finished()


func centre_of(hex: Array) -> Vector2:
	return sim.hex_centre(Vector2i(hex[0], hex[1]))


func role_named(role_name: String) -> Dictionary:
	return roles[roles.find_custom(func(role: Dictionary) -> bool: return role.name == role_name)]


func summary() -> Dictionary:
	var result: Variant = sim.describe("result")
	var ending: Dictionary = result if result else {"winner": null, "outcome": null}
	return ending.merged({"ticks": sim.tick(), "hash": sim.world_hash()})


func selection_changed() -> void:
	_dirty = true


## Sends a command for the whole side, such as "buy" or "rally".
func command(
	kind: String, hex: Vector2i = Vector2i.ZERO, what: String = "", count: int = 1
) -> void:
	check(sim.send(kind, PackedInt32Array(), hex, NO_UNIT, what, count, false))


## Sends an order to the selection.
func order(kind: String, hex: Vector2i, target: int, queued: bool, what: String = "") -> void:
	check(sim.send(kind, sim.selected(), hex, target, what, 1, queued))


## Tells the player of a failure, if it is one.
func check(error: String) -> void:
	if error:
		refused.emit(error)


func _advance(delta: float) -> void:
	_tick_fraction += delta * ticks_per_second
	var ticks: int = floori(_tick_fraction)
	if ticks == 0:
		return
	_tick_fraction -= ticks
	_dirty = true
	var error: String = sim.step(mini(ticks, MOST_TICKS_A_FRAME))
	if error:
		set_process(false)
		_has_ended = true
		desynced.emit(error)
	elif side != SPECTATOR:
		check(sim.refusal())

class_name Session
extends Node
## One match: its sim, who is watching it, and the clock that turns frames into ticks.

## Once for a frame in which ticks ran, or the selection or the view changed.
signal changed
## After ticks have run, with the sim's digest of them.
signal happened(news: Dictionary)
signal refused(message: String)
## The player has lost, but others play on. It is a spectator from here on.
signal knocked_out
signal ended
signal desynced(error: String)

const SPECTATOR: int = -2
const NO_UNIT: int = -1
## After a stall the game slows down instead of leaping ahead.
const MOST_TICKS_A_FRAME: int = 32
const SPEEDS: Array[float] = [0.5, 1.0, 1.5, 2.0, 4.0]
const REPLAY_SPEEDS: Array[float] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0]

var sim: SimServer
## Null, or a replay's first_tick and last_tick, and whether it is approximate.
var replay: Variant
## Whom the player commands: the first side without a robot, or SPECTATOR.
var side: int = SPECTATOR
## The same, but it outlasts being knocked out.
var player: int = SPECTATOR
## Through whose fog the field is seen. Only a spectator can change it.
var viewer: int = SPECTATOR
var ticks_per_second: int
var speed: float = 1.0
## Stops the clock, and leaves the camera and the controls working.
var halted: bool = false
## Without one, ticks run only when run_ticks is called.
var has_clock: bool = true

## The sim's descriptions.
var map: Dictionary
var setup: Dictionary
var roles: Array
var abilities: Array
## These are as of the last `changed`.
var sides: Array
var warning: Variant
var muster: Dictionary
var ground: ImageTexture

var _tick_fraction: float = 0.0
var _dirty: bool = true
var _has_ended: bool = false


func _init(loaded: SimServer) -> void:
	sim = loaded
	replay = sim.describe("replay")
	ticks_per_second = sim.limits().ticks_per_second
	setup = sim.describe("setup")
	var bots: Array = setup.bots
	if not replay and bots.has(null):
		side = bots.find(null)
		player = side
	watch(side)
	map = sim.describe("map")
	roles = sim.describe("roles")
	abilities = sim.describe("abilities")
	sides = sim.describe("sides")
	muster = sim.muster()
	ground = ImageTexture.create_from_image(ground_image(sim))


func _process(delta: float) -> void:
	if has_clock and not halted and not sim.is_finished():
		_tick_fraction += delta * ticks_per_second * speed
		var ticks: int = floori(_tick_fraction)
		_tick_fraction -= ticks
		if ticks > 0:
			run_ticks(mini(ticks, MOST_TICKS_A_FRAME))
	if _dirty:
		refresh()
	RenderingServer.global_shader_parameter_set(&"tick_fraction", _tick_fraction)
	RenderingServer.global_shader_parameter_set(&"game_seconds", seconds())
	if sim.is_finished() and not _has_ended:
		_has_ended = true
		ended.emit()


static func ground_image(of_sim: SimServer) -> Image:
	var pixels: PackedByteArray = of_sim.ground_image()
	var width: int = roundi(sqrt(pixels.size() / 4.0))
	return Image.create_from_data(width, width, false, Image.FORMAT_RGBA8, pixels)


func run_ticks(ticks: int) -> void:
	if _went_well(sim.step(ticks)):
		report_step()


## Tells the rest of the game what the last step did.
func report_step() -> void:
	_dirty = true
	happened.emit(sim.digest())
	if side != SPECTATOR:
		check(sim.refusal())


func refresh() -> void:
	_dirty = false
	sides = sim.describe("sides")
	if can_command() and not sides[side].playing:
		side = SPECTATOR
		watch(SPECTATOR)
		sides = sim.describe("sides")
		knocked_out.emit()
	warning = sim.describe("warning")
	muster = sim.muster()
	ground.update(ground_image(sim))
	changed.emit()


func seek(tick: int) -> void:
	if _went_well(sim.seek(tick)):
		_has_ended = sim.is_finished()
		_dirty = true


func watch(side_or_spectator: int) -> void:
	viewer = side_or_spectator
	sim.set_viewer(viewer)
	_dirty = true


## To a neighbouring speed. With `around`, the fastest leads to the slowest.
func change_speed(steps: int, around: bool = false) -> void:
	var speeds: Array[float] = REPLAY_SPEEDS if side == SPECTATOR else SPEEDS
	var index: int = speeds.find(speed) + steps
	speed = speeds[posmod(index, speeds.size()) if around else clampi(index, 0, speeds.size() - 1)]
	_dirty = true


func seconds() -> float:
	return (sim.tick() + _tick_fraction) / ticks_per_second


## Swings between 0 and 1, for whatever should catch the eye.
func pulse() -> float:
	return 1.0 if Settings.current.values.reduced_motion else 0.5 + 0.5 * sin(seconds() * TAU * 1.5)


func clock(ticks: int) -> String:
	return Words.clock(floori(ticks / float(ticks_per_second)))


## It reads 0:00 only when the time is up.
func countdown(ticks: int) -> String:
	return clock(ticks + ticks_per_second - 1)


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


## For a change that no tick made.
func mark_changed() -> void:
	_dirty = true


## Sends a command for the whole side, such as "buy" or "rally".
func command(
	kind: String, hex: Vector2i = Vector2i.ZERO, what: String = "", count: int = 1
) -> void:
	check(sim.send(kind, PackedInt32Array(), hex, NO_UNIT, what, count, false))


## Sends an order to the selection.
func order(kind: String, hex: Vector2i, queued: bool, what: String = "") -> void:
	check(sim.send(kind, sim.selected(), hex, NO_UNIT, what, 1, queued))


## Tells the player of a failure, if it is one.
func check(error: String) -> void:
	if error:
		refused.emit(error)


func _went_well(error: String) -> bool:
	if error:
		halted = true
		_has_ended = true
		desynced.emit(error)
	return error.is_empty()

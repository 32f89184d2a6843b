class_name Showpiece
extends Node
## The brawl behind the title screen. It never ends, since both sides are topped up.

const SETUP: Dictionary = {"sandbox": true, "fog": false}
const MEETING: Vector2i = Vector2i(0, 0)
const GATES: Array[Vector2i] = [Vector2i(-4, 0), Vector2i(4, 0)]
const GUESTS: Array[String] = ["grovemother", "cinderling"]
const WAVE_TICKS: int = 48
const WAVE: int = 5
const ENOUGH: int = 24
## It is well under way when the screen opens.
const FIRST_TICK: int = 200

var session: Session

var _field: Field
var _next_wave: int = 0


## The sim has the game's own data.
func _init(sim: SimServer) -> void:
	GameFiles.add_map(sim, Coach.MAP_FILE)
	sim.start(Coach.MAP, JSON.stringify(SETUP))
	session = Session.new(sim)
	session.side = Session.SPECTATOR
	session.watch(Session.SPECTATOR)
	_field = Field.new(session)
	add_child(_field)
	add_child(session)
	session.happened.connect(_top_up.unbind(1))
	while sim.tick() < FIRST_TICK:
		session.run_ticks(4)
	Display.current.changed.connect(_frame)
	_frame()


func _process(_delta: float) -> void:
	session.halted = Settings.current.values.reduced_motion


## The fight is to the right of the menu.
func _frame() -> void:
	_field.camera.size = 6.6
	_field.camera.focus = Vector2(-0.18 * _field.camera.visible_ground().size.x, -1.2)


func _top_up() -> void:
	if session.sim.tick() < _next_wave:
		return
	_next_wave = session.sim.tick() + WAVE_TICKS
	var sides: Array = session.sim.describe("sides")
	for side: int in GATES.size():
		if sides[side].units < ENOUGH:
			Sandbox.drop_mixed(session, side, GATES[side], WAVE)
			if sides[side].units % 3 == 0:
				session.sim.direct_side(side, "place", GATES[side], GUESTS[side], 1)
		session.sim.direct_side(side, "attack_move", MEETING, "", 1)

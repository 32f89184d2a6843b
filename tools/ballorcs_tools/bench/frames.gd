extends SceneTree
## Times the real game's frames, each with a tick in it, and prints the medians in seconds.
## The whole army is selected, and the whole map is in view.

const FRAMES: int = 13
const WARM_FRAMES: int = 3

var _main: Main = (load("res://main/main.tscn") as PackedScene).instantiate()
var _session: Session


func _initialize() -> void:
	RenderingServer.render_loop_enabled = false
	node_added.connect(func(node: Node) -> void: node.set(&"halted", true))
	root.add_child(_main)
	await process_frame
	_session = _main.battle.session
	_main.battle.field.camera.show_all()
	_main.battle.squads.recall(Squads.ARMY)
	await process_frame
	var orcs: MultiMesh = _main.battle.field.armies.orcs.multimesh
	var units_at_first: int = orcs.instance_count
	var times: Dictionary = {}
	if OS.get_environment("BALLORCS_BENCH") == "drawn":
		RenderingServer.render_loop_enabled = true
		times.frame = await _median(Callable(), _session.run_ticks.bind(1))
		times.units = (units_at_first + orcs.instance_count) / 2.0
		times.bare = await _time_bare_quads()
	else:
		times.frame = await _median(_session.sim.step.bind(1), _session.report_step)
		times.units = (units_at_first + orcs.instance_count) / 2.0
		times.between_ticks = await _median(Callable(), Callable())
	times.renderer = RenderingServer.get_video_adapter_name()
	print("TIMES ", JSON.stringify(times))
	await Sounds.fall_silent()
	quit()


func _median(untimed: Callable, timed: Callable) -> float:
	var times: Array[int] = []
	for frame: int in WARM_FRAMES + FRAMES:
		if untimed:
			untimed.call()
		var start: int = Time.get_ticks_usec()
		if timed:
			timed.call()
		await process_frame
		times.append(Time.get_ticks_usec() - start)
	times = times.slice(WARM_FRAMES)
	times.sort()
	return times[FRAMES >> 1] / 1e6


## As many quads as there were orcs, in their places and of their size, in one flat colour.
func _time_bare_quads() -> float:
	var camera: Camera3D = Camera3D.new()
	for property: StringName in [&"projection", &"size", &"far", &"transform"]:
		camera.set(property, _main.battle.field.camera.get(property))
	var quad: QuadMesh = QuadMesh.new()
	quad.size = Vector2.ONE * 0.85
	var material: StandardMaterial3D = StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	var batch: Batch = Batch.new(quad, material, _session.map.radius)
	batch.fill(_session.sim.unit_instances())
	var quads: MultiMesh = batch.multimesh
	for i: int in quads.instance_count:
		quads.set_instance_transform(
			i, Transform3D(camera.basis, quads.get_instance_transform(i).origin)
		)
	_main.battle.queue_free()
	root.add_child(camera)
	root.add_child(batch)
	return await _median(Callable(), batch.fill.bind(quads.buffer))

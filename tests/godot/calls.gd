extends SceneTree
## Calls SimServer in ways that the game does not, and prints what came back.


func _initialize() -> void:
	var sim: SimServer = SimServer.new()
	var seen: Dictionary = {
		"step_without_match": sim.step(1),
		"buffers_without_match": sim.unit_instances().size() + sim.ground_image().size(),
	}
	GameFiles.add_data(sim, "res://data")
	sim.start("ranked_mirror_25", "{}")
	sim.step(40)
	seen.all_instances = sim.unit_instances().size() / float(Batch.INSTANCE_FLOATS)
	sim.set_viewer(0)
	seen.own_instances = sim.unit_instances().size() / float(Batch.INSTANCE_FLOATS)
	seen.rival_has_food = sim.describe("sides")[1].has("food")
	seen.unknown_command = sim.send("mvoe", PackedInt32Array(), Vector2i.ZERO, -1, "", 1, false)
	seen.hash = sim.world_hash()
	seen.bad_save = sim.load_save("rubbish".to_utf8_buffer())
	seen.hash_after_bad_save = sim.world_hash()
	seen.typed = [
		sim.tick(), sim.hex_centre(Vector2i(1, 2)), sim.describe("shop"), sim.save().size()
	]
	seen.untyped = [
		sim.call("tick"),
		sim.call("hex_centre", Vector2i(1, 2)),
		sim.call("describe", "shop"),
		sim.call("save").size()
	]
	print(JSON.stringify(seen))
	quit()

extends SceneTree
## Runs a script of trials on SimServer. script.py describes the lines that it reads and writes.


func _initialize() -> void:
	var folder: String = OS.get_environment("BALLORCS_TRIALS")
	var answers: FileAccess = FileAccess.open(folder.path_join("answers.txt"), FileAccess.WRITE)
	var sim: SimServer = SimServer.new()
	var save: PackedByteArray
	for line: String in FileAccess.get_file_as_string(folder.path_join("script.txt")).split(
		"\n", false
	):
		var rest: String = line.split(" ", true, 1)[1]
		match line.get_slice(" ", 0):
			"load", "again":
				save = save if rest == "-" else FileAccess.get_file_as_bytes(folder.path_join(rest))
				_check(sim.load_save(save))
			"keep":
				_check(GameFiles.write_atomically(folder.path_join(rest), sim.save()))
			"send":
				answers.store_string("rejected " if sim.send_written(rest) else "taken ")
			"step":
				_check(sim.step(int(rest)))
				var checksum: PackedByteArray = sim.save().slice(8, 16)
				checksum.reverse()
				var words: PackedStringArray = [sim.world_hash(), checksum.hex_encode()]
				for refusal: Dictionary in sim.describe("refusals"):
					words.append(refusal.reason)
				answers.store_line(" ".join(words))
	answers.close()
	quit()


func _check(error: String) -> void:
	if error:
		push_error(error)

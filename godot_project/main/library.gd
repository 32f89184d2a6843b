class_name Library
extends RefCounted
## Where the player's saves, replays and policies are, and what they are called.

const SAVES: String = "user://saves"
const REPLAYS: String = "user://replays"
const POLICIES: String = "user://policies"
const EXTENSIONS: Dictionary[String, String] = {
	SAVES: "save", REPLAYS: "replay", POLICIES: "policy"
}
## Only the newest are offered, which keeps them within the loader's limit.
const MOST_POLICIES: int = 24
const QUICK_SAVE: String = SAVES + "/Quick save.save"


## The newest first.
static func list(folder: String) -> PackedStringArray:
	if not DirAccess.dir_exists_absolute(folder):
		return []
	var dated: Array[Array] = []
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension().to_lower() == EXTENSIONS[folder]:
			dated.append(
				[FileAccess.get_modified_time(folder.path_join(file)), folder.path_join(file)]
			)
	dated.sort()
	dated.reverse()
	return dated.map(func(entry: Array) -> String: return entry[1])


## Their files, by names that cannot be a robot's of the game data, nor each other's.
static func policies() -> Dictionary:
	var paths: Dictionary = {}
	for path: String in list(POLICIES).slice(0, MOST_POLICIES):
		paths["own%d_%s" % [paths.size() + 1, path.get_file().get_basename()]] = path
	return paths


## Keeps a copy, if it can play. Returns the cause of a failure.
static func adopt_policy(path: String) -> String:
	var sim: SimServer = SimServer.new()
	GameFiles.add_data(sim, Main.OWN_DATA)
	var stem: String = path.get_file().get_basename()
	var setup: String = JSON.stringify({"bots": [null, "own_" + stem]})
	var error: String = GameFiles.add_policies(sim, {"own_" + stem: path})
	error = error if error else sim.start(Launch.FIRST_MAP, setup)
	if error:
		return error
	var copy: String = GameFiles.unused(POLICIES.path_join(stem), EXTENSIONS[POLICIES])
	return GameFiles.write_atomically(copy, FileAccess.get_file_as_bytes(path))


## It begins with the date and time.
static func new_path(folder: String, title: String) -> String:
	return GameFiles.unused(
		folder.path_join("%s %s" % [stamp(), title.validate_filename()]), EXTENSIONS[folder]
	)


static func stamp() -> String:
	return Time.get_datetime_string_from_system(false, true).replace(":", ".")

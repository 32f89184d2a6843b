class_name Library
extends RefCounted
## Where the player's saves and replays are, and what they are called.

const SAVES: String = "user://saves"
const REPLAYS: String = "user://replays"
const EXTENSIONS: Dictionary[String, String] = {SAVES: "save", REPLAYS: "replay"}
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


## It begins with the date and time.
static func new_path(folder: String, title: String) -> String:
	return GameFiles.unused(
		folder.path_join("%s %s" % [stamp(), title.validate_filename()]), EXTENSIONS[folder]
	)


static func stamp() -> String:
	return Time.get_datetime_string_from_system(false, true).replace(":", ".")

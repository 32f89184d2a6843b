class_name GameFiles
extends RefCounted
## Moves bytes between files and the sim. Each function returns the cause of a failure, or "".

## What each folder inside the game data holds.
const INNER_EXTENSIONS: Dictionary[String, String] = {"maps": "json", "policies": "policy"}


static func add_data(sim: SimServer, folder: String) -> String:
	if not DirAccess.dir_exists_absolute(folder):
		return "%s: there is no such folder" % folder
	var paths: Array[String] = _listed(folder, "", "json")
	for inner: String in DirAccess.get_directories_at(folder):
		if inner.to_lower() in INNER_EXTENSIONS:
			paths.append_array(_listed(folder, inner, INNER_EXTENSIONS[inner.to_lower()]))
	for path: String in paths:
		var error: String = _add_file(sim, path, folder.path_join(path))
		if error:
			return error
	return ""


## `paths` has the file of each, by the name that it plays under.
static func add_policies(sim: SimServer, paths: Dictionary) -> String:
	for name: String in paths:
		var error: String = _add_file(sim, "policies/%s.policy" % name, paths[name])
		if error:
			return error
	return ""


## One of the game's own that is not for skirmishes.
static func add_map(sim: SimServer, path: String) -> void:
	sim.add_data_file("maps/" + path.get_file(), FileAccess.get_file_as_bytes(path))


## `parse` is the sim's load_save or open_replay.
static func open_archive(sim: SimServer, path: String, parse: Callable) -> String:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if not file:
		return failure(path, FileAccess.get_open_error())
	var error: String = "larger than the limit of 1 GiB"
	if file.get_length() <= sim.limits().archive_bytes:
		error = parse.call(file.get_buffer(file.get_length()))
	return "%s: %s" % [ProjectSettings.globalize_path(path), error] if error else ""


## Leaves either the whole new file or the old one, whatever interrupts it.
static func write_atomically(path: String, bytes: PackedByteArray) -> String:
	if bytes.is_empty():
		return "%s: it would be larger than the limit of 1 GiB" % path
	if path.begins_with("user://"):
		DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	var draft: String = path.get_base_dir().path_join(".ballorcs-%d" % randi())
	var file: FileAccess = FileAccess.open(draft, FileAccess.WRITE)
	if not file:
		return failure(path, FileAccess.get_open_error())
	file.store_buffer(bytes)
	file.close()
	# A full disk only shows in the size.
	var whole: bool = FileAccess.get_size(draft) == bytes.size()
	var error: Error = DirAccess.rename_absolute(draft, path) if whole else ERR_FILE_CANT_WRITE
	if error == OK:
		return ""
	DirAccess.remove_absolute(draft)
	return failure(path, error)


## A path at which there is no file yet.
static func unused(stem: String, extension: String) -> String:
	var path: String = "%s.%s" % [stem, extension]
	var number: int = 1
	while FileAccess.file_exists(path):
		number += 1
		path = "%s %d.%s" % [stem, number, extension]
	return path


static func failure(path: String, error: Error) -> String:
	return "%s: %s" % [ProjectSettings.globalize_path(path), error_string(error)]


static func _listed(folder: String, inner: String, extension: String) -> Array[String]:
	var paths: Array[String] = []
	for name: String in DirAccess.get_files_at(folder.path_join(inner)):
		if name.get_extension().to_lower() == extension and not name.begins_with("."):
			paths.append(inner.path_join(name))
	return paths


static func _add_file(sim: SimServer, name: String, path: String) -> String:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if not file:
		return failure(path, FileAccess.get_open_error())
	# One byte past the limit is enough for the loader to refuse it.
	sim.add_data_file(name, file.get_buffer(mini(file.get_length(), sim.limits().file_bytes + 1)))
	return ""

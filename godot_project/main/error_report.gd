class_name ErrorReport
extends RefCounted
## Keeps what is needed to look into an error. It stays on the player's machine.

const FOLDER: String = "user://reports"


## Returns what to tell the player. `session` may be null.
static func keep(errors: PackedStringArray, session: Session) -> String:
	var path: String = GameFiles.unused(FOLDER.path_join(Library.stamp()), "txt")
	var version: String = ProjectSettings.get_setting("application/config/version")
	var lines: PackedStringArray = [
		(
			"BallOrcs Battle %s on Godot %s"
			% [version if version else "source", Engine.get_version_info().string]
		),
		(
			"%s %s, %s"
			% [
				OS.get_name(),
				Engine.get_architecture_name(),
				RenderingServer.get_video_adapter_name()
			]
		),
	]
	var failure: String = ""
	if session:
		lines.append(JSON.stringify(session.setup.merged(session.summary()), "", false))
		# A replay that is being watched is not recorded again, so its present moment is kept.
		var extension: String = ".save" if session.replay else ".replay"
		var bytes: PackedByteArray = session.sim.save() if session.replay else session.sim.replay()
		failure = GameFiles.write_atomically(path.get_basename() + extension, bytes)
	lines.append_array(errors)
	failure = GameFiles.write_atomically(path, ("\n".join(lines) + "\n" + failure).to_utf8_buffer())
	return (
		"Something went wrong. "
		+ (failure if failure else "A report is in %s" % ProjectSettings.globalize_path(FOLDER))
	)

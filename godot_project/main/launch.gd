class_name Launch
extends RefCounted
## What the game was started to do: one JSON object after "--" on the command line.
## With no map, replay or save, it opens at the title screen.

const FIRST_MAP: String = "ranked_mirror_25"

var map: String = ""
## The sim's set-up, as JSON text.
var setup: String = "{}"
## A folder of game data. Empty for the game's own.
var data: String = ""
## Policy files to play against, by the names that the set-up gives them.
var policies: Dictionary = {}
## A replay to watch, or a save to go on from, instead of a new match.
var replay: String = ""
var save: String = ""
## Where to write the replay when the match ends. Empty for the player's own folder.
var save_replay: String = ""
## Print a report and quit when the match ends. The player's files are neither read nor written.
var unattended: bool = false
## The `dpi`, and perhaps the `safe_area` as x, y, width and height, of a touch screen to imitate.
var phone: Dictionary = {}
## "stepped" or "realtime" opens the link. It is shut otherwise.
var link: String = ""
## The width and height of a headless game's screen.
var size: Array = [1280, 720]


static func from_command_line() -> Launch:
	var launch: Launch = Launch.new()
	for argument: String in OS.get_cmdline_user_args():
		var request: Dictionary = JSON.parse_string(argument)
		for key: String in request:
			launch.set(key, request[key])
	return launch


## Short enough to tell a friend.
static func new_seed() -> String:
	return str(randi() % 1_000_000)

class_name PageLink
extends Node
## The link of the web build, which has no sockets. It exists only if the launch asks for it.
##
## The page calls `ballorcsAsk(request, answer)` with a line of JSON and a function. That gets
## a line of JSON, whose `bytes` are in Base64. A request must wait for the answer before it.

## Whoever can call into the page needs no secret.
const TOKEN: String = "the page's own scripts"

var _main: Main
var _puppet: Puppet
var _reader: LinkReader = LinkReader.new()
## The page's function lives only as long as this does.
var _callback: JavaScriptObject = JavaScriptBridge.create_callback(_on_asked)


func _init(main: Main) -> void:
	_main = main
	_puppet = Puppet.new(main)
	add_child(_puppet)
	_reader.expect_token(TOKEN)
	_read(TOKEN)


func _ready() -> void:
	var window: JavaScriptObject = JavaScriptBridge.get_interface("window")
	window.ballorcsActions = JSON.stringify(Puppet.actions())
	window.ballorcsAsk = _callback


func _read(line: String) -> Dictionary:
	_reader.feed((line.replace("\n", " ") + "\n").to_utf8_buffer())
	return _reader.next()


func _on_asked(arguments: Array) -> void:
	# The page calls between frames, when the scene must not change.
	await get_tree().process_frame
	var request: Dictionary = _read(arguments[0])
	var answer: Dictionary = {"error": request.get("error", request.get("hang_up"))}
	if answer.error == null:
		answer = await _puppet.perform(request)
	answer.bytes = Marshalls.raw_to_base64(answer.bytes) if answer.has("bytes") else ""
	answer.engine_errors = _main.errors.take()
	# The bridge can call only methods, so the function is called through an array's.
	var reply: JavaScriptObject = JavaScriptBridge.create_object("Array", JSON.stringify(answer))
	reply.forEach(arguments[1])

class_name Link
extends Node
## Lets one program on this machine play the game. It exists only if the launch asks for it.
##
## An answer is a line of JSON, followed by as many raw bytes as its `bytes` says.

const TOKEN_VARIABLE: String = "BALLORCS_LINK_TOKEN"
const PORT_PREFIX: String = "BALLORCS_LINK "
const MOST_STRANGERS: int = 8
const READ_BYTES: int = 1 << 16
## With nobody to serve, the game does not outlive whoever started it by more than this.
const LONELY_MILLISECONDS: int = 60_000

var _main: Main
var _puppet: Puppet
var _in_step: bool
var _token: String = OS.get_environment(TOKEN_VARIABLE)
var _server: TCPServer = TCPServer.new()
## Connections that have not given the token yet, the oldest first.
var _strangers: Dictionary[StreamPeerTCP, LinkReader] = {}
var _peer: StreamPeerTCP
var _reader: LinkReader
var _is_busy: bool = false


## In step, neither a frame nor a tick passes unless a request asks for it.
func _init(main: Main, in_step: bool) -> void:
	_main = main
	_in_step = in_step
	_puppet = Puppet.new(main)
	add_child(_puppet)
	OS.unset_environment(TOKEN_VARIABLE)


func _ready() -> void:
	if _server.listen(0, "127.0.0.1") == OK:
		print(PORT_PREFIX, _server.get_local_port())


func _process(_delta: float) -> void:
	if _is_busy:
		return
	_is_busy = true
	if _peer:
		await _serve()
	else:
		_admit()
	_is_busy = false


func _admit() -> void:
	if Time.get_ticks_msec() > LONELY_MILLISECONDS:
		_leave()
		return
	while _server.is_connection_available():
		if _strangers.size() == MOST_STRANGERS:
			_strangers.erase(_strangers.keys()[0])
		var reader: LinkReader = LinkReader.new()
		reader.expect_token(_token)
		_strangers[_server.take_connection()] = reader
	for stranger: StreamPeerTCP in _strangers.keys():
		var request: Variant = _next(stranger, _strangers[stranger])
		if request and request.has("hang_up"):
			_strangers.erase(stranger)
		elif request:
			_peer = stranger
			_reader = _strangers[stranger]
			_strangers.clear()
			_server.stop()
			_peer.set_no_delay(true)
			_answer({"actions": Puppet.actions()})
			return


func _serve() -> void:
	var idle_microseconds: int = 0
	while true:
		var request: Variant = _next(_peer, _reader)
		if request and request.has("hang_up"):
			_answer({"error": request.hang_up})
			_leave()
			return
		if request:
			idle_microseconds = 0
			_answer(request if request.has("error") else await _puppet.perform(request))
		elif _in_step:
			# A quick program gets quick answers, and a slow one does not cost a core.
			var pause: int = clampi(idle_microseconds >> 3, 20, 5000)
			OS.delay_usec(pause)
			idle_microseconds += pause
		else:
			return


func _next(peer: StreamPeerTCP, reader: LinkReader) -> Variant:
	peer.poll()
	if peer.get_status() != StreamPeerTCP.STATUS_CONNECTED:
		return {"hang_up": "the connection was closed"}
	var request: Variant = reader.next()
	if request == null and peer.get_available_bytes() > 0:
		reader.feed(peer.get_partial_data(mini(peer.get_available_bytes(), READ_BYTES))[1])
		request = reader.next()
	return request


func _answer(answer: Dictionary) -> void:
	if _peer.get_status() != StreamPeerTCP.STATUS_CONNECTED:
		return
	var bytes: PackedByteArray = answer.get("bytes", PackedByteArray())
	answer.bytes = bytes.size()
	answer.engine_errors = _main.errors.take()
	_peer.put_data((JSON.stringify(answer, "", false) + "\n").to_utf8_buffer() + bytes)


func _leave() -> void:
	set_process(false)
	_main.leave()

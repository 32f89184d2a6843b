extends SceneTree
## Runs the real game, and answers a test's questions about it: one line of JSON for each.
## The only input that it makes is touch and the phone's own signals, which X cannot send.

const Audit: GDScript = preload("audit.gd")
const Barrier: GDScript = preload("barrier.gd")

var _main: Main = (load("res://main/main.tscn") as PackedScene).instantiate()
var _link: StreamPeerTCP = StreamPeerTCP.new()
var _options: Dictionary = JSON.parse_string(OS.get_environment("PROBE"))
var _puppet: Puppet = Puppet.new(_main)
var _barrier: Barrier = Barrier.new()
var _unread: String = ""
var _is_busy: bool = false
## Whether the order's marker was there in the frame of the last right click.
var _marked_at_once: Variant = null


func _initialize() -> void:
	seed(1)
	_link.connect_to_host("127.0.0.1", _options.port)
	# Drawing in software takes most of a test's time, and only a picture needs it.
	RenderingServer.render_loop_enabled = false
	# Only this makes a desktop say that it has a touch screen, which scrolling asks.
	Input.emulate_touch_from_mouse = not Launch.from_command_line().phone.is_empty()
	node_added.connect(_on_node_added)
	root.window_input.connect(_on_input)
	root.add_child(_main)
	root.add_child(_puppet)
	root.add_child(_barrier)


func _process(_delta: float) -> bool:
	_link.poll()
	if _link.get_status() == StreamPeerTCP.STATUS_CONNECTED and _link.get_available_bytes() > 0:
		_unread += _link.get_utf8_string(_link.get_available_bytes())
	if not _is_busy and _unread.ends_with("\n"):
		_answer(JSON.parse_string(_unread))
	return false


func _on_node_added(node: Node) -> void:
	if node is Session and _options.stepped:
		(node as Session).has_clock = false


func _on_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"order") and _main.battle:
		await process_frame
		_marked_at_once = _main.battle.pointers.marker.visible


## A request is the number of barriers to wait for, a function and its arguments.
func _answer(request: Array) -> void:
	_unread = ""
	_is_busy = true
	while _barrier.passed < request[0]:
		await process_frame
	# For the input, for what it defers, and for the layout of any page that that opens.
	for frame: int in 3:
		await process_frame
	var answer: Variant = await Callable(self, request[1]).callv(request.slice(2))
	_link.put_data((JSON.stringify(answer) + "\n").to_utf8_buffer())
	_is_busy = false


## Every request waits for earlier input, and this one does no more.
func settle() -> void:
	pass


func advance(ticks: int) -> void:
	for done: int in range(0, ticks, 4):
		if not paused and not _main.battle.session.sim.is_finished():
			_main.battle.session.run_ticks(mini(4, ticks - done))


func touch(finger: int, x: float, y: float, phase: String) -> void:
	_puppet.touch(finger, Vector2(x, y), phase)


func drop(path: String) -> void:
	root.files_dropped.emit(PackedStringArray([path]))


func notify(what: String) -> void:
	root.propagate_notification(ClassDB.class_get_integer_constant("Node", what))


## With `hidden`, the nodes of that class are left out, as a fault might leave them.
func picture(path: String, hidden: String) -> String:
	var culprits: Array[Node] = (
		_main.find_children("*", hidden, true, false) if hidden else ([] as Array[Node])
	)
	culprits.all(func(node: Node) -> bool: return node.call(&"hide") == null)
	await process_frame
	RenderingServer.force_draw()
	root.get_texture().get_image().save_png(path)
	culprits.all(func(node: Node) -> bool: return node.call(&"show") == null)
	return (
		"%s-%s"
		% [
			RenderingServer.get_current_rendering_method(),
			RenderingServer.get_video_adapter_name().get_slice(" ", 0)
		]
	)


func audit() -> PackedStringArray:
	await process_frame
	return Audit.faults(Sight.top(_main))


func emitters() -> Array:
	return Effects.EMITTERS


func look() -> Dictionary:
	await process_frame
	var state: Dictionary = (
		Sight
		. of(_main)
		. merged(
			{
				"frame": Engine.get_process_frames(),
				"tooltip": "\n".join(root.get_embedded_subwindows().map(Sight.text_in)),
				"scale": root.content_scale_factor,
				"sound": Sounds.current.last,
				"volumes": _volumes(),
			}
		)
	)
	return state.merged(_battle_state(_main.battle)) if _main.battle else state


func _battle_state(battle: Battle) -> Dictionary:
	var captions: PackedStringArray = []
	for caption: Label3D in battle.find_children("*", "Label3D", true, false):
		if caption.is_visible_in_tree():
			captions.append(caption.text)
	return {
		"save": Marshalls.raw_to_base64(battle.session.sim.save()),
		"focus": [battle.field.camera.focus.x, battle.field.camera.focus.y],
		"captions": "\n".join(captions),
		"drawn": battle.field.armies.orcs.multimesh.instance_count,
		"particles": battle.field.armies.effects.multimesh.instance_count,
		"marked_at_once": _marked_at_once,
	}


## Of the voices that are sounding. The music's is last.
func _volumes() -> Array:
	var players: Array[Node] = Sounds.current.get_children().filter(
		func(voice: AudioStreamPlayer) -> bool: return voice.playing
	)
	return players.map(func(voice: AudioStreamPlayer) -> float: return voice.volume_linear)

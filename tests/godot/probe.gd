extends SceneTree
## Runs the real game, and answers a test's questions about it: one line of JSON for each.
## The only input that it makes is touch and the phone's own signals, which X cannot send.

const Audit: GDScript = preload("audit.gd")
const Barrier: GDScript = preload("barrier.gd")

var _main: Main = (load("res://main/main.tscn") as PackedScene).instantiate()
var _link: StreamPeerTCP = StreamPeerTCP.new()
var _options: Dictionary = JSON.parse_string(OS.get_environment("PROBE"))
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
		(node as Session).speed = 0.0 if node.get_parent() is Showpiece else 1.0
		(node as Session).halted = true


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
	var event: InputEvent = InputEventScreenTouch.new()
	if phase == "move":
		event = InputEventScreenDrag.new()
		event.relative = Vector2(x, y) - get_meta("finger%d" % finger)
	else:
		event.pressed = phase == "down"
	event.index = finger
	event.position = Vector2(x, y)
	set_meta("finger%d" % finger, event.position)
	Input.parse_input_event(event)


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
	return Audit.faults(_top())


func emitters() -> Array:
	return Effects.EMITTERS


func look() -> Dictionary:
	await process_frame
	var scale: float = root.content_scale_factor
	var buttons: Dictionary = {}
	for control: Control in _top().find_children("*", "Control", true, false):
		if control.is_visible_in_tree() and (Audit.takes_presses(control) or control is Minimap):
			var area: Rect2 = control.get_global_rect()
			var shown: Rect2 = Audit.shown_part(control)
			buttons[control.name] = {
				"at": _pair(area.get_center() * scale),
				"size": _pair(area.size * scale),
				"whole": shown.grow(1.0).encloses(area),
				"text": _text_in(control),
				"opacity": control.modulate.a,
				"pressed": control.get(&"button_pressed"),
			}
	var state: Dictionary = {
		"frame": Engine.get_process_frames(),
		"text": _text_in(_top()),
		"buttons": buttons,
		"tooltip": "\n".join(root.get_embedded_subwindows().map(_text_in)),
		"scale": scale,
		"fullscreen": root.mode == Window.MODE_FULLSCREEN,
		"sound": Sounds.current.last,
		"volumes": _volumes(),
	}
	return state.merged(_battle_state(_main.battle, scale)) if _main.battle else state


func _battle_state(battle: Battle, scale: float) -> Dictionary:
	var captions: PackedStringArray = []
	for caption: Label3D in battle.find_children("*", "Label3D", true, false):
		if caption.is_visible_in_tree():
			captions.append(caption.text)
	return {
		"save": Marshalls.raw_to_base64(battle.session.sim.save()),
		"selected": Array(battle.session.sim.selected()),
		"corner": _pair(battle.field.camera.ground_at(Vector2.ZERO)),
		"focus": _pair(battle.field.camera.focus),
		"pixel": _pair(battle.field.camera.ground_a_pixel() / scale),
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


func _top() -> Control:
	return _main.pages.get_child(-1) if _main.pages.is_open() else _main.battle.hud


func _text_in(parent: Node) -> String:
	var lines: PackedStringArray = [parent.text] if parent is Button or parent is LineEdit else []
	for label: Label in parent.find_children("*", "Label", true, false):
		if label.is_visible_in_tree() and label.modulate.a > 0.5:
			lines.append(label.text)
	return "\n".join(lines)


func _pair(vector: Vector2) -> Array[float]:
	return [vector.x, vector.y]

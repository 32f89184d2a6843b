class_name Display
extends Node
## The window: how large the UI is drawn, and how much room it has.

signal changed

## The UI is drawn at its own size in this window, and larger in a larger one.
const USUAL: Vector2 = Vector2(1280, 720)
## It is never scaled so far that it has less room than this.
const LEAST: Vector2 = Vector2(640, 360)
## With less than this it takes its compact form.
const ROOMY: Vector2 = Vector2(1000, 640)
## On a touch screen a unit of the UI is at least Android's dp.
const DOTS_A_DP: float = 160.0
const MARGIN: float = 6.0
## These cannot afford smooth edges.
const SOFTWARE_RENDERERS: Array[String] = ["llvmpipe", "softpipe", "swiftshader", "basic render"]

static var current: Display

## In the UI's units. `safe` leaves out notches and a margin.
var size: Vector2 = USUAL
var safe: Rect2
var is_compact: bool = false
var is_touch: bool
## The sum of the frames' lengths. Gestures are timed by it, so a bot's are the same each run.
var milliseconds: float = 0.0

var _phone: Dictionary


## `phone` is empty, or the `dpi` and `safe_area` of a touch screen to imitate.
func _init(phone: Dictionary) -> void:
	current = self
	_phone = phone
	is_touch = not phone.is_empty() or ["mobile", "web_android", "web_ios"].any(OS.has_feature)
	process_mode = PROCESS_MODE_ALWAYS


func _ready() -> void:
	if not is_software():
		get_viewport().msaa_3d = Viewport.MSAA_4X
	get_window().size_changed.connect(_fit, CONNECT_DEFERRED)
	Settings.current.changed.connect(_on_setting_changed)
	# A browser goes to full screen only in answer to a click or a key.
	if OS.has_feature("web"):
		Settings.current.values.fullscreen = false
	for key: String in Settings.current.values:
		if key != "fullscreen" or Settings.current.values.fullscreen:
			_on_setting_changed(key)


func _process(delta: float) -> void:
	milliseconds += delta * 1000.0


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"fullscreen"):
		Settings.current.change("fullscreen", not Settings.current.values.fullscreen)


static func is_software() -> bool:
	var adapter: String = RenderingServer.get_video_adapter_name().to_lower()
	return (
		adapter.is_empty()
		or SOFTWARE_RENDERERS.any(func(word: String) -> bool: return word in adapter)
	)


## Makes a control cover the safe area.
func fill_safely(control: Control) -> void:
	control.position = safe.position
	control.size = safe.size


func _on_setting_changed(key: String) -> void:
	var values: Dictionary = Settings.current.values
	match key:
		"fullscreen":
			get_window().mode = (
				Window.MODE_FULLSCREEN if values.fullscreen else Window.MODE_WINDOWED
			)
		"reduced_motion":
			RenderingServer.global_shader_parameter_set(
				&"liveliness", float(not values.reduced_motion)
			)
		"colour_blind":
			Palette.publish()
		"ui_scale":
			_fit()


func _fit() -> void:
	var pixels: Vector2 = get_window().size
	var area: Rect2 = Rect2(Vector2.ZERO, pixels)
	if _phone.has("safe_area"):
		area = Rect2(
			_phone.safe_area[0], _phone.safe_area[1], _phone.safe_area[2], _phone.safe_area[3]
		)
	elif OS.has_feature("mobile"):
		area = DisplayServer.get_display_safe_area()
	var scale: float = maxf(1.0, _least_of(pixels / USUAL)) * Settings.current.values.ui_scale
	if is_touch:
		scale = maxf(scale, _pixels_a_dp() * maxf(1.0, Settings.current.values.ui_scale))
	scale = minf(scale, _least_of(area.size / LEAST))
	var usable: Rect2 = Rect2(area.position / scale, area.size / scale).grow(-MARGIN)
	if usable.is_equal_approx(safe):
		return
	size = pixels / scale
	safe = usable
	is_compact = _least_of(safe.size / ROOMY) < 1.0
	get_window().content_scale_factor = scale
	changed.emit()


func _pixels_a_dp() -> float:
	# A browser reports 96 dots to the inch of its own pixel, which on a phone is a dp.
	if OS.has_feature("web"):
		return DisplayServer.screen_get_scale()
	return _phone.get("dpi", DisplayServer.screen_get_dpi()) / DOTS_A_DP


static func _least_of(pair: Vector2) -> float:
	return minf(pair.x, pair.y)

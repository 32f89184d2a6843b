class_name ReplayBar
extends PanelContainer
## Plays, pauses and seeks a replay, and chooses whose eyes it is seen through.

const JUMP_SECONDS: int = 10

var _session: Session
var _halt: Button = Ui.icon_button("Play or pause", Palette.Icon.PAUSE, _toggle)
var _slider: HSlider = HSlider.new()
var _view: Chooser
## A drag asks for many moments in a frame, and only the last is worth going to.
var _wanted: int = -1


func _init(session: Session) -> void:
	_session = session
	theme_type_variation = &"Frame"
	_slider.name = "Timeline"
	_slider.min_value = session.replay.first_tick
	_slider.max_value = session.replay.last_tick
	_slider.custom_minimum_size.y = Ui.TARGET
	_slider.scrollable = false
	_slider.value_changed.connect(func(tick: float) -> void: _wanted = int(tick))
	var views: Dictionary = {Session.SPECTATOR: "See all"}
	for side: int in session.sides.size():
		views[side] = "As " + Palette.side_name(side)
	_view = Chooser.new("View", views, session.viewer, false)
	_view.size_flags_horizontal = SIZE_FILL
	_view.custom_minimum_size.x = 116.0
	_view.chosen.connect(session.watch)
	var back: Button = Ui.icon_button("Back ten seconds", Palette.Icon.LEFT, _jump.bind(-1))
	var forward: Button = Ui.icon_button("On ten seconds", Palette.Icon.RIGHT, _jump.bind(1))
	var length: Label = Ui.label(session.clock(session.replay.last_tick))
	add_child(Ui.row([back, _halt, forward, Ui.wide(_slider), length, _view]))
	session.changed.connect(_on_changed)


func _process(_delta: float) -> void:
	if _wanted >= 0:
		_session.seek(_wanted)
		_wanted = -1


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"replay_halt"):
		_toggle()
	elif event.is_action_pressed(&"replay_back", true):
		_jump(-1)
	elif event.is_action_pressed(&"replay_forward", true):
		_jump(1)
	elif event.is_action_pressed(&"replay_view"):
		_view.step(1)


func _toggle() -> void:
	if _session.sim.is_finished():
		_session.seek(_session.replay.first_tick)
		_session.halted = false
	else:
		_session.halted = not _session.halted
		_session.mark_changed()


func _jump(direction: int) -> void:
	_session.seek(_session.sim.tick() + direction * JUMP_SECONDS * _session.ticks_per_second)


func _on_changed() -> void:
	var still: bool = _session.halted or _session.sim.is_finished()
	_halt.icon = Palette.icon(Palette.Icon.PLAY if still else Palette.Icon.PAUSE)
	_slider.set_value_no_signal(_session.sim.tick())

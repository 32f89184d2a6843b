class_name Sounds
extends Node
## The music, and a few voices that all the sounds share. With no such node, the game is silent.

const FOLDER: String = "res://sound/clips"
const VOICES: int = 12
## The field may not use these, so that the game always answers the player.
const RESERVED_VOICES: int = 3
## A sound is not started again so soon.
const GAP_MILLISECONDS: int = 70

static var current: Sounds

## The name of the last sound that was started.
var last: String

var _music: AudioStreamPlayer = AudioStreamPlayer.new()
var _voices: Array[AudioStreamPlayer] = []
var _clips: Dictionary[String, AudioStreamWAV] = {}
var _started_at: Dictionary[String, int] = {}


func _ready() -> void:
	current = self
	for file: String in ResourceLoader.list_directory(FOLDER):
		_clips[file.get_basename()] = load(FOLDER.path_join(file))
	for i: int in VOICES:
		_voices.append(AudioStreamPlayer.new())
		add_child(_voices[i])
	var tune: AudioStreamWAV = _clips.music
	tune.loop_mode = AudioStreamWAV.LOOP_FORWARD
	tune.loop_end = roundi(tune.get_length() * tune.mix_rate)
	_music.stream = tune
	add_child(_music)
	Settings.current.changed.connect(_on_setting_changed)
	_on_setting_changed("music")
	_music.play()


static func play(clip: String) -> void:
	if current:
		current.start(clip, VOICES, 1.0, 1.0)


## One sound for each kind of thing that happened on the screen, louder if there was much of it.
static func play_news(news: Dictionary) -> void:
	if not current:
		return
	for clip: String in news.heard:
		var loudness: float = minf(0.55 + 0.1 * log(news.heard[clip].count), 1.0)
		current.start(clip, VOICES - RESERVED_VOICES, loudness, randf_range(0.9, 1.12))


## The engine reports a leak if it quits before its mixer has let go of the clips.
static func fall_silent() -> void:
	var sounds: Sounds = current
	current = null
	if sounds:
		sounds.propagate_call(&"stop")
		await sounds.get_tree().create_timer(0.25, true, false, true).timeout


## On one of the first `voices`, or not at all.
func start(clip: String, voices: int, loudness: float, pitch: float) -> void:
	var now: int = Time.get_ticks_msec()
	if clip not in _clips or now - _started_at.get(clip, -GAP_MILLISECONDS) < GAP_MILLISECONDS:
		return
	for voice: AudioStreamPlayer in _voices.slice(0, voices):
		if not voice.playing:
			voice.stream = _clips[clip]
			voice.volume_linear = loudness * Settings.current.values.effects
			voice.pitch_scale = pitch
			voice.play()
			_started_at[clip] = now
			last = clip
			return


func _on_setting_changed(key: String) -> void:
	_music.volume_linear = Settings.current.values.music
	if key == "effects":
		play("buy")

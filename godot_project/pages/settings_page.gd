class_name SettingsPage
extends Page
## Volumes, the size of the UI, and help for the eyes.

const VOLUMES: Dictionary[String, String] = {"music": "Music", "effects": "Sounds"}
const SWITCHES: Dictionary[String, String] = {
	"fullscreen": "Full screen",
	"colour_blind": "Colour-blind palette",
	"reduced_motion": "Reduced motion"
}
const SCALES: Dictionary = {0.75: "75 %", 1.0: "100 %", 1.25: "125 %", 1.5: "150 %", 2.0: "200 %"}


func _init() -> void:
	title = "Settings"


func _contents() -> Control:
	var values: Dictionary = Settings.current.values
	var rows: Dictionary[String, Control] = {}
	for key: String in VOLUMES:
		var slider: HSlider = HSlider.new()
		slider.name = VOLUMES[key]
		slider.max_value = 1.0
		slider.step = 0.05
		slider.value = values[key]
		slider.scrollable = false
		slider.custom_minimum_size.y = Ui.TARGET
		slider.value_changed.connect(_change.bind(key))
		rows[VOLUMES[key]] = slider
	var scales: Dictionary = SCALES.merged(
		{values.ui_scale: "%d %%" % roundi(100.0 * values.ui_scale)}
	)
	var chooser: Chooser = Chooser.new("UI scale", scales, values.ui_scale)
	chooser.chosen.connect(_change.bind("ui_scale"))
	rows["UI scale"] = chooser
	for key: String in SWITCHES:
		if key != "fullscreen" or not OS.has_feature("mobile"):
			var switch: Chooser = Chooser.new(
				SWITCHES[key], {false: "Off", true: "On"}, values[key], false
			)
			switch.chosen.connect(_change.bind(key))
			rows[SWITCHES[key]] = switch
	var grid: GridContainer = Ui.grid(2, [])
	for heading: String in rows:
		grid.add_child(Ui.wide(Ui.label(heading)))
		grid.add_child(Ui.wide(rows[heading]))
	return grid


func _buttons() -> Array[Button]:
	var buttons: Array[Button] = [Ui.button("Keys", func() -> void: opened.emit(KeysPage.new()))]
	if FileAccess.file_exists(LicencesPage.FILE):
		buttons.append(Ui.button("Licences", func() -> void: opened.emit(LicencesPage.new())))
	return buttons


func _change(value: Variant, key: String) -> void:
	var error: String = Settings.current.change(key, value)
	if error:
		opened.emit(MessagePage.new("The settings were not stored", error))

class_name SandboxPanel
extends PanelContainer
## Stands in for the shop in the sandbox.

const COUNTS: Dictionary = {10: "10", 100: "100", 1000: "1,000", 5000: "5,000"}


func _init(sandbox: Sandbox) -> void:
	theme_type_variation = &"Frame"
	var sides: Dictionary = {}
	for side: int in range(sandbox.session.sides.size()) + [Palette.HOLLOW]:
		sides[side] = Palette.side_name(side)
	var roles: Dictionary = {Sandbox.MIXED: "Mixed army"}
	for role: Dictionary in sandbox.session.roles:
		roles[role.name] = role.title
	var choosers: Dictionary[String, Chooser] = {}
	var choices: Dictionary = {"side": sides, "count": COUNTS, "role": roles}
	for property: String in choices:
		choosers[property] = Chooser.new(
			property.capitalize(), choices[property], sandbox.get(property), false
		)
		choosers[property].chosen.connect(
			func(value: Variant) -> void: sandbox.set(property, value)
		)
	var drop: Button = Ui.wide(Ui.button("Drop", sandbox.arm))
	drop.tooltip_text = Words.with_key("Put them on the field", &"sandbox_drop")
	var charge: Button = Ui.button("Charge!", sandbox.charge, &"Primary")
	charge.tooltip_text = Words.with_key("Send everybody to the middle", &"sandbox_charge")
	var clear: Button = Ui.icon_button("Clear the field", Palette.Icon.BIN, sandbox.clear)
	var column: BoxContainer = Ui.column(
		[
			Ui.row([choosers.side, choosers.count], 4),
			choosers.role,
			Ui.row([drop, clear], 4),
			charge
		],
		4
	)
	column.custom_minimum_size.x = 176.0
	add_child(column)

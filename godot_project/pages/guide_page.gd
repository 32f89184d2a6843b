class_name GuidePage
extends Page
## How to win, and every role and ability with its numbers. A finger has no tooltips to read.

const RULES: String = (
	"Orclings gather food on nodes, and food buys orcs at your camp. Win by holding "
	+ "the inner ring round a rival's tent through its countdown. The grey Hollow eats nodes "
	+ "and takes those whom it kills; a runner can win them back."
)
const HEARTH: String = (
	"The golden ring round a camp is its hearth. There its own orcs take %d %% damage%s, and "
	+ "each rival's orc that they kill pays %d %% of its price in food."
)
const MOUSE: String = (
	"Click or drag to select, and double-click for all of a kind. Right-click the "
	+ "ground to move, a foe to attack, or a node to gather."
)
const TOUCH: String = (
	"Drag to pan and pinch to zoom. Tap an orc to select it, twice for all of its "
	+ "kind, or hold and drag a box. Tap the ground to move, a foe to attack, or a node"
	+ " to gather. Hold an ability for autocast, and a group to set it."
)

var _session: Session


func _init(session: Session) -> void:
	_session = session
	title = "Guide"
	width = 980.0


func _contents() -> Control:
	var columns: int = maxi(
		1, floori((minf(width, Display.current.safe.size.x) - 36.0) / (RoleSheet.WIDTH + 22.0))
	)
	var roles: GridContainer = Ui.grid(columns, [])
	for role: Dictionary in _session.roles:
		var side: int = Palette.HOLLOW if role.name == "hollowling" else maxi(_session.side, 0)
		roles.add_child(
			Ui.wide(
				Ui.panel(
					RoleSheet.new(role, _session.roles, side, _session.ticks_per_second), &"Inset"
				)
			)
		)
	var abilities: GridContainer = Ui.grid(columns, [])
	for ability: Dictionary in _session.abilities:
		var facts: String = AbilityButton.facts_of(ability, _session.ticks_per_second)
		var text: BoxContainer = Ui.column(
			[Ui.label(ability.title), Ui.paragraph("%s %s" % [ability.blurb, facts], &"Caption")], 0
		)
		abilities.add_child(
			Ui.wide(
				Ui.panel(
					Ui.row([Ui.picture(Palette.ability_icon(ability), 44.0), Ui.wide(text)]),
					&"Inset"
				)
			)
		)
	return Ui.column(
		[
			Ui.paragraph(RULES + _hearth_text()),
			Ui.paragraph(TOUCH if Display.current.is_touch else MOUSE),
			roles,
			abilities
		]
	)


func _hearth_text() -> String:
	if not _session.map.hearth:
		return ""
	var hearth: Dictionary = _session.map.hearth
	var fading: String = " at first and more as it burns down" if hearth.burns_out else ""
	return " " + HEARTH % [hearth.damage, fading, hearth.spoils]

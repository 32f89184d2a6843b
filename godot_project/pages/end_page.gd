class_name EndPage
extends Page
## The result, and how the match went.

const ENDINGS: Dictionary[String, String] = {
	"elimination": "By elimination",
	"resignation": "By resignation",
	"tick_limit": "On army value, when time ran out",
	"draw": "Nobody won",
}
const TALLIES: Dictionary[String, String] = {
	"gathered": "Food",
	"kills": "Felled",
	"losses": "Lost",
	"hollowed": "Hollowed",
	"redeemed": "Redeemed"
}

var _main: Main
var _session: Session
var _chronicle: Variant


func _init(main: Main) -> void:
	_main = main
	_session = main.battle.session
	_chronicle = _session.sim.chronicle()
	title = verdict(_session)
	width = 860.0


static func verdict(session: Session) -> String:
	var result: Dictionary = session.summary()
	if result.winner == null:
		return "Draw" if result.outcome else "End of the replay"
	if session.player == Session.SPECTATOR:
		return "%s wins" % Palette.side_name(result.winner)
	return "Victory!" if is_cause_for_cheer(session) else "Defeat"


## The player's team won or, for a spectator, anybody did.
static func is_cause_for_cheer(session: Session) -> bool:
	var winner: Variant = session.summary().winner
	if winner == null:
		return false
	var teams: Array = session.setup.teams
	return session.player == Session.SPECTATOR or teams[winner] == teams[session.player]


func _contents() -> Control:
	var outcome: Variant = _session.summary().outcome
	var account: String = (
		"%s, after %s."
		% [ENDINGS[outcome] if outcome else "Unfinished", _session.clock(_session.sim.tick())]
	)
	if _session.map.name == Coach.MAP:
		account += " That is all there is to it. Now try a rival who fights back."
	var column: BoxContainer = Ui.column([Ui.paragraph(account, &"", true)])
	if _chronicle:
		column.add_child(Ui.row([_graph("Army value", "army"), _graph("Food gathered", "food")]))
		column.add_child(Ui.panel(_table(), &"Inset"))
	return column


func _buttons() -> Array[Button]:
	var buttons: Array[Button] = [Ui.button("Main menu", _main.show_title)]
	if _session.replay:
		buttons.append(Ui.button("Watch again", _watch_again, &"Primary"))
	elif _session.map.name == Coach.MAP:
		buttons.append(
			Ui.button("Skirmish", func() -> void: opened.emit(SkirmishPage.new(_main)), &"Primary")
		)
	else:
		buttons.append(Ui.button("Watch replay", _main.watch_replay.bind(_main.keeper.replay_path)))
		buttons.append(Ui.button("Rematch", _rematch, &"Primary"))
	return buttons


func _graph(heading: String, key: String) -> Control:
	var span: PackedStringArray = [
		_session.clock(_chronicle.ticks[0]), _session.clock(_chronicle.ticks[-1])
	]
	return Ui.wide(
		Ui.panel(
			Ui.column([Ui.label(heading, &"Badge"), Graph.new(_chronicle[key], span)], 0), &"Inset"
		)
	)


func _table() -> Control:
	var cells: Array[Label] = [Ui.label("")]
	for heading: String in TALLIES.values():
		cells.append(Ui.label(heading, &"Badge"))
	for side: int in _chronicle.sides.size():
		var who: String = Palette.side_name(side) + (" (you)" if side == _session.player else "")
		cells.append(Ui.label(who, &"", Palette.side_colour(side).lightened(0.35)))
		for tally: String in TALLIES:
			cells.append(Ui.label(str(_chronicle.sides[side][tally])))
	return Ui.grid(TALLIES.size() + 1, cells.map(Ui.wide), 2)


func _watch_again() -> void:
	_session.seek(_session.replay.first_tick)
	go_back()


func _rematch() -> void:
	var setup: Dictionary = _session.setup.merged({"seed": Launch.new_seed()})
	setup.erase("map")
	_main.play(_session.map.name, setup)

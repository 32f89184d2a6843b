class_name Battle
extends Node3D
## Wires one session to the field, the controls and the HUD.

signal save_requested
signal load_requested
signal restart_requested
signal quit_requested

## Set before the scene enters the tree.
var session: Session

@onready var camera: BattleCamera = $Camera
@onready var commander: Commander = $Commander
@onready var caster: Caster = $Caster
@onready var hud: Hud = $Hud


func _ready() -> void:
	add_child(session)
	Palette.publish()
	camera.attach(session)
	($Ground as Ground).attach(session)
	($Landmarks as Landmarks).attach(session)
	($Patches as Patches).attach(session)
	($Armies as Armies).attach(session)
	commander.attach(session, camera)
	($Pointers as Pointers).attach(commander)
	caster.attach(session, commander)
	($CastPreview as CastPreview).attach(session, caster)
	hud.attach(session, commander, caster)
	hud.menu.save_chosen.connect(save_requested.emit)
	hud.menu.load_chosen.connect(load_requested.emit)
	hud.menu.restart_chosen.connect(restart_requested.emit)
	hud.menu.quit_chosen.connect(quit_requested.emit)


func announce(message: String) -> void:
	hud.notice.show_message(message)

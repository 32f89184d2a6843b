extends SceneTree
## Prints what the engine knows of its own licences, as one line of JSON.


func _init() -> void:
	var known: Dictionary = {
		"engine": Engine.get_license_text(),
		"components": Engine.get_copyright_info(),
		"licences": Engine.get_license_info()
	}
	print(JSON.stringify(known))
	quit()

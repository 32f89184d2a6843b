from ballorcs import locations
from ballorcs_tools.sounds import write_all

write_all(locations.GODOT_PROJECT / "sound" / "clips")

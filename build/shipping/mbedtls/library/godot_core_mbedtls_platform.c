// Godot's build asks for this name, and Mbed TLS's own helpers are all that it must hold.
#include "platform.c"
#include "platform_util.c"

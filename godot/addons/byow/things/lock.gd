@tool
class_name ByowLock
extends ByowGate
## A gate that starts shut. Open it when the player has its key.

## That of the keys that open it.
var key_name := ""
## Whether it uses its key up.
var consumed := false

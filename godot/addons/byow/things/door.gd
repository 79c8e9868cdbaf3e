@tool
class_name ByowDoor
extends ByowGate
## Where a passage meets a room. It starts open, and can be shut for a fight.

## The room that it faces out of, and then any other that shares the wall.
var rooms: Array[ByowRoom] = []

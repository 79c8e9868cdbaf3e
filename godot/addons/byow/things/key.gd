@tool
class_name ByowKey
extends ByowThing
## A key, a switch or an ability. What picks it up is up to your game.

## It opens the locks that have the same one. That of a chase's exit is empty.
var key_name := ""
## Whether it is used up by the lock that it opens.
var consumed := false

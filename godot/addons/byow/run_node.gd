@tool
class_name ByowRunNode
extends RefCounted
## An encounter of a [ByowRunMap].

var id := 0
## It is start, combat, event, shop, elite or final.
var kind := ""
var layer := 0
var column := 0
## The ids of the nodes that it leads to.
var next := PackedInt32Array()

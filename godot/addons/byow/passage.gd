@tool
class_name ByowPassage
extends RefCounted
## The way between two rooms: one link of the plan.

## One that is one-way leads from the first to the second.
var rooms: Array[ByowRoom] = []
## The cells between the rooms' floors.
var areas: Array[Rect2i] = []
var locks: Array[ByowLock] = []
var secrets: Array[ByowSecret] = []
## Those of its link.
var properties := {}
var is_secret := false
var is_one_way := false
var has_stairs := false


## Whether it has a secret door that is still shut.
func is_hidden() -> bool:
	return secrets.any(func(secret: ByowSecret) -> bool: return secret.is_shut)

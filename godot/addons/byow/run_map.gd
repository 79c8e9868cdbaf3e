@tool
class_name ByowRunMap
extends RefCounted
## A branching route of encounters, from a start to a final one.

## By their ids. It is empty if there is an [member error].
var nodes: Array[ByowRunNode] = []
var error := ""

var _json := ""


## The weights are for combat, event, shop and elite.
static func generate(
	map_seed: int, node_count := 20, weights: PackedInt64Array = [60, 20, 10, 10]
) -> ByowRunMap:
	var map := ByowRunMap.new()
	var made := ByowNative.run_map(map_seed, node_count, weights)
	map.error = made.get("error", "")
	map._json = made.get("json", "")
	for entry: Dictionary in JSON.parse_string(map._json).nodes if map._json else []:
		var node := ByowRunNode.new()
		for field: String in entry:
			node.set(field, entry[field])
		map.nodes.append(node)
	return map


## As the command writes it.
func to_json() -> String:
	return _json

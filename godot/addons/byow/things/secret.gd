@tool
class_name ByowSecret
extends ByowGate
## A secret door. It is painted as wall until it is opened. Any at the other end opens with it.


func _on_secret_changed(secret: ByowGate) -> void:
	is_shut = secret.is_shut

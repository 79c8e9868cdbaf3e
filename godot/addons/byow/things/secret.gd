@tool
class_name ByowSecret
extends ByowGate
## A secret door. It is painted as wall until it is opened. Any at the other end opens with it.

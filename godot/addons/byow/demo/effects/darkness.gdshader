shader_type canvas_item;

// The mask has a pixel for each cell. Its soft edge is moved onto the lit side, so nothing leaks.
void fragment() {
	COLOR = vec4(vec3(14.0, 12.0, 24.0) / 255.0, min(texture(TEXTURE, UV).r * 2.0, 1.0));
	COLOR.a *= COLOR.a;
}

#version 330 core
// Square dots. Beyond the picture its edge repeats, which fills the window with the border.

uniform sampler2D picture;
in vec2 at;
out vec4 colour;

void main() {
    colour = texture(picture, at);
}

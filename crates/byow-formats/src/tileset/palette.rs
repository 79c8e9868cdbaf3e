//! The colours of every picture, and the character that stands for each in the pixel art.
//!
//! Stone is cool and dim, so that everything that matters in play is brighter than the ground.

/// An index into [`PALETTE`].
pub(crate) type Colour = u8;

pub(crate) const CLEAR: Colour = colour(b'.');
pub(crate) const OUTLINE: Colour = colour(b'o');
pub(crate) const VOID: Colour = colour(b'v');

#[rustfmt::skip]
const PALETTE: [(u8, u32); 39] = [
    (b'.', 0x000000), (b'v', 0x0d0c14), (b'o', 0x14111f),
    // Floor, from shadow to light.
    (b'd', 0x1b1a27), (b'a', 0x242333), (b'b', 0x2b2a3c), (b'c', 0x343348),
    // Wall, from mortar to the lit rim.
    (b'e', 0x2f3350), (b'f', 0x454c72), (b'g', 0x565f88),
    (b'j', 0x66709a), (b'h', 0x737ea8), (b'i', 0x9ba6cb),
    // Each hue, from dark to light.
    (b'x', 0x7d7f94), (b'w', 0xc2c3d0), (b'W', 0xf6f4ee),
    (b'r', 0xa3232f), (b'R', 0xe8433f), (b'q', 0xff8a70),
    (b'z', 0x8a5518), (b'y', 0xd9931f), (b'Y', 0xffd23f), (b'L', 0xfff3a8),
    (b'm', 0x0f3d30), (b'n', 0x1f9a5c), (b'G', 0x4fe08a),
    (b'k', 0xc23d96), (b'K', 0xff7ac8),
    (b'u', 0x2a6fc9), (b'B', 0x4db8ff), (b'C', 0xb5ecff),
    (b't', 0x6b3d28), (b'T', 0xa9683c), (b's', 0xd9946a), (b'S', 0xffcfa3),
    (b'p', 0x6540ad), (b'P', 0xa574f0),
    (b'N', 0xc25a1c), (b'O', 0xff9433),
];

pub(crate) const fn colour(symbol: u8) -> Colour {
    let mut index = 0;
    while PALETTE[index].0 != symbol {
        index += 1;
    }
    index as Colour
}

pub(crate) const fn rgb(colour: Colour) -> [u8; 3] {
    let [_, red, green, blue] = PALETTE[colour as usize].1.to_be_bytes();
    [red, green, blue]
}

/// The palette as a PNG file holds it.
pub(crate) fn table() -> Vec<u8> {
    (0..PALETTE.len() as Colour).flat_map(rgb).collect()
}

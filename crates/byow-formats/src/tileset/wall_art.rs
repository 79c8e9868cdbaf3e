//! The five walls whose quarters make every other. The letters are the colours of the palette.

use super::bitmap::{Bitmap, art};

/// Open on every side.
pub(super) const PILLAR: Bitmap = art([
    "oooooooooooooooo",
    "ooiiiiiiiiiiiioo",
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhhhjjhjo",
    "oihhjjhhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oiiiiiiiiiiiiiio",
    "oeeeeeeeeeeeeeeo",
    "oggeggggggfegggo",
    "offefffffffefffo",
    "oeeeeeeeeeeeeeeo",
    "oggggggeggggggfo",
    "offffffefffffffo",
    "oooooooooooooooo",
]);

/// Open above and below.
pub(super) const ACROSS: Bitmap = art([
    "oooooooooooooooo",
    "iiiiiiiiiiiiiiii",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhhhjjhhh",
    "hhhhjjhhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "iiiiiiiiiiiiiiii",
    "eeeeeeeeeeeeeeee",
    "ggfeggggggfegggg",
    "fffefffffffeffff",
    "eeeeeeeeeeeeeeee",
    "ggggggfeggggggfe",
    "fffffffefffffffe",
    "oooooooooooooooo",
]);

/// Open to the left and right.
pub(super) const UPRIGHT: Bitmap = art([
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhhhjjhjo",
    "oihhjjhhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhjhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oihhhhjhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
]);

/// Open only at the corners.
pub(super) const JUNCTION: Bitmap = art([
    "oihhhhhhhhhhhhjo",
    "iihhhhhhhhhhhhii",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhhhjjhhh",
    "hhhhjjhhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "iihhhhhhhhhhhhii",
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhjhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oihhhhjhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
    "oihhhhhhhhhhhhjo",
]);

/// Wall all around.
pub(super) const SOLID: Bitmap = art([
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhhhjjhhh",
    "hhhhjjhhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhjhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhjhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
    "hhhhhhhhhhhhhhhh",
]);

//! Locks and their keys, other doors, and stairs. The letters are the colours of the palette.

use super::{
    bitmap::{self, Bitmap, art},
    palette::{Colour, colour},
};

/// The words that call for each hue, and its dark, middle and light colours. The art is in the first.
pub(super) const HUES: [(&[&str], [u8; 3]); 8] = [
    (&["silver", "white", "grey", "gray", "iron", "small"], *b"xwW"),
    (&["red", "ruby"], *b"rRq"),
    (&["blue", "sapphire"], *b"uBC"),
    (&["green", "emerald"], *b"nGC"),
    (&["gold", "golden", "yellow"], *b"yYL"),
    (&["violet", "purple"], *b"pPK"),
    (&["orange", "bronze", "copper"], *b"NOS"),
    (&["pink"], *b"kKS"),
];
pub(super) const HUE_COUNT: usize = HUES.len();

/// That of a colour in the name, or else one that depends only on the name.
pub(super) fn hue(name: &str) -> usize {
    let is_named = |words: &[&str]| {
        name.split(|it: char| !it.is_alphabetic())
            .any(|word| words.iter().any(|it| it.eq_ignore_ascii_case(word)))
    };
    let mixed = || name.bytes().fold(0, |sum, byte| (sum * 3 + usize::from(byte)) % HUE_COUNT);
    HUES.iter().position(|(words, _)| is_named(words)).unwrap_or_else(mixed)
}

pub(super) fn middle_colour(hue: usize) -> Colour {
    colour(HUES[hue].1[1])
}

pub(super) fn tinted(art: &Bitmap, hue: usize) -> Bitmap {
    let shade = |pixel| HUES[0].1.iter().position(|&letter| colour(letter) == pixel);
    bitmap::from_fn(|x, y| shade(art[y][x]).map_or(art[y][x], |shade| colour(HUES[hue].1[shade])))
}

/// By so many quarters, counterclockwise.
pub(super) fn turned(art: &Bitmap, quarters: usize) -> Bitmap {
    (0..quarters).fold(*art, |art, _| bitmap::from_fn(|x, y| art[x][bitmap::SIDE - 1 - y]))
}

pub(super) const LOCK: Bitmap = art([
    "oooooooooooooooo",
    "oWWWWWWWWWWWWWwo",
    "oWwwwwwwwwwwwwxo",
    "oWwxwwwwwwwwxwxo",
    "oWwwwwoooowwwwxo",
    "oWwwwoooooowwwxo",
    "oWwwwoooooowwwxo",
    "oWwwwoooooowwwxo",
    "oWwwwwoooowwwwxo",
    "oWwwwwwoowwwwwxo",
    "oWwwwwoooowwwwxo",
    "oWwwwwoooowwwwxo",
    "oWwxwwwwwwwwxwxo",
    "oWwwwwwwwwwwwwxo",
    "owxxxxxxxxxxxxxo",
    "oooooooooooooooo",
]);

/// Upright, so that it is not taken for the exit's.
pub(super) const LOCK_KEY: Bitmap = art([
    "................",
    "......WWWw......",
    ".....WwwwwW.....",
    "....Wwx..xww....",
    "....Ww....wx....",
    "....Www..wwx....",
    ".....wwwwwx.....",
    "......Wwwx......",
    ".......Ww.......",
    ".......Ww.......",
    ".......Wwww.....",
    ".......Wwxx.....",
    ".......Ww.......",
    ".......Wwww.....",
    ".......wxxx.....",
    "................",
]);

pub(super) const ONE_WAY_UP: Bitmap = art([
    "tTaaaaaaaaaaaaTt",
    "tTbbbbbCCbbbbbTt",
    "tTbbbbCCCCbbbbTt",
    "tTbbbCCBBCCbbbTt",
    "tTbbCCBaaBCCbbTt",
    "tTbCCBabbaBCCbTt",
    "tTbBBabbbbaBBbTt",
    "tTbaabbbbbbaabTt",
    "tTbbbbbCCbbbbbTt",
    "tTbbbbCCCCbbbbTt",
    "tTbbbCCBBCCbbbTt",
    "tTbbCCBaaBCCbbTt",
    "tTbCCBabbaBCCbTt",
    "tTbBBabbbbaBBbTt",
    "tTbaabbbbbbaabTt",
    "tTaaaaaaaaaaaaTt",
]);

pub(super) const STAIRS_DOWN: Bitmap = art([
    "................",
    ".vvvvvvvvvvvvvv.",
    ".WWWvvvvvvvvvvv.",
    ".iiivvvvvvvvvvv.",
    ".iiivvvvvvvvvvv.",
    ".hhhwwwvvvvvvvv.",
    ".hhhhhhvvvvvvvv.",
    ".hhhhhhvvvvvvvv.",
    ".hhhgggxxxvvvvv.",
    ".hhhggggggvvvvv.",
    ".hhhggggggvvvvv.",
    ".hhhgggfffgggvv.",
    ".hhhgggfffeeevv.",
    ".hhhgggfffeeevv.",
    ".hhhgggfffeeedd.",
    "................",
]);

pub(super) const STAIRS_UP: Bitmap = art([
    "................",
    "...........WWWW.",
    "...........wwww.",
    "...........wwww.",
    "........WWWiiii.",
    "........wwwiiii.",
    "........wwwiiii.",
    ".....WWWiiihhhh.",
    ".....wwwiiihhhh.",
    ".....wwwiiihhhh.",
    ".WWWWiiihhhgggg.",
    ".wwwwiiihhhgggg.",
    ".wwwwiiihhhgggg.",
    ".iiiihhhgggffff.",
    ".iiiihhhgggffff.",
    "................",
]);

/// A wall with a crack in it.
pub(super) const SECRET_DOOR: Bitmap = art([
    "iiiiiiidiiiiiiii",
    "hhhhhhhdjhhhhhhh",
    "hhhhhhddhhhhhhhh",
    "hhhhhjdhhhhhhhhh",
    "hhhhhhddjhhhhhhh",
    "jjjjjjjddjjjjjjj",
    "ggggeggddgggeggg",
    "ggggegdgfddgeggg",
    "ffffedffffdfefff",
    "eeeeddeeeeddeeee",
    "egggdgggegggdggg",
    "eggdfgggegggdfgg",
    "effdffffeffffdff",
    "eeedeeeeeeeeedee",
    "ggggeggggggfeggg",
    "ffffeffffffeefff",
]);

/// A lever on a base.
pub(super) const SWITCH: Bitmap = art([
    "................",
    "..........WWw...",
    ".........WWwww..",
    ".........Wwwwx..",
    "..........wxx...",
    ".........sT.....",
    "........sTt.....",
    "........sT......",
    ".......sTt......",
    ".......sT.......",
    "....hhhhhhhh....",
    "...hgeeeeeegf...",
    "..WWWWWWWWWWww..",
    "..wwwwwwwwwwwx..",
    "..xxxxxxxxxxxx..",
    "................",
]);

/// A star.
pub(super) const ABILITY: Bitmap = art([
    "................",
    ".......WW.......",
    ".......Ww.......",
    "......WWww......",
    "......Wwww......",
    ".WWWWWWwwwwwwwx.",
    "..WWwwwWWwwwwx..",
    "...wwwWWWWwwx...",
    "....wwwWWwwx....",
    "....Wwwwwwwx....",
    "...WWwwwwwwwx...",
    "...Wwwxxxxwwx...",
    "..Wwwx....xwwx..",
    "..wxx......xxx..",
    "................",
    "................",
]);

/// Steps down from the daylight.
pub(super) const ENTRANCE: Bitmap = art([
    "................",
    "....hhhhhhhh....",
    "..hhLLLLLLLLhh..",
    ".hLLLLLLLLLLLLh.",
    ".hLLLLLLLLLLLLh.",
    ".gWWWWWWWWWWWWg.",
    ".gwwwwwwwwwwwwg.",
    ".gxxxxxxxxxxxxg.",
    ".giiiiiiiiiiiig.",
    ".ghhhhhhhhhhhhg.",
    ".gffffffffffffg.",
    ".fjjjjjjjjjjjjf.",
    ".fggggggggggggf.",
    ".feeeeeeeeeeeef.",
    ".ffffffffffffff.",
    "................",
]);

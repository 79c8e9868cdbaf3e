//! The things that lie on a floor, before their outline. The letters are the colours of the palette.

use super::bitmap::{Bitmap, art};

pub(super) const KEY: Bitmap = art([
    "................",
    "................",
    ".............W..",
    "............WWW.",
    "..LLLY.......W..",
    ".LYYYYY.........",
    ".LY..YYLLLLLLLY.",
    ".LY..YYYYYYYYYy.",
    ".YY..Yyyyyyyyyy.",
    ".YYYYYy...Yy.Yy.",
    "..yyyy....Yy.Yy.",
    "..........yy.yy.",
    "................",
    "................",
    "................",
    "................",
]);

/// A pickaxe, since it breaks walls.
pub(super) const POWER_UP: Bitmap = art([
    "................",
    "....KKKKK.......",
    "..KKWWWWKKK.Ss..",
    ".KKkkkKKWKKKss..",
    "......kkKKKKK...",
    "........kKKWK...",
    ".......SskKKKK..",
    "......Sss.kKWK..",
    ".....Sss..kKWKK.",
    "....Sss....kKWK.",
    "...Sss.....kKKK.",
    "..Sss.......kKK.",
    ".Sss...K....kK..",
    ".ss...KWK...kK..",
    ".......K....K...",
    "................",
]);

pub(super) const GOLD: Bitmap = art([
    "................",
    "................",
    "...W............",
    "..WWW...........",
    "...W....LLLLY...",
    ".......LYYYYYy..",
    ".......yyyyyzz..",
    ".......LYYYYYy..",
    "..LLLLYzyyyyzz..",
    ".LYYYYYyYYYYYy..",
    ".yyyyyzzyyyyzz..",
    ".LYYYLLLLYzYYy..",
    ".yyyLYYYYYyyzz..",
    ".LYYyyyyyzzYYy..",
    "..yyzYYYYYzyy...",
    "................",
]);

pub(super) const SNARE: Bitmap = art([
    "................",
    "................",
    "................",
    "....W..WW..W....",
    ".W..Ww.Ww.Ww..W.",
    ".Ww.wwwwwwww.Ww.",
    ".wwwxxxxxxxxwww.",
    ".wx..........xw.",
    ".wx...TssT...xw.",
    ".wxxxxtTTtxxxxw.",
    ".wW..........Ww.",
    ".wwW.W.WW.W.Www.",
    "..xwwwwwwwwwwx..",
    "...xxxxxxxxxx...",
    "................",
    "................",
]);

/// Its pair's digit goes in the middle.
pub(super) const TELEPORTER: Bitmap = art([
    "................",
    ".....GGGGGG.....",
    "...GGWWGGGGGG...",
    "..GWGnmmmmnGGG..",
    "..GGmmmmmmmmGG..",
    ".GWnmmmmmmmmnGG.",
    ".GGmmmmmmmmmmGG.",
    ".GGmmmmmmmmmmGn.",
    ".GGmmmmmmmmmmGn.",
    ".GGmmmmmmmmmmGn.",
    ".GGnmmmmmmmmnGn.",
    "..GGmmmmmmmmGn..",
    "..GGGnmmmmnGGn..",
    "...nGGGGGGGnn...",
    ".....nnnnnn.....",
    "................",
]);

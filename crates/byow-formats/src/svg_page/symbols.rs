//! The page's symbols. Each fills a square one tile wide round the origin, in black on white.

use byow::{Piece, Tile};

/// Each has its id, its words in the legend, and its drawing. A door's wall is level,
/// and stairs and one-way doors lead down the page. The id of a piece of furniture is its kind.
/// A door's drawing reaches to `{wall}` on either side, and its leaf to `{leaf}`.
#[rustfmt::skip]
pub(super) const SYMBOLS: [(&str, &str, &str); 29] = [
    ("start", "Start", r##"<circle r=".42"/><path d="M0-.3 .07-.1H.29L.11.04 .18.25 0 .12-.18.25-.11.04-.29-.1H-.07Z" fill="#000" stroke="none"/>"##),
    ("entrance", "Entrance", r##"<path d="M-.5-.5H.5V.5H-.5Z" fill="#fff" stroke="none"/><path d="M-.5-.38H.5M-.5-.13H.5M-.5 .12H.5M-.5 .37H.5"/>"##),
    ("exit", "Exit", r##"<path d="M-{wall} 0H{wall}" stroke-width=".2"/><path d="M-{leaf}-.24H{leaf}V.24H-{leaf}ZM0-.24V.24M-.13 0h.02M.11 0h.02"/>"##),
    ("door", "Door", r##"<path d="M-{wall} 0H{wall}" stroke-width=".2"/><path d="M-{leaf}-.17H{leaf}V.17H-{leaf}Z"/>"##),
    ("lock", "Locked", r##"<path d="M-{wall} 0H{wall}" stroke-width=".2"/><path d="M-{leaf}-.22H{leaf}V.22H-{leaf}Z" fill="#000"/><circle r=".11" stroke="none"/>"##),
    ("one-way", "One way", r##"<path d="M-{wall}-.15H{wall}" stroke-width=".2"/><path d="M-{leaf}-.3H{leaf}V0H-{leaf}Z"/><path d="M-.24 .1H.24L0 .46Z" fill="#000"/>"##),
    ("secret", "Secret door", r##"<path d="M-.45-.45H.45V.45H-.45Z" fill="#000"/><path d="M.17-.2C.1-.34-.19-.32-.18-.14-.17.04.19-.04.19.15.19.33-.12.35-.19.19" fill="none" stroke="#fff" stroke-width=".11" stroke-linecap="round"/>"##),
    ("down", "Stairs down", r##"<path d="M-.42-.4H.42M-.34-.2H.34M-.26 0H.26M-.17 .2H.17M-.08 .4H.08"/>"##),
    ("up", "Stairs up", r##"<path d="M-.08-.4H.08M-.17-.2H.17M-.26 0H.26M-.34 .2H.34M-.42 .4H.42"/>"##),
    ("pit", "Pit", r##"<path d="M-.5-.5H.5V.5H-.5Z" fill="#444" stroke="#444" stroke-width=".03"/>"##),
    ("key", "Key", r##"<path d="M-.08 0H.42M.38 0V.18M.22 0V.14" stroke-width=".1"/><circle cx="-.24" r=".16" stroke-width=".1"/>"##),
    ("switch", "Switch", r##"<path d="M-.32.3H.32V.12H-.32Z" fill="#000"/><path d="M0 .12 .2-.22" stroke-width=".1"/><circle cx=".23" cy="-.27" r=".11"/>"##),
    ("ability", "Ability", r##"<path d="M0-.42 .11-.11.42 0 .11.11 0 .42-.11.11-.42 0-.11-.11Z"/>"##),
    ("gold", "Gold", r##"<circle cx="-.14" cy=".1" r=".15"/><circle cx=".15" cy=".12" r=".15"/><circle cy="-.12" r=".15"/>"##),
    ("power-up", "Power-up", r##"<path d="M0-.38 .3 0 0 .38-.3 0Z"/>"##),
    ("snare", "Snare", r##"<path d="M-.3-.3 .3.3M.3-.3-.3.3"/>"##),
    ("teleporter", "Teleporter", r##"<circle r=".42" stroke-dasharray=".14 .12"/>"##),
    ("monster", "Monster", r##"<circle r=".38" fill="#000"/>"##),
    ("marker", "Other, by initials", r##"<circle r=".34" stroke-width=".05"/>"##),
    ("altar", "Altar", r##"<path d="M-.4-.26H.4V.26H-.4ZM0-.14V.14M-.14 0H.14"/>"##),
    ("barrel", "Barrel", r##"<circle r=".3"/><path d="M-.1-.28V.28M.1-.28V.28" stroke-width=".04"/>"##),
    ("bookcase", "Bookcase", r##"<path d="M-.42-.2H.42V.2H-.42ZM-.2-.2V.2M0-.2V.2M.2-.2V.2"/>"##),
    ("brazier", "Brazier", r##"<circle r=".28"/><path d="M0-.16C.16 0 .12.14 0 .14S-.16 0 0-.16" fill="#000" stroke="none"/>"##),
    ("chest", "Chest", r##"<path d="M-.34-.22H.34V.22H-.34ZM-.34-.04H.34M0-.04V.08"/>"##),
    ("coffin", "Coffin", r##"<path d="M-.12-.42H.12L.24-.2 .13.42H-.13L-.24-.2Z"/>"##),
    ("fountain", "Fountain", r##"<circle r=".44"/><circle r=".27" stroke-width=".04"/><circle r=".07" fill="#000"/>"##),
    ("statue", "Statue", r##"<path d="M-.34-.34H.34V.34H-.34Z"/><circle r=".16" fill="#000"/>"##),
    ("table", "Table", r##"<rect x="-.42" y="-.27" width=".84" height=".54" rx=".08"/>"##),
    ("throne", "Throne", r##"<path d="M-.3-.32H.3V.32H-.3Z"/><path d="M-.3 .2V-.28H.3V.2" fill="none" stroke-width=".14"/>"##),
];

/// The drawing of the symbol with this id. A door is so many tiles wide.
pub(super) fn drawing(id: &str, width: i32) -> String {
    let (.., drawing) = SYMBOLS.iter().find(|it| it.0 == id).expect("it is a symbol's id");
    let wall = f64::from(width) / 2.0;
    drawing.replace("{wall}", &wall.to_string()).replace("{leaf}", &format!("{:.2}", wall - 0.16))
}

pub(super) fn of_door(tile: Tile) -> &'static str {
    match tile {
        _ if tile.is_exit() => "exit",
        Tile::SecretDoor => "secret",
        _ if tile.is_lock() => "lock",
        _ if tile.only_way().is_some() => "one-way",
        _ => "door",
    }
}

/// `noun` is what it is called, if it is the key of a lock.
pub(super) fn of_piece(piece: Piece, noun: &str) -> &'static str {
    match piece {
        Piece::LockKey if noun.eq_ignore_ascii_case("switch") => "switch",
        Piece::LockKey if noun.eq_ignore_ascii_case("ability") => "ability",
        Piece::Avatar => "start",
        Piece::Key | Piece::LockKey => "key",
        Piece::Gold => "gold",
        Piece::PowerUp => "power-up",
        Piece::Snare => "snare",
        Piece::Teleporter(_) => "teleporter",
        Piece::StairsDown => "down",
        Piece::StairsUp => "up",
        _ => "monster",
    }
}

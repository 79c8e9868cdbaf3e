//! Gathers what a Tiled map's tiles and objects mean into a world, and flags whatever is lost by it.

use std::{
    cell::LazyCell,
    collections::{BTreeMap, BTreeSet},
};

use byow::{Grid, Piece, Point, Size, Tile, World, WorldBuilder, world::WorldError};

use super::verdict_risks::{Risk, Risks, needs_project};
use crate::{
    error::{ReadError, excerpt},
    legend::Rule,
    matching,
    names::Meaning,
};

/// Of two claims on a cell the higher wins, and of equals the later.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Rank(u8);

impl Rank {
    const EMPTY: Rank = Rank(0);
    /// By one of byow's own types.
    pub const OWN: Rank = Rank(1);

    pub fn of_entry(index: usize) -> Rank {
        Rank(2 + index as u8)
    }

    pub fn entry(self) -> Option<usize> {
        usize::from(self.0).checked_sub(2)
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Label {
    pub name: String,
    /// `None` if it does not say.
    pub is_consumed: Option<bool>,
    /// Of a key that does not say, if its class might and that class's defaults are not at hand.
    pub unknown_class: Option<String>,
    /// Of the key or the lock of byow's tileset that it shows, unless that is the plain one.
    pub colour: Option<&'static str>,
}

/// What a tile or an object makes of the ground in a cell.
pub(super) struct Claim {
    pub rank: Rank,
    pub tile: Tile,
    pub label: Label,
    /// Whether it is an object with a layer of tiles above it, though it is painted after them.
    pub is_beneath: bool,
}

/// A piece. It is placed once all the ground is known, whatever the order of the layers.
pub(super) struct PendingPiece {
    pub at: Point,
    pub rank: Rank,
    pub piece: Piece,
    pub label: Label,
    /// `None` for a tile, which brings its own floor.
    pub object: Option<u32>,
}

pub(super) struct CellClaims<'a> {
    rules: &'a [Rule],
    tiles: Grid<Tile>,
    ranks: Grid<Rank>,
    labels: BTreeMap<Point, Label>,
    pending: Vec<PendingPiece>,
    /// For each entry, whether floor has been painted over some of it.
    pub are_floored: Vec<bool>,
    pub risks: Risks,
}

/// Whether the verdict would be of another map if `kept` took the place of `lost` by accident.
pub(super) fn is_loss(lost: Meaning, kept: Meaning) -> bool {
    match lost {
        Meaning::Ground(Tile::Floor | Tile::Nothing) => false,
        Meaning::Ground(Tile::Wall | Tile::Pit) => kept == Meaning::Ground(Tile::Floor),
        _ => lost != kept,
    }
}

impl<'a> CellClaims<'a> {
    /// It has no cells until it is [stretched](CellClaims::stretch).
    pub fn new(rules: &'a [Rule]) -> CellClaims<'a> {
        let size = Size::new(0, 0);
        CellClaims {
            rules,
            tiles: Grid::new(size, Tile::Nothing),
            ranks: Grid::new(size, Rank::EMPTY),
            labels: BTreeMap::new(),
            pending: Vec::new(),
            are_floored: vec![false; rules.len()],
            risks: Risks::default(),
        }
    }

    pub fn stretch(&mut self, size: Size) {
        (self.tiles, self.ranks) = (Grid::new(size, Tile::Nothing), Grid::new(size, Rank::EMPTY));
    }

    pub fn has(&self, tile: Tile) -> bool {
        self.tiles.cells().contains(&tile)
    }

    pub fn is_blank(&self) -> bool {
        self.ranks.cells().iter().all(|&rank| rank == Rank::EMPTY)
    }

    /// Whether some cell is as this entry says.
    pub fn shows(&self, entry: usize) -> bool {
        self.ranks.cells().contains(&Rank::of_entry(entry))
    }

    pub fn paint(&mut self, at: Point, claim: &Claim) -> Result<(), WorldError> {
        let (old, old_rank) = (self.tiles[at], self.ranks[at]);
        // One of byow's own types, such as a lock, replaces the floor that a legend has put under it.
        let wins = claim.rank >= old_rank || claim.rank == Rank::OWN && old == Tile::Floor;
        if old_rank != Rank::EMPTY && old != claim.tile {
            self.weigh(at, claim, wins);
        }
        if wins {
            self.tiles[at] = claim.tile;
            self.ranks[at] = Rank(claim.rank.0.max(old_rank.0));
        }
        if claim.tile != Tile::Lock && old != Tile::Lock {
            return Ok(());
        }
        let name = self.labels.get(&at).map_or("", |label| &label.name);
        if old == claim.tile && name != claim.label.name {
            let (first, second) = (excerpt(name), excerpt(&claim.label.name));
            let problem =
                format_args!("the locks `{first}` and `{second}` share this cell; move one");
            self.risks.add(Risk::Covered, Some(at), problem);
        }
        if wins {
            self.labels.remove(&at);
            self.labels
                .extend((claim.label != Label::default()).then(|| (at, claim.label.clone())));
        }
        if self.labels.len() > World::MAX_MARKERS {
            Err(WorldError::TooManyPieces(at))
        } else {
            Ok(())
        }
    }

    /// Flags the outcome where a claim differs from what its cell has.
    fn weigh(&mut self, at: Point, claim: &Claim, wins: bool) {
        let (old, new) = ((self.tiles[at], self.ranks[at]), (claim.tile, claim.rank));
        let ((kept, kept_rank), (lost, lost_rank)) = if wins { (new, old) } else { (old, new) };
        let (kept, lost) = (Meaning::Ground(kept), Meaning::Ground(lost));
        if !is_loss(lost, kept) {
            return;
        }
        let is_barrier = matches!(lost, Meaning::Ground(Tile::Wall | Tile::Pit));
        // Floor that is drawn over a wall or a pit is a gap or a bridge.
        if is_barrier && wins && !claim.is_beneath {
            return lost_rank.entry().into_iter().for_each(|it| self.are_floored[it] = true);
        }
        let rules = self.rules;
        let problem = std::fmt::from_fn(|f| {
            let (kept, lost) = (kept.name(), lost.name());
            let entry = |rank: Rank| rank.entry().map(|index| excerpt(&rules[index].written));
            match (entry(kept_rank), entry(lost_rank)) {
                (Some(later), Some(earlier)) if later != earlier => write!(
                    f,
                    "`{earlier}` makes this {lost}, but the later entry `{later}` makes it {kept}; put `{later}` first"
                ),
                (Some(entry), None) => write!(
                    f,
                    "this is {lost} by its type, but `{entry}` makes it {kept}; add `type:{lost}={lost}` after that"
                ),
                _ => write!(
                    f,
                    "this cell is both {lost} and {kept}; erase one, or have the legend ignore it"
                ),
            }
        });
        self.risks.add(Risk::Covered, Some(at), problem);
    }

    pub fn stand(&mut self, piece: PendingPiece) -> Result<(), WorldError> {
        if self.pending.len() == World::MAX_PIECES {
            return Err(WorldError::TooManyPieces(piece.at));
        }
        self.pending.push(piece);
        Ok(())
    }

    /// Gives the cells that nothing claims this ground.
    pub fn fill(&mut self, tile: Tile) {
        for at in self.tiles.size().points().filter(|&at| self.ranks[at] == Rank::EMPTY) {
            self.tiles[at] = tile;
        }
    }

    /// Where a piece has no floor to itself, the later entry wins.
    fn place_all(&mut self) -> BTreeMap<Point, (Rank, Piece)> {
        let mut pieces = BTreeMap::<Point, (Rank, Piece)>::new();
        for PendingPiece { at, rank, piece, label, object } in std::mem::take(&mut self.pending) {
            let other = pieces.get(&at).copied();
            let is_bare = object.is_none() && self.ranks[at] == Rank::EMPTY;
            let ground = Meaning::Ground(if is_bare { Tile::Floor } else { self.tiles[at] });
            let under = other.map_or(ground, |it| Meaning::Piece(it.1));
            if under != Meaning::Ground(Tile::Floor) {
                let (name, under) = (Meaning::Piece(piece).name(), under.name());
                let title =
                    object.map_or(format!("this {name}"), |id| format!("object {id} ({name})"));
                let problem = format_args!("{title} is on {under}; give it a floor tile to itself");
                self.risks.add(Risk::Covered, Some(at), problem);
                if rank < other.map_or(self.ranks[at], |it| it.0) {
                    continue;
                }
            }
            self.tiles[at] = Tile::Floor;
            pieces.insert(at, (rank, piece));
            self.labels.insert(at, label);
        }
        pieces
    }

    /// What has a colour and no name goes with the others of that colour.
    fn name_by_colour(&mut self) {
        let mut names = BTreeMap::<_, BTreeSet<String>>::new();
        for label in self.labels.values().filter(|it| it.colour.is_some() && !it.name.is_empty()) {
            names.entry(label.colour).or_default().insert(label.name.clone());
        }
        for (&at, label) in self.labels.iter_mut().filter(|it| it.1.name.is_empty()) {
            let Some(colour) = label.colour else { continue };
            let mut alike = names.get(&label.colour).into_iter().flatten();
            label.name = alike.next().map_or(colour.into(), String::clone);
            if let Some(other) = alike.next() {
                let (first, second) = (excerpt(&label.name), excerpt(other));
                let problem = format_args!(
                    "this is {colour}, as both `{first}` and `{second}` are; give it a name"
                );
                self.risks.add(Risk::Mistaken, Some(at), problem);
            }
        }
    }

    pub fn finish(mut self) -> Result<(WorldBuilder, Risks), ReadError> {
        let pieces = self.place_all();
        self.name_by_colour();
        let mut builder = WorldBuilder::new(self.tiles)?;
        pieces.into_iter().try_for_each(|(at, (_, piece))| builder.place(at, piece))?;
        for (&at, Label { name, is_consumed, .. }) in &self.labels {
            (!name.is_empty()).then(|| builder.set_name(at, name)).transpose()?;
            (*is_consumed == Some(true)).then(|| builder.consume(name)).transpose()?;
        }
        let world = builder.world();
        let reused = LazyCell::new(|| matching::reused(world));
        for (&at, Label { name, is_consumed, unknown_class, .. }) in &self.labels {
            if let Some(class) = unknown_class.as_ref().filter(|_| reused.contains_key(&**name)) {
                let mend = "give the key the property `consumed`";
                let problem = needs_project("whether this key is used up", class, mend);
                self.risks.add(Risk::Class, Some(at), problem);
            }
            if *is_consumed == Some(false) && world.is_consumed(name) && world.piece(at).is_some() {
                let problem = format_args!(
                    "this key `{}` is not consumed, but keys of its name are; make them alike, or rename it",
                    excerpt(name)
                );
                self.risks.add(Risk::Mistaken, Some(at), problem);
            }
        }
        drop(reused);
        Ok((builder, self.risks))
    }
}

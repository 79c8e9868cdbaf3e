//! Puts the names that a file lists by place onto its grid, which may have been edited since.

use std::borrow::Cow;

use byow::{Piece, Point, Tile, World, WorldBuilder};

use crate::{
    error::{ReadError, excerpt, first_of},
    names::Meaning,
};

pub(crate) const KEY: Meaning = Meaning::Piece(Piece::LockKey);
pub(crate) const LOCK: Meaning = Meaning::Ground(Tile::Lock);
pub(crate) const TELEPORTER: Meaning = Meaning::Piece(Piece::Teleporter(1));
pub(crate) const STAIRS_DOWN: Meaning = Meaning::Piece(Piece::StairsDown);
pub(crate) const STAIRS_UP: Meaning = Meaning::Piece(Piece::StairsUp);

/// The things that go together by name.
pub(crate) const PARTNERS: [[Meaning; 2]; 2] = [[KEY, LOCK], [STAIRS_DOWN, STAIRS_UP]];

/// What a file says of one key, lock or end of stairs.
pub(crate) struct Listed<'a> {
    pub thing: Meaning,
    pub at: Point,
    pub name: Cow<'a, str>,
}

/// How the file would list a thing, for a message.
pub(crate) type Example = fn(Meaning, Point) -> String;

type Naming<'a> = Vec<(Point, &'a str)>;

impl Meaning {
    pub(crate) fn at(world: &World, at: Point) -> Meaning {
        world.piece(at).map_or(Meaning::Ground(world.tile(at)), Meaning::Piece)
    }

    /// Where a world has this lock or piece, in reading order.
    pub(crate) fn places(self, world: &World) -> impl Iterator<Item = Point> {
        let locks = (self == LOCK).then(|| world.locks()).into_iter().flatten();
        let pieces = world.pieces().iter().filter(move |it| Meaning::Piece(it.1) == self);
        locks.chain(pieces.map(|&(at, _)| at))
    }
}

/// How a list agrees with the grid. Either may be the one that was edited.
#[derive(Default)]
pub(crate) struct Tally {
    /// Each kind of thing, how many are listed, and the first that is not in its place.
    kinds: Vec<(Meaning, usize, Option<Point>)>,
}

impl Tally {
    pub fn add(&mut self, thing: Meaning, at: Point, world: &World) {
        let kind = kind_of(thing);
        let index = self.kinds.iter().position(|it| it.0 == kind).unwrap_or_else(|| {
            self.kinds.push((kind, 0, None));
            self.kinds.len() - 1
        });
        let (_, count, missing) = &mut self.kinds[index];
        *count += 1;
        *missing = missing.or((kind_of(Meaning::at(world, at)) != kind).then_some(at));
    }

    /// The first of each kind that is not in its place.
    pub fn missing(&self) -> impl Iterator<Item = (Meaning, Point)> {
        self.kinds.iter().filter_map(|&(kind, _, missing)| Some((kind, missing?)))
    }

    /// One that cannot have moved, since the grid has fewer. It may have been deleted from the grid or
    /// added to the list, and nothing tells which. Gold is left out, as no verdict depends on it.
    pub fn lost(&self, world: &World) -> Option<(Meaning, Point)> {
        let drawn = |kind| match kind {
            Meaning::Piece(_) => {
                world.pieces().iter().filter(|it| kind_of(Meaning::Piece(it.1)) == kind).count()
            }
            Meaning::Ground(_) => {
                world.tiles().cells().iter().filter(|&&it| Meaning::Ground(it) == kind).count()
            }
        };
        self.kinds.iter().find_map(|&(kind, count, missing)| {
            let at = missing.filter(|_| kind != Meaning::Piece(Piece::Gold))?;
            (drawn(kind) < count).then_some((kind, at))
        })
    }
}

/// A list tells a teleporter's pair apart from its kind.
fn kind_of(thing: Meaning) -> Meaning {
    if matches!(thing, Meaning::Piece(Piece::Teleporter(_))) { TELEPORTER } else { thing }
}

/// A name follows its thing if there is only one way to read the edit. It gives a warning of the
/// names that moved.
pub(crate) fn put_names(
    builder: &mut WorldBuilder,
    mut listed: Vec<Listed>,
    example: Example,
) -> Result<Option<String>, ReadError> {
    if listed.iter().all(|it| it.name.is_empty()) {
        return Ok(None);
    }
    listed.sort_unstable_by_key(|it| it.at);
    let mut warnings = Vec::new();
    for partners in PARTNERS {
        let mut unlisted = Vec::new();
        for thing in partners {
            let own = listed.iter().filter(|it| it.thing == thing);
            let mut own: Naming = own.map(|it| (it.at, &*it.name)).collect();
            own.dedup();
            let world = builder.world();
            if let Some(pair) = own.windows(2).find(|pair| pair[0].0 == pair[1].0) {
                return Err(named_twice(thing, pair[0], pair[1].1));
            }
            let naming = follow(world, thing, &own, example)?;
            let is_unlisted = |&at: &Point| !has(&naming, at) && world.name(at).is_empty();
            unlisted.push(thing.places(world).find(is_unlisted));
            warnings.extend(changes(thing, &own, &naming));
            for (at, name) in naming {
                match builder.world().name(at) {
                    "" => builder.set_name(at, name).map_err(|it| ReadError::in_grid(at, it))?,
                    by_legend if by_legend == name => {}
                    by_legend => return Err(named_twice(thing, (at, name), by_legend)),
                }
            }
        }
        let [one, other] = partners;
        for (at, [thing, partner]) in unlisted.into_iter().zip([[one, other], [other, one]]) {
            at.map_or(Ok(()), |at| {
                require_partner(builder.world(), at, partner, example(thing, at))
            })?;
        }
    }
    Ok(first_of(warnings.into_iter()))
}

/// The name of each place where the grid has the thing now.
fn follow<'a>(
    world: &World,
    thing: Meaning,
    listed: &Naming<'a>,
    example: Example,
) -> Result<Naming<'a>, ReadError> {
    let (mut stayed, lost): (Naming, Naming) =
        listed.iter().partition(|&&(at, _)| Meaning::at(world, at) == thing);
    let is_exits_key = |it: &&(Point, &str)| thing == KEY && world.piece(it.0) == Some(Piece::Key);
    if let Some(&(at, _)) =
        lost.iter().find(is_exits_key).filter(|_| world.locks().next().is_some())
    {
        let problem = "this k opens the exit, and takes no name; the key of a lock is !";
        return Err(ReadError::in_grid(at, problem));
    }
    let is_new = |&at: &Point| !has(listed, at) && world.name(at).is_empty();
    let new: Vec<Point> = thing.places(world).filter(is_new).take(lost.len() + 1).collect();
    let (Some(&(_, name)), Some(&first)) = (lost.first(), new.first()) else { return Ok(stayed) };

    let other = lost.iter().map(|it| it.1).find(|&other| other != name);
    let moved = (new.len() <= lost.len() && other.is_none()).then(|| {
        stayed.extend(new.iter().map(|&at| (at, name)));
        stayed.sort_unstable_by_key(|it| it.0);
        stayed
    });
    match (moved, shifted(world, thing, listed)) {
        (Some(moved), Some(shifted)) if moved == shifted => Ok(moved),
        (Some(only), None) | (None, Some(only)) => Ok(only),
        _ => Err(ReadError::in_grid(
            first,
            format!(
                "this {} is not listed, and may or may not be {name:?}, which is no longer where it \
                 is listed; give each its place, as in {}",
                thing.name(),
                example(thing, first)
            ),
        )),
    }
}

/// The naming if all that moved went by the same step, as when a row or a column is put in.
fn shifted<'a>(world: &World, thing: Meaning, listed: &Naming<'a>) -> Option<Naming<'a>> {
    let places: Vec<Point> = thing.places(world).take(listed.len() + 1).collect();
    let pairs = || places.iter().zip(listed);
    let steps =
        pairs().map(|(now, (was, _))| [now.x.wrapping_sub(was.x), now.y.wrapping_sub(was.y)]);
    let mut steps = steps.filter(|&step| step != [0, 0]);
    let first = steps.next()?;
    let is_shift = places.len() == listed.len() && steps.all(|step| step == first);
    is_shift.then(|| pairs().map(|(&now, &(_, name))| (now, name)).collect())
}

fn has(naming: &Naming, at: Point) -> bool {
    naming.binary_search_by_key(&at, |it| it.0).is_ok()
}

fn changes(thing: Meaning, listed: &Naming, naming: &Naming) -> Option<String> {
    let (_, name) = listed.iter().find(|&&(at, _)| !has(naming, at))?;
    let outcome = match naming.iter().find(|&&(at, its)| its == *name && !has(listed, at)) {
        Some((at, _)) => format!("taken to be the one in row {}, column {}", at.y + 1, at.x + 1),
        None if naming.len() == listed.len() => "taken to have moved with the others".into(),
        // That is the tally's to report.
        None => return None,
    };
    let name = excerpt(name);
    Some(format!("the {} `{name}` is not where it is listed, and is {outcome}", thing.name()))
}

/// Among named things, one that was added goes with those that have no name, if there are any.
fn require_partner(
    world: &World,
    at: Point,
    partner: Meaning,
    example: String,
) -> Result<(), ReadError> {
    let thing = Meaning::at(world, at);
    let is_named = |at| !world.name(at).is_empty();
    let is_among_names = thing.places(world).chain(partner.places(world)).any(is_named);
    if is_among_names && partner.places(world).all(is_named) {
        let (thing, partner) = (thing.name(), partner.name());
        let problem =
            format!("this {thing} has no name, so it goes with no {partner}; add {example}");
        return Err(ReadError::in_grid(at, problem));
    }
    Ok(())
}

fn named_twice(thing: Meaning, (at, one): (Point, &str), other: &str) -> ReadError {
    let [one, other] = [one, other].map(excerpt);
    let problem = format!("this {} is named both `{one}` and `{other}`; keep one", thing.name());
    ReadError::in_grid(at, problem)
}

//! Whether a map is sound, and whether it can be won.

mod finding;
mod locks;
mod regions;

pub use finding::{Finding, FindingKind};
pub use locks::LockReport;

use std::{collections::BTreeMap, ops::ControlFlow};

use super::{Grade, Search, SolveOptions, Verdict};
use crate::{
    floor::{Floor, FloorError},
    grid::Point,
    order_by::OrderBy,
    progress::{Watch, unwatched},
    world::{Piece, Tile, World},
};

const MOST_OF_A_KIND: usize = 1000;
/// Grading takes a search for every turn of par, so a larger map goes without.
const MOST_GRADED_TILES: usize = 1024;

/// What [`World::check`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// Faults and then notes, each in reading order. It lists at most 1,000 of a kind.
    pub listed: Vec<Finding>,
    /// The number of faults, listed or not.
    pub faults: usize,
    /// The number of notes, listed or not.
    pub notes: usize,
    /// Whether it can be won, if it is a chase map that can be played.
    pub verdict: Option<Verdict>,
    /// Where it takes thought, if it has a monster and at most 1,024 tiles, and can be won. There is
    /// none with digging, or with locks.
    pub grade: Option<Grade>,
    /// What is proven of its locks, one-way doors and stairs, if it has any and can be played.
    pub locks: Option<LockReport>,
    /// How many there are of each kind, listed or not, and whether they are faults.
    counts: BTreeMap<&'static str, (usize, bool)>,
    is_won_without_par: bool,
}

impl World {
    /// Finds the faults of any map. One with an avatar and a door is solved too, as a chase whose
    /// pursuers rest every `rest` turns.
    ///
    /// ```
    /// use byow::{FindingKind, Point, SolveOptions, World};
    ///
    /// let world = World::from_rows(&["######", "#..#.#", "######"])?;
    /// let findings = world.check(5, SolveOptions::default());
    /// assert_eq!(findings.faults, 1);
    /// assert_eq!(findings.listed[0].kind, FindingKind::Unreachable(1));
    /// assert_eq!(findings.listed[0].at, Point::new(4, 1));
    /// # Ok::<(), byow::world::WorldError>(())
    /// ```
    pub fn check(&self, rest: u32, options: SolveOptions) -> Findings {
        self.check_watched(rest, options, &mut unwatched).expect("nothing stops it")
    }

    /// As [`World::check`]. `None` if `watch` stops it.
    pub fn check_watched(
        &self,
        rest: u32,
        options: SolveOptions,
        watch: Watch,
    ) -> Option<Findings> {
        let mut findings = Findings::default();
        findings.check_ground(self);
        findings.check_chase(self, rest, options, watch).continue_value()?;
        findings.listed.order_by(|finding| (!finding.kind.is_fault(), finding.at));
        Some(findings)
    }
}

impl Findings {
    /// Whether it is proven that it can be won, with a par or without.
    pub fn is_winnable(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Winnable(_))) || self.is_won_without_par
    }

    /// Whether it is left open that it can be won, or that the player can get stuck: the budget ran out,
    /// or the map has something to prove and no avatar to prove it with.
    pub fn is_undecided(&self) -> bool {
        let has = |kind: FindingKind| self.counts.contains_key(kind.name());
        let may_get_stuck = self.locks.as_ref().is_some_and(|it| it.softlock.is_none());
        has(FindingKind::NoAvatar)
            || has(FindingKind::Undecided)
            || has(FindingKind::LocksUndecided) && may_get_stuck
    }

    /// Takes all findings of the kind with this [name](FindingKind::name) out of the list and the counts,
    /// for a game in which they are no fault.
    pub fn allow(&mut self, kind: &str) {
        let (count, is_fault) = self.counts.remove(kind).unwrap_or_default();
        let total = if is_fault { &mut self.faults } else { &mut self.notes };
        *total = total.saturating_sub(count);
        self.listed.retain(|finding| finding.kind.name() != kind);
    }

    fn add(&mut self, at: Point, kind: FindingKind) {
        self.add_all([(at, kind)].into_iter());
    }

    fn add_all(&mut self, of_a_kind: impl Iterator<Item = (Point, FindingKind)>) {
        for (index, (at, kind)) in of_a_kind.enumerate() {
            assert!(index > 0 || FindingKind::NAMES.contains(&kind.name()));
            *if kind.is_fault() { &mut self.faults } else { &mut self.notes } += 1;
            self.counts.entry(kind.name()).or_insert((0, kind.is_fault())).0 += 1;
            if index < MOST_OF_A_KIND {
                self.listed.push(Finding { at, kind });
            }
        }
    }

    fn check_ground(&mut self, world: &World) {
        let size = world.size();
        let all = |wanted| size.points().filter(move |&at| world.tile(at) == wanted);
        let is_floor = |at: &Point| world.tile(*at).is_indoors();
        let is_open = |at: &Point| world.tile(*at).is_walkable();

        if all(Tile::Floor).next().is_none() {
            self.add(Point::default(), FindingKind::NoFloor);
        }
        let cut_off = regions::cut_off(world);
        self.add_all(cut_off.map(|(at, tiles)| (at, FindingKind::Unreachable(tiles))));
        let gaps = all(Tile::Nothing).filter(|at| at.surroundings().iter().any(is_floor));
        self.add_all(gaps.map(|at| (at, FindingKind::Gap)));
        let on_border = all(Tile::Floor).filter(|&at| !size.is_interior(at));
        self.add_all(on_border.map(|at| (at, FindingKind::FloorOnBorder)));
        let dead_ends = all(Tile::Floor)
            .filter(|at| at.neighbours().into_iter().filter(is_open).count() == 1)
            .filter(|&at| size.is_interior(at) && world.piece(at).is_none())
            // A niche in a level's room is as its template has it.
            .filter(|&at| world.room_role(0).is_none() || world.room_at(at).is_none());
        self.add_all(dead_ends.map(|at| (at, FindingKind::DeadEnd)));

        let mut exits = size.points().filter(|&at| world.tile(at).is_exit());
        if let Some(second) = exits.nth(1) {
            self.add(second, FindingKind::SeveralExits(2 + exits.count()));
        }

        let percent = |tiles: usize| ((tiles as u64 * 200 / size.area() as u64).div_ceil(2)) as u32;
        let used = percent(size.area() - all(Tile::Nothing).count());
        let usage = FindingKind::Usage { used, floor: percent(all(Tile::Floor).count()) };
        self.add(Point::default(), usage);
    }

    fn check_chase(
        &mut self,
        world: &World,
        rest: u32,
        options: SolveOptions,
        watch: Watch,
    ) -> ControlFlow<()> {
        let (at, needs_proof) = (world.avatar().unwrap_or_default(), needs_proof(world));
        let has_exit = world.has_exit();
        let floor = match Floor::new(world.clone(), rest) {
            Ok(floor) => Some(floor),
            Err(FloorError::NoAvatar) => None,
            Err(error) => {
                self.add(error.at().unwrap_or(at), FindingKind::Unplayable(error));
                return ControlFlow::Continue(());
            }
        };
        match &floor {
            Some(floor) => self.check_locks(floor, options.max_states),
            None if needs_proof => self.add(at, FindingKind::NoAvatar),
            None => {}
        }
        match floor {
            Some(floor) if has_exit => self.check_win(&floor, options, watch)?,
            _ if needs_proof && !has_exit => {
                self.add(at, FindingKind::NoDoor);
                self.verdict = floor.map(|_| Verdict::Unwinnable);
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }

    /// It knows what [`Floor::solve`] and [`Floor::any_win`] do, and no more.
    fn check_win(&mut self, floor: &Floor, options: SolveOptions, watch: Watch) -> ControlFlow<()> {
        let world = floor.world();
        let digging_untried = !options.dig && world.places_of(Piece::PowerUp).next().is_some();
        let is_hunted = !floor.monsters().is_empty();
        let mut search = Search::new(floor, options);
        let verdict = match self.locks.as_ref().and_then(|locks| locks.reachable) {
            Some(false) if floor.keeps_to_its_ways(options) => Verdict::Unwinnable,
            Some(_) => search.finish_watched(watch)?,
            None => floor.settled(search.finish_watched(watch)?, options),
        };
        let is_small = world.size().area() <= MOST_GRADED_TILES;
        let is_gradable = is_small && is_hunted && !options.dig && world.locks().next().is_none();
        // Any other search is dropped here, so that its memory serves the next.
        let search =
            Some(search).filter(|_| is_gradable && matches!(verdict, Verdict::Winnable(_)));
        self.is_won_without_par =
            verdict == Verdict::Unknown && floor.any_win_watched(options, watch)?.is_some();
        let kind = match &verdict {
            Verdict::Winnable(solution) => FindingKind::Winnable(solution.turns()),
            Verdict::Unwinnable => FindingKind::Unwinnable { digging_untried },
            Verdict::Unknown if self.is_won_without_par => FindingKind::ParUnknown,
            Verdict::Unknown => FindingKind::Undecided,
        };
        self.add(floor.avatar(), kind);
        if let Some(search) = search {
            self.check_thought(floor, search);
        }
        self.verdict = Some(verdict);
        ControlFlow::Continue(())
    }

    fn check_thought(&mut self, floor: &Floor, search: Search) {
        let Some(grade) = floor.grade_by(search) else {
            return self.add(floor.avatar(), FindingKind::Ungraded);
        };
        self.add(floor.avatar(), FindingKind::Graded(grade.clone()));
        self.add_all(grade.idle_monsters().iter().map(|&at| (at, FindingKind::IdleMonster)));
        self.grade = Some(grade);
    }
}

/// Whether something on it can stop a player. Stairs and teleporters only join its parts, and the check
/// of the ground covers that.
fn needs_proof(world: &World) -> bool {
    let is_at_stake = |piece| matches!(piece, Piece::Key | Piece::LockKey | Piece::Monster(_));
    world.pieces().iter().any(|&(_, piece)| is_at_stake(piece))
        || world.tiles().cells().iter().any(|tile| tile.is_inner_door())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Blueprint, Chase, Seed};

    /// Each finding but the usage, as `name x,y`.
    fn found(rows: &[&str]) -> Vec<String> {
        let findings = World::sketch(rows).check(5, SolveOptions::default()).listed;
        let listed = findings.iter().filter(|finding| finding.kind.name() != "usage");
        listed.map(|Finding { at, kind }| format!("{} {},{}", kind.name(), at.x, at.y)).collect()
    }

    #[test]
    fn faults_of_the_ground() {
        assert_eq!(
            found(&["## #", "#..#", "#...", "### "]),
            ["gap 2,0", "floor_on_border 3,2", "gap 3,3"]
        );
        assert_eq!(found(&["##"]), ["no_floor 0,0"]);
    }

    #[test]
    fn the_main_part_is_the_avatars_or_else_the_largest() {
        assert_eq!(found(&["######", "#.#..#", "###..#", "######"]), ["unreachable 1,1"]);
        assert_eq!(found(&["######", "#@#..#", "###..#", "######"]), ["unreachable 3,1"]);
    }

    #[test]
    fn teleporters_and_doors_join_parts() {
        assert!(found(&["########", "#1#1+..#", "#####..#", "########"]).is_empty());
    }

    #[test]
    fn a_hallway_that_holds_something_is_no_dead_end() {
        assert_eq!(found(&["#####", "#..*#", "#####"]), ["dead_end 1,1"]);
    }

    #[test]
    fn chase_maps() {
        assert_eq!(found(&["#####", "#@.k+", "#####"]), ["winnable 1,1"]);
        assert_eq!(found(&["#####", "#@Pk+", "#####"]), ["unwinnable 1,1"]);
        assert_eq!(found(&["#####", "#@.k#", "#####"]), ["no_door 1,1"]);
        assert_eq!(found(&["#####", "#@.@+", "#####"]), ["unplayable 3,1"]);
        assert_eq!(found(&["#####", "#P.k+", "#####"]), ["no_avatar 0,0"]);
    }

    #[test]
    fn a_map_with_something_to_prove_says_what_it_lacks() {
        for thing in ["k", "!", "&", ")", "P", "M"] {
            for (avatar, exit, lacks, faults, is_undecided) in [
                ("@", "#", &["no_door"][..], 1, false),
                ("*", "+", &["no_avatar"], 0, true),
                ("*", "#", &["no_door", "no_avatar"], 1, true),
            ] {
                let row = format!("#{avatar}{thing}*{exit}");
                let mut findings =
                    World::sketch(&["#####", &row, "#####"]).check(5, SolveOptions::default());
                let names = findings.listed.iter().map(|it| it.kind.name());
                let lacking: Vec<_> = names.filter(|it| it.starts_with("no_")).collect();
                assert_eq!(lacking, lacks, "{row}");
                let outcome = (findings.faults, findings.is_undecided(), findings.is_winnable());
                assert_eq!(outcome, (faults, is_undecided, false), "{row}");
                lacks.iter().for_each(|kind| findings.allow(kind));
                assert_eq!((findings.faults, findings.is_undecided()), (0, false), "{row}");
            }
        }
    }

    #[test]
    fn a_map_with_nothing_to_prove_needs_no_avatar_or_exit() {
        for row in ["#*>#<*#", "#@>#<*#", "#@1#1*#", "#*...*+"] {
            assert_eq!(found(&["#######", row, "#######"]), [""; 0], "{row}");
        }
    }

    #[test]
    fn a_small_floor_with_a_monster_is_graded() {
        let rows = ["#######", "#M#@.k+", "#######"];
        assert_eq!(found(&rows)[1..], ["idle_monster 1,1", "winnable 3,1", "graded 3,1"]);
        let few = SolveOptions { dig: false, max_states: 5 };
        let findings = World::sketch(&rows).check(5, few);
        assert_eq!((&findings.listed[3].kind, findings.grade), (&FindingKind::Ungraded, None));
    }

    #[test]
    fn a_flood_of_faults_is_counted_and_hides_no_other_kind() {
        let row = ".".repeat(3000) + "#.";
        let findings = World::sketch(&[&row]).check(5, SolveOptions::default());
        assert_eq!((findings.faults, findings.listed.len()), (3002, 1002));
    }

    #[test]
    fn what_is_generated_has_no_fault() {
        for generator in ["rooms", "split", "caves"] {
            let options = format!("generator={generator},size=40x20").parse().unwrap();
            for seed in (0..20).map(Seed::from) {
                let world = Blueprint::new(&options).unwrap().generate(seed);
                assert_eq!(world.check(5, SolveOptions::default()).faults, 0);
                let chase = Chase::deal(seed, &options).unwrap();
                let findings = chase.world().check(5, SolveOptions::default());
                assert_eq!(findings.faults, 0);
                let at_par = FindingKind::Winnable(chase.par());
                assert!(findings.listed.iter().any(|it| it.kind == at_par));
            }
        }
    }
}

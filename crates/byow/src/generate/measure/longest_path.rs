//! The exact diameter of a world's floor, from a few searches in place of one from every tile.

use crate::{
    grid::Point,
    path::Pathfinder,
    world::{Tile, World},
};

/// What is known of the distance from a tile to the tile farthest from it.
struct Reach {
    from: Point,
    at_least: u32,
    at_most: u32,
}

/// Each search bounds every tile's reach by the triangle inequality. Searches from the rim find
/// long paths and searches from the middle rule tiles out, until no tile could do better.
pub(super) fn measure(world: &World) -> u32 {
    let Some(mut source) = world.tiles().places(|tile| tile == Tile::Floor).next() else {
        return 0;
    };
    let mut pathfinder = Pathfinder::new(world);
    let mut field = pathfinder.distances(source);
    let mut tiles: Vec<Reach> =
        field.iter().map(|(from, _)| Reach { from, at_least: 0, at_most: u32::MAX }).collect();
    let (mut longest, mut from_rim) = (0, true);
    loop {
        let steps = |tile: &Reach| field.get(tile.from).expect("the tiles are connected");
        let reach = tiles.iter().map(steps).max().unwrap_or(0);
        longest = longest.max(reach);
        for tile in &mut tiles {
            let steps = steps(tile);
            tile.at_least = tile.at_least.max(steps).max(reach - steps);
            tile.at_most = tile.at_most.min(reach + steps);
        }
        let hopeful = tiles.iter().filter(|tile| tile.at_most > longest);
        let Some(rim) = hopeful.max_by_key(|tile| tile.at_most) else { return longest };
        let unsettled = tiles.iter().filter(|tile| tile.at_least < tile.at_most);
        let middle = || unsettled.min_by_key(|tile| tile.at_least).unwrap_or(rim);
        source = if from_rim { rim.from } else { middle().from };
        from_rim = !from_rim;
        field = pathfinder.distances(source);
    }
}

//! What the last release's manual and examples show. If this stops compiling, so do users' programs.

#[expect(unused_imports, reason = "that they are there is the test")]
use byow::{
    Action, Blueprint, Chase, Code, Command, Condition, Dealer, Difficulty, Direction,
    DistanceField, FindingKind, Floor, Game, Generator, Grade, Grid, Hallway, KeyReader,
    LockReport, Marker, Measure, Mode, Move, NodeKind, NodePool, Opening, Options, Pathfinder,
    Piece, Plan, Planner, Point, PoolConfig, Progress, Random, Room, Rules, RunMap, Search, Seed,
    Size, SolveOptions, Status, Steps, Template, Tile, Verdict, World, WorldBuilder, field_of_view,
    field_of_view_with,
};
#[expect(unused_imports, reason = "that they are there is the test")]
use byow_formats::{Format, Legend, Map, PlanFile, Save, Skin, WriteOptions, tileset};

#[test]
fn a_deal_becomes_a_map_with_its_route() -> Result<(), Box<dyn std::error::Error>> {
    let deal = Dealer::new(Mode::Chase, &"size=48x24".parse()?)?.deal(Seed::from(42))?;
    let chase = deal.chase().ok_or("a chase has a proof")?.clone();
    let mut map = Map::from(deal);
    let plain = map.write(Format::Png)?;
    map.draw_route(chase.floor(), chase.solution().moves());
    assert_ne!(map.write(Format::Png)?, plain);
    let findings = map.world.check(map.rest.ok_or("it has a rest")?, SolveOptions::default());
    assert!(findings.listed.iter().any(|it| it.kind == FindingKind::Winnable(chase.par())));
    Ok(())
}

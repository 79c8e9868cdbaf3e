//! Random plans that use all of version 2, held against the referee.

use byow::{
    plan::{Link, Socket, TemplateDetails, Way},
    *,
};

use crate::{
    plan::template, plan_gates::assert_secret_rooms_are_snug, plan_referee::judge, sweep::cases,
};

const ROOMS: [&str; 6] = ["a", "b", "c", "d", "a.2", "b.2"];
const PARTS: [&str; 3] = ["p", "q", "p.2"];
const KEYS: [&str; 3] = ["small", "red", "blue"];
const SEEDS: u32 = 20;

struct Dice(Random);

impl Dice {
    fn one_in(&mut self, odds: i32) -> bool {
        self.0.next_int(odds) == 0
    }

    fn up_to(&mut self, most: u32) -> u32 {
        self.0.next_int(most as i32 + 1) as u32
    }

    fn of(&mut self, names: &[&str]) -> String {
        self.0.pick(names).unwrap().into()
    }

    fn gated(&mut self, rooms: Vec<String>) -> Link {
        let mut link = Link::new(rooms);
        let locks =
            if self.one_in(4) { 1 + u32::from(self.one_in(4)) * (1 + self.up_to(1)) } else { 0 };
        link.set_locks((0..locks).map(|_| self.of(&KEYS)));
        (link.secret, link.width) = (self.one_in(14), self.one_in(20).then_some(3));
        link
    }

    /// A row of rooms and parts, with perhaps a branch and a loop.
    fn links(&mut self, part_odds: i32) -> Vec<Link> {
        let mut names = Vec::from_iter(ROOMS.map(String::from));
        names.extend(PARTS.map(String::from).into_iter().filter(|_| self.one_in(part_odds)));
        self.0.shuffle(&mut names);
        names.truncate(2 + self.up_to(2) as usize + usize::from(part_odds == 1));
        let mut links = Vec::from_iter(names.windows(2).map(|pair| self.gated(pair.into())));
        links.iter_mut().for_each(|link| link.one_way = self.one_in(15));
        if names.len() > 2 && self.one_in(2) {
            let mut back = self.gated(vec![names[names.len() - 1].clone(), names[0].clone()]);
            (back.one_way, back.secret) = (self.one_in(2), self.one_in(4));
            links.push(back);
        }
        links
    }

    fn plan(&mut self) -> Plan {
        let links = self.links(1);
        let goal =
            links.iter().map(|it| &it.rooms[1]).rfind(|it| **it != links[0].rooms[0]).unwrap();
        let mut plan = Plan::new(&links[0].rooms[0], goal);
        (plan.version, plan.width, plan.links) = (2, self.up_to(2), links);
        for part in ["p", "p", "q", "q"] {
            plan.variant(part, self.links(5)).weight = 1 + self.up_to(2);
        }
        // So that every name is in some link.
        plan.variant("q", [Link::new(ROOMS.into_iter().chain(PARTS))]).weight = 0;
        for _ in 0..self.up_to(3) {
            let names = if self.one_in(4) { &PARTS[..] } else { &ROOMS };
            let (mut link, addition) = (self.gated(Vec::new()), plan.add(&self.of(names)));
            link.secret |= self.one_in(3);
            (addition.link, addition.count) = (link, (1..=1 + self.up_to(1)).into());
            addition.pick.to.extend(self.one_in(2).then(|| self.of(&["a", "b", "p", "q"])));
            addition.chance = if self.one_in(3) { 50 } else { 100 };
        }
        for name in KEYS {
            let to = self.one_in(4).then(|| self.of(&["a", "b", "p"]));
            plan.keys.entry(name.into()).or_default().pick.to.extend(to);
        }
        plan.consumed.extend((!self.one_in(3)).then(|| "small".into()));
        if self.one_in(6) {
            plan.bring(&self.of(&KEYS));
        }
        for name in ["a", "b", "c", "d"] {
            let room = plan.room(name);
            room.keys.extend(self.one_in(12).then(|| self.of(&KEYS)));
            room.run = (1..=1 + u32::from(self.one_in(5))).into();
            room.chance = if name == "d" && self.one_in(6) { 50 } else { 100 };
            room.level = self.one_in(16).then_some(2);
        }
        plan.totals.insert("rooms".into(), (self.up_to(8)..=10 + self.up_to(6)).into());
        if self.one_in(3) {
            plan.templates = self.templates();
        }
        plan
    }

    /// They have few doors, of two widths, and some have sockets that lead one way.
    fn templates(&mut self) -> Vec<Template> {
        let cross = ["###+###", "#.....#", "#.....#", "+.....+", "#.....#", "#.....#", "###+###"];
        let mut details = TemplateDetails::default();
        details.sockets.insert(Point::new(3, 0), Socket::new("", Some(Way::In)));
        details.sockets.insert(Point::new(0, 3), Socket::new("", Some(Way::Out)));
        let mut all = vec![
            template("cross", &cross),
            template(
                "wide",
                &["###++###", "#......#", "+......+", "+......+", "#......#", "###++###"],
            ),
            template("tee", &["#######", "+.....+", "#.....#", "###+###"]),
            template("open", &["........"; 8]),
            Template::with_details("picky", &World::from_rows(&cross).unwrap(), details).unwrap(),
        ];
        all.retain(|_| !self.one_in(3));
        for template in &mut all {
            (template.turn, template.mirror) = (self.one_in(2), self.one_in(2));
            template.max = self.one_in(4).then(|| 1 + self.up_to(3));
        }
        all
    }
}

/// Gives whether the plan was accepted.
fn sweep(case: u32) -> bool {
    let plan = Dice(Random::new(Seed::from(case).derive(0).get())).plan();
    let Ok(planner) = Planner::new(&plan) else { return false };
    for seed in (0..SEEDS).map(|it| Seed::from(case * SEEDS + it)) {
        let (level, drawn) =
            planner.draw(seed).unwrap_or_else(|error| panic!("case {case}: {error}"));
        judge(&level).unwrap_or_else(|fault| panic!("case {case}, seed {seed}: {fault}\n{level}"));
        assert_secret_rooms_are_snug(&level);
        assert!(plan.totals["rooms"].range.contains(&(level.rooms().len() as u32)), "case {case}");
        for template in &plan.templates {
            let uses = (0..level.rooms().len())
                .filter(|&id| level.room_role(id).unwrap().template == template.name());
            assert!(uses.count() as u32 <= template.max.unwrap_or(u32::MAX), "case {case}");
        }
        if seed.get().is_multiple_of(SEEDS.into()) && !drawn.is_spare() {
            let again = Planner::new(&drawn.plan()).and_then(|it| it.generate(seed));
            assert!(again.as_ref() == Ok(&level), "case {case}: {:?}", again.err());
            let findings = level.check(0, SolveOptions::default());
            assert_eq!(findings.faults, 0, "case {case}: {:?}", findings.listed);
        }
    }
    true
}

#[test]
fn every_seed_of_a_plan_that_is_accepted_passes_the_referee() {
    let plans = cases(1_200, 100_000) / SEEDS;
    let half = |first: u32| {
        (first..4 * plans).step_by(2).filter(|&case| sweep(case)).take(plans as usize / 2).count()
    };
    let accepted = std::thread::scope(|scope| {
        let other = scope.spawn(|| half(1));
        half(0) + other.join().unwrap()
    });
    assert_eq!(accepted, plans as usize);
}

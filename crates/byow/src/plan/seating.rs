//! Shares templates out among rooms. Both are only numbers here, and a template is a seat.
//!
//! Each room first takes the best that is left. One that had to repeat or clash then tries to move, and may push
//! another on in turn, which gives as many different templates as any choice could.

use crate::random::Random;

pub(super) struct Seat {
    pub weight: u32,
    pub max: Option<u32>,
    /// Whether it is free to be used again, and next to itself.
    pub repeat: bool,
}

pub(super) struct Seating<'a> {
    seats: Vec<Seat>,
    /// For each room, the seats that it may have.
    options: &'a [Vec<usize>],
    neighbours: &'a [Vec<usize>],
    on_loops: &'a [bool],
    /// For each room.
    taken: Vec<Option<usize>>,
    /// For each seat, its rooms.
    sitters: Vec<Vec<usize>>,
    /// For each seat that is empty, whether a room may move to it later.
    is_lent: Vec<bool>,
}

/// What a room asks of the seat that it moves to.
#[derive(Clone, Copy, PartialEq)]
enum Wish {
    /// That it is within its `max`.
    Space,
    /// That, and that no neighbour has it.
    Apart,
    /// That no other room has it.
    Alone,
}

impl<'a> Seating<'a> {
    pub fn new(
        seats: Vec<Seat>,
        options: &'a [Vec<usize>],
        neighbours: &'a [Vec<usize>],
        on_loops: &'a [bool],
    ) -> Seating<'a> {
        let (sitters, is_lent) = (vec![Vec::new(); seats.len()], vec![false; seats.len()]);
        let taken = vec![None; options.len()];
        Seating { seats, options, neighbours, on_loops, taken, sitters, is_lent }
    }

    /// `None` for a room that has no options.
    pub fn seat_of(&self, room: usize) -> Option<usize> {
        self.taken[room]
    }

    /// The error is a room whose every option is at its `max`.
    pub fn seat_all(&mut self, order: &[usize], random: &mut Random) -> Result<(), usize> {
        let unasked = || vec![false; order.len()];
        for &room in order.iter().filter(|&&room| !self.options[room].is_empty()) {
            self.set(room, self.best(room, random));
            if self.taken[room].is_none() && !self.shift(room, Wish::Space, &mut unasked()) {
                return Err(room);
            }
        }
        for &room in order {
            if self.taken[room].is_some_and(|seat| self.clashes(room, seat).next().is_some()) {
                self.shift(room, Wish::Apart, &mut unasked());
            }
        }
        // Whoever could not make way cannot until another has moved.
        let mut is_asked = unasked();
        for &room in order {
            if self.is_a_repeat(room) && self.shift(room, Wish::Alone, &mut is_asked) {
                is_asked.fill(false);
            }
        }
        Ok(())
    }

    /// Whether a room could move to a seat and make nothing worse, whichever others move too, so long as it
    /// ends up with no neighbour in that seat. An empty seat is lent to one room only.
    pub fn lend(&mut self, seat: usize, room: usize) -> bool {
        if self.sitters[seat].is_empty() && !std::mem::replace(&mut self.is_lent[seat], true) {
            return true;
        }
        let can_repeat = self.can_leave(room)
            && !self.sitters[seat].is_empty()
            && self.clashes(room, seat).all(|other| self.can_leave(other));
        self.seats[seat].max.is_none() && (self.seats[seat].repeat || can_repeat)
    }

    /// Of the rooms that share a seat, the easiest to fit stays: one that closes no loop, and has few doors.
    fn can_leave(&self, room: usize) -> bool {
        let difficulty = |&room: &usize| (self.on_loops[room], self.neighbours[room].len());
        let stays = |own: usize| self.sitters[own].iter().copied().min_by_key(difficulty);
        self.is_a_repeat(room) && self.taken[room].and_then(stays) != Some(room)
    }

    fn set(&mut self, room: usize, seat: Option<usize>) {
        if let Some(old) = std::mem::replace(&mut self.taken[room], seat) {
            self.sitters[old].retain(|&it| it != room);
        }
        seat.into_iter().for_each(|seat| self.sitters[seat].push(room));
    }

    fn is_full(&self, seat: usize) -> bool {
        self.seats[seat].max.is_some_and(|max| self.sitters[seat].len() >= max as usize)
    }

    fn is_a_repeat(&self, room: usize) -> bool {
        self.taken[room]
            .is_some_and(|seat| !self.seats[seat].repeat && self.sitters[seat].len() > 1)
    }

    /// The neighbours of a room that it would clash with in a seat.
    fn clashes(&self, room: usize, seat: usize) -> impl Iterator<Item = usize> {
        let clashes = move |&it: &usize| self.taken[it] == Some(seat) && !self.seats[seat].repeat;
        self.neighbours[room].iter().copied().filter(clashes)
    }

    /// A seat that may repeat comes up by its weight. The rest are dealt like cards: each once, and then each as often
    /// as its weight.
    fn best(&self, room: usize, random: &mut Random) -> Option<usize> {
        let mut draw = |seats: &[usize]| {
            Some(seats[random.weighted(seats.iter().map(|&it| self.seats[it].weight))?])
        };
        let mut open = self.options[room].clone();
        open.retain(|&seat| !self.is_full(seat));
        let first = draw(&open)?;
        if self.seats[first].repeat {
            return Some(first);
        }
        let rank = |seat: usize| {
            let (Seat { weight, repeat, .. }, uses) = (&self.seats[seat], self.sitters[seat].len());
            (self.clashes(room, seat).next().is_some(), *repeat, uses > 0, uses / *weight as usize)
        };
        let least = open.iter().map(|&seat| rank(seat)).min();
        open.retain(|&seat| Some(rank(seat)) == least);
        draw(&open)
    }

    /// The rooms of which any one must leave a seat for a room to have it. `None` if one is not enough.
    fn in_the_way(&self, room: usize, seat: usize, wish: Wish) -> Option<Vec<usize>> {
        let (sitters, clashes) = (&self.sitters[seat], Vec::from_iter(self.clashes(room, seat)));
        match wish {
            Wish::Alone => {
                (sitters.len() <= 1 && !self.seats[seat].repeat).then(|| sitters.clone())
            }
            Wish::Apart if !clashes.is_empty() => (clashes.len() == 1).then_some(clashes),
            _ => Some(if self.is_full(seat) { sitters.clone() } else { Vec::new() }),
        }
    }

    /// Moves a room to a seat that meets a wish, and whoever is in its way likewise. If it cannot, nothing changes.
    fn shift(&mut self, room: usize, wish: Wish, is_asked: &mut [bool]) -> bool {
        if std::mem::replace(&mut is_asked[room], true) {
            return false;
        }
        let old = self.taken[room];
        let seats = self.options[room].iter().copied().filter(|&seat| Some(seat) != old);
        self.set(room, None);
        let mut seats = Vec::from_iter(
            seats.filter_map(|seat| Some((seat, self.in_the_way(room, seat, wish)?))),
        );
        seats.sort_by_key(|(_, others)| !others.is_empty());
        for (seat, others) in seats {
            self.set(room, Some(seat));
            if others.is_empty()
                || others.into_iter().any(|other| self.shift(other, wish, is_asked))
            {
                return true;
            }
        }
        self.set(room, old);
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of every choice that keeps to the limits, the most different seats that any has.
    fn most_seats(
        options: &[Vec<usize>],
        limits: &[Option<u32>],
        uses: &mut [u32],
    ) -> Option<usize> {
        let Some((own, others)) = options.split_first() else {
            return Some(uses.iter().filter(|&&it| it > 0).count());
        };
        let with = |&seat: &usize| {
            uses[seat] += 1;
            let most = limits[seat]
                .is_none_or(|max| uses[seat] <= max)
                .then(|| most_seats(others, limits, uses));
            uses[seat] -= 1;
            most?
        };
        own.iter().filter_map(with).max()
    }

    #[test]
    fn it_uses_as_many_seats_as_any_choice_does_and_fails_only_if_all_do() {
        let random = &mut Random::new(0);
        for case in 0..2_000 {
            let limits = Vec::from_iter(
                (0..5).map(|_| (random.next_int(3) == 0).then(|| random.between(1, 2) as u32)),
            );
            let some = |_| {
                Vec::from_iter(std::collections::BTreeSet::from_iter(
                    (0..3).map(|_| random.index(5)),
                ))
            };
            let (options, order) = (Vec::from_iter((0..6).map(some)), Vec::from_iter(0..6));
            let neighbours =
                Vec::from_iter((0..6).map(|room| vec![(room + 1) % 6, (room + 5) % 6]));
            let seats = limits.iter().map(|&max| Seat { weight: 1, max, repeat: false }).collect();
            let mut seating = Seating::new(seats, &options, &neighbours, &[true; 6]);
            let seated = seating.seat_all(&order, random).ok();
            let used = seated.map(|()| seating.sitters.iter().filter(|it| !it.is_empty()).count());
            assert_eq!(used, most_seats(&options, &limits, &mut [0; 5]), "case {case}");
            assert!(
                seating
                    .sitters
                    .iter()
                    .zip(&limits)
                    .all(|(it, max)| max.is_none_or(|max| it.len() as u32 <= max))
            );
        }
    }
}

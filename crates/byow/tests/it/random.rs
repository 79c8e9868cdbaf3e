//! Every expected value here was printed by OpenJDK 17.

use byow::Random;

fn assert_draws(seed: u64, ints: [i32; 8], booleans: [bool; 6], longs: [i64; 2], order: [u8; 10]) {
    let mut random = Random::new(seed);
    assert_eq!(
        [1, 2, 7, 10, 64, 1000, 1 << 30, i32::MAX].map(|bound| random.next_int(bound)),
        ints
    );
    assert_eq!(booleans.map(|_| random.next_boolean()), booleans);
    assert_eq!(longs.map(|_| random.next_long()), longs);
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    random.shuffle(&mut items);
    assert_eq!(items, order);
}

#[test]
fn draws_and_shuffles_equal_the_jvms() {
    assert_draws(
        0,
        [0, 1, 4, 7, 40, 53, 591027245, 251269761],
        [true, true, false, false, false, true],
        [-279624296851435688, -2228689144322150137],
        [4, 6, 9, 0, 5, 7, 3, 8, 2, 1],
    );
    assert_draws(
        42,
        [0, 0, 6, 4, 19, 525, 297510752, 1519796918],
        [true, false, true, false, false, false],
        [5086654115216342560, 8552898714322622292],
        [6, 4, 0, 5, 9, 2, 1, 7, 8, 3],
    );
    assert_draws(
        i64::MAX as u64,
        [0, 0, 4, 9, 42, 438, 447147238, 857465478],
        [true, false, true, false, false, false],
        [1519476466405487669, -5110998876361204119],
        [7, 9, 5, 2, 3, 8, 0, 4, 1, 6],
    );
}

#[test]
fn next_int_rejects_the_draws_that_the_jvm_rejects() {
    // This bound rejects about half of them: the JVM took 20 draws for these 8 numbers.
    let mut random = Random::new(7);
    let draws = [(1 << 30) + 1; 8].map(|bound| random.next_int(bound));
    assert_eq!(
        draws,
        [20678044, 747989380, 1053566254, 755731200, 259278708, 542588911, 178712961, 234738279]
    );
}

#[test]
fn only_the_low_48_bits_of_a_seed_count() {
    assert_eq!(Random::new(5).next_long(), Random::new(5 + (1 << 48)).next_long());
    assert_ne!(Random::new(5).next_long(), Random::new(5 + (1 << 47)).next_long());
}

#[test]
fn nearby_seeds_share_their_first_draw() {
    assert!((0..256).all(|seed| 15 + Random::new(seed).next_int(16) == 26));
}

//! The events of version 2. Their order, answers and amounts can never change; their words can.
//!
//! Each has an answer that is always possible, and at the pedlar's prices no answer is worth much more
//! than another. Where gold stands against a heart, the sum swings to either side of a heart's worth.

use crate::rules::{
    Change::{Earn, Gain, Gold, Hearts, LoseFirstItem, LoseOldestRelic, MaxHearts},
    Item, Luck, Offer, Stall,
};

pub(super) const SCENES: [fn(&Luck) -> Stall; 8] = [
    |luck| Stall {
        title: "A thirsty altar",
        text: "Something glints at the bottom of a stone bowl. The rim is very sharp.",
        offers: vec![
            Offer::new(
                "Reach in",
                &[Hearts(-1), Earn(luck.relic)],
                "The bowl drinks, and lets go.",
            ),
            Offer::new("Scrape the rim", &[Gold(5)], "Gold leaf, and not much of it."),
        ],
    },
    |luck| Stall {
        title: "A cold campfire",
        text: "Whoever slept here left in a hurry. There is time to rest or to search, not both.",
        offers: vec![
            Offer::new("Rest", &[Hearts(1)], "You dream of corridors, and wake the better for it."),
            Offer::new(
                "Search the bedroll",
                &[Gold(6 + luck.swing)],
                "They were saving up for something.",
            ),
        ],
    },
    |luck| Stall {
        title: "The bone dice",
        text: "A skeleton rattles a cup at you. It has been waiting a long while for a game.",
        offers: vec![
            luck.gamble(
                Offer::new("Stake blood", &[], ""),
                (&[Gold(14)], "Sixes. It pays up."),
                (&[Hearts(-1)], "Ones. It collects."),
            ),
            Offer::new("Pocket the ante", &[Gold(4)], "The rattling follows you for some way."),
        ],
    },
    |_| Stall {
        title: "A trapped scout",
        text: "She is pinned under a slab, with her purse just out of her reach and well within yours.",
        offers: vec![
            Offer::new(
                "Lift the slab",
                &[Hearts(-1), Gain(Item::Javelin), Gain(Item::Mirror)],
                "Your back gives out. She leaves you her weapons.",
            ),
            Offer::new("Take the purse", &[Gold(4)], "She has a good memory for faces."),
        ],
    },
    |luck| Stall {
        title: "The collector",
        text: "\"I never buy,\" says a voice from under a great many coats. \"I only swap.\"",
        offers: vec![
            Offer::new(
                "Swap an item",
                &[LoseFirstItem, Gold(-2), Hearts(1)],
                "The tonic tastes of pockets.",
            ),
            Offer::new("Swap some coins", &[Gold(-4), Gain(luck.item)], "They vanish into a coat."),
            Offer::new("Keep your things", &[], "\"They all say that at first.\""),
        ],
    },
    |luck| Stall {
        title: "The wishing well",
        text: "Coins shine under black water. It is a long way down, and the rope is old.",
        offers: vec![
            Offer::new(
                "Throw in gold",
                &[Gold(-6 - luck.swing), MaxHearts(1)],
                "You feel that you might last.",
            ),
            Offer::new(
                "Climb down",
                &[Hearts(-1), Gold(9 - luck.swing)],
                "The rope holds for most of the way.",
            ),
            Offer::new("Walk on", &[], "Other people's wishes."),
        ],
    },
    |luck| Stall {
        title: "The pawnbroker's ghost",
        text: "\"Those years at the end of your life,\" he says. \"Were you going to use them?\"",
        offers: vec![
            Offer::new(
                "Sell them",
                &[MaxHearts(-1), Gold(6 + luck.swing)],
                "You hardly miss them. Yet.",
            ),
            Offer::new(
                "Pawn a relic",
                &[LoseOldestRelic, Gold(9)],
                "He does not give you a ticket.",
            ),
            Offer::new("Say that you were", &[], "\"Down here?\" he says."),
        ],
    },
    |_| Stall {
        title: "An abandoned forge",
        text: "There is heat left in the coals for one job.",
        offers: vec![
            Offer::new("Mend a pickaxe", &[Gain(Item::Pickaxe)], "It has one good swing in it."),
            Offer::new("Melt down the scrap", &[Gold(5)], "Some of it was gold after all."),
        ],
    },
];

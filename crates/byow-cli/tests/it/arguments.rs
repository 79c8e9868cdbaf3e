//! Help, and arguments that are refused.

use crate::home::Home;

const COMMANDS: [&str; 11] = [
    "play",
    "run",
    "replay",
    "new",
    "generate",
    "solve",
    "check",
    "search",
    "run-map",
    "completions",
    "man",
];

#[test]
fn every_command_has_an_example_a_manual_page_and_completions() {
    let home = Home::new();
    home.byow(0, "--help").prints("Examples:");
    home.byow(0, "man").prints(".TH byow");
    home.byow(0, "man -o .");
    assert_eq!(home.files().len(), 1 + COMMANDS.len());
    let completions = home.byow(0, "completions fish").stdout;
    for command in COMMANDS {
        let help = home.byow(0, &format!("{command} --help")).stdout;
        assert!(help.split_once("Examples:").unwrap().1.contains(&format!("byow {command}")));
        assert!(home.read(&format!("byow-{command}.1")).contains("Examples"));
        assert!(completions.contains(command));
    }
}

#[test]
fn a_flag_that_is_wrong_or_would_be_ignored_is_named_and_nothing_is_written() {
    let home = Home::new();
    home.write("map.txt", "#@.+\n");
    for (arguments, named) in [
        ("generate 1 --difficulty hard", "--difficulty has no effect without --chase"),
        ("generate 1 --route -o a.png", "add --chase"),
        ("generate 1 --chase --route", "--route applies only"),
        ("generate 1 --tile-size 8", "--tile-size applies only"),
        ("generate 1 --tile-size 0 -o a.png", "from 1 to 256"),
        ("generate 1 --count 2 -o a.tmx", "--count applies only"),
        ("generate 1 --count 0", "--count"),
        ("generate 9223372036854775807 --count 2", "past the last seed"),
        ("generate 9223372036854775808", "0 to 9223372036854775807"),
        ("generate -1", "0 to 9223372036854775807"),
        ("generate 1 --size 4x5", "5x5"),
        ("generate 1 --size 8193x5", "8192x8192"),
        ("generate 1 --chase --size 200x200", "16384"),
        ("generate 1 --generator caves --gap 2", "gap"),
        ("generate 1 --size 8192x8 -o a.png", "--tile-size 7"),
        ("generate 1 -o a.jpg", "no .jpg format"),
        ("generate 1 --format pdf", "possible values"),
        ("generate 1 --players", "only to svg"),
        ("generate 1 --paper --format svg", "only to png and uvtt"),
        ("generate 1 --tileset mine.tsx", "only to png, tmx, tmj and tscn"),
        ("check - --allow gaps", "the kinds are"),
        ("generate 1 --legend x=#", "--map"),
        ("generate 1 --map map.txt", "cannot be used with"),
        ("generate --map map.txt --size 9x9", "--size has no effect with --map"),
        ("generate --map map.txt --rest 2 -o a.png", "--rest has no effect"),
        ("generate --map absent.txt", "cannot read absent.txt"),
        ("generate 1 -o absent/a.tmx", "cannot write absent/a.tmx"),
        ("solve", "SEED"),
        ("search --seeds 0..9 --where doors>1", "the measures are rooms, floor_share"),
        ("search --seeds 0..9 --where par>1", "add --chase"),
        ("search --seeds 0..9 --rest 2", "without --chase"),
        ("search --seeds 0..9 --chase --size 5x5", "8x8"),
        ("search --seeds 9..0", "ends before"),
        ("search --seeds 9", "0..1000"),
        ("run-map 1 --nodes 0", "at least 1"),
        ("run-map 1 --nodes 1000001", "limit of 1000000"),
        ("run-map 1 --weights -1,1,1,1", "negative"),
        ("run-map 1 --weights 0,0,0,0", "all weights are zero"),
        ("run-map 1 --weights 1,2,3", "four whole numbers"),
    ] {
        let ran = home.byow(2, arguments);
        assert!(ran.stderr.contains(named) && ran.stdout.is_empty(), "{arguments}: {}", ran.stderr);
        assert_eq!(home.files(), ["map.txt"]);
    }
}

#[test]
fn arguments_never_reach_the_terminal_as_control_codes() {
    for arguments in ["check \x1b[2J\x07", "generate \x1b]0;x\x07\r", "generate 1 --size \u{9b}2J"]
    {
        let message = Home::new().byow(2, arguments).stderr;
        assert!(!message.replace('\n', "").contains(char::is_control), "{message:?}");
    }
}

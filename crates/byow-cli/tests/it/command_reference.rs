//! docs/reference/commands.md is made from `--help`. `BYOW_UPDATE_DOCS=1` rewrites it.

use std::{env, fs, path::Path};

use crate::home::{BYOW, Home};

const INTRODUCTION: &str = "\
# Commands

This page is generated from `byow --help` and each command's own help, by `cargo xtask docs`.
[Formats](formats.md#reports) has the fields of `--format json`.
";

#[test]
fn command_reference_is_up_to_date() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/reference/commands.md");
    let page = page();
    if env::var_os("BYOW_UPDATE_DOCS").is_some_and(|value| value == "1") {
        fs::write(&path, &page).unwrap();
    }
    assert!(
        fs::read_to_string(&path).unwrap() == page,
        "docs/reference/commands.md differs from the help; run `cargo xtask docs`"
    );
}

fn page() -> String {
    let root = Help::of(&[]);
    let names = root.commands.iter().map(|entry| entry.name.as_str());
    let commands: Vec<_> =
        names.filter(|&name| name != "help").map(|name| (name, Help::of(&[name]))).collect();
    let takers = |flag: &Entry| -> Vec<&str> {
        commands.iter().filter(|(_, help)| help.flags.contains(flag)).map(|it| it.0).collect()
    };

    let mut blocks = vec![INTRODUCTION.into(), root.section("byow", root.flags.iter())];
    // The flags that several commands have, grouped by those commands.
    let mut shared: Vec<(Vec<&str>, Vec<&Entry>)> = Vec::new();
    for (name, help) in &commands {
        let (own, others): (Vec<_>, _) = help
            .flags
            .iter()
            .partition(|flag| !flag.name.starts_with('-') || takers(flag).len() == 1);
        let mut section = help.section(name, own.into_iter());
        if !others.is_empty() {
            section += "\nIt also takes [shared flags](#shared-flags).\n";
        }
        blocks.push(section);
        for flag in others.into_iter().filter(|flag| takers(flag)[0] == *name) {
            match shared.iter_mut().find(|group| group.0 == takers(flag)) {
                Some(group) => group.1.push(flag),
                None => shared.push((takers(flag), vec![flag])),
            }
        }
    }
    blocks.push("## Shared flags\n".into());
    for (names, flags) in shared {
        blocks.push(format!("For `{}`:\n\n{}", names.join("`, `"), list(flags.into_iter())));
    }
    blocks.join("\n")
}

/// One command's `--help`, taken apart.
#[derive(Default)]
struct Help {
    about: String,
    usage: String,
    commands: Vec<Entry>,
    /// Arguments too.
    flags: Vec<Entry>,
    /// The examples and whatever else follows the flags, as it is printed.
    after: String,
}

#[derive(PartialEq)]
struct Entry {
    name: String,
    text: String,
}

impl Help {
    fn of(command: &[&str]) -> Help {
        let home = Home::new();
        let output = home.command(BYOW).args(command).arg("--help").env("COLUMNS", "100").output();
        let text = String::from_utf8(output.unwrap().stdout).unwrap().replace("byow.exe", "byow");
        let (about, rest) = text.split_once("\nUsage: ").unwrap();
        let (usage, mut rest) = rest.split_once("\n\n").unwrap();
        let usage = usage.lines().map(str::trim).collect::<Vec<_>>().join("` or `");
        let mut help = Help { about: about.into(), usage, ..Help::default() };

        while let Some((heading, body)) = rest.split_once(":\n") {
            let entries = match heading {
                "Commands" => &mut help.commands,
                _ if body.trim_start().starts_with(['-', '<', '[']) => &mut help.flags,
                _ => break,
            };
            let lines = body.split_inclusive('\n').take_while(|it| it.starts_with([' ', '\n']));
            rest = &body[lines.clone().map(str::len).sum()..];
            for line in lines.filter(|line| !line.trim().is_empty()) {
                // clap indents a name by six spaces at most, and its text by more.
                if line.starts_with("       ") {
                    entries.last_mut().unwrap().text += &format!(" {}", line.trim());
                } else {
                    let (name, text) = line.trim().split_once("  ").unwrap_or((line.trim(), ""));
                    entries.push(Entry { name: name.into(), text: text.into() });
                }
            }
        }
        help.flags.retain(|flag| flag.name != "-h, --help");
        help.flags.iter_mut().for_each(|flag| flag.text = flag.text.trim().into());
        help.after = rest.into();
        help
    }

    fn section<'a>(&self, name: &str, flags: impl Iterator<Item = &'a Entry>) -> String {
        let Help { about, usage, after, .. } = self;
        format!("## {name}\n\n`{usage}`\n\n{about}\n{}\n```text\n{after}```\n", list(flags))
    }
}

fn list<'a>(flags: impl Iterator<Item = &'a Entry>) -> String {
    flags.map(|Entry { name, text }| format!("- `{name}`: {text}\n")).collect()
}

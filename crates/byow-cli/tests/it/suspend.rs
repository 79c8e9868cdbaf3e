//! Job control, under a real shell.

use crate::{
    home::{BYOW, Home},
    pty::{Terminal, signal},
};

/// A game at turn 1 that an interactive shell has started, and its process id.
fn under_a_shell(home: &Home) -> (Terminal, u32) {
    let mut shell = Terminal::open_with(home, |command| {
        *command.get_argv_mut() = ["bash", "--norc", "--noediting", "-i"].map(Into::into).into();
        command.env("PS1", "ready> ");
        command.env("BYOW", BYOW);
    });
    shell.expect("ready> ").send("sh -c 'echo $$ > pid; exec \"$BYOW\" play N12345S'\n");
    shell.expect("Turn 0").send("w").expect("Turn 1");
    (shell, home.read("pid").trim().parse().unwrap())
}

/// One key with no Enter moves, so the terminal is raw again.
fn resume_and_quit(shell: &mut Terminal, home: &Home) {
    shell.send("fg; echo fini''shed\n").expect("Help").send("w").expect("Turn 2");
    // An old prompt shows before the game has exited, and the game would read what is typed then.
    shell.send(":q").expect("finished").send("exit\n");
    assert_eq!(shell.finish(), 0);
    assert_eq!(home.code("L"), "N12345SWW");
}

#[test]
fn ctrl_z_and_sigtstp_give_the_terminal_back_until_fg() {
    let home = Home::new();
    let (mut shell, id) = under_a_shell(&home);
    shell.send("\x1a").expect("Stopped").assert_given_back();
    shell.send("printf '\\033[2J'; fg\n").expect("Turn 1");
    signal("TSTP", id);
    shell.expect("Stopped").assert_given_back();
    shell
        .send("bg; sleep 0.3; echo in the back''ground\n")
        .expect("background")
        .assert_given_back();
    // A line typed now may stop it as a background reader, too late for `fg` to know.
    shell.send("kill -STOP %1; wait %1; echo he''ld\n").expect("held");
    resume_and_quit(&mut shell, &home);
}

#[test]
fn fg_redraws_after_sigstop() {
    let home = Home::new();
    let (mut shell, id) = under_a_shell(&home);
    signal("STOP", id);
    shell.expect("Stopped").send("printf '\\033[2J\\033[Hwi''ped'\n").expect("wiped");
    resume_and_quit(&mut shell, &home);
}

#[test]
fn a_suspended_game_that_is_killed_is_saved() {
    let home = Home::new();
    let (mut shell, id) = under_a_shell(&home);
    shell.send("\x1a").expect("Stopped");
    shell.send(&format!("kill %1; while kill -0 {id}; do sleep 0.1; done; echo go''ne\n"));
    shell.expect("gone").assert_given_back();
    assert_eq!(home.code("L"), "N12345SW");
}

#[test]
fn with_no_shell_to_resume_it_the_game_goes_on() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["play", "N12345S"]);
    assert_eq!(terminal.expect("Turn 0").send("\x1aw").expect("Turn 1").send(":q").finish(), 0);
}

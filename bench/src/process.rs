//! The other programs that are timed: the Java reference, and the `byow` command.

use std::{
    io,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use byow::Size;

const HERE: &str = env!("CARGO_MANIFEST_DIR");

/// What a program prints, if it succeeds.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// The seconds that the reference takes for a world, in the best of its five rounds.
pub fn java_reference(worlds: u32, size: Size) -> Result<f64> {
    let numbers = [worlds as i32, size.width, size.height].map(|number| number.to_string());
    let report = output(
        Command::new("java").args(["ClassicWorld.java", "bench"]).args(numbers).current_dir(HERE),
    )?;
    let (rate, _) = report.split_once(" worlds/s").context("the reference printed no rate")?;
    Ok(1.0 / rate.parse::<f64>()?)
}

/// The `byow` command, built from this checkout.
pub struct Byow(String);

impl Byow {
    pub fn build() -> Result<Byow> {
        let (root, target) = (format!("{HERE}/.."), format!("{HERE}/../target"));
        let arguments = ["build", "--release", "--quiet", "--target-dir", &target];
        output(Command::new(env!("CARGO")).args(arguments).current_dir(root))?;
        Ok(Byow(format!("{target}/release/byow")))
    }

    /// Runs it and reads all that it writes to a pipe.
    pub fn run(&self, arguments: &[&str]) -> Result<()> {
        let mut command = Command::new(&self.0);
        command.args(arguments);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let pipe = child.stdout.take().context("no pipe")?;
        io::copy(&mut io::BufReader::with_capacity(1 << 16, pipe), &mut io::sink())?;
        ensure!(child.wait()?.success(), "{command:?} failed");
        Ok(())
    }
}

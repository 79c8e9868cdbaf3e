//! Where a command's result goes, and in what format.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
    sync::LazyLock,
};

use anyhow::bail;
use byow_formats::Format;
use clap::{ValueEnum, builder::PossibleValue};
use either::Either;

use crate::{draft::Draft, files, overlap::Used};

/// A pipe's capacity on Linux.
const BUFFER_BYTES: usize = 1 << 16;

/// The formats of a command that answers in words or in JSON.
#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum PlainFormat {
    #[default]
    Text,
    Json,
}

/// The formats of a map, which the library lists.
#[derive(Clone, Copy)]
pub struct MapFormat(pub Format);

impl Default for MapFormat {
    fn default() -> MapFormat {
        MapFormat(Format::Text)
    }
}

impl ValueEnum for MapFormat {
    fn value_variants<'a>() -> &'a [MapFormat] {
        static ALL: LazyLock<Vec<MapFormat>> =
            LazyLock::new(|| Format::ALL.iter().copied().map(MapFormat).collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.0.name().into())
    }
}

/// `--format` and `-o`, for a command whose formats are `F`.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct OutputFlags<F: ValueEnum + Send + Sync + 'static> {
    /// The format of the result [default: by the extension of -o, or text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<F>,

    /// Write to this file, whole or not at all, in place of standard output
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
}

impl<F: ValueEnum + Copy + Default + Send + Sync> OutputFlags<F> {
    pub fn format(&self) -> anyhow::Result<F> {
        let (None, Some(extension)) = (self.format, self.path().and_then(Path::extension)) else {
            return Ok(self.format.unwrap_or_default());
        };
        let extension = extension.to_string_lossy().to_lowercase();
        let known = self.path().and_then(Format::of_path);
        let Ok(format) = F::from_str(known.map_or(&extension, |it| it.name()), false) else {
            let values = F::value_variants().iter().filter_map(F::to_possible_value);
            let names: Vec<String> = values.map(|value| value.get_name().into()).collect();
            bail!(
                "this command writes no .{extension} format; choose --format from {}",
                names.join(", ")
            );
        };
        Ok(format)
    }

    /// The file to write, or `None` for standard output.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !files::is_dash(path))
    }

    /// Where the result goes, to compare with the command's other files.
    pub fn used(&self) -> Used {
        self.path().map_or_else(Used::standard_output, |path| Used::at("-o", path))
    }

    pub fn is_terminal(&self) -> bool {
        self.path().is_none() && io::stdout().is_terminal()
    }

    pub fn open(&self) -> anyhow::Result<Output> {
        let sink = match self.path() {
            Some(path) => Either::Right(Draft::create(path)?),
            None => Either::Left(io::stdout()),
        };
        Ok(BufWriter::with_capacity(BUFFER_BYTES, sink))
    }

    /// Writes a result that is ready.
    pub fn write(&self, bytes: &[u8]) -> anyhow::Result<()> {
        let mut output = self.open()?;
        output.write_all(bytes)?;
        finish(output)
    }
}

/// A result being written. A file appears only on [`finish`].
pub type Output = BufWriter<Either<io::Stdout, Draft>>;

pub fn finish(mut output: Output) -> anyhow::Result<()> {
    output.flush()?;
    output.into_parts().0.right().map_or(Ok(()), Draft::commit)
}

//! A maker's PNG file to pixels.

use std::{fmt::Display, io};

use crate::{
    error::{WriteError, excerpt_of_path},
    tiled::document::Rgb,
};

const MOST_PIXELS: u64 = 1 << 26;

#[derive(Clone, Debug)]
pub(crate) struct Pixels {
    pub width: usize,
    /// Red, green, blue and alpha, in reading order.
    pub pixels: Vec<[u8; 4]>,
}

pub(crate) fn image_fault(path: &str, problem: impl Display) -> WriteError {
    WriteError::Art(format!("the image `{}`: {problem}", excerpt_of_path(path)))
}

impl Pixels {
    /// `key` is the colour that is not drawn.
    pub fn decode(png: &[u8], key: Option<Rgb>) -> Result<Pixels, String> {
        let mut decoder = png::Decoder::new(io::Cursor::new(png));
        decoder.set_transformations(
            png::Transformations::normalize_to_color8() | png::Transformations::ALPHA,
        );
        let not_png = |error| format!("it must be a PNG: {error}");
        let mut reader = decoder.read_info().map_err(not_png)?;
        let (width, height) = reader.info().size();
        let bytes = reader.output_buffer_size();
        let bytes = bytes.filter(|_| u64::from(width) * u64::from(height) <= MOST_PIXELS);
        let mut bytes = vec![0; bytes.ok_or("it is larger than the limit of 8192x8192 pixels")?];
        let samples = reader.next_frame(&mut bytes).map_err(not_png)?.color_type.samples();
        let pixel = |bytes: &[u8]| {
            let colour = if samples < 3 { [bytes[0]; 3] } else { [bytes[0], bytes[1], bytes[2]] };
            let is_keyed = key == Some(Rgb(colour));
            [colour[0], colour[1], colour[2], if is_keyed { 0 } else { bytes[samples - 1] }]
        };
        let pixels = bytes.chunks_exact(samples).map(pixel).collect();
        Ok(Pixels { width: width as usize, pixels })
    }

    #[cfg(feature = "unstable-bindings")]
    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let (mut file, [width, height]) = (Vec::new(), self.size());
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(self.pixels.as_flattened())?;
        Ok(file)
    }

    pub fn size(&self) -> [u32; 2] {
        [self.width as u32, (self.pixels.len() / self.width) as u32]
    }
}

//! Takes the terminal over, and gives it back: on return, on an error and on a panic.

use std::{
    io::{self, BufWriter, Stdout},
    panic,
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use crossterm::{
    cursor::{Hide, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    style::{Attribute, SetAttribute},
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{Terminal, backend::CrosstermBackend, buffer::Buffer};

static TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    // Never dropped: that would print to standard error, and so panic, on a closed terminal.
    terminal: &'static mut Terminal<CrosstermBackend<BufWriter<Stdout>>>,
}

impl Screen {
    pub fn take() -> io::Result<Screen> {
        // A frame leaves in one write, so nothing flickers.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 18, io::stdout()));
        let mut screen = Screen { terminal: Box::leak(Box::new(Terminal::new(backend)?)) };
        let (report, ours) = (panic::take_hook(), thread::current().id());
        panic::set_hook(Box::new(move |panic| {
            // The game outlives a job's thread, and says that the job has failed.
            if thread::current().id() == ours {
                give_back();
            }
            report(panic);
        }));
        screen.retake()?;
        Ok(screen)
    }

    /// Sets every mode anew: after a stop, the shell may have changed any of them.
    pub fn retake(&mut self) -> io::Result<()> {
        give_back();
        TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Hide, EnableMouseCapture)?;
        // The old Windows console has no such mode; there a paste arrives as keys.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        self.forget()
    }

    #[cfg(unix)]
    pub fn give_back(&mut self) {
        give_back();
    }

    pub fn is_taken(&self) -> bool {
        TAKEN.load(Ordering::SeqCst)
    }

    /// Makes the next frame paint every cell.
    pub fn forget(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.terminal.draw(|frame| paint(frame.buffer_mut())).map(drop)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

/// The one teardown. Each step is tried even if the terminal has gone.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        execute!(io::stdout(), DisableBracketedPaste).ok();
        execute!(io::stdout(), DisableMouseCapture).ok();
        execute!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

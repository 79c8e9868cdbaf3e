//! Long work, during which other Python threads run and Ctrl-C is heeded.

use std::{
    ops::ControlFlow,
    sync::{
        Arc, Weak,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use byow::Watch;
use byow_formats::bindings::Fault;
use pyo3::{panic::PanicException, prelude::*};

use crate::convert::raised;

/// Each look at the signals waits for the GIL, which another thread may hold for 5 ms.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// As the main thread of the command has on Linux.
const STACK_BYTES: usize = 8 << 20;

/// For work that tells its watch often. It costs next to nothing.
pub fn here<T: Send>(
    py: Python,
    work: impl FnOnce(Watch) -> Result<T, Fault> + Send,
) -> PyResult<T> {
    let (mut looked, mut signal) = (None::<Instant>, None);
    let done = py.detach(|| {
        work(&mut |_| {
            if signal.is_none() && looked.get_or_insert_with(Instant::now).elapsed() > BETWEEN_LOOKS
            {
                (signal, looked) =
                    (Python::try_attach(|py| py.check_signals().err()).flatten(), None);
            }
            if signal.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    });
    signal.map_or_else(|| done.map_err(raised), Err)
}

/// For work that may tell its watch nothing for seconds. It has a thread of its own, which is left to stop
/// as soon as it can, and which never calls Python.
pub fn aside<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(Watch) -> Result<T, Fault> + Send + 'static,
) -> PyResult<T> {
    let (wanted, (sender, mut receiver)) = (Arc::new(()), mpsc::channel());
    let waiter: Weak<()> = Arc::downgrade(&wanted);
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let mut watch = |_| match waiter.strong_count() {
            0 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        };
        _ = sender.send(work(&mut watch));
    })?;
    loop {
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(BETWEEN_LOOKS)) {
            Ok(done) => return done.map_err(raised),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PanicException::new_err("byow has a fault"));
            }
        }
    }
}

//! A thread that makes levels. It never calls Godot, so whatever started it may be freed at any time.

use std::{
    ops::ControlFlow,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread::{Builder, JoinHandle},
    time::{Duration, Instant},
};

use byow_formats::addon::{Fields, Generator, Question};

const STACK_BYTES: usize = 8 << 20;
const BROKEN: &str = "byow has a fault of its own; please report this plan and seed";

/// No thread may outlive the library's code. Each has what tells it to end.
static THREADS: Mutex<Vec<(JoinHandle<()>, Remote)>> = Mutex::new(Vec::new());

type Answer = Result<Vec<u8>, String>;

pub enum News {
    /// It waits for an answer.
    Question(Question, String),
    Step(Fields),
    Done,
    Failed(String),
}

enum Order {
    Request(u64, String),
    Answer(Answer),
    End,
}

#[derive(Clone)]
struct Remote {
    orders: Sender<Order>,
    /// The number of the only request that is still wanted.
    wanted: Arc<AtomicU64>,
}

pub struct Worker {
    remote: Remote,
    /// Each has the number of its request.
    reports: Receiver<(u64, News)>,
}

impl Remote {
    fn forget_request(&self) -> u64 {
        self.wanted.fetch_add(1, Ordering::Relaxed) + 1
    }

    fn send(&self, order: Order) {
        // If the thread is gone, `Worker::next` says so.
        _ = self.orders.send(order);
    }

    fn end(&self) {
        self.forget_request();
        self.send(Order::End);
    }
}

impl Worker {
    pub fn new(generator: Generator) -> Worker {
        let ((orders, inbox), (outbox, reports)) = (channel(), channel());
        let remote = Remote { orders, wanted: Arc::default() };
        let wanted = remote.wanted.clone();
        let thread = Builder::new().name("byow".into()).stack_size(STACK_BYTES);
        let thread = thread.spawn(move || work(generator, &inbox, &outbox, &wanted));
        let mut threads = THREADS.lock().expect("nothing panics with it");
        threads.retain(|it| !it.0.is_finished());
        threads.extend(thread.ok().map(|it| (it, remote.clone())));
        Worker { remote, reports }
    }

    pub fn start(&self, request: String) {
        self.remote.send(Order::Request(self.remote.forget_request(), request));
    }

    pub fn stop(&self) {
        self.remote.forget_request();
    }

    pub fn answer(&self, answer: Answer) {
        self.remote.send(Order::Answer(answer));
    }

    pub fn next(&self, wait: Duration) -> Option<News> {
        let end = Instant::now() + wait;
        loop {
            match self.reports.recv_timeout(end.saturating_duration_since(Instant::now())) {
                // The plan is read for whichever request comes next.
                Ok((_, news @ News::Question(..))) => return Some(news),
                Ok((number, news)) if number == self.remote.wanted.load(Ordering::Relaxed) => {
                    return Some(news);
                }
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => return None,
                Err(RecvTimeoutError::Disconnected) => {
                    return Some(News::Failed("byow has no thread to work on".into()));
                }
            }
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.remote.end();
    }
}

fn work(
    mut generator: Generator,
    orders: &Receiver<Order>,
    reports: &Sender<(u64, News)>,
    wanted: &AtomicU64,
) {
    // What came while it waited for an answer.
    let mut held = None;
    while let Some(Order::Request(number, request)) = held.take().or_else(|| orders.recv().ok()) {
        let is_wanted = || wanted.load(Ordering::Relaxed) == number;
        if !is_wanted() {
            continue;
        }
        let report = |news| _ = reports.send((number, news));
        let mut ask = |question, path: &str| {
            report(News::Question(question, path.into()));
            while !matches!(held, Some(Order::End)) {
                match orders.recv().unwrap_or(Order::End) {
                    Order::Answer(answer) => return answer,
                    other => held = Some(other),
                }
            }
            Err("it was stopped".into())
        };
        let mut watch =
            |_| if is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        let mut sink = |step| report(News::Step(step));
        let steps = || generator.steps(&request, &mut ask, &mut watch, &mut sink);
        let outcome = catch_unwind(AssertUnwindSafe(steps)).unwrap_or_else(|_| Err(BROKEN.into()));
        report(outcome.map_or_else(News::Failed, |()| News::Done));
    }
}

pub fn wait_for_all() {
    let threads = std::mem::take(&mut *THREADS.lock().expect("nothing panics with it"));
    threads.iter().for_each(|it| it.1.end());
    threads.into_iter().for_each(|it| _ = it.0.join());
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAN: &str = "start = 'a'\ngoal = 'b'\nlinks = [{ rooms = ['a', 'b'] }]";

    fn request(seed: &str) -> String {
        format!(r#"{{"seed":"{seed}","floor":1,"storey":0,"scenes":{{}}}}"#)
    }

    fn next(worker: &Worker) -> News {
        worker.next(Duration::from_secs(600)).expect("it is at work")
    }

    /// One that is waiting for its plan's file.
    fn asking() -> Worker {
        let worker = Worker::new(Generator::new("plan.toml".into(), String::new(), String::new()));
        worker.start(request("1"));
        assert!(
            matches!(next(&worker), News::Question(Question::File, path) if path == "plan.toml")
        );
        worker
    }

    #[test]
    fn a_new_request_takes_over_the_reading_and_only_its_outcome_is_told() {
        let worker = asking();
        worker.start(request("-1"));
        worker.answer(Ok(PLAN.into()));
        assert!(matches!(next(&worker), News::Failed(message) if message.contains("seed")));
        worker.start(request("2"));
        let news = std::iter::repeat_with(|| next(&worker)).find(|it| !matches!(it, News::Step(_)));
        assert!(matches!(news, Some(News::Done)));
        assert!(worker.next(Duration::ZERO).is_none());
    }

    #[test]
    fn a_thread_that_waits_for_an_answer_ends_with_its_worker() {
        let worker = asking();
        let wanted = Arc::downgrade(&worker.remote.wanted);
        drop(worker);
        let mut threads = THREADS.lock().unwrap();
        // Another test may have cleared it away already.
        let own = threads.extract_if(.., |it| Arc::as_ptr(&it.1.wanted) == wanted.as_ptr());
        own.for_each(|it| it.0.join().unwrap());
        assert_eq!(wanted.strong_count(), 0);
    }
}

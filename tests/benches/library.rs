//! `cargo bench --bench library`: the app with 10,000 games in a real folder, drawn by the software
//! renderer at 390×844. The peer is reading every game's file, as a library with no index would.

#[path = "../ui/fakes.rs"]
#[allow(dead_code, reason = "shared with the UI tests")]
mod fakes;

use fakes::{Disk, FakeHost, SharedDisk};
use i_slint_backend_testing::{TestingBackend, TestingBackendOptions};
use scoresheet_library::{
    Folder, Log,
    tasks::{self, Index, Work},
};
use scoresheet_rules::Position;
use scoresheet_screens::Session;
use scoresheet_sheet::san;
use scoresheet_state::Page;
use slint::{ComponentHandle, LogicalPosition, LogicalSize, platform::WindowEvent};
use std::{
    error::Error,
    rc::Rc,
    sync::Arc,
    time::{Duration, Instant},
};

const GAMES: usize = 10_000;
const RUNS: usize = 9;

fn random_games() -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut text = String::new();
    for game in 0..GAMES {
        let (white, black, year) = (random.u32(..400), random.u32(..400), random.u32(1990..2027));
        text += &format!("[Event \"Open {}\"][Date \"{year}.03.14\"]", game / 100);
        text += &format!("[White \"Sørensen{white}, Åse\"][Black \"Ash{black}, Anna\"]\n");
        let mut position = Position::initial();
        for _ in 0..80 {
            let mut moves = Vec::new();
            position.for_each_legal_move(|legal| moves.push(legal));
            let Some(legal) = random.choice(moves) else { break };
            text += &(san(&position, legal) + " ");
            position = position.after(legal);
        }
        text += "*\n\n";
    }
    text
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    println!(
        "{what:44} median {:>8.1?}   worst {:>8.1?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

struct Run {
    session: Session,
    disk: Rc<Disk>,
}

impl Run {
    fn start(folder: &Folder) -> Result<Self, Box<dyn Error>> {
        let disk = Rc::new(Disk::new(folder.clone()));
        let session =
            Session::new(Rc::new(FakeHost::default()), Box::new(SharedDisk(disk.clone())))?;
        session.window().show()?;
        session.window().window().set_size(LogicalSize::new(390.0, 844.0));
        let run = Self { session, disk };
        run.draw();
        Ok(run)
    }

    /// Lets the store answer, and draws one whole frame.
    fn draw(&self) {
        while self.disk.serve() {
            self.session.window().invoke_answered();
        }
        self.session.window().window().take_snapshot().expect("the software renderer draws");
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let data = tempfile::tempdir()?;
    let folder = Folder::new(data.path());
    let (work, text) = (Work::new(Rc::new(folder.clone()), Arc::new(|| {})), random_games());
    let import = time(|| {
        let imported =
            work.run(tasks::take_in(&work, &mut Index::default(), text.as_bytes(), 0), |_| {});
        assert_eq!(imported.added, GAMES);
    });
    report("import, each game synced", vec![import]);
    let listed = folder.list()?;
    let read_all = || listed.iter().for_each(|game| drop(folder.read(&game.id).map(Log::parse)));
    report("peer: read and parse every file", vec![time(read_all), time(read_all), time(read_all)]);

    let options = TestingBackendOptions {
        mock_time: true,
        threading: false,
        renderer_name: Some("software".into()),
    };
    slint::platform::set_platform(Box::new(TestingBackend::new(options)))?;
    let (mut opening, mut typing, mut scrolling) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..RUNS {
        let run = Run::start(&folder)?;
        opening.push(time(|| {
            run.session.act(|app| app.show_page(Page::Games));
            run.draw();
        }));
        assert_eq!(run.session.act(|app| app.shelf().found().len()), GAMES);
        for _ in 0..30 {
            let position = LogicalPosition::new(200.0, 400.0);
            scrolling.push(time(|| {
                run.session.window().window().dispatch_event(WindowEvent::PointerScrolled {
                    position,
                    delta_x: 0.0,
                    delta_y: -700.0,
                });
                i_slint_backend_testing::mock_elapsed_time(Duration::from_millis(16));
                run.draw();
            }));
        }
        for length in 1..="sorensen12 2019".len() {
            typing.push(time(|| {
                run.session.act(|app| app.search("sorensen12 2019"[..length].into()));
                run.draw();
            }));
        }
        run.session.act(|app| app.open_game(listed[0].id.clone()));
        run.draw();
    }
    report("open Games after a start, to its first frame", opening);
    report("a frame while scrolling", scrolling);
    report("a keystroke of a search, to its frame", typing);
    println!("games read to resume one: {}", Run::start(&folder)?.disk.games_read.get());
    Ok(())
}

//! The long tasks that only the app has. What the store lacks comes from memory, so a failing
//! disk stops none of them.

use crate::shared::{FROM_GAMES, Games, Incoming, Unread};
use scoresheet_event::Filed;
use scoresheet_export::{Export, ExportError};
use scoresheet_library::{
    EventLog, GameId, Intake, Log,
    tasks::{self, STEP, TaskError, Work},
};
use scoresheet_sheet::Sheet;
use scoresheet_words::clipped;

/// A page takes longer to draw than a game does to read.
const PAGES_A_STEP: usize = STEP / 4;

/// What a document lacks or leaves open.
#[derive(Clone, Copy, Default)]
pub(crate) struct Collected {
    /// How many files could not be put into it.
    pub(crate) left_out: usize,
    pub(crate) unsettled: [usize; 2],
}

/// Writes games into an export, all but its last quick step. `events` are those in memory.
pub(crate) async fn collect(
    work: &Work,
    games: Games,
    unsaved: &[(GameId, Log)],
    mut events: Vec<(GameId, EventLog)>,
    export: &mut Export,
) -> Result<Result<Collected, ExportError>, TaskError> {
    let add = |id: &GameId, log: &Log| export.add_stored(id, log);
    let mut collected = Collected::default();
    match games {
        // It is in memory, and needs no task.
        Games::Open => events.clear(),
        Games::Stored(ids) => {
            events.clear();
            tasks::for_each_game(work, &ids, unsaved, add).await?;
        }
        Games::All => {
            collected.left_out = tasks::for_every_game(work, unsaved, add).await?;
            for (id, log) in tasks::read_events(work).await? {
                match log {
                    _ if events.iter().any(|(known, _)| *known == id) => {}
                    Ok(log) => events.push((id, log)),
                    Err(_) => collected.left_out += 1,
                }
            }
        }
        Games::Events(ids) => {
            events.retain(|(id, _)| ids.contains(id));
            collected.unsettled = collect_boards(work, &events, export).await?;
        }
    }
    events.iter().for_each(|(id, log)| export.add_event(id, log));
    loop {
        match (0..2 * PAGES_A_STEP).try_fold(None, |_, _| export.step()) {
            Ok(Some(progress)) => work.pause(progress).await?,
            ended => return Ok(ended.map(|_| collected)),
        }
    }
}

/// Gives how many boards are in dispute, and how many sheets are on none.
async fn collect_boards(
    work: &Work,
    events: &[(GameId, EventLog)],
    export: &mut Export,
) -> Result<[usize; 2], TaskError> {
    let all: usize = events.iter().map(|(_, log)| log.event().boards().count()).sum();
    let mut done = 0_usize;
    let [mut disputes, mut loose] = [0; 2];
    for event in events.iter().map(|(_, log)| log.event()) {
        loose += event.loose_sheets().len();
        for board in (1..=event.last_round()).flat_map(|round| event.round(round)) {
            disputes += usize::from(export.add_board(event, board));
            done += 1;
            if done.is_multiple_of(PAGES_A_STEP) {
                work.pause(done as f32 / all as f32).await?;
            }
        }
    }
    Ok([disputes, loose])
}

/// Sheets for an event.
#[derive(Default)]
pub(crate) struct HandedIn {
    pub(crate) sheets: Vec<Filed>,
    /// How many of them go without their remarks.
    pub(crate) unremarked: usize,
}

impl HandedIn {
    fn add(&mut self, source: &str, sheet: &Sheet) {
        self.unremarked += usize::from(sheet.keeps_remarks_back());
        self.sheets.push(Filed::new(source, sheet));
    }
}

/// Games of the library as sheets for an event, and the first event that they name.
pub(crate) async fn stored_sheets(
    work: &Work,
    ids: &[GameId],
    unsaved: &[(GameId, Log)],
) -> Result<(HandedIn, String), TaskError> {
    let mut sheets = HandedIn::default();
    let mut event = String::new();
    // Its id tells two games apart that are alike in all else, and one game from itself handed in twice.
    let take = |id: &GameId, log: &Log| {
        sheets.add(&format!("{FROM_GAMES}{id}"), log.sheet());
        if event.is_empty() {
            event = clipped(log.sheet().tags().get("Event"));
        }
    };
    tasks::for_each_game(work, ids, unsaved, take).await?;
    Ok((sheets, event))
}

/// Adds a file's sheets, and what could not be read of it.
pub(crate) async fn read_sheets(
    work: &Work,
    file: &Incoming,
    sheets: &mut HandedIn,
    unread: &mut Vec<(String, Unread)>,
) -> Result<(), TaskError> {
    let name = || file.name.clone();
    let mut games = match Intake::open(&file.bytes) {
        Ok(games) => games,
        Err(reason) => {
            unread.push((name(), Unread::File(reason)));
            return Ok(());
        }
    };
    while let Some(mut game) = games.next() {
        if game.is_refused() {
            unread.push((name(), Unread::Game(game.findings.swap_remove(0))))
        } else {
            sheets.add(&file.name, &game.sheet)
        }
        if (sheets.sheets.len() + unread.len()).is_multiple_of(STEP) {
            work.pause(games.progress()).await?;
        }
    }
    Ok(())
}

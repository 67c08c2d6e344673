//! Files into the library: PGN, links, signed sheets and backups.

use super::{
    Coverage, Index, STEP, TaskError, Work, events,
    restore::{Restored, restore},
    set_binned,
};
use crate::{
    AppendError, Arrived, Fingerprint, GameId, Intake, Log, Timestamp, backup, summary::detail,
};
use scoresheet_sheet::{Cause, Edit, Finding, NotRead, pgn::Game};
use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
    slice,
};

/// What became of a file's games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// Those that the library had already.
    pub known: usize,
    /// Those that it had in the bin, and that are back.
    pub unbinned: usize,
    /// Those with a fault, which are kept whole.
    pub faulty: usize,
    /// Those past a limit or damaged, which are not.
    pub refused: usize,
    /// The first game's id, whether it was added or known.
    pub first: Option<GameId>,
    /// Each event's id, and whether the library lacked it or some of it.
    pub events: Vec<(GameId, bool)>,
    pub remarks: Vec<Remark>,
    /// What a backup carried beside its games.
    pub settings: Option<backup::Settings>,
    pub stop: Option<TaskError>,
}

/// A fault or a note, about a game counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub game: usize,
    /// A game that was refused has none.
    pub id: Option<GameId>,
    /// White and Black, cut short.
    pub players: Rc<[String; 2]>,
    pub finding: Finding,
}

impl Imported {
    fn count(&mut self, restored: Restored) {
        *match restored {
            Restored::Added => &mut self.added,
            Restored::Known => &mut self.known,
            Restored::Unbinned => &mut self.unbinned,
        } += 1;
    }
}

/// Adds the games of any number of files that the library does not have. It reads the library once.
pub struct Importer<'a> {
    work: &'a Work,
    index: &'a mut Index,
    /// It goes on a millisecond a game, so that games of one day keep the order of their files.
    clock: Timestamp,
    /// The games that are alike, those in the bin last. It is made when the first is needed.
    alike: Option<HashMap<Fingerprint, Vec<GameId>>>,
}

/// One file on its way in.
#[derive(Default)]
struct FileState {
    report: Imported,
    count: usize,
    /// A game of the library answers for one of the file, so moves that are there twice are added twice.
    answered: HashSet<GameId>,
    /// For games that are alike, how many of the library's have been looked at, and the last new id.
    progress: HashMap<Fingerprint, (usize, Option<GameId>)>,
    unstored: Vec<(GameId, usize, Log)>,
    /// How many games of its backups could not be read.
    lost: usize,
    /// What it holds, if it is a backup.
    coverage: Coverage,
}

impl<'a> Importer<'a> {
    pub fn new(work: &'a Work, index: &'a mut Index, now: Timestamp) -> Self {
        Self { work, index, clock: now, alike: None }
    }

    pub async fn take_in(&mut self, bytes: &[u8]) -> Imported {
        let mut file = FileState::default();
        let stop = self.read(bytes, &mut file).await.err();
        if file.report.settings.is_some() {
            // If that fails, the app only asks for a backup sooner.
            let _ = self.index.cover(self.work, file.coverage).await;
        }
        let cut = (file.lost > 0).then_some(TaskError::BackupCut(file.lost));
        Imported { stop: stop.or(cut), ..file.report }
    }

    /// Stores the index. Without that, the next list is only slower.
    pub async fn finish(self) {
        if self.alike.is_some() && self.index.refresh(self.work).await.is_ok() {
            self.index.save(self.work);
        }
    }

    async fn read(&mut self, bytes: &[u8], file: &mut FileState) -> Result<(), TaskError> {
        let mut games = Intake::open(bytes).map_err(TaskError::Intake)?;
        file.report.settings = games.take_settings();
        if self.alike.is_none() {
            self.index.refresh(self.work).await?;
            let mut all: Vec<_> =
                self.index.games().map(|(id, it)| (it.is_binned, id.clone())).collect();
            all.sort_unstable();
            self.alike = Some(HashMap::new());
            all.into_iter().for_each(|(_, id)| self.remember(id));
        }
        while let Some(arrived) = games.next_whole() {
            (file.count, self.clock) = (file.count + 1, self.clock + 1);
            match arrived {
                Arrived::Text(game) => self.import(game, file).await?,
                Arrived::Event(id, log) => {
                    let (id, is_new) = events::restore(self.work, id, &log).await?;
                    file.coverage.add(id.clone(), log.bytes().len());
                    file.report.events.push((id, is_new));
                }
                Arrived::Stored(_, id, log) => {
                    self.store(file).await?;
                    let (id, restored) =
                        restore(self.work, self.index, id, &log, self.clock).await?;
                    file.report.count(restored);
                    file.coverage.add(id.clone(), log.bytes().len());
                    file.report.first =
                        file.report.first.take().or((!log.is_binned()).then(|| id.clone()));
                    if restored == Restored::Added {
                        self.remember(id);
                    }
                }
            }
            if file.count.is_multiple_of(STEP) {
                self.store(file).await?;
                self.work.pause(games.progress()).await?;
            }
        }
        self.store(file).await
    }

    async fn import(&mut self, game: Game, file: &mut FileState) -> Result<(), TaskError> {
        let id = if game.is_refused() {
            let lost = match &game.findings[0].cause {
                Cause::NotRead(NotRead::GamesMissing(count)) => *count,
                Cause::NotRead(NotRead::FileDamaged) => 1,
                _ => 0,
            };
            file.lost = file.lost.saturating_add(lost);
            file.report.refused = file.report.refused.saturating_add(lost.max(1));
            None
        } else {
            Some(self.place(&game, file).await?)
        };
        file.report.faulty += usize::from(id.is_some() && game.has_fault());
        file.report.first = file.report.first.take().or(id.clone());
        let players = Rc::new(["White", "Black"].map(|side| detail(&game.sheet, side)));
        let reported = game
            .findings
            .into_iter()
            .filter(|finding| finding.kind.is_fault() || finding.kind.is_note());
        file.report.remarks.extend(reported.map(|finding| Remark {
            game: file.count,
            id: id.clone(),
            players: players.clone(),
            finding,
        }));
        Ok(())
    }

    /// Finds the game in the library, or readies it to be stored.
    async fn place(&mut self, game: &Game, file: &mut FileState) -> Result<GameId, TaskError> {
        let print = Fingerprint::of(&game.sheet);
        let (seen, last_new) = file.progress.entry(print).or_default();
        let alike = self.alike.as_ref().and_then(|all| all.get(&print)).into_iter().flatten();
        let mut unseen = alike.skip(*seen).inspect(|_| *seen += 1);
        if let Some(id) = unseen.find(|&id| file.answered.insert(id.clone())).cloned() {
            let is_binned = self.index.get(&id).is_some_and(|it| it.is_binned);
            let back = match is_binned {
                true => {
                    set_binned(self.work, self.index, slice::from_ref(&id), false, self.clock).await
                }
                false => Ok(()),
            };
            // After a conflict, another program has just brought it back.
            back.or_else(|stop| if stop == TaskError::Conflict { Ok(()) } else { Err(stop) })?;
            file.report.count(if is_binned { Restored::Unbinned } else { Restored::Known });
            return Ok(id);
        }
        let mut id = last_new.as_ref().map_or_else(|| print.id(), GameId::derived);
        while self.index.holds(&id) {
            id = id.derived();
        }
        *last_new = Some(id.clone());
        let mut log = Log::new(self.clock);
        let import = Edit::Import { game: Box::new(game.sheet.transcript()) };
        log.record(self.clock, &import.into()).map_err(TaskError::Edit)?;
        file.answered.insert(id.clone());
        file.unstored.push((id.clone(), 0, log));
        Ok(id)
    }

    async fn store(&mut self, file: &mut FileState) -> Result<(), TaskError> {
        let logs = std::mem::take(&mut file.unstored);
        let (ids, mut ended): (Vec<GameId>, _) =
            (logs.iter().map(|it| it.0.clone()).collect(), Ok(()));
        for (id, outcome) in ids.into_iter().zip(self.index.store(self.work, logs).await) {
            match outcome {
                Ok(()) => file.report.count(Restored::Added),
                // Another program is importing the same game.
                Err(AppendError::Conflict) => file.report.count(Restored::Known),
                Err(AppendError::Store(error)) => ended = ended.and(Err(error.into())),
            }
            self.remember(id);
        }
        ended
    }

    fn remember(&mut self, id: GameId) {
        let prints = self.index.get(&id).into_iter().flat_map(|it| it.fingerprints).flatten();
        for print in prints {
            self.alike.get_or_insert_default().entry(print).or_default().push(id.clone());
        }
    }
}

//! The secretary's round: sheets in, disputes settled, and documents out. It lives in memory, and
//! changes none of the games and files that it was made from.

use crate::{App, Document, Incoming, Job, Page, Parcel, Wrapped, export::pgn_document};
use scoresheet_club::{Archive, Printer, Site};
use scoresheet_library::{
    Intake, Log,
    tasks::{self, STEP, Stop, Work},
};
use scoresheet_sheet::{
    Sheet,
    merge::{self, Merged, Paper},
    pgn,
};
use std::rc::Rc;

#[derive(Default)]
pub struct Club {
    /// A sheet that comes later may change how the earlier ones belong together.
    papers: Vec<Paper>,
    pub merged: Rc<Merged>,
    /// Each file or game that could not be read, with the reason.
    pub unread: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Pgn,
    Pdf,
    Site,
}

impl App {
    pub fn club(&self) -> &Club {
        &self.club
    }

    pub fn clear_club(&mut self) {
        self.club = Club::default();
    }

    pub fn merge_selected(&mut self) {
        let (ids, unsaved) = (self.shelf.take_selected(), self.unsaved_logs());
        self.show_page(Page::Club);
        self.run_job(Job::Merging, async move |work, _| {
            let mut papers = Vec::new();
            let take = |log: &Log| papers.push(Paper::new(String::new(), log.sheet().clone()));
            let outcome = tasks::for_each_game(work, &ids, &unsaved, take).await;
            move |app: &mut App| {
                if app.unless_stopped(outcome).is_some() {
                    app.add_papers(papers);
                }
            }
        });
    }

    pub(crate) fn merge_file(&mut self, Incoming { name, bytes }: Incoming) {
        self.run_job(Job::Merging, async move |work, _| {
            let (mut papers, mut unread) = (Vec::new(), Vec::new());
            let outcome = read_papers(work, &name, &bytes, &mut papers, &mut unread).await;
            move |app: &mut App| {
                if app.unless_stopped(outcome).is_some() {
                    app.club.unread.extend(unread.into_iter().map(|reason| (name.clone(), reason)));
                    app.add_papers(papers);
                }
            }
        });
    }

    pub(crate) fn add_papers(&mut self, papers: Vec<Paper>) {
        self.club.papers.extend(papers);
        self.club.merged = Rc::new(merge::merge(self.club.papers.clone()));
    }

    /// `side` is 0 or 1.
    pub fn settle_dispute(&mut self, index: usize, side: usize) {
        if let Some(&dispute) = self.club.merged.disputes.get(index) {
            let merged = Rc::unwrap_or_clone(std::mem::take(&mut self.club.merged));
            self.club.merged = Rc::new(merged.settle(dispute, dispute.games[side.min(1)]));
            self.club.papers.clone_from(&self.club.merged.games);
        }
    }

    pub fn hand_out(&mut self, output: Output) {
        let sheets = self.club.merged.games.iter().map(|game| game.sheet.clone()).collect();
        let (stem, printer) = (format!("{}_club", self.today()), self.printer());
        self.run_job(Job::Exporting, async move |work, _| {
            let parcel = wrap(work, output, sheets, printer, &stem).await;
            move |app: &mut App| app.unless_stopped(parcel).into_iter().for_each(|it| app.offer(it))
        });
    }
}

async fn read_papers(
    work: &Work,
    name: &str,
    bytes: &[u8],
    papers: &mut Vec<Paper>,
    unread: &mut Vec<String>,
) -> Result<(), Stop> {
    let mut games = match Intake::open(bytes) {
        Ok(games) => games,
        Err(reason) => {
            unread.push(reason);
            return Ok(());
        }
    };
    while let Some(mut game) = games.next() {
        match game.is_refused() {
            true => unread.push(game.findings.swap_remove(0).message),
            false => {
                papers.push(Paper::reviewed(name.into(), game.sheet, &game.replay, game.findings))
            }
        }
        if (papers.len() + unread.len()).is_multiple_of(STEP) {
            work.pause(games.progress()).await?;
        }
    }
    Ok(())
}

async fn wrap(
    work: &Work,
    output: Output,
    sheets: Vec<Sheet>,
    printer: Printer,
    stem: &str,
) -> Result<Parcel, Stop> {
    let (count, mut text, mut pages) = (sheets.len(), String::new(), Vec::new());
    if output == Output::Site {
        let unwritten = |error: std::io::Error| Stop::Refused(error.to_string());
        let (mut site, mut archive) = (Site::new(sheets, printer), Archive::default());
        for files in 1_usize.. {
            let Some(file) = site.next() else { break };
            archive.add(&file).map_err(unwritten)?;
            if files.is_multiple_of(STEP / 2) {
                work.pause(site.progress()).await?;
            }
        }
        let bytes = archive.finish().map_err(unwritten)?;
        let document = Document {
            name: format!("{stem}-pages.zip"),
            media_type: "application/zip".into(),
            bytes,
        };
        return Ok(Parcel { document, holds: Wrapped::Site });
    }
    for (done, sheet) in (1_usize..).zip(&sheets) {
        match output {
            Output::Pgn => text += &pgn::write(sheet),
            _ => pages.extend(printer.pages(sheet)),
        }
        if done.is_multiple_of(STEP / 4) {
            work.pause(done as f32 / count as f32).await?;
        }
    }
    Ok(match output {
        Output::Pgn => Parcel { document: pgn_document(stem, text), holds: Wrapped::Games(count) },
        _ => Parcel::pdf(stem, printer.document("Scoresheets", &pages)),
    })
}

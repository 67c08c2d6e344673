//! Seeded damage to a legal game, as a player would record it.

use fastrand::Rng;
use scoresheet_rules::{Move, Placement, Position};
use scoresheet_sheet::{
    Board, Dragged, Edit, Mark, Replay, Sheet, Start, Verdict,
    pgn::Reader,
    repair::{Candidate, Search},
    san,
};

pub fn legal_moves(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    position.for_each_legal_move(|legal| moves.push(legal));
    moves
}

/// The moves of a sheet, as far as they are legal.
pub fn line(sheet: &Sheet) -> Vec<Move> {
    let legal = |verdict| if let Verdict::Legal(legal) = verdict { Some(legal) } else { None };
    Replay::of(sheet).plies().iter().map_while(|ply| legal(ply.verdict)).collect()
}

pub fn mended(sheet: &Sheet, candidate: &Candidate) -> Sheet {
    let mut mended = sheet.clone();
    mended.apply(&candidate.edit(sheet)).unwrap();
    mended
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Damage {
    Gap(usize),
    /// The twin piece, or a neighbouring square.
    NearSlip,
    Changed,
    SkippedPair,
    RepeatedPair,
    Behind(usize),
}

pub struct Case {
    pub sheet: Sheet,
    /// The true game, as far as the sheet tells of it.
    pub truth: Vec<Move>,
    pub target: Option<Placement>,
}

impl Case {
    pub fn search(&self) -> Search {
        match self.target {
            Some(target) => Search::catch_up(&self.sheet, target),
            None => Search::first_fault(&self.sheet),
        }
    }
}

/// A move and the position in which it was made, or a dash.
type Record = Option<(Position, Move)>;

/// `None` where this try has left a legal game, or there was no such slip to make.
pub fn damage(
    game: &Sheet,
    kind: Damage,
    as_text: bool,
    is_whole: bool,
    rng: &mut Rng,
) -> Option<Case> {
    let (mut truth, replay) = (line(game), Replay::of(game));
    let before = |index: usize| *replay.board_after(index).position().unwrap();
    let mut records: Vec<Record> =
        truth.iter().enumerate().map(|(index, &legal)| Some((before(index), legal))).collect();
    let at = rng.usize(..truth.len() - 3);
    let (played, mut target) = (truth[at], None);
    let is_near = |other: &Move| {
        let (a, b) = (played.to(), other.to());
        let is_next = a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())) == 1;
        other.role() == played.role() && (a == b || is_next && other.from() == played.from())
    };
    match kind {
        Damage::Gap(plies) => records[at..at + plies].fill(None),
        Damage::NearSlip | Damage::Changed => {
            let mut others = legal_moves(&before(at));
            others.retain(|other| *other != played && (kind == Damage::Changed || is_near(other)));
            records[at] = Some((before(at), rng.choice(others)?));
        }
        Damage::SkippedPair => drop(records.drain(at..at + 2)),
        Damage::RepeatedPair => drop(records.splice(at..at, records[at..at + 2].to_vec())),
        Damage::Behind(plies) => {
            records.truncate(at);
            truth.truncate(at + plies);
            target = Some(*before(at + plies).placement());
        }
    }
    let record =
        |records: &[Record]| (if as_text { written } else { dragged })(game.start(), records);
    let mut sheet = record(&records);
    let fault = line(&sheet).len();
    if target.is_none() && fault == records.len() {
        return None;
    }
    if target.is_none() && !is_whole {
        // No move is refused after a gap, so there the sheet ends with the next move.
        let kept = if let Damage::Gap(plies) = kind { fault + plies + 1 } else { fault + 1 };
        truth.truncate(truth.len() - (records.len() - kept));
        sheet = record(&records[..kept]);
    }
    Some(Case { sheet, truth, target })
}

fn written(start: &Start, records: &[Record]) -> Sheet {
    let text = |record: &Record| record.map_or("--".into(), |(before, legal)| san(&before, legal));
    let moves: Vec<String> = records.iter().map(text).collect();
    let pgn = format!("[FEN \"{}\"]\n\n{} *", start.position, moves.join(" "));
    Reader::new(pgn.as_bytes()).unwrap().next().unwrap().sheet
}

/// Where the screen lacks the piece that moved, the player drags one that has strayed, if that works.
fn dragged(start: &Start, records: &[Record]) -> Sheet {
    let (mut sheet, mut screen) = (Sheet::default(), Board::Valid(start.position));
    sheet.apply(&Edit::Start { start: *start }).unwrap();
    for record in records {
        let mark = record.map_or(Mark::Missing, |(real, legal)| {
            let meant = Dragged::of(real.turn(), legal);
            let shown = screen.placement().squares_of(meant.piece);
            let strays = (shown & !real.placement().squares_of(meant.piece)).into_iter();
            let works = |other: &Dragged| {
                let is_alike = meant.piece.role != scoresheet_rules::Role::Pawn
                    || (other.from.file() == meant.to.file())
                        == (meant.from.file() == meant.to.file());
                let is_legal = screen.position().is_some_and(|it| other.legal_in(it).is_some());
                !shown.contains(meant.from)
                    && !matches!(legal, Move::Castle { .. })
                    && is_legal
                    && is_alike
            };
            Mark::Dragged(strays.map(|from| Dragged { from, ..meant }).find(works).unwrap_or(meant))
        });
        screen = screen.step(&mark).after;
        sheet.apply(&Edit::Add { entry: mark.into() }).unwrap();
    }
    sheet
}

//! The power is cut at every write and sync of the app's work, and each log at every byte.

#[path = "support/disk.rs"]
mod disk;
#[path = "../../../tests/ui/host.rs"]
#[allow(dead_code, reason = "shared with the UI tests")]
mod host;

use disk::{FailingDisk, Fate};
use host::FakeHost;
use scoresheet_library::{Folder, GameId, Log, Request, Store};
use scoresheet_sheet::{Reason, Score, Signer};
use scoresheet_state::{App, Detail, Incoming, Page};
use std::rc::Rc;

const ROUND: &str = "[White \"Ash\"] 1. e4 e5 1-0\n\n[White \"Berg\"] 1. d4 {so} -- *\n\n[White \"Cole\"] 1. c4 0-1";

struct Witness(FailingDisk);

fn folder(disk: &FailingDisk) -> Folder<FailingDisk> {
    Folder::on(disk.clone(), "/home/data")
}

impl Store for Witness {
    fn submit(&self, request: Request) {
        let Request::Append(append, reply) = request else {
            return folder(&self.0).submit(request);
        };
        let outcome = folder(&self.0).append(&append);
        assert_eq!(outcome, Ok(()));
        let log = folder(&self.0).read(&append.id).unwrap();
        self.0.change(|state| state.acknowledged.insert(append.id.to_string(), log)).unwrap();
        reply.send(outcome);
    }
}

struct Run(App, Rc<FakeHost>);

impl Run {
    fn on(disk: &FailingDisk) -> Self {
        let host = Rc::new(FakeHost::default());
        let mut run = Self(App::start(host.clone(), Box::new(Witness(disk.clone())), || {}), host);
        run.does(|_| {});
        run
    }

    fn does(&mut self, action: impl FnOnce(&mut App)) {
        action(&mut self.0);
        for _ in 0..12 {
            self.0.pump();
            self.0.tick();
        }
        assert!(self.0.is_ready() && self.0.job().is_none() && !self.0.has_unsaved_edits());
    }

    fn drags(&mut self, moves: &str) {
        for squares in moves.split(' ') {
            self.does(|app| {
                app.press(squares[..2].parse().unwrap());
                app.release(squares[2..].parse().ok());
            });
        }
    }

    fn receives(&mut self, bytes: &[u8]) {
        self.does(|app| app.receive(Ok(Incoming { name: "file".into(), bytes: bytes.into() })));
    }

    fn moves_all(&mut self, from: Page) {
        self.does(|app| app.show_page(Page::Games));
        self.does(|app| app.show_page(from));
        self.does(App::toggle_all);
        self.does(App::move_selected);
    }

    fn plays_a_game(&mut self) {
        self.does(|app| app.type_detail(Detail::White, "Søren".into()));
        self.drags("d2d4 d7d5 g1f3 g8f6 f3d2 e7e6 a2a3");
        self.does(App::undo);
        self.drags("e2e3 f8e7 b1g5");
        self.does(App::insist);
        self.does(App::apply_repair);
        self.does(|app| app.toggle_draw_offer(8));
        self.drags("e8g8 f1d3 b8c6 d1h5 f6e4 h5h7");
        self.does(|app| app.set_result(Score::WhiteWins, Some(Reason::Checkmate)));
        self.does(|app| app.begin_signing(Signer::White));
        self.does(|app| app.draw([1, 2], true));
        self.does(App::sign);
        assert!(self.0.recorded().replay.ending().is_some());
    }
}

/// Does some work on a disk, and starts the app again after each cut that could have come in it.
fn cut_throughout(disk: &FailingDisk, work: impl FnOnce(&mut Run)) {
    disk.moments.take();
    work(&mut Run::on(disk));
    let (moments, last) = (disk.moments.take(), disk.now.borrow().acknowledged.clone());
    assert!(moments.len() > 8);
    for (moment, state) in moments.iter().enumerate() {
        for fate in [Fate::Lost, Fate::Kept, Fate::Torn, Fate::Zeros] {
            let left = state.after_cut(fate);
            let check = |is_untouched: bool| {
                for (id, whole) in &last {
                    let bytes = folder(&left).read(&GameId::try_from(id.clone()).unwrap()).unwrap();
                    let log =
                        Log::parse(bytes).unwrap().map_or(Vec::new(), |it| it.bytes().to_vec());
                    let owed = state.acknowledged.get(id).map_or(&[][..], |it| it);
                    assert!(log.starts_with(owed), "{id} at moment {moment}, {fate:?}");
                    assert!(!is_untouched || whole.starts_with(&log), "{id} at moment {moment}");
                }
            };
            check(true);
            let mut run = Run::on(&left);
            assert_eq!(run.0.notice(), None, "at moment {moment}, {fate:?}");
            run.does(App::add_dash);
            let sheet = run.0.recorded().sheet.clone();
            run.does(|app| app.show_page(Page::Games));
            assert!(run.0.shelf().unreadable().is_empty());
            assert_eq!(Run::on(&left).0.recorded().sheet, sheet);
            check(false);
        }
    }
    println!("{} moments, four ways each", moments.len());
}

fn with_round() -> FailingDisk {
    let disk = FailingDisk::default();
    Run::on(&disk).receives(ROUND.as_bytes());
    disk
}

#[test]
fn during_the_first_game() {
    cut_throughout(&FailingDisk::default(), Run::plays_a_game);
}

#[test]
fn during_a_game_beside_others() {
    cut_throughout(&with_round(), Run::plays_a_game);
}

#[test]
fn during_an_import() {
    cut_throughout(&with_round(), |run| run.receives(ROUND.replace("White", "Black").as_bytes()));
}

#[test]
fn during_a_delete_and_a_restore_from_the_bin() {
    let disk = with_round();
    cut_throughout(&disk, |run| run.moves_all(Page::Games));
    cut_throughout(&disk, |run| run.moves_all(Page::Bin));
}

#[test]
fn during_the_restore_of_a_backup() {
    let mut old = Run::on(&with_round());
    old.plays_a_game();
    old.does(App::back_up);
    old.does(App::save_export);
    let backup = old.1.saved.take().remove(0).bytes;
    cut_throughout(&with_round(), |run| run.receives(&backup));
}

#[test]
fn a_whole_games_log_cut_at_any_byte_keeps_its_whole_lines() {
    let disk = with_round();
    Run::on(&disk).plays_a_game();
    for whole in disk.now.borrow().acknowledged.values() {
        for length in 0..=whole.len() {
            let is_line_end =
                |end: &usize| whole[end - 1] == b'\n' || whole.get(*end) == Some(&b'\n');
            let kept = &whole[..(1..=length).rev().find(is_line_end).unwrap_or(0)];
            let read = Log::parse(whole[..length].to_vec()).unwrap();
            let has_edit = kept.trim_ascii().contains(&b'\n');
            assert_eq!(read.as_ref().map(Log::bytes), has_edit.then_some(kept));
        }
    }
}

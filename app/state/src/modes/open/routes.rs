//! Where each route leads outside a tournament game.

use super::{Holdings, Listing, Open, errands, screen::Screen};
use crate::{
    features::{
        analysis, code, export, filter, finished, games, keypad, reading, remark, repair, report,
        signing,
    },
    modes::{Situation, forms::Form},
    shared::{
        BoardView, Effect, Errand, Errands, Games, Notice, Preset, Purpose, Route, Task, Written,
    },
};
use scoresheet_export::Format;
use scoresheet_rules::Color;
use scoresheet_sheet::{Action, Verdict};

impl Open {
    pub(super) fn go(&mut self, route: Route, at: Situation<'_>, holdings: &Holdings) -> Errands {
        let Situation { game, settings, .. } = at;
        self.screens.close_panel();
        if changes_moves_or_result(&route) && !game.is_editable() {
            return vec![Notice::Finished.into()];
        }
        if matches!(route, Route::Record | Route::Position(_) | Route::Games | Route::Club) {
            self.screens.0.clear();
        }
        let mut more = Vec::from_iter(
            matches!(route, Route::Details | Route::Games | Route::ChooseGames)
                .then_some(Errand::List),
        );
        let list = |kind, is_selecting| games::Model::new(kind, is_selecting, String::new());
        let mut screen = match route {
            Route::Position(entries) => {
                self.record.moves.show(entries, game);
                return more;
            }
            Route::Remarked(word) => {
                let entries = self.checked.first_remark_with(&word);
                return Vec::from_iter(entries.map(|it| Route::Position(it).into()));
            }
            Route::Remark(_) | Route::Analysis if game.is_editable() => return more,
            Route::Remark(index) if index < Some(game.entries.len()) => {
                let shown = index.map_or(game.entries.len(), |index| index + 1);
                let board =
                    finished::board(BoardView::after(&game.replay, shown), &self.checked, shown);
                Screen::Remark(remark::open(index, at.drafts.remark.as_ref(), board))
            }
            Route::Analysis if holdings.listing != Listing::Current => {
                return vec![Errand::ListThen(route)];
            }
            Route::Analysis => match self.analyse(at, holdings) {
                Ok(errands) => return errands,
                Err(view) => Screen::Analysis(view),
            },
            Route::Fix if self.is_for_reading(game) => return vec![Route::Reading(None).into()],
            Route::Fix | Route::Corrections => return self.fix(game),
            Route::Reading(last_board) if game.is_paper() => {
                let (sheet, draft) = (&self.checked.sheet, at.drafts.reading.as_ref());
                let (model, errands) = reading::open(sheet, at.letters, draft, last_board);
                more = errands;
                Screen::Reading(Box::new(model))
            }
            Route::Keypad if game.is_blind => {
                return vec![Errand::Begin(Preset::paper(game, settings)), route.into()];
            }
            Route::Keypad => {
                more.push(keypad::enter(at.drafts.cell.as_ref(), game).into());
                Screen::Keypad
            }
            Route::Played(dragged) => return errands(self.record.play(dragged, game)),
            Route::NewGame => return vec![Errand::Begin(Preset::blank(settings))],
            Route::NewGameFrom(start) => {
                return vec![Errand::Begin(Preset::set_up(*start, game, settings))];
            }
            Route::NextRound => {
                return vec![Errand::Begin(Preset::next_round(&game.tags, settings))];
            }
            Route::NextSheet => {
                return vec![Errand::Begin(Preset::next_sheet(&game.tags, settings))];
            }
            Route::Unsaved => return vec![Errand::OfferUnsaved],
            Route::Game(id) => return vec![Errand::Open(id, None)],
            Route::Repair(task) => match repair::open(task, &self.checked.sheet) {
                Ok((model, errands)) => {
                    more = errands;
                    Screen::Repair(Box::new(model))
                }
                Err(error) => return vec![Notice::EditRefused(error).into()],
            },
            Route::Review if game.is_final || self.checked.sheet.has_text_faults() => {
                Screen::Review
            }
            Route::Signing(signer) if game.is_final => Screen::Signing(signing::open(signer)),
            Route::Code => Screen::Code(code::open(&self.checked.sheet, settings)),
            Route::Export => Screen::Export(export::Model(None)),
            Route::Prepared(prepared) => Screen::Export(export::Model(Some(prepared))),
            Route::Games => {
                Screen::Games(games::Model::new(games::Kind::All, false, holdings.query.clone()))
            }
            Route::ChooseGames => Screen::Games(list(games::Kind::All, true)),
            Route::Bin => Screen::Bin(list(games::Kind::Bin, true)),
            Route::Filtered(filter) => Screen::Filtered(list(games::Kind::Some(filter), false)),
            Route::Filter(scope) => Screen::Filter(filter::Model::new(scope)),
            Route::Season => Screen::Season(Default::default()),
            Route::Names => Screen::Names(Default::default()),
            Route::BackUp => {
                return vec![Route::Games.into(), Errand::Prepare(Games::All, Format::Backup)];
            }
            Route::Backup => {
                more.push(Errand::ReadEvents);
                Screen::Backup
            }
            Route::BackedUp(backup) => return vec![Errand::NoteBackup(backup)],
            Route::Install => {
                more.push(Errand::ReadEvents);
                Screen::Install
            }
            Route::Import => Screen::Import,
            Route::Report(report) => {
                if let Some(Screen::Report(report::View(earlier))) = self.screens.0.last_mut() {
                    earlier.push(report);
                    return more;
                }
                more = self.go(Route::Games, at, holdings);
                Screen::Report(report::View(vec![report]))
            }
            Route::Club => {
                more.push(Errand::ReadEvents);
                Screen::Club
            }
            Route::Event(id) => return self.go_to_event(id, at, holdings),
            Route::Part(part) => return self.go_to_part(part, at, holdings),
            Route::Pairings(handed) => return self.go_to_pairings(&handed, at, holdings),
            other => match Form::at(&other, at) {
                Some(form) => {
                    more.extend(errands(form.enter(at)));
                    Screen::Form(form)
                }
                None => return more,
            },
        };
        screen.follow(at, holdings);
        self.screens.push(screen);
        more
    }

    /// From the user's side of the board, or else from the one that is at the bottom.
    fn analyse(&self, at: Situation<'_>, holdings: &Holdings) -> Result<Errands, analysis::View> {
        holdings.bar_to_analysis(at).map_or(Ok(()), Err)?;
        let facing = if at.settings.flipped { Color::Black } else { Color::White };
        let side = at.settings.my_side(&at.game.tags).unwrap_or(facing);
        analysis::open(&self.checked.sheet, at.game, side, at.now.timestamp_millis())
    }

    /// With a noted board, the list of the ways to it is short and sure.
    fn is_for_reading(&self, game: &Written) -> bool {
        game.is_paper()
            && self.checked.fixable().is_some()
            && game.entries.iter().all(|entry| entry.noted_board().is_none())
    }

    /// Asking for it is the choice to correct a finished game.
    fn fix(&self, game: &Written) -> Errands {
        let route = match self.checked.fixable() {
            Some(index) if game.replay.plies()[index].verdict == Verdict::Displaced => {
                Route::Entry(index)
            }
            Some(index) => Route::Repair(Task::Fault(index)),
            None => return vec![Route::Review.into()],
        };
        let correcting =
            (!game.is_editable()).then_some(Effect::Record(Action::Correcting { on: true }));
        errands(correcting.into_iter().chain([route.into()]).collect())
    }
}

fn changes_moves_or_result(route: &Route) -> bool {
    matches!(
        route,
        Route::Result
            | Route::Keypad
            | Route::Entry(_)
            | Route::Clock(_)
            | Route::Played(_)
            | Route::Repair(_)
            | Route::Arrange(Purpose::RealBoard | Purpose::NotedBoard(_))
    )
}

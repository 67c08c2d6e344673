//! Changing one entry by hand (Laws 8.5.2).

use super::board::toggle_draw_offer;
use crate::{
    context::{Context, Frame, Icon, List, Screen, Tone},
    shared::{GameSnapshot, Purpose, RepairTask, Route},
};
use scoresheet_sheet::{
    Edit, Mark, MoveName, Ply, Splice, Verdict,
    pgn::{self, Typed},
    repair,
};
use scoresheet_words::say;

pub(crate) struct EntryPanel {
    index: usize,
    /// What was typed for it is not a move.
    is_unreadable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Over the entry, or before it. Nothing is checked but that the text is a move.
    Write {
        text: String,
        overwrites: bool,
    },
    /// So many entries, from this one.
    Delete(usize),
    ToggleDrawOffer,
    RemoveNotedBoard,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub name: MoveName,
    pub is_unreadable: bool,
}

impl EntryPanel {
    pub(crate) fn new(index: usize) -> Self {
        Self { index, is_unreadable: false }
    }

    /// With no rules it is a stroke of the pen. With them, the later moves are made to follow.
    fn rewrite(&self, remove: usize, marks: Vec<Mark>, cx: &mut impl Context) {
        let edit = match cx.known_verdicts() {
            Some(verdicts) => repair::by_hand(&verdicts.sheet, self.index, remove, marks),
            None => Edit::Splice(Splice::rewriting(
                &cx.game_cx().game.entries,
                self.index,
                remove,
                marks,
            )),
        };
        cx.game_cx_mut().close();
        cx.game_cx_mut().record(edit);
    }
}

impl<Cx: Context> Screen<Cx> for EntryPanel {
    type Message = Message;
    type View = View;

    fn frame(&self, _: &Cx) -> Frame {
        Frame::Panel
    }

    fn view(&self, cx: &Cx) -> View {
        View { name: cx.game_cx().game.name(self.index), is_unreadable: self.is_unreadable }
    }

    fn list(&self, cx: &Cx) -> List<Cx, Message> {
        let game = &cx.game_cx().game;
        let words = cx.game_cx().words();
        let at = self.index;
        let mut list = List::default();
        let Some((entry, ply)) = game.entries.get(at).zip(game.replay.plies().get(at)) else {
            return list;
        };
        if entry.noted_board().is_some() {
            list.icon_row(Icon::Move, say!(words, "See or change the noted board"))
                .leads_to(Route::Arrange(Purpose::NotedBoard(at)));
            list.icon_row(Icon::Close, say!(words, "Remove the noted board"))
                .sends(Message::RemoveNotedBoard);
        }
        if cx.known_verdicts().is_some() {
            if ply.verdict.is_fault() {
                list.icon_row(Icon::Mend, say!(words, "Fix"))
                    .leads_to(Route::Repair(RepairTask::Fault(at)));
            }
            let by_hand = |overwrites: bool| Route::Repair(RepairTask::ByHand { at, overwrites });
            list.icon_row(Icon::Board, say!(words, "Change it on the board"))
                .leads_to(by_hand(true));
            list.icon_row(Icon::Plus, say!(words, "Insert moves before it"))
                .leads_to(by_hand(false));
        }
        list.tool(Icon::Offer, say!(words, "Draw offer"))
            .checked(entry.offers_draw())
            .sends(Message::ToggleDrawOffer);
        list.tool(Icon::Clock, say!(words, "Note time")).leads_to(Route::Clock(at));
        list.tool(Icon::Bin, say!(words, "Delete")).tone(Tone::Danger).sends(Message::Delete(1));
        if at + 1 < game.entries.len() {
            list.tool(Icon::Bin, say!(words, "Delete with reply"))
                .tone(Tone::Danger)
                .sends(Message::Delete(2));
        }
        list
    }

    fn update(&mut self, message: Message, outer: &mut Cx) {
        let cx = outer.game_cx_mut();
        let game = cx.game.clone();
        let at = self.index;
        match message {
            Message::Write { text, overwrites } => {
                match pgn::typed(&text, game.replay.board_after(at), cx.wording().notation.letters)
                {
                    (_, rest) if !rest.trim().is_empty() => self.is_unreadable = true,
                    (Typed::Entry(mark, verdict, _), _)
                        if overwrites && stands_there(&game, at, &mark, verdict) =>
                    {
                        cx.close()
                    }
                    (Typed::Entry(mark, verdict, _), _) if verdict != Verdict::Unreadable => {
                        self.rewrite(overwrites.into(), vec![mark], outer)
                    }
                    _ => self.is_unreadable = true,
                }
            }
            Message::Delete(count) => {
                self.rewrite(count.min(game.entries.len().saturating_sub(at)), Vec::new(), outer)
            }
            Message::ToggleDrawOffer => cx.annotate(at, toggle_draw_offer),
            Message::RemoveNotedBoard => {
                cx.close();
                cx.annotate(at, |entry| entry.set_noted_board(None));
            }
        }
    }
}

/// Writing the same move again would be a correction that changes nothing.
fn stands_there(game: &GameSnapshot, at: usize, mark: &Mark, verdict: Verdict) -> bool {
    let is_same_move = |ply: &Ply| matches!(verdict, Verdict::Legal(_)) && ply.verdict == verdict;
    game.entries.get(at).is_some_and(|entry| entry.mark == *mark)
        || game.replay.plies().get(at).is_some_and(is_same_move)
}

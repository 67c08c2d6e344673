//! One game's page.

use crate::details;
use askama::Template;
use scoresheet_rules::{Color, Placement};
use scoresheet_sheet::{Board, Replay, Sheet, Verdict};
use scoresheet_words::{Words, figures, lines, say};

#[derive(Template)]
#[template(path = "game.html")]
struct Game<'a> {
    words: Words,
    /// Its files' name, with no folder.
    stem: &'a str,
    title: String,
    players: [(String, String); 2],
    occasion: String,
    score: String,
    reason: String,
    start: String,
    introduction: String,
    moves: Vec<Move>,
    has_rebuilt: bool,
    has_fault: bool,
    cut_short: String,
}

struct Move {
    number: String,
    text: String,
    changes: String,
    is_faulty: bool,
    is_unknown: bool,
    remark: String,
}

pub(super) fn page(sheet: &Sheet, stem: &str, words: Words) -> String {
    let replay = Replay::of(sheet);
    let mut needs_number = true;
    let moves =
        (replay.plies().iter().zip(sheet.entries()).enumerate()).map(|(index, (ply, entry))| {
            let mut text = details::written(ply, entry, words);
            text.extend(entry.offers_draw().then_some("\u{a0}(=)"));
            let remark = lines(&entry.remark());
            let is_numbered = std::mem::replace(&mut needs_number, !remark.is_empty())
                || ply.slot.color == Color::White;
            Move {
                number: if is_numbered { format!("{}\u{a0}", ply.slot) } else { String::new() },
                text,
                changes: changes(replay.board_after(index).placement(), ply.after.placement()),
                is_faulty: ply.verdict.is_fault() && ply.verdict != Verdict::Missing,
                is_unknown: matches!(ply.after, Board::Unknown(_)),
                remark,
            }
        });
    let moves: Vec<Move> = moves.collect();
    let occasion =
        [words.occasion(sheet.tags()), details::tag(sheet, "Site"), details::date(sheet, words)];
    let game = Game {
        stem: stem.rsplit('/').next().unwrap_or(stem),
        words,
        title: words.players(sheet.tags()),
        players: Color::ALL.map(|side| {
            (
                match details::bye(sheet) == Some(!side) {
                    true => say!(words, "bye"),
                    false => words.player(sheet.tags().get(&side.to_string()), side),
                },
                details::tag(sheet, &format!("{side}Elo")),
            )
        }),
        occasion: occasion.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" · "),
        score: figures(sheet.points()),
        reason: details::reason(sheet, words),
        start: changes(&Placement::default(), replay.board_after(0).placement()),
        introduction: lines(&sheet.remark()),
        cut_short: details::cut_short(sheet, words),
        has_rebuilt: sheet.entries().iter().any(|entry| entry.is_rebuilt()),
        has_fault: moves.iter().any(|shown| shown.is_faulty),
        moves,
    };
    game.to_string()
}

/// Three characters for each square that changes: its name, and its new FEN letter or `-`.
fn changes(before: &Placement, after: &Placement) -> String {
    let change = |square: scoresheet_rules::Square| {
        [
            square.file_letter(),
            square.rank_digit(),
            after.piece_at(square).map_or('-', |it| it.letter()),
        ]
    };
    before.difference(after).into_iter().flat_map(change).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use scoresheet_sheet::pgn::Reader;

    #[test]
    fn a_board_after_a_gap_says_so_in_the_pages_language() {
        let game = Reader::new(b"1. e4 -- 2. Nf3 *").unwrap().next().unwrap();
        let page = page(&game.sheet, "game", Words::for_locale("ru"));
        assert!(page.contains(r#"data-caption="Позиция неизвестна""#), "{page}");
    }
}

//! Sound games, typed with no capitals and no signs.

#[path = "support/corpus.rs"]
mod corpus;

use scoresheet_sheet::{Replay, paper::Paper, pgn};

#[test]
#[ignore = "needs the corpus"]
fn lazy_typing_changes_no_move_unless_the_cell_is_asked_about() {
    let games = corpus::real_games().unwrap();
    let games = Vec::from_iter(games.iter().filter(|game| game.start().is_standard()).step_by(8));
    let mut questions = 0;
    for game in &games {
        let truth = Replay::of(game);
        let truth = &truth.plies()[..truth.plies().len().min(80)];
        let cells =
            truth.iter().map(|ply| ply.text.to_lowercase().replace(['x', '=', '+', '#'], ""));
        let text = Vec::from_iter(cells).join(" ");
        let sheet = pgn::Reader::from_text(format!("1. {text}")).unwrap().next().unwrap().sheet;
        let reading = Paper::of(&sheet).read().finish();
        assert_eq!(reading.plies.len(), truth.len(), "{text}");
        // `bc5` may be a pawn's move or a bishop's, with the rest legal after either.
        let wrong = reading
            .plies
            .iter()
            .zip(truth)
            .find(|(read, ply)| Some(read.played) != ply.verdict.legal());
        assert!(
            wrong.is_none_or(|(read, ply)| read.is_doubtful && ply.text.starts_with('B')),
            "{text}"
        );
        questions += reading.questions.len();
    }
    assert!(games.len() > 200 && questions < games.len() / 4, "{questions}");
}

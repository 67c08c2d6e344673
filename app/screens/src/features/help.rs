use crate::shared::{Wording, updated};
use scoresheet_state::{features::help::View, shared::Topic};
use scoresheet_ui::{HelpAnswer, HelpState};
use scoresheet_words::{Words, say};

/// A title, and questions with their answers. A button is named by a blank, so that an answer follows
/// a corrected translation of its label.
type Help = (String, Vec<[String; 2]>);

pub(super) fn show(state: &HelpState<'_>, View(topic): &View, Wording { words, .. }: Wording) {
    let (title, answers) = match topic {
        Topic::Recording => recording(words),
        Topic::Tournament => tournament(words),
        Topic::Fixing => fixing(words),
        Topic::Finished => finished(words),
        Topic::Paper => paper(words),
        Topic::Games => games(words),
        Topic::Club => club(words),
        Topic::Pairings => pairings(words),
    };
    let answers = answers
        .into_iter()
        .map(|[question, answer]| HelpAnswer { question: question.into(), answer: answer.into() });
    state.set_title(title.into());
    state.set_answers(updated(state.get_answers(), answers));
}

fn recording(words: Words) -> Help {
    let answers = vec![
        [
            say!(words, "How do I enter a move?"),
            say!(
                words,
                "Drag the piece, or tap it and then its square, for both sides. To castle, move the king. Each move is saved at once."
            ),
        ],
        [
            say!(words, "I entered a wrong move"),
            say!(
                words,
                "Tap “{}”. For an earlier move, choose “{}” in the menu.",
                say!(words, "Undo"),
                say!(words, "Change a move")
            ),
        ],
        [
            say!(words, "A move that was played is refused"),
            say!(
                words,
                "An earlier move is probably wrong in the record. Tap “{}” to find it.",
                say!(words, "It was played")
            ),
        ],
        [
            say!(words, "I have fallen behind"),
            say!(
                words,
                "Choose “{}” in the menu, and put the pieces where they stand.",
                say!(words, "Catch up with the real board")
            ),
        ],
        [
            say!(words, "The game is over"),
            say!(words, "Tap “{}”. The app never ends a game by itself.", say!(words, "Result")),
        ],
    ];
    (say!(words, "Recording a game"), answers)
}

fn tournament(words: Words) -> Help {
    let answers = vec![
        [
            say!(words, "Why does it take any move?"),
            say!(
                words,
                "To refuse a move would be to give advice. The moves are checked once the game has its result."
            ),
        ],
        [
            say!(words, "Where are my other games?"),
            say!(
                words,
                "They are out of reach until this game has its result, even if you close the app."
            ),
        ],
        [
            say!(words, "What can the arbiter see?"),
            say!(
                words,
                "Every take-back, every correction and every time that you left the app. Tap the counts under the board."
            ),
        ],
        [
            say!(words, "May I use it in a rated game?"),
            say!(words, "Only if the arbiter has allowed it. Ask before the game."),
        ],
    ];
    (say!(words, "Tournament mode"), answers)
}

fn fixing(words: Words) -> Help {
    let answers = vec![
        [
            say!(words, "What are these corrections?"),
            say!(
                words,
                "The legal ways to join up what you recorded. They say nothing of which move is good."
            ),
        ],
        [
            say!(words, "Which one do I take?"),
            say!(
                words,
                "Tap one to see it on the board. Drag a move that you remember, and only those that have it are left."
            ),
        ],
        [
            say!(words, "What if I take the wrong one?"),
            say!(
                words,
                "Nothing changes before “{}”, and “{}” takes it back.",
                say!(words, "Apply"),
                say!(words, "Undo")
            ),
        ],
    ];
    (say!(words, "Fix the record"), answers)
}

fn finished(words: Words) -> Help {
    let answers = vec![
        [
            say!(words, "How does the club get my game?"),
            say!(
                words,
                "Tap “{}”, and send the file or let the secretary scan the QR code.",
                say!(words, "Share")
            ),
        ],
        [
            say!(words, "A move or the result is wrong"),
            say!(
                words,
                "Tap “{}”. If you change either, both players must sign again.",
                say!(words, "Correct")
            ),
        ],
        [
            say!(words, "Who sees my remarks?"),
            say!(
                words,
                "The club gets them only if you turn on “{}” for that game. PGN and PDF have them, unless you turn off “{}”.",
                say!(words, "Give my remarks to the club"),
                say!(words, "Include remarks")
            ),
        ],
        [
            say!(words, "Do we have to sign?"),
            say!(
                words,
                "Only if your club asks for it. The signatures go on the PDF and the signed sheet, and never on the club’s site."
            ),
        ],
        [
            say!(words, "Can the app analyse the game?"),
            say!(
                words,
                "No. “{}” opens the game on Lichess, in your browser.",
                say!(words, "Analyse")
            ),
        ],
    ];
    (say!(words, "After the game"), answers)
}

fn paper(words: Words) -> Help {
    let answers = vec![
        [
            say!(words, "The sheet has mistakes"),
            say!(
                words,
                "Type what it says, mistakes and all. For a blank or a scrawl, tap “{}”.",
                say!(words, "Cannot read")
            ),
        ],
        [
            say!(words, "I have typed it all"),
            say!(
                words,
                "Tap “{}”, give the result, and then tap “{}”. The app finds the legal game that is closest to the sheet.",
                say!(words, "Done"),
                say!(words, "Fix")
            ),
        ],
        [
            say!(words, "Can I trust that game?"),
            say!(
                words,
                "Check the moves that it is unsure of. The opponent’s sheet settles most of them. Nothing changes before “{}”.",
                say!(words, "Accept")
            ),
        ],
    ];
    (say!(words, "Type up a paper sheet"), answers)
}

fn games(words: Words) -> Help {
    let answers = vec![
        [
            say!(words, "Where are my games kept?"),
            say!(
                words,
                "On this device alone. Under “{}”, choose “{}” now and then, and keep the file somewhere else.",
                say!(words, "More"),
                say!(words, "Back up")
            ),
        ],
        [
            say!(words, "I have a new phone"),
            say!(
                words,
                "Send it your backup, and choose “{}” there.",
                say!(words, "Restore a backup")
            ),
        ],
        [
            say!(words, "I deleted a game by mistake"),
            say!(
                words,
                "It is in “{}”, under “{}”, and you can restore it.",
                say!(words, "Bin"),
                say!(words, "More")
            ),
        ],
        [
            say!(words, "Games are missing from my season"),
            say!(
                words,
                "It counts the games that have your name and a result. Tap your name there to add another spelling."
            ),
        ],
    ];
    (say!(words, "Games"), answers)
}

fn club(words: Words) -> Help {
    let answers = vec![
        [
            say!(words, "I am playing tonight"),
            say!(
                words,
                "Open the secretary’s link or QR code. Your board is on top: tap it to record your game."
            ),
        ],
        [
            say!(words, "I run the event"),
            say!(
                words,
                "Make the event, and tap “{}” for each round’s pairings. The app does not pair.",
                say!(words, "Add")
            ),
        ],
        [
            say!(words, "How do results come in?"),
            say!(
                words,
                "Tap a board to enter its result, or tap “{}” for the players’ sheets. Each sheet finds its board.",
                say!(words, "Add")
            ),
        ],
        [
            say!(words, "Two sheets disagree"),
            say!(words, "Tap the board to see both moves, and choose the one that was played."),
        ],
        [
            say!(words, "How do I pass on the table?"),
            say!(
                words,
                "“{}” has the standings, the pairings and the pages for the club’s site.",
                say!(words, "Share")
            ),
        ],
    ];
    (say!(words, "Club"), answers)
}

fn pairings(words: Words) -> Help {
    let answers = vec![
        [
            say!(words, "What can I paste?"),
            say!(
                words,
                "A table from Chess-Results, a spreadsheet or a web page, or one board a line, such as “Ash - Berg 1-0”."
            ),
        ],
        [
            say!(words, "Byes and forfeits"),
            say!(
                words,
                "Write “bye” after the name of a player with no opponent. Write “+ -” or “- +” for a forfeit."
            ),
        ],
        [
            say!(words, "A line was not understood"),
            say!(
                words,
                "Correct it in the text. Nothing is stored before “{}”.",
                say!(words, "Keep")
            ),
        ],
    ];
    (say!(words, "Pairings"), answers)
}

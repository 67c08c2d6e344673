//! The English of the command line. It is the app's, except where the commands count in plies, name
//! PGN's syntax, or quote text with escapes.

use crate::Words;
use scoresheet_event::{
    ChangeError,
    read::{ReadError, RowError},
};
use scoresheet_sheet::{
    Cause, EditError, Finding, Illegal, Language, NotRead, Points, merge::Note,
};

/// It begins with the move, if the finding is about one.
pub fn finding(finding: &Finding) -> String {
    match &finding.about {
        Some(name) => format!("{name}: {}", cause(&finding.cause)),
        None => cause(&finding.cause),
    }
}

/// `1/2-1/2`, or `*` for no result.
pub fn result(points: Option<Points>) -> String {
    points.map_or("*".to_owned(), String::from)
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::Illegal(Illegal::OtherSidesMove(side)) => format!("it was {side}'s move"),
        Cause::Missing(plies @ 2.., _) => format!("{plies} plies are missing"),
        Cause::LeftOut(1) => "1 cell after it on the paper sheet left out".into(),
        Cause::LeftOut(cells) => format!("{cells} cells after it on the paper sheet left out"),
        Cause::Doubtful(1) => "the reading of the paper sheet is unsure of this move".into(),
        Cause::Doubtful(moves) => {
            format!("the reading of the paper sheet is unsure of {moves} moves, from this one on")
        }
        Cause::BadFen(error) => format!("the FEN tag is unusable: {error}"),
        Cause::Variant(name) => format!("the rules of {name:?} are not those of chess"),
        Cause::OpenComment => {
            "a comment has no closing }, so it runs to the end of the game".into()
        }
        Cause::OpenVariation => {
            "a variation has no closing ), so it runs to the end of the game".into()
        }
        Cause::LoneBracket(')') => "a ) closes no variation".into(),
        Cause::LoneBracket(sign) => format!("a {sign} has no partner"),
        Cause::NotRead(reason) => format!("the game is not read: {}", not_read(reason)),
        Cause::Letters(languages) => {
            let names: Vec<&str> = languages.iter().map(|language| language.name()).collect();
            format!("the piece letters are read as {}", names.join(" or "))
        }
        Cause::CommentHoldsMoves => {
            "a comment holds the next move and a second {, so its own } may be missing".into()
        }
        Cause::KeptAsComment(text) => format!("{text:?} is kept as a comment"),
        Cause::PartOfNoGame(text) => format!("{text:?} is part of no game"),
        Cause::NotAResult(text) => {
            format!("{text:?} is not a result, and is kept as the tag ResultText")
        }
        Cause::DateKept(text, error) => {
            format!("the date {text:?} is kept as typed: {}", Words::ENGLISH.date_error(*error))
        }
        Cause::ShortYear(text) => format!(
            "the date {text:?} is kept as typed: with a year of two digits, it could be read either way"
        ),
        Cause::SecondTag { name, value } => format!("a second {name} tag, {value:?}, is left out"),
        _ => Words::ENGLISH.cause(cause, Language::English, result),
    }
}

pub fn not_read(reason: &NotRead) -> String {
    match reason {
        NotRead::TooManyPlies => "it is longer than the limit of 20,000 plies".into(),
        NotRead::Edit(error) => edit_error(*error),
        NotRead::GamesMissing(games) => {
            format!("the file is damaged or cut short, and lacks {games} of its games")
        }
        NotRead::NewerFormat(version) => {
            format!("the backup needs a newer Scoresheet (format {version})")
        }
        _ => Words::ENGLISH.not_read(reason),
    }
}

pub fn merge_note(note: &Note) -> String {
    let named = |sheet: &Option<String>| sheet.clone().unwrap_or("one sheet".into());
    match note {
        Note::Lacked { sheet, plies } => {
            let unit = if *plies == 1 { "ply" } else { "plies" };
            format!("{} lacked {plies} {unit}, which another sheet has", named(sheet))
        }
        Note::HadFault { sheet, fault } => format!("on {}, {}", named(sheet), finding(fault)),
        Note::GivenUp(slot) => format!("the longer sheet's moves from {slot} on were given up"),
        Note::TagDiffers { name, kept, dropped } => {
            format!("{name} is {kept:?} on one sheet and {dropped:?} on another; the first is kept")
        }
    }
}

pub fn edit_error(error: EditError) -> String {
    match error {
        EditError::TooManyPlies => "a game holds at most 20,000 plies".into(),
        EditError::NoSuchEntry => "the sheet has no such entry".into(),
        _ => Words::ENGLISH.edit_error(error),
    }
}

pub fn change_error(error: ChangeError) -> String {
    match error {
        ChangeError::TooManyRounds => "an event has rounds from 1 to at most 200".into(),
        ChangeError::NotThere => "it is about something that the event does not have".into(),
        _ => Words::ENGLISH.change_error(error),
    }
}

pub fn row_error(error: RowError) -> String {
    match error {
        RowError::Round => "its round is not a number from 1 to 200".into(),
        RowError::NameTooLong => "a name has more than 200 letters".into(),
        _ => Words::ENGLISH.row_error(error),
    }
}

pub fn read_error(error: ReadError) -> String {
    match error {
        ReadError::TooLarge => "the table is larger than the limit of 8 MiB".into(),
        ReadError::TooManyLines => "the table has more than the limit of 100,000 lines".into(),
        _ => Words::ENGLISH.read_error(error),
    }
}

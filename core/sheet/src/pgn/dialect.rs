//! Which piece letters a game is written in.

use crate::{
    Board, Mark,
    notation::written::{Dialect, Files, Pattern, Script, System, patterns},
};
use scoresheet_rules::{Move, Position, Role};

const MOST_OPEN_PLIES: usize = 60;
const MOST_OPEN_LINES: usize = 32;

/// How well a dialect reads a game. Each field counts only where those before it are equal.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    readable: usize,
    legal: usize,
    /// The words that begin with one of its own capitals, and no look-alike or file.
    exact: usize,
}

/// The dialects that read a game best. There are several only where they read it equally well, and
/// differently.
pub(super) fn detect(words: &[&str], start: &Board) -> Vec<Dialect> {
    let is_standard = |word: &&str| !patterns(word).is_empty() && !word.starts_with('P');
    let looks_english = words.iter().all(is_standard);
    let is_caseless = !looks_english && is_caseless(words);
    let fitted = |dialect: Dialect| with_capitals(Dialect { is_caseless, ..dialect }, words);
    // No other language has a Q.
    if looks_english && words.iter().any(|word| word.starts_with('Q')) {
        return vec![fitted(Dialect::default()).0];
    }
    let is_lettered = |word: &&str| !Dialect::is_castling(word) && !Dialect::reads_as_pawn(word);
    let lettered: Vec<&str> = words.iter().copied().filter(is_lettered).collect();
    let mut best = Vec::<(Dialect, Vec<Move>)>::new();
    let mut best_fit = Fit::default();
    for dialect in Dialect::all().filter(|&dialect| has_letters_of(dialect, words)) {
        let is_unread = |word: &&&str| !Dialect { is_caseless, ..dialect }.reads(word);
        let may_miss = words.len() - best_fit.readable;
        let missed = words.iter().filter(is_unread).take(may_miss + 1).count();
        // A language that we lack must not pass for one that shares a letter or two with it.
        if missed > may_miss || !dialect.is_english() && 2 * missed > lettered.len() {
            continue;
        }
        if missed == may_miss && dialect.language.is_seldom_written() {
            continue;
        }
        let (dialect, exact) = fitted(dialect);
        let moves = legal_moves(dialect, words, start);
        let fit = Fit { readable: words.len() - missed, legal: moves.len(), exact };
        if dialect.is_english() && looks_english && fit.legal == words.len() {
            return vec![dialect];
        }
        if looks_english && !dialect.is_english() && !outweighs_slip(dialect, words, fit) {
            continue;
        }
        if fit > best_fit || best.is_empty() {
            (best_fit, best) = (fit, vec![(dialect, moves)]);
        } else if fit == best_fit
            && !best[0].0.is_english()
            && dialect.system != System::LetteredPawns
            && best.iter().all(|(_, other)| *other != moves)
        {
            best.push((dialect, moves));
        }
    }
    best.into_iter().map(|(dialect, _)| dialect).collect()
}

/// The text to store for a word. One that the game's dialects cannot read is kept as it is.
pub(super) fn respell(dialects: &[Dialect], word: &str, board: &Board) -> String {
    if are_english(dialects) && !word.starts_with(['b', 'B']) && Pattern::parse(word).is_some() {
        return word.to_owned();
    }
    let mut readings: Vec<String> = Vec::new();
    for reading in dialects.iter().filter_map(|dialect| dialect.respell(word, board)) {
        if !readings.contains(&reading) {
            readings.push(reading);
        }
    }
    // A writer may fall into English letters for a move.
    let in_english = || {
        let may_be_english = dialects.iter().all(|dialect| dialect.system != System::Descriptive);
        may_be_english.then(|| Dialect::default().respell(word, board))?
    };
    match readings.is_empty() {
        true => in_english().unwrap_or_else(|| word.to_owned()),
        false => readings.join("|"),
    }
}

pub(super) fn are_english(dialects: &[Dialect]) -> bool {
    matches!(dialects, [only] if only.is_english())
}

/// A dialect is not in question unless some word could be of no other kind.
fn has_letters_of(dialect: Dialect, words: &[&str]) -> bool {
    let script = dialect.language.script();
    let is_in_script = |word: &&str| word.chars().any(|letter| Script::of(letter) == script);
    (script == Script::Latin || words.iter().any(is_in_script))
        && (dialect.system != System::Descriptive
            || words.iter().any(|word| Dialect::describes_square(word)))
        && (dialect.files == Files::Latin || words.iter().any(|word| Files::are_cyrillic_in(word)))
}

/// The dialect knowing which capitals the game uses, and how many words begin with one.
fn with_capitals(mut dialect: Dialect, words: &[&str]) -> (Dialect, usize) {
    let capitalised = words.iter().filter(|word| word.starts_with(char::is_uppercase));
    let roles: Vec<Role> = capitalised.filter_map(|word| dialect.capital_of(word)).collect();
    roles.iter().for_each(|&role| dialect.capitals[role as usize] = true);
    (dialect, if dialect.is_caseless { 0 } else { roles.len() })
}

/// A game in English letters with one wrong letter may be legal in some language. That is a slip,
/// unless the letter is R, which many write for the king or the knight.
fn outweighs_slip(dialect: Dialect, words: &[&str], fit: Fit) -> bool {
    let is_other_piece =
        |word: &&&str| dialect.capital_of(word) != Dialect::default().capital_of(word);
    let changed: Vec<&&str> = words.iter().filter(is_other_piece).collect();
    fit.legal == words.len() && changed.len() > 1
        || !changed.is_empty() && changed.iter().all(|word| word.starts_with('R'))
}

/// The game's moves, as far as they are legal and certain.
pub(super) fn legal_moves(dialect: Dialect, words: &[&str], start: &Board) -> Vec<Move> {
    if let (System::Descriptive, Some(start)) = (dialect.system, start.position()) {
        return described_moves(dialect, words, *start);
    }
    let mut board = *start;
    let play = |word: &&str| {
        let step = board.step(&Mark::Written(dialect.respell(word, &board)?.into()));
        board = step.after;
        step.verdict.legal()
    };
    words.iter().map_while(play).collect()
}

/// Books write `P-B4` where two pawns could go there, and leave it to the next moves to tell which.
fn described_moves(dialect: Dialect, words: &[&str], start: Position) -> Vec<Move> {
    let mut certain = Vec::new();
    let mut lines = vec![(start, Vec::<Move>::new())];
    for word in words {
        let longer = lines.iter().flat_map(|(now, line)| {
            let moves = dialect.described_moves(word, now).into_iter();
            moves.map(move |legal| (now.after(legal), [&line[..], &[legal]].concat()))
        });
        lines = longer.collect();
        match &mut lines[..] {
            [(_, only)] => certain.append(only),
            open @ [_, ..]
                if open[0].1.len() < MOST_OPEN_PLIES && open.len() <= MOST_OPEN_LINES => {}
            _ => break,
        }
    }
    certain
}

/// Whether a game shows that its writer pays no heed to case: `nf3`, or `E4`.
fn is_caseless(words: &[&str]) -> bool {
    let starts_low =
        |word: &&str| word.starts_with(char::is_lowercase) && !Dialect::reads_as_pawn(word);
    let is_capitals = |word: &&str| {
        word.as_bytes().windows(2).any(|pair| matches!(pair, [b'A'..=b'H', b'1'..=b'8']))
            && !word.contains(char::is_lowercase)
    };
    let has_capital_piece = words.iter().any(|word| {
        word.starts_with(char::is_uppercase)
            && word.contains(char::is_lowercase)
            && !Dialect::reads_as_pawn(word)
    });
    !has_capital_piece
        && words
            .iter()
            .any(|word| (starts_low(word) || is_capitals(word)) && Dialect::any_reads(word))
}

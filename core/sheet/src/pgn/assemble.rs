//! From the tokens of one game to its sheet.

use super::{
    Game,
    header::Header,
    main_line::MainLine,
    outcome::{self, Outcome},
    scan::Scanner,
    split::RawGame,
    tail, talk,
    token::{Located, Token},
};
use crate::{
    Cause, Edit, Finding, Kind, NotRead, Points, Replay, Sheet, Slot, Transcript,
    record::tags::{AWARD, TEXT_FAULTS},
    review::text_faults,
};
use scoresheet_rules::Position;

pub(super) fn game(raw: RawGame<'_>, text: &str) -> Game {
    if let Some((limit, line)) = raw.refusal {
        return Game::refused(limit, line);
    }
    let is_game = |located: &&Located<'_>| !matches!(located.token, Token::Prose(_));
    let line = raw.tokens.iter().find(is_game).map_or(1, |first| first.line);
    let tokens = talk::set_apart(raw.tokens, text);
    read(tokens, line).unwrap_or_else(|error| Game::refused(NotRead::Edit(error), line))
}

fn read(tokens: Vec<Located<'_>>, line: usize) -> Result<Game, crate::EditError> {
    let mut header = Header::read(&tokens);
    let tail = tokens.iter().enumerate().rev().find_map(|(at, located)| match &located.token {
        Token::Comment(text) if tail::is_tail(text) => Some((at, tail::unescape(text))),
        _ => None,
    });
    // Bound anew, since from here on they may borrow from the tail.
    let mut tokens = tokens;
    if let Some((at, tail)) = &tail {
        let Located { line, span, .. } = tokens[*at].clone();
        let located = |token| Located { token, line, span: span.clone() };
        tokens.splice(at..=at, tail_tokens(tail).into_iter().map(located));
    }
    find_forfeit(&mut tokens, header.result);

    let (start, tagged, start_line) = (header.start, header.result, header.start_line);
    let mut findings = std::mem::take(&mut header.notes);
    let mut game = Transcript { tags: header.into_tags(), start, ..Transcript::default() };
    let first_board = Sheet::try_from(game.clone())?.first_board();
    let is_set_up = start.position != Position::initial() || first_board.position().is_none();
    let moves =
        MainLine::read(tokens, first_board, Slot::of(&start.position), is_set_up, tail.is_some());
    findings.extend(moves.findings);
    let (marked, result_line) = moves.result.unzip();
    let last_line = result_line.or(moves.lines.last().copied()).unwrap_or(line);
    if let Some(cause) = settle_result(&mut game, tagged, marked.unwrap_or_default()) {
        let conflict = Finding::new(Kind::ResultConflict, moves.entries.len(), cause);
        findings.push(conflict.on_line(last_line));
    }

    (game.introduction, game.entries) = (moves.introduction, moves.entries);
    let sheet = Sheet::try_from(game)?;
    let (replay, value) = (Replay::of(&sheet), text_faults::with(sheet.tags(), &findings));
    let has_new_faults = findings.iter().any(|finding| finding.kind.is_fault());
    let lines = [line, start_line.unwrap_or(line), last_line];
    let mut game = Game::reviewed(sheet, replay, findings, lines, &moves.lines);
    if has_new_faults {
        game.sheet.apply(&Edit::Tag { name: TEXT_FAULTS.into(), value })?;
    }
    Ok(game)
}

/// The tag outranks the end of the moves. Gives how the two differ, if they do.
fn settle_result(game: &mut Transcript, tagged: Outcome, marked: Outcome) -> Option<Cause> {
    let points = tagged.points.or(marked.points)?;
    game.points = Some(points);
    if points.is_award() {
        game.tags.retain(|(name, _)| name != AWARD);
        game.tags.push((AWARD.into(), points.into()));
    }
    let is_forfeit = tagged.is_forfeit || marked.is_forfeit;
    if is_forfeit && game.tags.iter().all(|(name, _)| name != "Termination") {
        game.tags.push(("Termination".into(), "forfeit".into()));
    }
    let moves = marked.points.filter(|&moves| moves != points)?;
    Some(Cause::ResultTagDiffers { tag: points, moves })
}

/// `0-0` and `+-` are a move and a sign, except as the last word of a game that has no other move
/// or whose `Result` tag says the same.
fn find_forfeit(tokens: &mut [Located<'_>], tagged: Outcome) {
    let is_moves = |located: &Located<'_>| {
        !matches!(located.token, Token::Tag(_) | Token::Comment(_) | Token::Prose(_))
    };
    let Some(last) = tokens.iter().rposition(is_moves) else { return };
    let result = match &tokens[last].token {
        Token::Word(word) => outcome::parse(word),
        Token::Nag(16 | 18 | 20) => Some(Outcome::forfeit(Points::WHITE_WINS)),
        Token::Nag(17 | 19 | 21) => Some(Outcome::forfeit(Points::BLACK_WINS)),
        Token::Nag(10) => Some(Outcome::played(Points::DRAW)),
        _ => None,
    };
    let is_numbered = last > 0 && matches!(tokens[last - 1].token, Token::Number { .. });
    if let Some(result) = result.filter(|&result| {
        !is_numbered
            && (tagged == result && result.points != Some(Points::DRAW)
                || !tokens[..last].iter().any(is_moves))
    }) {
        tokens[last].token = Token::Result(result);
    }
}

/// The tokens of an unescaped tail. Its entries are never respelled or joined, or a word that was
/// unreadable could come back as a move.
fn tail_tokens(mut movetext: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut depth = 0_usize;
    while let Some(word) = movetext.split_whitespace().next() {
        let is_number = word.trim_end_matches('.').parse::<u32>().is_ok() && word.ends_with('.');
        let is_nag = word.strip_prefix('$').is_some_and(|nag| nag.parse::<u8>().is_ok());
        let token = if is_number || is_nag || word == "--" {
            movetext = &movetext.trim_start()[word.len()..];
            Scanner::within(word, 0).next().map(|located| located.token)
        } else if depth > 0 || word.starts_with(['{', '(']) {
            let mut scanner = Scanner::within(movetext, 0);
            let token = scanner.next().map(|located| located.token);
            movetext = scanner.rest();
            token
        } else {
            movetext = &movetext.trim_start()[word.len()..];
            Some(Token::Recorded(word))
        };
        depth = (depth + usize::from(token == Some(Token::Open)))
            .saturating_sub(usize::from(token == Some(Token::Close)));
        tokens.extend(token);
    }
    tokens
}

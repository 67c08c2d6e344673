//! Respelling a word as standard tokens, which pgn-reader then parses.

use super::{
    Files, Language, Pattern, Resolution, descriptive::Described, is_dash, patterns, resolve,
    strip_figurine,
};
use crate::name::is_combining_mark;
use crate::{Board, san};
use scoresheet_rules::{Move, Position, Role};

/// In bytes. No spelling of a move is longer.
const LONGEST_WORD: usize = 24;

/// How one game is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dialect {
    pub(crate) language: Language,
    pub(crate) system: System,
    pub(crate) files: Files,
    /// All in one case, so that case does not tell the bishop from the b-pawn.
    pub(crate) is_caseless: bool,
    /// By role, the pieces that the game gives a capital. Their small letter is then a file.
    pub(crate) capitals: [bool; 6],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum System {
    #[default]
    Algebraic,
    /// A pawn may be given the letter P, which in Dutch is a knight.
    LetteredPawns,
    Descriptive,
}

impl Dialect {
    pub(crate) fn of(language: Language) -> Self {
        Self { language, ..Self::default() }
    }

    /// English first. Of two that read a game alike, the earlier is the likelier.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let algebraic = Files::ALL.into_iter().flat_map(|files| {
            let languages = Language::ALL.iter().filter(move |language| {
                files == Files::Latin
                    || **language == Language::English
                    || language.script() == super::Script::Cyrillic
            });
            languages.map(move |&language| Self { files, ..Self::of(language) })
        });
        let descriptive = [Language::English, Language::Spanish, Language::French]
            .map(|language| Self { system: System::Descriptive, ..Self::of(language) });
        algebraic
            .chain([Self { system: System::LetteredPawns, ..Self::default() }])
            .chain(descriptive)
    }

    /// Whether its standard tokens mean what they say.
    pub(crate) fn is_english(self) -> bool {
        (self.language, self.system, self.files) == Default::default()
    }

    /// Whether a word is a move in any dialect.
    pub(crate) fn any_reads(word: &str) -> bool {
        let reads = |dialect: Self| Self { is_caseless: true, ..dialect }.reads(word);
        Pattern::parse(word).is_some() || may_be_move(word) && Self::all().any(reads)
    }

    pub(crate) fn is_descriptive(word: &str) -> bool {
        Self::all().any(|it| it.system == System::Descriptive && it.described(word).is_some())
    }

    /// Captures such as `QxQ` are written on algebraic sheets too, so they tell nothing.
    pub(crate) fn describes_square(word: &str) -> bool {
        !word.contains(['x', 'X', '×', ':']) && Self::is_descriptive(word)
    }

    /// Whether a word is a pawn's move or bare coordinates, in either case.
    pub(crate) fn reads_as_pawn(word: &str) -> bool {
        let as_pawn =
            |files: Files| Self { files, ..Self::default() }.tokens(None, without_suffix(word).0);
        Files::ALL.into_iter().flat_map(as_pawn).any(|token| Pattern::parse(&token).is_some())
    }

    pub(crate) fn is_castling(word: &str) -> bool {
        castling(without_suffix(word).0).is_some()
    }

    pub(crate) fn reads(self, word: &str) -> bool {
        match self.system {
            System::Descriptive => Self::is_castling(word) || self.described(word).is_some(),
            _ => !self.readings(word).is_empty(),
        }
    }

    /// The piece that a word begins with, in just the letter that the language has for it.
    pub(crate) fn capital_of(self, word: &str) -> Option<Role> {
        let (role, rest) = self.language.strip_letter(without_suffix(word).0)?;
        let is_move = || self.tokens(Some(role), rest).any(|it| Pattern::parse(&it).is_some());
        (word.starts_with(self.language.letter(role)) && is_move()).then_some(role)
    }

    /// The text to store for a word: in English letters, with `|` between readings that fit alike.
    pub(crate) fn respell(self, word: &str, board: &Board) -> Option<String> {
        let readings = match self.system {
            System::Descriptive => {
                let now = board.position()?;
                let [only] = self.described_moves(word, now).try_into().ok()?;
                vec![san(now, only)]
            }
            _ => self.likeliest_readings(word, board),
        };
        (!readings.is_empty()).then(|| readings.join("|"))
    }

    /// The legal moves that a word in descriptive notation may mean.
    pub(crate) fn described_moves(self, word: &str, position: &Position) -> Vec<Move> {
        let (body, check) = without_suffix(word);
        let mut moves = Vec::new();
        match castling(body).and_then(|token| Pattern::parse(&token)) {
            Some(castle) => castle.for_each_fit(position, |legal| moves.push(legal)),
            None => moves.extend(
                self.described(word)
                    .into_iter()
                    .flat_map(|it| it.moves(position, !check.is_empty())),
            ),
        }
        moves
    }

    fn described(self, word: &str) -> Option<Described> {
        (word.len() <= LONGEST_WORD)
            .then(|| Described::parse(without_suffix(word).0, self.language))?
    }

    /// Where case means something, the reading as written wins unless another alone fits. Even then
    /// it is kept, since the board may be wrong.
    fn likeliest_readings(self, word: &str, board: &Board) -> Vec<String> {
        let mut readings = self.readings(word);
        let fits = |token: &String| {
            board.position().is_some_and(|now| resolve(&patterns(token), now) != Resolution::None)
        };
        if readings.len() > 1 && !self.is_caseless && !word.contains('|') {
            readings.truncate(readings.iter().position(fits).unwrap_or(0) + 1);
        }
        // `Ab5` may be the a-pawn's capture with a stray capital, or a piece whose letter we lack.
        let mut letters = word.chars();
        let is_guess = letters.next().is_some_and(char::is_uppercase)
            && !self.is_caseless
            && self.strip_piece(word).is_none()
            && Self::default().reads(&format!("N{}", letters.as_str()));
        if is_guess {
            readings.retain(fits);
        }
        readings
    }

    /// The standard tokens that a word may stand for, the one in its own letter case first.
    fn readings(self, word: &str) -> Vec<String> {
        let mut tokens = Vec::new();
        for word in word.split('|') {
            if word.len() > LONGEST_WORD {
                return Vec::new();
            }
            let mut bare = word.to_owned();
            bare.retain(|letter| {
                letter != ' ' && (letter.is_ascii() || !is_combining_mark(letter))
            });
            let (body, check) = without_suffix(&bare);
            let standard =
                |token: String| Some(token + check).filter(|it| Pattern::parse(it).is_some());
            let piece = self.strip_piece(body);
            let as_piece = piece.into_iter().flat_map(|(role, rest)| self.tokens(Some(role), rest));
            let as_pawn = castling(body).into_iter().chain(self.tokens(None, body));
            let [mut first, mut second]: [Vec<String>; 2] =
                [as_piece.filter_map(standard).collect(), as_pawn.filter_map(standard).collect()];
            let is_small = body.starts_with(char::is_lowercase);
            if is_small {
                (first, second) = (second, first);
            }
            let may_be_either = self.is_caseless
                || is_small && piece.is_some_and(|it| !self.capitals[it.0 as usize]);
            if first.is_empty() || may_be_either {
                first.append(&mut second);
            }
            if first.is_empty() {
                return Vec::new();
            }
            tokens.append(&mut first);
        }
        tokens
    }

    fn strip_piece(self, text: &str) -> Option<(Role, &str)> {
        let first = text.chars().next()?;
        let rest = &text[first.len_utf8()..];
        match first {
            'P' | 'p' if self.system == System::LetteredPawns => Some((Role::Pawn, rest)),
            'K' if rest.starts_with('t') && self.language == Language::English => {
                Some((Role::Knight, &rest[1..]))
            }
            _ => strip_figurine(text).or_else(|| self.language.strip_letter(text)),
        }
    }

    /// `rest` is all after the piece's letter: squares, signs and any promotion.
    fn tokens(self, role: Option<Role>, rest: &str) -> impl Iterator<Item = String> {
        // In Serbian, `Тхе1` is the rook from the h-file, or else a capture.
        let from_h =
            if self.files == Files::CyrillicBySound { rest.strip_prefix('х') } else { None };
        let from_h = from_h.and_then(|rest| self.token(role, &format!("h{rest}")));
        let other = self.token(role, rest).filter(|token| Some(token) != from_h.as_ref());
        from_h.into_iter().chain(other)
    }

    fn token(self, role: Option<Role>, rest: &str) -> Option<String> {
        let is_pawn = role.is_none_or(|role| role == Role::Pawn);
        if role.is_none() && rest.starts_with(['X', 'Χ']) {
            return None;
        }
        let last_letters = rest.trim_end_matches(')').char_indices().rev().take(2);
        let promoted = last_letters
            .take_while(|(_, last)| is_pawn && !last.is_ascii_digit())
            .find_map(|(at, _)| {
                let (new, after) = self.strip_piece(&rest[at..])?;
                let squares = rest[..at].trim_end_matches(['=', '/', '(']);
                let is_marked = squares.len() < at || squares.ends_with(['1', '8']);
                (is_marked && matches!(after, "" | ")")).then_some((squares, new))
            });
        let mut squares = String::new();
        let mut captures = false;
        let written = promoted.map_or(rest, |(squares, _)| squares);
        let mut letters = written.chars().flat_map(char::to_lowercase).peekable();
        while let Some(letter) = letters.next() {
            let is_file = letter != 'х' || letters.peek().is_some_and(char::is_ascii_digit);
            if is_file && let Some(file) = self.files.file(letter) {
                squares.push(file);
                continue;
            }
            match letter {
                '1'..='8' => squares.push(letter),
                'x' | 'х' | 'χ' | '×' | ':' if !captures => captures = true,
                _ if is_dash(letter)
                    && squares.len() <= 2
                    && (role.is_some() || squares.len() == 2) => {}
                _ => return None,
            }
        }
        let is_short_capture = matches!(squares.as_bytes(), [b'a'..=b'h', b'a'..=b'h']);
        let (from, to) =
            squares.split_at(squares.len().checked_sub(if is_short_capture { 1 } else { 2 })?);
        if is_pawn && from.len() == 1 && from.starts_with(|first: char| first.is_ascii_digit()) {
            return None;
        }
        let changes_file = is_pawn && from.len() == 1 && from[..1] != to[..1];
        let sign = match (captures || changes_file, from.len()) {
            (true, _) => "x",
            (false, 2) => "-",
            (false, _) => "",
        };
        let letter = role.map_or("", |role| Language::English.letter(role));
        let promotion = promoted.map(|(_, new)| format!("={}", new.letter()));
        Some([letter, from, sign, to, promotion.as_deref().unwrap_or_default()].concat())
    }
}

/// It spares prose, signs and two moves side by side the search through every dialect.
fn may_be_move(word: &str) -> bool {
    let is_sign = |sign: char| sign.is_ascii_digit() || is_dash(sign) || "xX×:|".contains(sign);
    word.starts_with(|first: char| first.is_alphabetic() || first == '0' || !first.is_ascii())
        && !word.contains(['$', '!', '?', '9', '*', ','])
        && (word.len() <= 8 || word.contains(is_sign))
}

/// The word without its marks of check, mate and en passant, and the standard form of the first two.
fn without_suffix(word: &str) -> (&str, &'static str) {
    const SUFFIXES: [(&str, &str); 14] = [
        ("++", "+"),
        ("+", "+"),
        ("†", "+"),
        ("ch", "+"),
        ("#", "#"),
        ("‡", "#"),
        ("≠", "#"),
        ("mate", "#"),
        ("e.p.", ""),
        ("e.p", ""),
        ("E.P.", ""),
        ("ep", ""),
        ("EP", ""),
        ("(ep)", ""),
    ];
    if word.ends_with(|last: char| last.is_ascii_digit()) {
        return (word, "");
    }
    let (mut body, mut check) = (word, "");
    while let Some((rest, mark)) =
        SUFFIXES.iter().find_map(|(suffix, mark)| Some((body.strip_suffix(suffix)?, mark)))
    {
        body = rest;
        check = if check.is_empty() { mark } else { check };
    }
    // Russian books mark mate with an x after the move.
    match body.strip_suffix(['x', 'X', '×', 'х']) {
        Some(rest) => (rest, "#"),
        None => (body, check),
    }
}

fn castling(word: &str) -> Option<String> {
    let mut rings = 0;
    for letter in word.chars().filter(|&letter| !is_dash(letter) && letter != ':') {
        if !matches!(letter, 'O' | 'o' | '0' | 'О' | 'о' | 'Ο' | 'ο') {
            return None;
        }
        rings += 1;
    }
    match rings {
        2 => Some("O-O".into()),
        3 => Some("O-O-O".into()),
        _ => None,
    }
}

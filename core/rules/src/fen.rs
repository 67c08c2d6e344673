//! FEN (PGN standard, section 16.1). Castling is read as X-FEN or Shredder-FEN, and written as
//! X-FEN. Fields after the side to move may be left out.

use crate::{Bitboard, Color, Impossible, Piece, Placement, Position, Role, Setup, Square, Wing};
use core::{
    fmt::{self, Write},
    str::FromStr,
};

/// What is wrong with a FEN. The message names the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FenError {
    /// The placement has this many ranks in place of eight.
    RankCount(usize),
    /// This rank, from 1, does not add up to eight squares.
    RankLength(u8),
    /// The placement holds a character that is neither a piece nor a count.
    PieceLetter(char),
    /// The side to move is missing or is not `w` or `b`.
    Turn,
    /// The castling field holds an unknown or repeated letter.
    Castling(char),
    /// The en passant field is not `-` or a square.
    EnPassant,
    /// The halfmove clock is not a number.
    HalfmoveClock,
    /// The move number is not a number.
    MoveNumber,
    /// Text follows the sixth field.
    ExtraField,
    /// The FEN is well formed, but no game reaches it.
    Impossible(Impossible),
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RankCount(count) => write!(f, "piece placement: expected 8 ranks, found {count}"),
            Self::RankLength(rank) => {
                write!(f, "piece placement: rank {rank} does not have 8 squares")
            }
            Self::PieceLetter(letter) => write!(f, "piece placement: {letter:?} is not a piece"),
            Self::Turn => f.write_str("side to move: expected w or b"),
            Self::Castling(letter) => write!(f, "castling: {letter:?} is unknown or repeated"),
            Self::EnPassant => f.write_str("en passant: expected - or a square"),
            Self::HalfmoveClock => f.write_str("halfmove clock: expected a whole number"),
            Self::MoveNumber => f.write_str("move number: expected a whole number"),
            Self::ExtraField => f.write_str("move number: more text follows this last field"),
            Self::Impossible(reason) => {
                let field = match reason {
                    Impossible::Castling(_) => "castling",
                    Impossible::EnPassant(_) => "en passant",
                    Impossible::WrongSideInCheck(_) => "side to move",
                    _ => "piece placement",
                };
                write!(f, "{field}: {reason}")
            }
        }
    }
}

impl core::error::Error for FenError {}

impl FromStr for Placement {
    type Err = FenError;

    fn from_str(field: &str) -> Result<Self, FenError> {
        let ranks = field.split_terminator('/');
        let count = ranks.clone().count();
        if count != 8 {
            return Err(FenError::RankCount(count));
        }
        let mut placement = Self::default();
        for (rank, text) in (0..8).rev().zip(ranks) {
            let wrong_length = FenError::RankLength(rank + 1);
            let mut file: u8 = 0;
            for letter in text.chars() {
                let square = Square::new(file, rank).ok_or(wrong_length)?;
                if let '1'..='9' = letter {
                    file += letter as u8 - b'0';
                } else {
                    let piece = Piece::from_letter(letter).ok_or(FenError::PieceLetter(letter))?;
                    placement.put(square, piece);
                    file += 1;
                }
            }
            if file != 8 {
                return Err(wrong_length);
            }
        }
        Ok(placement)
    }
}

impl FromStr for Setup {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        let mut fields = fen.split_whitespace();
        let placement: Placement = fields.next().unwrap_or_default().parse()?;
        let turn = match fields.next() {
            Some("w" | "W") => Color::White,
            Some("b" | "B") => Color::Black,
            _ => return Err(FenError::Turn),
        };
        let mut setup = Self::new(placement, turn);
        for letter in fields.next().filter(|&field| field != "-").unwrap_or_default().chars() {
            let rook = castling_rook(&placement, letter)
                .filter(|&rook| !setup.castling_rooks.contains(rook))
                .ok_or(FenError::Castling(letter))?;
            setup.castling_rooks |= Bitboard::of(rook);
        }
        if let Some(field) = fields.next().filter(|&field| field != "-") {
            setup.en_passant = Some(field.parse().or(Err(FenError::EnPassant))?);
        }
        if let Some(field) = fields.next() {
            setup.halfmove_clock = field.parse().or(Err(FenError::HalfmoveClock))?;
        }
        if let Some(field) = fields.next() {
            // Many programs write 0 where they do not know the number.
            setup.move_number = field.parse::<u32>().or(Err(FenError::MoveNumber))?.max(1);
        }
        fields.next().map_or(Ok(setup), |_| Err(FenError::ExtraField))
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        fen.parse::<Setup>()?.validate().map_err(FenError::Impossible)
    }
}

/// The square that a castling letter means. Validation finds out whether a rook is there.
fn castling_rook(placement: &Placement, letter: char) -> Option<Square> {
    let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
    let (outermost, file) = match letter.to_ascii_lowercase() {
        'k' => (outermost_rook(placement, color, Wing::King), 7),
        'q' => (outermost_rook(placement, color, Wing::Queen), 0),
        file @ 'a'..='h' => (None, file as u8 - b'a'),
        _ => return None,
    };
    Some(outermost.unwrap_or(Square::at(file, color.rank(0))))
}

fn outermost_rook(placement: &Placement, color: Color, wing: Wing) -> Option<Square> {
    let at_home = |role: Role| placement.squares_of(role.of(color)) & Bitboard::rank(color.rank(0));
    let rooks = at_home(Role::Rook) & wing.beside(at_home(Role::King).first()?);
    if wing == Wing::King { rooks.last() } else { rooks.first() }
}

/// The first field of a FEN.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..8).rev() {
            let mut empty: u8 = 0;
            for file in 0..8 {
                let piece = self.piece_at(Square::at(file, rank));
                empty += u8::from(piece.is_none());
                if empty > 0 && (piece.is_some() || file == 7) {
                    write!(f, "{}", core::mem::take(&mut empty))?;
                }
                if let Some(piece) = piece {
                    f.write_char(piece.letter())?;
                }
            }
            if rank > 0 {
                f.write_char('/')?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.placement, if self.turn == Color::White { 'w' } else { 'b' })?;
        for color in Color::ALL {
            let home = (0..8).rev().map(|file| Square::at(file, color.rank(0)));
            for rook in home.filter(|&square| self.castling_rooks.contains(square)) {
                let is_outermost =
                    |wing| outermost_rook(&self.placement, color, wing) == Some(rook);
                let letter = match Wing::ALL.map(is_outermost) {
                    [true, _] => 'k',
                    [_, true] => 'q',
                    _ => rook.file_letter(),
                };
                f.write_char(if color == Color::White {
                    letter.to_ascii_uppercase()
                } else {
                    letter
                })?;
            }
        }
        if (self.castling_rooks & Bitboard::BACK_RANKS).is_empty() {
            f.write_char('-')?;
        }
        match self.en_passant {
            Some(square) => write!(f, " {square}")?,
            None => f.write_str(" -")?,
        }
        write!(f, " {} {}", self.halfmove_clock, self.move_number)
    }
}

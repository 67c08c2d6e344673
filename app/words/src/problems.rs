//! Why the core refuses something, as the end of a sentence.

use crate::{Words, say};
use scoresheet_rules::{FenError, Impossible};
use scoresheet_sheet::{EditError, date::DateError, pgn::FileError};

impl Words {
    pub fn impossible(self, reason: Impossible) -> String {
        match reason {
            Impossible::Kings(side) => {
                say!(self, "{} must have exactly one king", self.side_in_sentence(side))
            }
            Impossible::PawnOnBackRank(square) => say!(self, "a pawn cannot stand on {}", square),
            Impossible::TooMuchMaterial(side) => {
                say!(
                    self,
                    "{} has more pieces than promotions could give",
                    self.side_in_sentence(side)
                )
            }
            Impossible::Castling(side) => {
                say!(
                    self,
                    "{} has a right to castle with no king and rook for it",
                    self.side_in_sentence(side)
                )
            }
            Impossible::EnPassant(square) => {
                say!(self, "no pawn can just have passed the en passant square {}", square)
            }
            Impossible::WrongSideInCheck(side) => {
                say!(self, "{} is in check but not to move", self.side_in_sentence(side))
            }
            Impossible::Check => say!(self, "no move could have given this check"),
        }
    }

    pub fn fen_error(self, error: FenError) -> String {
        match error {
            FenError::RankCount(count) => say!(self, "a FEN has 8 ranks, and this has {}", count),
            FenError::RankLength(rank) => say!(self, "rank {} does not have 8 squares", rank),
            FenError::PieceLetter(letter) => say!(self, "“{}” is not a piece", letter),
            FenError::Turn => say!(self, "the side to move must be w or b"),
            FenError::Castling(letter) => {
                say!(self, "the castling right “{}” is unknown or repeated", letter)
            }
            FenError::EnPassant => say!(self, "the en passant field must be - or a square"),
            FenError::HalfmoveClock | FenError::MoveNumber => {
                say!(self, "the last two fields must be whole numbers")
            }
            FenError::ExtraField => say!(self, "more text follows the move number"),
            FenError::Impossible(reason) => self.impossible(reason),
        }
    }

    pub(crate) fn date_error(self, error: DateError) -> String {
        match error {
            DateError::EitherOrder => say!(self, "day and month could be in either order"),
            DateError::NotADate => say!(self, "it is not a date"),
        }
    }

    pub fn edit_error(self, error: EditError) -> String {
        match error {
            EditError::NothingToUndo => say!(self, "there is nothing to take back"),
            EditError::NothingToRedo => say!(self, "there is nothing to put back"),
            EditError::TooManyPlies => say!(self, "a game holds at most 10,000 moves"),
            EditError::TextTooLong => say!(self, "a tag or comment holds at most 1 MiB"),
            EditError::TagName => say!(self, "no tag can have that name"),
            EditError::TooManyTags => say!(self, "a game holds at most 1,000 tags"),
            EditError::TooManySignatures => say!(self, "a game is signed at most 1,000 times"),
            EditError::NoSuchEntry => say!(self, "the game has no such move"),
            EditError::NotBlank => {
                say!(self, "only a blank sheet can take a whole game or a start position")
            }
            EditError::Mode => say!(self, "the mode cannot be changed now"),
        }
    }

    pub fn file_error(self, error: FileError) -> String {
        match error {
            FileError::TooLarge => say!(self, "the file is larger than the limit of 256 MiB"),
            FileError::NotPgn => say!(self, "this is not PGN: it holds no chess game as text"),
        }
    }
}

//! What the review and the reader find, in a player's words.

use crate::{Words, figures, is_control_character, say};
use scoresheet_rules::{Color, Ending, Role};
use scoresheet_sheet::{Cause, Finding, Illegal, Language, MoveName, NotRead, Points};

impl Words {
    /// With its moves in `letters`.
    pub fn finding(self, finding: &Finding, letters: Language) -> String {
        let cause = self.cause(&finding.cause, letters, figures);
        let text = match &finding.about {
            Some(name) => self.labelled(self.move_name(name, letters), cause),
            None => cause,
        };
        text.replace(is_control_character, " ")
    }

    pub fn move_name(self, name: &MoveName, letters: Language) -> String {
        match name {
            MoveName::Start => say!(self, "the start"),
            MoveName::Move(slot, text) => format!("{slot} {}", letters.translate(text)),
            MoveName::Text(..) => name.to_string(),
        }
    }

    /// Who writes these piece letters.
    pub fn letters_name(self, letters: Language) -> String {
        match letters {
            Language::English => say!(self, "English"),
            Language::German => say!(self, "German, Scandinavian, Croatian, Slovene"),
            Language::French => say!(self, "French"),
            Language::Spanish => say!(self, "Spanish, Italian"),
            Language::Dutch => say!(self, "Dutch"),
            Language::Finnish => say!(self, "Finnish"),
            Language::Icelandic => say!(self, "Icelandic"),
            Language::Polish => say!(self, "Polish"),
            Language::Russian => say!(self, "Russian"),
            Language::Portuguese => say!(self, "Portuguese"),
            Language::Czech => say!(self, "Czech, Slovak"),
            Language::Hungarian => say!(self, "Hungarian"),
            Language::Romanian => say!(self, "Romanian"),
            Language::Turkish => say!(self, "Turkish"),
            Language::Azerbaijani => say!(self, "Azerbaijani"),
            Language::Estonian => say!(self, "Estonian"),
            Language::Latvian => say!(self, "Latvian"),
            Language::Lithuanian => say!(self, "Lithuanian"),
            Language::Albanian => say!(self, "Albanian"),
            Language::Basque => say!(self, "Basque"),
            Language::Irish => say!(self, "Irish"),
            Language::Welsh => say!(self, "Welsh"),
            Language::Greek => say!(self, "Greek"),
            Language::Ukrainian => say!(self, "Ukrainian"),
            Language::Bulgarian => say!(self, "Bulgarian"),
            Language::Serbian => say!(self, "Serbian, Macedonian"),
            Language::Belarusian => say!(self, "Belarusian"),
        }
    }

    /// `figures` writes a result.
    pub(crate) fn cause(
        self,
        cause: &Cause,
        letters: Language,
        figures: fn(Option<Points>) -> String,
    ) -> String {
        let name = |name: &MoveName| self.move_name(name, letters);
        let listed = |moves: &[MoveName]| moves.iter().map(name).collect::<Vec<_>>().join(", ");
        let points = |points: &Points| figures(Some(*points));
        match cause {
            Cause::Illegal(illegal) => self.illegal(*illegal),
            Cause::Ambiguous(readings) => {
                say!(
                    self,
                    "this could be {}",
                    self.either(readings.iter().map(|it| letters.translate(it)))
                )
            }
            Cause::NotAMove => say!(self, "this is not a move"),
            Cause::StrangeLetters => {
                say!(self, "this is not a move; if its letters are garbled, save the file as UTF-8")
            }
            Cause::Descriptive => {
                say!(self, "this is descriptive notation, which could not be followed from here on")
            }
            Cause::ReadAsDescriptive => say!(self, "the moves are read as descriptive notation"),
            Cause::OtherBoardNoted => {
                say!(self, "the board noted after it is not the one that the moves give")
            }
            Cause::Missing(1, _) => say!(self, "a move is missing"),
            Cause::Missing(_, last) => say!(self, "moves are missing, up to {}", self.slot(*last)),
            Cause::Unchecked(last) => say!(
                self,
                "the position before it is impossible, so the moves up to {} are not checked",
                name(last)
            ),
            Cause::CutShort(cells) => say!(
                self,
                "the paper sheet goes on for {n} more cell that could not be read"
                    | "the paper sheet goes on for {n} more cells that could not be read" % *cells
            ),
            Cause::LeftOut(cells) => say!(
                self,
                "{n} cell after it on the paper sheet is left out"
                    | "{n} cells after it on the paper sheet are left out" % *cells
            ),
            Cause::Doubtful(moves) => say!(
                self,
                "from here on, {n} move read from the paper sheet is doubtful"
                    | "from here on, {n} moves read from the paper sheet are doubtful" % *moves
            ),
            Cause::BadFen(error) => {
                say!(self, "the start position cannot be used: {}", self.fen_error(*error))
            }
            Cause::Variant(variant) => {
                say!(self, "the rules of “{}” are not those of chess", variant)
            }
            Cause::Ended(ending) => self.ending(*ending),
            Cause::Dead => say!(self, "neither side can ever mate; the game was drawn here"),
            Cause::Threefold(moves) => say!(
                self,
                "the same position for the third time ({}); a draw could be claimed",
                listed(moves)
            ),
            Cause::Fivefold(moves) => say!(
                self,
                "the same position for the fifth time ({}); the game was drawn here",
                listed(moves)
            ),
            Cause::Fifty => {
                say!(self, "50 moves with no capture or pawn move; a draw could be claimed")
            }
            Cause::SeventyFive => {
                say!(self, "75 moves with no capture or pawn move; the game was drawn here")
            }
            Cause::ResultAgainstBoard(result, ending) => {
                say!(self, "the result is {}, but {}", points(result), self.ending(*ending))
            }
            Cause::WinnerCannotMate(result, side) => say!(
                self,
                "the result is {}, but {} cannot mate by any series of legal moves, so it is a draw",
                points(result),
                self.side_in_sentence(*side)
            ),
            Cause::NoCheckmate(result) => say!(
                self,
                "the result is {}, but the last position is not checkmate",
                figures(*result)
            ),
            Cause::TwoResults(first, second) => {
                say!(self, "the moves end in both {} and {}", points(first), points(second))
            }
            Cause::SecondResultTag(result) => {
                say!(self, "a second Result tag says {}", points(result))
            }
            Cause::ResultTagDiffers { tag, moves } => say!(
                self,
                "the Result tag says {}, but the moves end in {}",
                points(tag),
                points(moves)
            ),
            Cause::MoveNumber { written, counted } => say!(
                self,
                "a move is numbered {} where the count of moves gives {}",
                written,
                counted
            ),
            Cause::OpenComment => {
                say!(self, "a comment has no closing brace, so it runs to the end of the game")
            }
            Cause::CommentHoldsMoves => say!(
                self,
                "a comment holds the next move and another comment, so its closing brace may be missing"
            ),
            Cause::OpenVariation => {
                say!(self, "a variation has no closing bracket, so it runs to the end of the game")
            }
            Cause::LoneBracket(sign) => say!(self, "a “{}” has no partner", sign),
            Cause::NotRead(reason) => say!(self, "the game is not read: {}", self.not_read(reason)),
            Cause::Letters(all) => say!(
                self,
                "the piece letters are read as {}",
                self.either(all.iter().map(|&it| self.letters_name(it)))
            ),
            Cause::KeptAsComment(text) => {
                say!(self, "“{}” is kept as a comment", text)
            }
            Cause::PartOfNoGame(text) => say!(self, "“{}” is part of no game", text),
            Cause::NumberWithoutMove(number) => say!(self, "the number {} has no move", number),
            Cause::NotAResult(text) => {
                say!(self, "“{}” is not a result, and is kept as the tag ResultText", text)
            }
            Cause::DateKept(text, error) => {
                say!(self, "the date “{}” is kept as typed: {}", text, self.date_error(*error))
            }
            Cause::ShortYear(text) => {
                say!(self, "the date “{}” is kept as typed: its year has only two digits", text)
            }
            Cause::SecondTag { name, value } => {
                say!(self, "a second {} tag, “{}”, is left out", name, value)
            }
        }
    }

    fn either(self, choices: impl Iterator<Item = String>) -> String {
        choices.reduce(|before, after| say!(self, "{} or {}", before, after)).unwrap_or_default()
    }

    fn ending(self, ending: Ending) -> String {
        match ending {
            Ending::Checkmate { winner } => {
                say!(self, "{} has given checkmate", self.side_in_sentence(winner))
            }
            Ending::Stalemate => say!(self, "it is stalemate"),
        }
    }

    fn illegal(self, illegal: Illegal) -> String {
        match illegal {
            Illegal::AfterCheckmate => say!(self, "the game had ended in checkmate"),
            Illegal::AfterStalemate => say!(self, "the game had ended in stalemate"),
            Illegal::OtherSidesMove(side) => {
                say!(self, "{} was to move", self.side_in_sentence(side))
            }
            Illegal::NoPawnCaptures => say!(self, "no pawn can make this capture"),
            Illegal::NoCastlingRight(side) => {
                say!(self, "{} has no right to castle on this side", self.side_in_sentence(side))
            }
            Illegal::CastlingBlocked(square) => {
                say!(self, "the piece on {} is in the way of castling", square)
            }
            Illegal::CastlesOutOfCheck => say!(self, "the king cannot castle out of check"),
            Illegal::CastlesThroughCheck(square) => {
                say!(self, "the king cannot castle through check on {}", square)
            }
            Illegal::CastlesIntoCheck => say!(self, "the king cannot castle into check"),
            Illegal::NotThere(side, role, square) => {
                say!(self, "there is {} on {}", self.no_piece(side, role), square)
            }
            Illegal::OntoOwnPiece(side, square) => {
                say!(self, "{} has a piece of its own on {}", self.side_in_sentence(side), square)
            }
            Illegal::OutOfReach(side, role, square) => {
                say!(self, "{} can go to {}", self.no_piece(side, role), square)
            }
            Illegal::NoPromotion => say!(self, "only a pawn on its last rank is promoted"),
            Illegal::MustPromote => {
                say!(self, "the pawn must become a queen, rook, bishop or knight")
            }
            Illegal::IntoCheck(square) => say!(self, "the king would be in check on {}", square),
            Illegal::StaysInCheck => say!(self, "the king would stay in check"),
            Illegal::Pinned(Role::Pawn, square) => {
                say!(self, "the pawn on {} is pinned to its king", square)
            }
            Illegal::Pinned(Role::Knight, square) => {
                say!(self, "the knight on {} is pinned to its king", square)
            }
            Illegal::Pinned(Role::Bishop, square) => {
                say!(self, "the bishop on {} is pinned to its king", square)
            }
            Illegal::Pinned(Role::Rook, square) => {
                say!(self, "the rook on {} is pinned to its king", square)
            }
            Illegal::Pinned(_, square) => {
                say!(self, "the queen on {} is pinned to its king", square)
            }
        }
    }

    /// Whole, since article and colour follow the piece's gender in many languages.
    fn no_piece(self, side: Color, role: Option<Role>) -> String {
        match (side, role) {
            (Color::White, None) => say!(self, "no white piece"),
            (Color::White, Some(Role::Pawn)) => say!(self, "no white pawn"),
            (Color::White, Some(Role::Knight)) => say!(self, "no white knight"),
            (Color::White, Some(Role::Bishop)) => say!(self, "no white bishop"),
            (Color::White, Some(Role::Rook)) => say!(self, "no white rook"),
            (Color::White, Some(Role::Queen)) => say!(self, "no white queen"),
            (Color::White, Some(Role::King)) => say!(self, "no white king"),
            (Color::Black, None) => say!(self, "no black piece"),
            (Color::Black, Some(Role::Pawn)) => say!(self, "no black pawn"),
            (Color::Black, Some(Role::Knight)) => say!(self, "no black knight"),
            (Color::Black, Some(Role::Bishop)) => say!(self, "no black bishop"),
            (Color::Black, Some(Role::Rook)) => say!(self, "no black rook"),
            (Color::Black, Some(Role::Queen)) => say!(self, "no black queen"),
            (Color::Black, Some(Role::King)) => say!(self, "no black king"),
        }
    }

    pub fn not_read(self, reason: &NotRead) -> String {
        match reason {
            NotRead::TooManyPlies => say!(self, "it is longer than the limit of 10,000 moves"),
            NotRead::TextTooLong => {
                say!(self, "a comment or tag is longer than the limit of 1 MiB")
            }
            NotRead::NestedTooDeep => say!(self, "its variations are nested past the limit of 256"),
            NotRead::TooManyTags => say!(self, "it has more than the limit of 1,000 tags"),
            NotRead::Edit(error) => self.edit_error(*error),
            NotRead::LinkDamaged => {
                say!(self, "the link is damaged or cut short; ask for it again")
            }
            NotRead::LinkNewer => say!(self, "the link was made by a newer Scoresheet"),
            NotRead::LinkTooLarge => say!(self, "the link holds more than the limit of 4 MiB"),
            NotRead::LinksTooLarge => {
                say!(self, "the links of this file hold more than the limit of 256 MiB")
            }
            NotRead::FileDamaged => say!(self, "the file is damaged or cut short"),
            NotRead::GamesMissing(games) => say!(
                self,
                "the file is damaged or cut short, and lacks {n} game"
                    | "the file is damaged or cut short, and lacks {n} games" % *games
            ),
            NotRead::NewerFormat(version) => {
                say!(self, "it needs a newer Scoresheet (format {})", version)
            }
            NotRead::TournamentGame => say!(self, "it is a tournament game with no result yet"),
        }
    }
}

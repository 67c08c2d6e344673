//! Descriptive notation, which names a square by the piece that began on its file, and counts ranks
//! from the mover's side: `N-KB3`, `PxP`. Spanish and French write each part backward: `C3AR`.

use super::Language;
use crate::notation::victim;
use scoresheet_rules::{Color, Move, Position, Role, Square, Wing};

/// Some files, as bits from a, and perhaps one rank, counted by the mover from 0.
#[derive(Clone, Copy)]
struct Squares(u8, Option<u8>);

#[derive(Clone, Copy)]
struct Man {
    role: Role,
    on: Squares,
    /// Of two pieces, the one on this side.
    wing: Option<Wing>,
}

enum Target {
    Squares(Squares),
    Man(Man),
}

pub(super) struct Described {
    mover: Man,
    target: Target,
    promotion: Option<Role>,
}

impl Described {
    /// `word` has no mark of check.
    pub(super) fn parse(word: &str, language: Language) -> Option<Self> {
        let text = in_english(word, language)?;
        let is_backward = language != Language::English;
        let turned = |part: &str| -> String {
            if is_backward { part.chars().rev().collect() } else { part.to_owned() }
        };
        let (text, promotion) = match text.as_bytes() {
            [.., b'=' | b'/', new] | [.., b'8', new]
                if new.is_ascii_alphabetic() && !is_backward =>
            {
                (
                    text[..text.len() - 1].trim_end_matches(['=', '/']),
                    Role::from_letter(*new as char),
                )
            }
            [.., b'=', new] => (&text[..text.len() - 2], Role::from_letter(*new as char)),
            _ => (text.as_str(), None),
        };
        let man = |part: &str| {
            let (name, place) = part.split_once('/').unwrap_or((part, ""));
            Man::parse(&turned(name), Squares::parse(&turned(place))?)
        };
        let (mover, target) = match text.split_once('x') {
            Some((mover, taken)) => (mover, Target::Man(man(taken)?)),
            None => {
                let rank = || text.rfind(|sign: char| is_backward && sign.is_ascii_digit());
                let (mover, to) = text.split_once('-').or_else(|| Some(text.split_at(rank()?)))?;
                let to = Squares::parse(&turned(to)).filter(|it| it.0 != u8::MAX && it.1.is_some());
                (mover, Target::Squares(to?))
            }
        };
        Some(Self { mover: man(mover)?, target, promotion })
    }

    /// The legal moves that it may mean. A mark of check, or its lack, tells two apart.
    pub(super) fn moves(&self, position: &Position, gives_check: bool) -> Vec<Move> {
        let us = position.turn();
        let mut fits = Vec::new();
        position.for_each_legal_move(|legal| {
            if matches!(legal, Move::Castle { .. }) {
                return;
            }
            let taken = victim(position, legal);
            let is_on_target = match self.target {
                Target::Squares(squares) => taken.is_none() && squares.hold(legal.to(), us),
                Target::Man(man) => taken == Some(man.role) && man.on.hold(legal.to(), us),
            };
            let is_mover = legal.role() == self.mover.role && self.mover.on.hold(legal.from(), us);
            let promotes_so = self.promotion.is_none_or(|new| legal.promotion() == Some(new));
            fits.extend((is_mover && is_on_target && promotes_so).then_some(legal));
        });
        keep_least(&mut fits, |legal| (position.after(legal).is_check() != gives_check).into());
        keep_least(&mut fits, |legal| self.mover.distance(legal.from()));
        if let Target::Man(taken) = self.target {
            keep_least(&mut fits, |legal| taken.distance(legal.to()));
        }
        fits
    }
}

fn keep_least(moves: &mut Vec<Move>, measure: impl Fn(Move) -> u8) {
    let least = moves.iter().copied().map(&measure).min();
    moves.retain(|&legal| Some(measure(legal)) == least);
}

/// In English capitals, with `/` for brackets.
fn in_english(word: &str, language: Language) -> Option<String> {
    let capitals = word.to_uppercase().replace("KT", "N");
    let letters = capitals.chars().filter(|&sign| sign != ')').map(|sign| match sign {
        'X' | '×' | ':' => Some('x'),
        '(' => Some('/'),
        'P' | '1'..='8' | '/' | '=' => Some(sign),
        _ if super::is_dash(sign) => Some('-'),
        _ => Some(language.strip_letter(sign.encode_utf8(&mut [0; 4]))?.0.letter()),
    });
    letters.collect()
}

impl Squares {
    /// `KB3`, or any part of that.
    fn parse(text: &str) -> Option<Self> {
        let files = text.trim_end_matches(|sign: char| sign.is_ascii_digit());
        let rank = match text.as_bytes()[files.len()..] {
            [] => None,
            [digit] => Some(digit - b'1'),
            _ => return None,
        };
        let names = ["QR", "QN", "QB", "Q", "K", "KB", "KN", "KR"];
        let named = (0..8).filter(|&file| names[file].ends_with(files));
        Some(Self(named.map(|file| 1 << file).sum(), rank)).filter(|it| it.0 != 0)
    }

    fn hold(self, square: Square, mover: Color) -> bool {
        self.0 >> square.file() & 1 == 1
            && self.1.is_none_or(|rank| mover.rank(rank) == square.rank())
    }
}

impl Man {
    /// `KBP`, `QR` or `N`.
    fn parse(name: &str, on: Squares) -> Option<Self> {
        let (side, letter) = name.split_at(name.len().checked_sub(1)?);
        let role = Role::from_letter(letter.chars().next()?)?;
        let (files, wing) = match (role, side) {
            (Role::Pawn, _) => (Squares::parse(side).filter(|it| it.1.is_none())?.0, None),
            (_, "") => (u8::MAX, None),
            (Role::King | Role::Queen, _) => return None,
            (_, "K") => (u8::MAX, Some(Wing::King)),
            (_, "Q") => (u8::MAX, Some(Wing::Queen)),
            _ => return None,
        };
        Some(Self { role, on: Squares(on.0 & files, on.1), wing })
    }

    /// From the side that it is named after.
    fn distance(self, square: Square) -> u8 {
        match self.wing {
            Some(Wing::King) => 7 - square.file(),
            Some(Wing::Queen) => square.file(),
            None => 0,
        }
    }
}

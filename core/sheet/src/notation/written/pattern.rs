use crate::Dragged;
use pgn_reader::{
    SanPlus,
    shakmaty::{self, san::San},
};
use scoresheet_rules::{Bitboard, Move, Placement, Position, Role, Setup, Square, Wing};

/// What a move's text says, with no board in mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Castle(Wing),
    Piece {
        /// Bare coordinates name no piece.
        role: Option<Role>,
        from: Bitboard,
        /// One square, or a whole file for a pawn capture such as `exd`.
        to: Bitboard,
        promotion: Option<Role>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resolution {
    None,
    One(Move),
    Several,
}

/// The legal move that fits any of the patterns, if there is just one.
#[inline]
pub(crate) fn resolve(patterns: &[Pattern], position: &Position) -> Resolution {
    let mut found = Resolution::None;
    for pattern in patterns {
        pattern.for_each_fit(position, |legal| {
            let is_first = found == Resolution::None || found == Resolution::One(legal);
            found = if is_first { Resolution::One(legal) } else { Resolution::Several };
        });
    }
    found
}

impl Pattern {
    /// What a dragged move says, given the board that it was dragged on.
    pub(crate) fn of(dragged: Dragged, before: &Placement) -> Self {
        let Dragged { piece, from, to, promotion } = dragged;
        let (role, from, to) = (Some(piece.role), Bitboard::of(from), Bitboard::of(to));
        dragged
            .castling_wing(before)
            .map_or(Self::Piece { role, from, to, promotion }, Self::Castle)
    }

    /// Reads a standard token: SAN, its long form, or a pawn capture that leaves out a square.
    #[inline]
    pub(crate) fn parse(token: &str) -> Option<Self> {
        Self::parse_commonest(token.as_bytes()).or_else(|| Self::parse_any(token))
    }

    /// Nine moves in ten are such as `e4`, `Nf3` or `Nxf3`.
    #[inline(always)]
    fn parse_commonest(token: &[u8]) -> Option<Self> {
        let (piece, &[file, rank]) = token.split_last_chunk()?;
        let to = Square::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))?;
        let (role, from) = match *piece {
            [] => (Role::Pawn, Bitboard::file(to.file())),
            [letter] | [letter, b'x'] if b"NBRQK".contains(&letter) => {
                (Role::from_letter(letter.into())?, Bitboard::FULL)
            }
            _ => return None,
        };
        Some(Self::Piece { role: Some(role), from, to: Bitboard::of(to), promotion: None })
    }

    fn parse_any(token: &str) -> Option<Self> {
        let Ok(SanPlus { san, .. }) = SanPlus::from_ascii(token.as_bytes()) else {
            return Self::parse_long_or_short(token);
        };
        let own_role = |role: shakmaty::Role| Role::ALL.get(role as usize - 1).copied();
        match san {
            San::Castle(side) => {
                Some(Self::Castle(if side.is_king_side() { Wing::King } else { Wing::Queen }))
            }
            San::Normal { role, file, rank, capture, to, promotion } => {
                let (role, to) = (own_role(role)?, Square::new(to.file() as u8, to.rank() as u8)?);
                let names_no_piece = role == Role::Pawn
                    && file.is_some()
                    && rank.is_some()
                    && !token.starts_with('P');
                let mut from = match (file, role == Role::Pawn, capture) {
                    (Some(file), ..) => Bitboard::file(file as u8),
                    (None, true, false) => Bitboard::file(to.file()),
                    (None, true, true) => !Bitboard::file(to.file()),
                    (None, false, _) => Bitboard::FULL,
                };
                from &= rank.map_or(Bitboard::FULL, |rank| Bitboard::rank(rank as u8));
                let is_near = file.map_or(rank.is_none(), |file| {
                    (file as u8).abs_diff(to.file()) == 1
                        || rank.is_some() && file as u8 == to.file()
                });
                let role = (!names_no_piece).then_some(role);
                let promotion = promotion.and_then(own_role);
                (is_near || role != Some(Role::Pawn)).then_some(Self::Piece {
                    role,
                    from,
                    to: Bitboard::of(to),
                    promotion,
                })
            }
            San::Put { .. } | San::Null => None,
        }
    }

    fn parse_long_or_short(token: &str) -> Option<Self> {
        let (body, promotion) = token.split_once('=').unwrap_or((token, ""));
        match *body.trim_end_matches(['+', '#']).as_bytes() {
            [from @ b'a'..=b'h', b'x', to @ b'a'..=b'h'] if from.abs_diff(to) == 1 => {
                Some(Self::Piece {
                    role: Some(Role::Pawn),
                    from: Bitboard::file(from - b'a'),
                    to: Bitboard::file(to - b'a'),
                    promotion: promotion.chars().next().and_then(Role::from_letter),
                })
            }
            [.., b'1'..=b'8', b'-', b'a'..=b'h', b'1'..=b'8']
                if token.matches('-').count() == 1 =>
            {
                Self::parse(&token.replace('-', ""))
            }
            _ => None,
        }
    }

    /// Calls `visit` with each legal move that fits.
    #[inline]
    pub(crate) fn for_each_fit(self, position: &Position, mut visit: impl FnMut(Move)) {
        let us = position.turn();
        let castle = |wing: Wing| {
            position.legal_move(position.king(us), position.castling_rook(us, wing)?, None)
        };
        let (role, from, targets, promotion) = match self {
            Self::Castle(wing) => {
                if let Some(legal) = castle(wing) {
                    visit(legal);
                }
                return;
            }
            Self::Piece { role, from, to, promotion } => (role, from, to, promotion),
        };
        let names_origin = !from.has_several();
        // Most moves name a piece and a square, and are neither castling nor a promotion.
        if let (Some(role), Some(to), None) = (role, targets.first(), promotion)
            && !targets.has_several()
            && match role {
                Role::King => !names_origin,
                Role::Pawn => to.rank() != us.rank(7) && position.en_passant() != Some(to),
                _ => true,
            }
        {
            let origins = (position.legal_origins(role, to) & from).into_iter();
            return origins.for_each(|from| visit(Move::Normal { role, from, to, promotion }));
        }
        let pieces = role.map_or(position.placement().side(us), |role| {
            position.placement().squares_of(role.of(us))
        });
        for (from, to) in (pieces & from)
            .into_iter()
            .flat_map(|from| targets.into_iter().map(move |to| (from, to)))
        {
            match position.legal_move(from, to, promotion) {
                // `Kh1` is never castling, though `e1h1` and `e1g1` may be.
                Some(Move::Castle { .. }) if !names_origin => {}
                Some(legal) => visit(legal),
                None if promotion.is_some() => {}
                None if from == position.king(us) => {
                    let wing = Wing::of(from, to);
                    let is_leap = names_origin
                        && to == wing.king_target(us)
                        && from.file().abs_diff(to.file()) > 1;
                    if is_leap && let Some(legal) = castle(wing) {
                        visit(legal);
                    }
                }
                // A promotion that names no piece fits all four.
                None if to.rank() == us.rank(7) => {
                    let promotions = Role::PROMOTIONS.into_iter();
                    promotions
                        .filter_map(|role| position.legal_move(from, to, Some(role)))
                        .for_each(&mut visit);
                }
                None => {}
            }
        }
    }

    /// How the pieces move, where the text names both squares, or castling, and so needs no rules.
    pub(crate) fn shape(self, setup: &Setup) -> Option<Dragged> {
        let (role, from, to, promotion) = match self {
            Self::Piece { role, from, to, promotion } => (role, from, to, promotion),
            Self::Castle(wing) => {
                let (piece, home) = (Role::King.of(setup.turn), Bitboard::rank(setup.turn.rank(0)));
                let from = (setup.placement.squares_of(piece) & home).first()?;
                let rooks =
                    (setup.placement.squares_of(Role::Rook.of(setup.turn)) & home).into_iter();
                let to = rooks
                    .filter(|&rook| Wing::of(from, rook) == wing)
                    .max_by_key(|rook| rook.file().abs_diff(from.file()))?;
                return Some(Dragged { piece, from, to, promotion: None });
            }
        };

        let (from, to) = (from.single()?, to.single()?);
        let piece = setup
            .placement
            .piece_at(from)
            .filter(|piece| role.is_none_or(|role| role == piece.role))?;
        Some(Dragged { piece, from, to, promotion })
    }
}

/// What a written entry may mean. Readings that could not be told apart are joined by `|`.
pub(crate) fn patterns(text: &str) -> Vec<Pattern> {
    let readings = text.split('|').map(Pattern::parse);
    readings.collect::<Option<_>>().unwrap_or_default()
}

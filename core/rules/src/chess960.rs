use crate::{Color, Position, Role, Wing};

impl Position {
    /// A Chess960 start position by its Scharnagl number, 0 to 959. The ordinary one is 518.
    pub fn chess960(number: u16) -> Option<Self> {
        let number = usize::from(number);
        if number >= 960 {
            return None;
        }
        let mut rank = [None; 8];
        rank[number % 4 * 2 + 1] = Some(Role::Bishop);
        rank[number / 4 % 4 * 2] = Some(Role::Bishop);
        let mut pairs = (0..5).flat_map(|left| (left + 1..5).map(move |right| (left, right)));
        let (left_knight, right_knight) = pairs.nth(number / 96)?;
        for (role, free_place) in [
            (Role::Queen, number / 16 % 6),
            (Role::Knight, right_knight),
            (Role::Knight, left_knight),
            (Role::King, 1),
        ] {
            *rank.iter_mut().filter(|place| place.is_none()).nth(free_place)? = Some(role);
        }
        Some(Self::with_back_rank(rank.map(|role| role.unwrap_or(Role::Rook))))
    }

    /// Whether some castling right here exists in Chess960 alone.
    pub fn needs_chess960(&self) -> bool {
        Color::ALL.into_iter().any(|color| {
            [(Wing::King, 7), (Wing::Queen, 0)].into_iter().any(|(wing, corner)| {
                self.castling_rook(color, wing)
                    .is_some_and(|rook| rook.file() != corner || self.king(color).file() != 4)
            })
        })
    }
}

//! A player who knows the true moves, and answers an inquiry with them.

use scoresheet_rules::Move;
use scoresheet_sheet::repair::Inquiry;

/// Answers until the agreed moves are the true ones, and says how often. Where no choice is right, or a
/// move is wrongly taken for sure, the answer is that one move, dragged.
pub fn answers(inquiry: &mut Inquiry, truth: &[Move]) -> usize {
    for count in 0.. {
        inquiry.finish();
        let agreed = inquiry.agreed();
        if agreed == truth && inquiry.is_settled() {
            return count;
        }
        let right =
            agreed.iter().zip(truth).take_while(|(own, true_move)| own == true_move).count();
        let choices = if right == agreed.len() { inquiry.choices() } else { Vec::new() };
        let chosen = choices.into_iter().find(|choice| truth[right..].starts_with(choice));
        inquiry.tell(truth[..right + chosen.map_or(1, |choice| choice.len())].to_vec());
    }
    unreachable!("each answer tells a move more")
}

use super::Encounter;
use crate::{Bye, Event, Figure, Kind, MAX_ROUNDS, Outcome, Round, TieBreak};
use scoresheet_rules::Color;

pub(super) fn score(encounters: &[Encounter]) -> Figure {
    encounters.iter().map(|encounter| encounter.points).sum()
}

/// Whether the player chose not to play (article 16.1.2).
fn is_given_up(encounter: &Encounter) -> bool {
    match encounter.outcome {
        Some(Outcome::Forfeit(_)) => encounter.halves == Some(0),
        outcome => matches!(outcome, Some(Outcome::Bye(Bye::Half | Bye::Zero))),
    }
}

/// Of the rounds that have been played, those in which a player has no board. Each is a bye that scores
/// nothing.
fn absences<'a>(own: &'a [Encounter], played: &'a [Round]) -> impl Iterator<Item = Round> + 'a {
    played.iter().copied().filter(|round| own.binary_search_by_key(round, |it| it.round).is_err())
}

/// What a player is worth to their opponents: a withdrawal's rounds count as draws (16.3).
fn adjusted(own: &[Encounter], played: &[Round], draw: Figure) -> Figure {
    let own = &own[..own.partition_point(|it| Some(&it.round) <= played.last())];
    let stayed = own.iter().rfind(|it| !is_given_up(it)).map_or(0, |it| it.round);
    let is_withdrawn =
        |it: &&Encounter| it.round > stayed && it.opponent.is_none() && it.halves == Some(0);
    let missed = own.iter().filter(is_withdrawn).count()
        + absences(own, played).filter(|&it| it > stayed).count();
    score(own) + draw * Figure::whole(missed)
}

/// For each player, in the order of [`TieBreak::ALL`]. The direct encounter depends on who is tied.
pub(super) fn of_all(
    event: &Event,
    players: &[Vec<Encounter>],
) -> Vec<[Figure; TieBreak::ALL.len()]> {
    let mut is_played = [false; MAX_ROUNDS as usize + 1];
    players.iter().flatten().for_each(|it| is_played[usize::from(it.round)] |= it.halves.is_some());
    let played: Vec<Round> =
        (1..=MAX_ROUNDS).filter(|&round| is_played[usize::from(round)]).collect();
    let last = played.last().copied().unwrap_or(0);
    let is_swiss = event.kind != Kind::AllPlayAll;
    let draw = event.scoring.game[1];
    let worths: Vec<Figure> = players
        .iter()
        .map(|own| if is_swiss { adjusted(own, &played, draw) } else { score(own) })
        .collect();
    let of_one = |own: &Vec<Encounter>| {
        let points = score(own);
        let decided = || own.iter().filter(|it| it.halves.is_some());
        let of_bye = points.min(draw * Figure::whole(played.len()));
        // For each round: whether it was played for, its worth, and what it scored (16.4).
        let rounds = decided().filter(|it| is_swiss || it.opponent.is_some()).map(|it| {
            let worth = match (it.opponent, it.outcome) {
                (Some(other), Some(Outcome::Forfeit(_))) if is_swiss => points.min(worths[other.0]),
                (Some(other), _) => worths[other.0],
                (None, _) => of_bye,
            };
            (!is_swiss || !is_given_up(it), worth, it.points)
        });
        let absent =
            absences(own, &played).filter(|_| is_swiss).map(|_| (false, of_bye, Figure::ZERO));
        let rounds: Vec<(bool, Figure, Figure)> = rounds.chain(absent).collect();
        let buchholz: Figure = rounds.iter().map(|round| round.1).sum();
        let is_played = |it: &&Encounter| matches!(it.outcome, Some(Outcome::Played(_)));
        let running = decided().map(|it| it.points * Figure::whole((last + 1 - it.round).into()));
        [
            buchholz - rounds.iter().min().map_or(Figure::ZERO, |it| it.1),
            buchholz,
            rounds.iter().map(|round| round.1 * round.2).sum(),
            Figure::ZERO,
            Figure::whole(decided().filter(|it| it.halves == Some(2)).count()),
            Figure::whole(decided().filter(is_played).filter(|it| it.side == Color::Black).count()),
            running.sum(),
        ]
    };
    players.iter().map(of_one).collect()
}

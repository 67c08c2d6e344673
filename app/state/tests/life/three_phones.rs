//! A season on the phones of a secretary, a deputy and a player, beside a plain model of its table.

use crate::{
    events::{hands_out, opens, taps_board},
    user::{User, shown},
};
use scoresheet_event::{Standings, link};
use scoresheet_export::Format;
use scoresheet_sheet::Points;
use scoresheet_state::{
    features::club::{event, pairings},
    shared::Route,
};

/// Each with another way to write it.
const MEMBERS: [[&str; 2]; 6] = [
    ["Wang, Yue", "Yue Wang"],
    ["Wang, Yu", "WANG Yu"],
    ["Ash, Anna", "Anna Ash"],
    ["Ash, Adam", "FM Adam Ash"],
    ["Müller, Bo", "Bo Mueller"],
    ["Holt, John", "holt, john"],
];
const RESULTS: [(Points, &str, &str); 3] = [
    (Points::BLACK_WINS, "Black won", "0-1"),
    (Points::DRAW, "Draw", "1/2-1/2"),
    (Points::WHITE_WINS, "White won", "1-0"),
];

fn hand_over(from: &User, to: &User) {
    let file = hands_out(opens(from, "Cup"), Format::Event);
    to.does(Route::Club).receives(file);
}

fn halves(user: &User) -> Vec<usize> {
    let event = shown!(opens(user, "Cup"), Event).event;
    assert_eq!(
        (event.loose_sheets(), event.clashes.len(), event.players().count()),
        (&[][..], 0, 6)
    );
    let table = Standings::after(&event, 9).players;
    let of = |names: &[&str; 2]| {
        table.iter().find(|it| event[it.player].name == names[0]).unwrap().points
    };
    MEMBERS.iter().map(|names| (2.0 * of(names).value()) as usize).collect()
}

#[test]
fn the_table_is_the_models_on_both_phones() {
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut phones = [User::new(), User::new(), User::new()];
        let mut model = vec![0; MEMBERS.len()];
        let mut late: Vec<String> = Vec::new();
        for round in 1..=4u16 {
            let mut order: Vec<usize> = (0..MEMBERS.len()).collect();
            random.shuffle(&mut order);
            let names = Vec::from_iter(
                order.iter().map(|&it| MEMBERS[it][usize::from(round > 1 && random.bool())]),
            );
            let rows = String::from_iter(
                names.chunks(2).map(|pair| format!("{} - {}\n", pair[0], pair[1])),
            );
            let pairer = if round == 1 { 0 } else { random.usize(..2) };
            phones[pairer]
                .does(Route::Club)
                .receives(format!("Cup\nRound {round}\n{rows}"))
                .does(pairings::Message::Keep);
            let link = link::fragment(&shown!(phones[pairer], Event).event, round);
            hand_over(&phones[pairer], &phones[1 - pairer]);

            for board in 0..3 {
                let result = random.usize(..3);
                let (points, label, text) = RESULTS[result];
                model[order[2 * board]] += result;
                model[order[2 * board + 1]] += 2 - result;
                let keeper = random.usize(..2);
                let [white, black] =
                    [0, 1].map(|side| MEMBERS[order[2 * board + side]][random.usize(..2)]);
                match random.u8(..3) {
                    0 => {
                        opens(&phones[keeper], "Cup").does(event::Message::ShowBoards(round));
                        taps_board(&phones[keeper], board).taps(label);
                    }
                    1 => {
                        let player = phones[2].does(Route::Club).receives(&link);
                        taps_board(player, board).drags("e2e4").ends(points).does(Route::Export);
                        late.push(player.chooses(Format::Signed).saves());
                    }
                    _ => late.push(format!(
                        "[Round \"{round}\"][White \"{white}\"][Black \"{black}\"] 1. d4 {text}"
                    )),
                }
                // A sheet may reach both phones.
                if let Some(sheet) = late.pop_if(|_| random.bool()) {
                    opens(&phones[keeper], "Cup").receives(&sheet);
                    late.extend(random.bool().then_some(sheet));
                }
                let phone = random.usize(..3);
                match random.u8(..4) {
                    0 => phones[phone] = phones[phone].restarted(),
                    1 => hand_over(&phones[keeper], &phones[1 - keeper]),
                    _ => {}
                }
            }
        }
        late.iter().for_each(|sheet| _ = opens(&phones[random.usize(..2)], "Cup").receives(sheet));
        hand_over(&phones[1], &phones[0]);
        hand_over(&phones[0], &phones[1]);
        assert_eq!([halves(&phones[0]), halves(&phones[1])], [model.clone(), model], "seed {seed}");
        for phone in &phones {
            assert_eq!(phone.does(Route::Club).reads().matches("Cup").count(), 1, "seed {seed}");
        }
    }
}

//! The history that a signed sheet carries, on seeded random games.

use fastrand::Rng;
use scoresheet_sheet::{
    Action, Dragged, Edit, Points, PublicSheet, Recording, Remarks, Replay, Scope, Sheet, Signer,
    Stroke, pgn, public_history,
};

const TAGS: [&str; 5] = ["White", "Black", "Event", "Round", "Annotator"];
const STEPS: usize = 60;

/// A word that only one step of a game writes.
fn text_of(step: usize) -> String {
    format!("text{step}x")
}

fn random_action(rng: &mut Rng, sheet: &Sheet, step: usize) -> Option<Action> {
    // Only the first entries, so that a remark is often replaced or taken back.
    let entry = sheet.entry_ids().get(rng.usize(..3)).copied();
    let entry = if rng.bool() { entry } else { None };
    let scope = rng.choice([Scope::Board, Scope::Details, Scope::Remark(entry)])?;
    let signer = rng.choice(Signer::ALL)?;
    Some(match rng.u8(..16) {
        0..3 => {
            let position = *Replay::of(sheet).end().position()?;
            let mut moves = Vec::new();
            position.for_each_legal_move(|legal| moves.push(legal));
            Edit::Move { dragged: Dragged::of(position.turn(), rng.choice(moves)?) }.into()
        }
        3 => {
            let points = rng.choice([Points::WHITE_WINS, Points::DRAW, Points::HALF_FOR_BLACK]);
            Edit::Result { points, reason: None }.into()
        }
        4..6 => Edit::Tag { name: rng.choice(TAGS)?.into(), value: text_of(step) }.into(),
        6..8 => Edit::Remark { entry, text: text_of(step) }.into(),
        8..10 => Action::Undo { scope },
        10 => Action::Redo { scope },
        11 => Edit::Sign { signer, strokes: vec![vec![[step as u16, 0]]] }.into(),
        12 => Action::Unsign { signer },
        13 => sheet.sharing_remarks(rng.bool()).into(),
        _ => Action::Correcting { on: rng.bool() },
    })
}

/// The actions that were permitted, each with its step for a time, and the sheet that they make.
fn random_game(rng: &mut Rng) -> (Vec<(usize, Action)>, Sheet) {
    let mut game = Recording::default();
    let mut actions = Vec::new();
    for step in 0..STEPS {
        if let Some(action) = random_action(rng, game.sheet(), step)
            && game.permits(&action)
        {
            game.apply(&action).unwrap();
            actions.push((step, action));
        }
    }
    (actions, game.sheet().clone())
}

fn signatures_that_hold(sheet: &Sheet) -> Vec<(Signer, Vec<Stroke>)> {
    let last = Signer::ALL.into_iter().filter_map(|signer| sheet.signature_of(signer));
    let holding = last.filter(|signature| signature.holds_for(sheet));
    holding.map(|signature| (signature.signer, signature.strokes.clone())).collect()
}

/// The order of the tags is no part of the public form.
fn exported(sheet: &Sheet) -> String {
    let mut game = sheet.transcript();
    game.tags.sort();
    pgn::write(&game.try_into().unwrap())
}

#[test]
fn a_public_history_folds_to_the_public_form_and_has_no_other_text() {
    let mut signed = 0;
    let mut with_remarks = 0;
    for seed in 0..300 {
        let (actions, sheet) = random_game(&mut Rng::with_seed(seed));
        for remarks in [Remarks::Withheld, Remarks::IfShared, Remarks::Included] {
            let history = public_history(actions.clone(), &sheet, remarks).unwrap();
            let mut folded = Recording::default();
            for (_, action) in &history {
                folded.apply(action).unwrap();
            }
            let public = PublicSheet::of(&sheet, remarks);
            assert_eq!(exported(folded.sheet()), exported(&public), "seed {seed}");
            let signatures = signatures_that_hold(&sheet);
            assert_eq!(signatures_that_hold(folded.sheet()), signatures, "seed {seed}");

            let stored = serde_json::to_string(&history).unwrap();
            let shown = pgn::write(&public);
            for text in (0..STEPS).map(text_of) {
                assert_eq!(stored.contains(&text), shown.contains(&text), "seed {seed}: {text}");
            }
            signed += usize::from(!signatures.is_empty());
            with_remarks += usize::from(public.has_remarks());
        }
    }
    assert!(signed > 100 && with_remarks > 100, "{signed} signed, {with_remarks} with remarks");
}

//! From the drop of a piece to the store's word that it is durable.

use crate::{Outcome, games::long_game, host::FakeHost, percentile, time};
use futures::{FutureExt, executor::block_on, future};
use scoresheet_library::{Folder, Worker};
use scoresheet_state::{
    App,
    shared::{Route, Touch},
};
use std::{fs::File, io::Write, path::Path, rc::Rc, task::Poll, time::Duration};

const GAMES: usize = 30;

pub fn measure(scratch: &Path) -> Outcome<()> {
    let host = Rc::new(FakeHost::default());
    let store = Box::new(Worker::spawn(Folder::new(scratch))?);
    let mut app = App::start(host.clone(), store, Rc::new(|_| future::ready(()).boxed_local()));
    let await_that = |app: &mut App, holds: &dyn Fn(&App) -> bool| {
        block_on(future::poll_fn(|context| {
            app.poll(context);
            if holds(app) { Poll::Ready(()) } else { Poll::Pending }
        }));
    };
    await_that(&mut app, &|app| app.view().scene.record.is_some());
    let (game, mut bare) = (long_game(400), File::create(scratch.join("bare"))?);
    let (mut ours, mut peer) = (vec![Vec::<Duration>::new(); game.len()], Vec::new());
    for _ in 0..GAMES {
        app.update(Route::NewGame);
        for (ply, legal) in game.iter().enumerate() {
            app.update(Touch::Press(legal.from()));
            ours[ply].push(time(|| {
                app.update(Touch::Release(Some(legal.to())));
                await_that(&mut app, &|_| !host.pulses.take().is_empty());
            }));
            assert!(!app.view().scene.board.last_move.is_empty());
            let line = b"{\"at\":1773513000000,\"edit\":\"move\",\"move\":\"Pe2e4\"}\n";
            peer.push(time(|| {
                bare.write_all(line).and_then(|()| bare.sync_data()).expect("a disk")
            }));
        }
    }
    let [new, early, late] =
        [0..1, 1..10, 390..400].map(|plies| percentile(&ours[plies].concat(), 50));
    println!(
        "drop to durable: moves 1 to 5 {early:.2?}, 196 to 200 {late:.2?}; a bare append and sync {:.2?}",
        percentile(&peer, 50)
    );
    println!("the same for a game's first edit, which makes its file: {new:.2?}");
    Ok(())
}

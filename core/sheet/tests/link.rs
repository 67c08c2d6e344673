mod support;

use scoresheet_sheet::{Kind, link, pgn};
use scoresheet_words::commands;
use support::{game, games};

const GAMES: [&str; 4] = [
    "[White \"Берг, Søren\"] {hi} 1. e4 {[%clk 1:29:00] (=)} e5 $1 (1... c5) 2. Nf3 1-0",
    "1. e4 -- 2. Nf3 {[%board rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R]} Nc6 3. Qh8 wow *",
    "[FEN \"rk4r1/P7/8/8/8/8/8/RK4R1 b KQkq - 0 9\"][Variant \"Chess960\"] 9... Kxa7 0-1",
    "[Event \"Nothing yet\"] *",
];

#[test]
fn a_link_holds_the_whole_game_wherever_it_stands_in_a_message() {
    let links = GAMES.map(|text| link::fragment(&game(text).sheet));
    let message: String =
        links.iter().map(|it| format!("[21:04] Bo: :-{{ (https://x.example/{it}).\n")).collect();
    let exported =
        |games: Vec<pgn::Game>| games.iter().map(|it| pgn::write(&it.sheet)).collect::<Vec<_>>();
    assert_eq!(exported(games(&message)), exported(GAMES.map(game).into()));
    assert_eq!(exported(games(&message.to_lowercase())), exported(GAMES.map(game).into()));
}

#[test]
fn a_damaged_link_is_never_another_game() {
    let link = link::fragment(&game(GAMES[0]).sheet);
    for at in "#sheet1=".len()..link.len() - 1 {
        let other = if &link[at..=at] == "A" { "B" } else { "A" };
        for damaged in [
            link[..at].to_owned(),
            [&link[..at], other, &link[at + 1..]].concat(),
            [&link[..at], &link[at + 1..]].concat(),
        ] {
            let read = game(&damaged);
            let is_refused = read.findings.iter().any(|it| {
                it.kind == Kind::Damaged && commands::finding(it).contains("damaged or cut short")
            });
            assert!(is_refused || read.sheet == game(&link).sheet, "{damaged}");
        }
    }
    assert!(commands::finding(&game("#sheet2=ABCD").findings[0]).contains("newer Scoresheet"));
}

#[test]
fn links_and_pgn_share_a_file_and_a_link_in_a_comment_stays_there() {
    let link = format!("https://x.example/{}", link::fragment(&game(GAMES[0]).sheet));
    let text =
        format!("Bo: 1-0, see {link}\n\n[Site \"{link}\"]\n1. d4 {{as in\n{link}\n}} d5 *\n{link}");
    let plies: Vec<_> = games(&text).iter().map(|game| game.sheet.entries().len()).collect();
    assert_eq!(plies, [3, 2, 3]);
}

#[test]
fn neither_a_brace_nor_an_early_fault_hides_a_game_beside_a_link() {
    let link = link::fragment(&game(GAMES[0]).sheet);
    for (text, expected) in [
        (format!("{link}\n\n1. e4 Ke7 2. d4 d5 1-0"), [3, 4]),
        (format!("so {{x}} {link}\n{link}"), [3, 3]),
        (format!(":-}} {link}\n{link}"), [3, 3]),
    ] {
        let plies: Vec<_> = games(&text).iter().map(|game| game.sheet.entries().len()).collect();
        assert_eq!(plies, expected, "{text}");
    }
}

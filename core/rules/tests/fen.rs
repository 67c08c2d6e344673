use scoresheet_rules::Position;

#[test]
fn each_error_names_its_field() {
    for (fen, message) in [
        ("", "piece placement: expected 8 ranks, found 0"),
        ("4k3/8/8/8/8/8/4K3 w", "piece placement: expected 8 ranks, found 7"),
        ("4k3/8/8/8/8/7/8/4K3 w", "piece placement: rank 3 does not have 8 squares"),
        ("4k4/8/8/8/8/8/8/4K3 w", "piece placement: rank 8 does not have 8 squares"),
        ("4k3/8/8/8/8/8/8/4K2♜ w", "piece placement: '♜' is not a piece"),
        ("4k3/8/8/8/8/8/8/4K3", "side to move: expected w or b"),
        ("4k3/8/8/8/8/8/8/4K2R w KX", "castling: 'X' is unknown or repeated"),
        ("4k3/8/8/8/8/8/8/4K2R w KK", "castling: 'K' is unknown or repeated"),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", "en passant: expected - or a square"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", "halfmove clock: expected a whole number"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 x", "move number: expected a whole number"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 x", "move number: more text follows this last field"),
        ("8/8/8/8/8/8/8/4K3 w", "piece placement: Black must have exactly one king"),
        ("4k3/8/8/8/8/8/8/P3K3 w", "piece placement: a pawn cannot stand on a1"),
        (
            "4k3/8/8/8/8/8/PPPPPPPP/B1B1K3 w",
            "piece placement: White has more pieces than promotions could give",
        ),
        ("4k3/8/8/8/8/8/8/r3K2r w", "piece placement: no move could have given this check"),
        ("4k3/8/8/8/8/8/8/r3K3 b", "side to move: White is in check but not to move"),
        (
            "4k3/8/8/8/8/8/8/R3K3 w K",
            "castling: White's castling rights do not match the king and rooks",
        ),
        (
            "4k3/8/8/8/8/8/8/4K3 w - d6",
            "en passant: no pawn can just have passed the en passant square d6",
        ),
    ] {
        assert_eq!(fen.parse::<Position>().unwrap_err().to_string(), message, "{fen}");
    }
}

#[test]
fn other_spellings_are_written_as_x_fen() {
    for (typed, written) in [
        (" 4k3/8/8/8/8/8/8/4K3  b ", "4k3/8/8/8/8/8/8/4K3 b - - 0 1"),
        ("4k3/8/8/8/8/8/8/R3K2R w AH - 3 0", "4k3/8/8/8/8/8/8/R3K2R w KQ - 3 1"),
        ("4k3/8/8/8/8/8/8/RR2K3 w B - 0 1", "4k3/8/8/8/8/8/8/RR2K3 w B - 0 1"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1"),
        ("k3r3/8/8/3pP3/8/8/8/4K3 w - d6", "k3r3/8/8/3pP3/8/8/8/4K3 w - - 0 1"),
    ] {
        assert_eq!(typed.parse::<Position>().unwrap().to_string(), written);
    }
}

#[test]
fn chess960_is_told_by_the_castling_rights() {
    assert_eq!(Position::chess960(518), Some(Position::initial()));
    assert_eq!(Position::chess960(960), None);
    assert!(!Position::initial().needs_chess960());
    assert!(Position::chess960(0).unwrap().needs_chess960());
}

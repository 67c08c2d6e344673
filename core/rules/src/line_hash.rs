//! Sliding attacks, one line at a time.
//!
//! 1. **Hash.** The occupied squares of the line, the slider included, close up into one byte.
//! 2. **Intersect.** A slider's free run, its own place included, is one of 36 intervals. Of the
//!    intervals that some piece has under that occupancy, exactly one covers the slider's place,
//!    because no other piece's run passes through an occupied place.
//! 3. **Scatter.** That interval, widened to take in the blockers, is laid back along the line.

use crate::{Bitboard, Square};

const INTERVALS: usize = 36;

/// Multiplying by this repeats a byte into all eight, and sums all eight into the top one.
const EVERY_BYTE: u64 = Bitboard::A_FILE.0;
/// Multiplying the a-file by this closes its squares up into the top byte.
const GATHER_FILE: u64 = 0x0102_0408_1020_4080;

static BY_OCCUPANCY: [u64; 256] = by_occupancy();
static BY_PLACE: [u64; 8] = by_place();
/// Each widened interval as whole files, for lines that cross the files.
static AS_FILES: [u64; INTERVALS] = widened(EVERY_BYTE, 1);
/// Each widened interval as whole ranks, for a file.
static AS_RANKS: [u64; INTERVALS] = widened(0xff, 8);

pub(crate) const TABLE_BYTES: usize = size_of_val(&BY_OCCUPANCY)
    + size_of_val(&BY_PLACE)
    + size_of_val(&AS_FILES)
    + size_of_val(&AS_RANKS);

/// What a slider attacks along a rank or diagonal that passes through its square.
#[inline]
pub(crate) fn across(line: Bitboard, slider: Square, occupied: Bitboard) -> Bitboard {
    let own = Bitboard::of(slider);
    // The sum of the bytes. `% 255` would be the same but for a full line, which it maps to 0.
    let hash = ((occupied | own) & line).0.wrapping_mul(EVERY_BYTE) >> 56;
    Bitboard(AS_FILES[free_run(hash, slider.file())]) & line & !own
}

/// What a slider attacks along its file, whose squares would all sum onto one bit.
#[inline]
pub(crate) fn along_file(slider: Square, occupied: Bitboard) -> Bitboard {
    let own = Bitboard::of(slider);
    let on_a_file = ((occupied | own).0 >> slider.file()) & Bitboard::A_FILE.0;
    let hash = on_a_file.wrapping_mul(GATHER_FILE) >> 56;
    Bitboard(AS_RANKS[free_run(hash, slider.rank())]) & Bitboard::file(slider.file()) & !own
}

#[inline]
fn free_run(hash: u64, place: u8) -> usize {
    (BY_OCCUPANCY[hash as usize] & BY_PLACE[usize::from(place)]).trailing_zeros() as usize
}

/// Numbers the intervals `low..=high` of eight places from 0 to 35.
const fn interval(low: usize, high: usize) -> usize {
    high * (high + 1) / 2 + low
}

/// The inverse of [`interval`].
const fn bounds(number: usize) -> (usize, usize) {
    let mut high = 0;
    while interval(0, high + 1) <= number {
        high += 1;
    }
    (number - interval(0, high), high)
}

const fn by_occupancy() -> [u64; 256] {
    let mut table = [0; 256];
    let mut case = 0;
    while case < 256 * 8 {
        let (occupancy, place) = (case / 8, case % 8);
        if occupancy & (1 << place) != 0 {
            let (mut low, mut high) = (place, place);
            while low > 0 && occupancy & (1 << (low - 1)) == 0 {
                low -= 1;
            }
            while high < 7 && occupancy & (1 << (high + 1)) == 0 {
                high += 1;
            }
            table[occupancy] |= 1 << interval(low, high);
        }
        case += 1;
    }
    table
}

const fn by_place() -> [u64; 8] {
    let mut table = [0; 8];
    let mut case = 0;
    while case < INTERVALS * 8 {
        let (number, place) = (case / 8, case % 8);
        let (low, high) = bounds(number);
        if low <= place && place <= high {
            table[place] |= 1 << number;
        }
        case += 1;
    }
    table
}

/// Each interval and one more place each way, where place `n` is `first_place << n * stride`.
const fn widened(first_place: u64, stride: usize) -> [u64; INTERVALS] {
    let mut table = [0; INTERVALS];
    let mut case = 0;
    while case < INTERVALS * 8 {
        let (number, place) = (case / 8, case % 8);
        let (low, high) = bounds(number);
        if low <= place + 1 && place <= high + 1 {
            table[number] |= first_place << (place * stride);
        }
        case += 1;
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lines;

    fn ray(from: Square, (files, ranks): (i8, i8)) -> impl Iterator<Item = Square> {
        core::iter::successors(Some(from), move |square| {
            Square::new(
                square.file().wrapping_add_signed(files),
                square.rank().wrapping_add_signed(ranks),
            )
        })
        .skip(1)
    }

    fn walk(from: Square, (files, ranks): (i8, i8), occupied: Bitboard) -> Bitboard {
        let mut seen = Bitboard::EMPTY;
        for direction in [(files, ranks), (-files, -ranks)] {
            for square in ray(from, direction) {
                seen |= Bitboard::of(square);
                if occupied.contains(square) {
                    break;
                }
            }
        }
        seen
    }

    #[test]
    fn every_occupancy_and_place_names_exactly_one_interval() {
        for (occupancy, intervals) in BY_OCCUPANCY.iter().enumerate() {
            for place in (0..8).filter(|place| occupancy & (1 << place) != 0) {
                assert_eq!((intervals & BY_PLACE[place]).count_ones(), 1);
            }
        }
    }

    #[test]
    fn every_occupancy_of_every_line_agrees_with_a_ray_walk() {
        for slider in Square::all() {
            for direction in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let line = walk(slider, direction, Bitboard::EMPTY) | Bitboard::of(slider);
                for pattern in 0..256 {
                    let places = line.into_iter().enumerate();
                    let on_line: Bitboard =
                        places.filter(|(n, _)| pattern & (1 << n) != 0).map(|(_, s)| s).collect();
                    for occupied in [on_line, on_line | !line] {
                        let hashed = match direction {
                            (1, 0) => across(Bitboard::rank(slider.rank()), slider, occupied),
                            (0, 1) => along_file(slider, occupied),
                            (1, 1) => across(lines::diagonal(slider), slider, occupied),
                            _ => across(lines::antidiagonal(slider), slider, occupied),
                        };
                        assert_eq!(hashed, walk(slider, direction, occupied), "{slider}");
                    }
                }
            }
        }
    }
}

//! A real window on an X server of its own, seen by its pixels and touched by a pointer.

use scoresheet_rules::Square;
use std::{
    error::Error,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};
use x11rb::{
    connection::Connection,
    protocol::{
        xproto::{self, ConnectionExt as _, ImageFormat},
        xtest::ConnectionExt as _,
    },
    rust_connection::RustConnection,
};

pub type Outcome<T> = Result<T, Box<dyn Error>>;

pub const SCORESHEET: &str = env!("CARGO_BIN_EXE_scoresheet");

/// A process that is killed when it is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Screen {
    connection: RustConnection,
    display: String,
    _server: Running,
}

impl Screen {
    pub fn new() -> Outcome<Self> {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "400x900x24", "-nolisten", "tcp"]);
        let mut server =
            Running(server.stdout(Stdio::piped()).spawn().map_err(|it| format!("Xvfb: {it}"))?);
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().ok_or("Xvfb is silent")?).read_line(&mut number)?;
        let display = format!(":{}", number.trim());
        Ok(Self { connection: x11rb::connect(Some(&display))?.0, display, _server: server })
    }

    /// With no window manager, a window lies in the corner of the screen.
    pub fn start(&self, command: &mut Command) -> Outcome<Running> {
        self.await_that(|| Ok(self.colour((2, 2))? == [0; 3]))?;
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").stderr(Stdio::null());
        Ok(Running(
            command
                .env("SLINT_BACKEND", "winit-software")
                .env("SLINT_SCALE_FACTOR", "1")
                .spawn()?,
        ))
    }

    fn root(&self) -> u32 {
        self.connection.setup().roots[0].root
    }

    /// Red, green and blue.
    pub fn colour(&self, (x, y): (i16, i16)) -> Outcome<[u8; 3]> {
        let image = self
            .connection
            .get_image(ImageFormat::Z_PIXMAP, self.root(), x, y, 1, 1, !0)?
            .reply()?;
        Ok([image.data[2], image.data[1], image.data[0]])
    }

    pub fn await_that(&self, mut holds: impl FnMut() -> Outcome<bool>) -> Outcome<()> {
        let start = Instant::now();
        while !holds()? {
            if start.elapsed() > Duration::from_secs(20) {
                return Err("the screen never came to show it".into());
            }
            thread::sleep(Duration::from_micros(500));
        }
        Ok(())
    }

    /// Whether a piece is drawn there, by its base, which is white or near black.
    pub fn has_piece(&self, square: Square) -> Outcome<bool> {
        let (x, y) = centre(square);
        let [red, _, blue] = self.colour((x, y + 17))?;
        Ok((20..90).contains(&red) || red > 240 && blue > 205)
    }

    /// Whether a square has the yellow that says that its move is recorded.
    pub fn is_marked(&self, square: Square) -> Outcome<bool> {
        let (x, y) = centre(square);
        let [red, green, blue] = self.colour((x + 21, y - 21))?.map(i16::from);
        Ok(green - blue > 70 && red - green < 25)
    }

    pub fn drag(&self, from: Square, to: Square) -> Outcome<()> {
        for (square, button) in
            [(from, xproto::BUTTON_PRESS_EVENT), (to, xproto::BUTTON_RELEASE_EVENT)]
        {
            let (x, y) = centre(square);
            self.connection.xtest_fake_input(
                xproto::MOTION_NOTIFY_EVENT,
                0,
                0,
                self.root(),
                x,
                y,
                0,
            )?;
            self.connection.xtest_fake_input(button, 1, 0, self.root(), 0, 0, 0)?;
        }
        Ok(self.connection.flush()?)
    }
}

/// In a window of 390×844, with White at the bottom.
fn centre(square: Square) -> (i16, i16) {
    let along = |place: u8| 390 * (2 * i16::from(place) + 1) / 16;
    (along(square.file()), 44 + along(7 - square.rank()))
}

//! The app as a library for Android and iOS.
//!
//! A shell implements [`PhoneHost`], makes a [`Phone`] with it, calls [`Phone::launch`], and from
//! then on reports what happens to the app. Every call may come from any thread.

mod host;
mod phone;
#[cfg(feature = "rehearsal")]
mod rehearsal;
mod request;
#[cfg(any(target_os = "android", target_os = "ios"))]
mod window;

uniffi::setup_scaffolding!();

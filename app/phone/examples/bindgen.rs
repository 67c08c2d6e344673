//! UniFFI's binding generator, at the version that the library uses. `app/phone/bindings` runs it.
//! As an example it stays out of the way of `cargo install --git`, which wants a single binary.

fn main() {
    uniffi::uniffi_bindgen_main();
}

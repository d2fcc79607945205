//! The data that `build.rs` compresses, to keep the phones' library small.

pub(crate) fn unpack(packed: &[u8]) -> Vec<u8> {
    miniz_oxide::inflate::decompress_to_vec(packed).expect("the build packed it")
}

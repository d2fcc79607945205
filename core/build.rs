//! Compresses the networks' weights and each language's messages, for the library to embed.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use miniz_oxide::deflate::compress_to_vec;

const CATALOGUES: &str = "src/text";
const WEIGHTS: &str = "src/ai/specialist/weights";
const COMPRESSION_LEVEL: u8 = 8;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CATALOGUES}");
    println!("cargo::rerun-if-changed={WEIGHTS}");
    let output = PathBuf::from(env::var("OUT_DIR")?);
    let pack = |source: &Path, bytes: &[u8]| {
        let packed = output.join(source.file_name().unwrap_or_default());
        fs::write(&packed, compress_to_vec(bytes, COMPRESSION_LEVEL)).map(|()| packed)
    };
    for file in sorted_entries(Path::new(WEIGHTS))? {
        pack(&file, &fs::read(&file)?)?;
    }
    let mut table = String::new();
    for folder in sorted_entries(Path::new(CATALOGUES))?.iter().filter(|path| path.is_dir()) {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let packed = pack(folder, messages_in(folder)?.as_bytes())?;
        writeln!(table, "({tag:?}, include_bytes!({packed:?})),")?;
    }
    Ok(fs::write(output.join("catalogues.rs"), format!("&[{table}]"))?)
}

/// A language's `.ftl` files as one text, without comments.
fn messages_in(folder: &Path) -> io::Result<String> {
    let mut messages = String::new();
    for file in sorted_entries(folder)? {
        if file.extension().is_some_and(|extension| extension == "ftl") {
            let source = fs::read_to_string(file)?;
            let lines = source.lines().filter(|line| !line.starts_with('#'));
            messages.extend(lines.flat_map(|line| [line, "\n"]));
        }
    }
    Ok(messages)
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

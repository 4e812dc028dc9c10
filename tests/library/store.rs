use std::fs;
use std::io::Write;

use queens::store::{self, AtomicFile};

#[test]
fn an_abandoned_write_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.ron");
    store::write(&path, b"old").unwrap();
    let mut file = AtomicFile::create(&path).unwrap();
    file.write_all(&[b'x'; 1 << 20]).unwrap();
    drop(file);
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(folder.path()).unwrap().count()), (b"old".to_vec(), 1));
}

#[test]
fn failures_name_the_file_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("no/board.ron");
    let guarded = folder.path().join("guarded.ron");
    let huge = folder.path().join("huge.txt");
    fs::write(&guarded, "old").unwrap();
    let mut permissions = fs::metadata(&guarded).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&guarded, permissions).unwrap();
    fs::File::create(&huge).unwrap().set_len(store::MAX_FILE_BYTES + 1).unwrap();
    for (error, path, cause) in [
        (store::write(&missing, b"").unwrap_err(), &*missing, "there is no such file or folder"),
        (store::write(folder.path(), b"").unwrap_err(), folder.path(), "it is a folder"),
        (store::write(&guarded, b"").unwrap_err(), &guarded, "the file is read-only"),
        (store::read(folder.path()).unwrap_err(), folder.path(), "it is a folder"),
        (store::read(&huge).unwrap_err(), &huge, "it is larger than the limit of 256 MiB"),
    ] {
        assert!(error.to_string().ends_with(&format!("{}: {cause}", path.display())), "{error}");
    }
    assert_eq!(fs::read(&guarded).unwrap(), b"old");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_called_that() {
    assert_eq!(
        store::write("/dev/full".as_ref(), b"x").unwrap_err().to_string(),
        "cannot write /dev/full: the disk is full"
    );
}

#[cfg(unix)]
#[test]
fn a_link_and_the_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let real = folder.path().join("real");
    let link = folder.path().join("link");
    fs::write(&real, "old").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    store::write(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(
        (fs::read(&real).unwrap(), fs::metadata(&real).unwrap().permissions().mode() & 0o777),
        (b"new".to_vec(), 0o640)
    );
    fs::remove_file(&real).unwrap();
    store::write(&link, b"again").unwrap();
    assert_eq!(fs::read(&real).unwrap(), b"again");
}

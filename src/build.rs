//! Gives the Windows programs their icon and version.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=assets/icon/icon.ico");
    // A build script's own `cfg` describes the host, not the target.
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("assets/icon/icon.ico").set("ProductName", "Queens").set("FileDescription", "Queens");
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the programs get no icon, for lack of a resource compiler: {error}");
        }
    }
}

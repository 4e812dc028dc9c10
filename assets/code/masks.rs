const N: u32 = 8;
// Bit c is column c.
const ALL: u32 = (1 << N) - 1;

fn solve(cols: u32, diag: u32, anti: u32) -> u32 {
    if cols == ALL {
        return 1; // solution
    }
    let mut found = 0;
    let taken = cols | diag | anti;
    let mut free = ALL & !taken; // reject
    while free != 0 {
        let bit = free & !(free - 1); // choose
        found += solve( // explore
            cols | bit,
            (diag | bit) << 1 & ALL,
            (anti | bit) >> 1,
        );
        free ^= bit; // unchoose
    }
    found
}

fn main() {
    println!("{}", solve(0, 0, 0));
}

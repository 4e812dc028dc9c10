const N: usize = 8;

// `queens` has the column in each row so far.
fn solve(row: usize,
         queens: &mut Vec<usize>) -> u32 {
    if row == N {
        return 1; // solution
    }
    let mut found = 0;
    for col in 0..N {
        if !is_safe(queens, row, col) {
            continue; // reject
        }
        queens.push(col); // choose
        found += solve(row + 1, queens); // explore
        queens.pop(); // unchoose
    }
    found
}

fn is_safe(queens: &[usize],
           row: usize, col: usize) -> bool {
    for (r, queen) in queens.iter().enumerate() {
        let gap = queen.abs_diff(col);
        if gap == 0 || gap == row.abs_diff(r) {
            return false; // clash
        }
    }
    true // safe
}

fn main() {
    println!("{}", solve(0, &mut Vec::new()));
}

const N: usize = 8;
const OPEN: i32 = -1;

// Each row's column.
type Queens = [i32; N];
// Each row's domain: the columns that it has left.
type Free = [Vec<i32>; N];

fn solve(row: usize, queens: &mut Queens,
         free: Free) -> u32 {
    if row == N {
        return 1; // solution
    }
    let mut found = 0;
    for &col in &free[row] {
        queens[row] = col; // choose
        let rest = strike(&free, row, col); // strike
        if !wiped_out(queens, &rest) { // wipe-out
            let next = fewest(queens, &rest); // next
            found += solve(next, queens, rest); // explore
        }
        queens[row] = OPEN; // unchoose
    }
    found
}

// The open row with the fewest squares: the
// topmost of a tie, or N if no row is open.
fn fewest(queens: &Queens, free: &Free) -> usize {
    let rows = open_rows(queens).into_iter();
    rows.min_by_key(|&r| free[r].len()).unwrap_or(N)
}

fn strike(free: &Free,
          row: usize, col: i32) -> Free {
    let mut rest = free.clone();
    for (r, cols) in rest.iter_mut().enumerate() {
        let gap = r.abs_diff(row) as i32;
        let hit = [col - gap, col, col + gap];
        cols.retain(|c| !hit.contains(c));
    }
    rest
}

fn wiped_out(queens: &Queens,
             free: &Free) -> bool {
    let rows = open_rows(queens);
    rows.iter().any(|&r| free[r].is_empty())
}

fn open_rows(queens: &Queens) -> Vec<usize> {
    (0..N).filter(|&r| queens[r] == OPEN).collect()
}

fn main() {
    let all = |_| (0..N as i32).collect();
    let free = std::array::from_fn(all);
    println!("{}", solve(0, &mut [OPEN; N], free));
}

import java.util.Arrays;
import java.util.stream.IntStream;

class Queens {
  static final int N = 8;
  static final int OPEN = -1;
  // Each row's column.
  static int[] queens = new int[N];

  // free[r] is the domain of row r: the
  // columns that it has left.
  static int solve(int row, int[][] free) {
    if (row == N) return 1; // solution
    int found = 0;
    for (int col : free[row]) {
      queens[row] = col; // choose
      var rest = strike(free, row, col); // strike
      if (!wipedOut(rest)) { // wipe-out
        int next = fewestSquares(rest); // next
        found += solve(next, rest); // explore
      }
      queens[row] = OPEN; // unchoose
    }
    return found;
  }

  // The topmost of a tie, or N if no row is open.
  static int fewestSquares(int[][] free) {
    int best = N;
    for (int r : openRows())
      if (best == N
          || free[r].length < free[best].length)
        best = r;
    return best;
  }

  static int[][] strike(int[][] free,
                        int row, int col) {
    int[][] rest = new int[N][];
    for (int r = 0; r < N; r++) {
      int gap = Math.abs(r - row);
      rest[r] = Arrays.stream(free[r])
          .filter(c -> c != col)
          .filter(c -> Math.abs(c - col) != gap)
          .toArray();
    }
    return rest;
  }

  static boolean wipedOut(int[][] free) {
    for (int r : openRows())
      if (free[r].length == 0) return true;
    return false;
  }

  static int[] openRows() {
    return IntStream.range(0, N)
        .filter(r -> queens[r] == OPEN).toArray();
  }

  public static void main(String[] args) {
    int[][] free = new int[N][];
    Arrays.fill(free,
        IntStream.range(0, N).toArray());
    Arrays.fill(queens, OPEN);
    System.out.println(solve(0, free));
  }
}

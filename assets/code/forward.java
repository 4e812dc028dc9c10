import java.util.Arrays;
import java.util.stream.IntStream;

class Queens {
  static final int N = 8;
  static final int OPEN = -1;
  // Each row's column.
  static int[] queens = new int[N];

  // free[r] has the columns that row r has left.
  static int solve(int[][] free) {
    if (openRows().length == 0)
      return 1; // solution
    int row = openRows()[0];
    int found = 0;
    for (int col : free[row]) {
      queens[row] = col; // choose
      var rest = strike(free, row, col);
      if (!wipedOut(rest)) // wipe-out
        found += solve(rest); // explore
      queens[row] = OPEN; // unchoose
    }
    return found;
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
    System.out.println(solve(free));
  }
}

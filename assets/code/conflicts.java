import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Queens {
  static final int N = 8;
  static final long SEED = 0;
  // Of moves.
  static final int LIMIT = 1000;
  // Each row's column, or none.
  static final int[] START = {};

  static boolean repair(int[] queens) {
    int moves = 0;
    while (true) {
      var rows = attackedRows(queens);
      if (rows.isEmpty())
        return true; // solution
      if (moves == LIMIT)
        return false; // stuck
      int row = pick(rows); // pick
      var counts = count(queens, row); // count
      int col = pick(fewest(counts));
      moves++;
      queens[row] = col; // move
    }
  }

  static List<Integer> attackedRows(int[] queens) {
    var rows = new ArrayList<Integer>();
    for (int r = 0; r < N; r++)
      if (attackers(queens, r, queens[r]) > 0)
        rows.add(r);
    return rows;
  }

  // The attackers of each square in the row.
  static int[] count(int[] queens, int row) {
    int[] counts = new int[N];
    for (int c = 0; c < N; c++)
      counts[c] = attackers(queens, row, c);
    return counts;
  }

  static List<Integer> fewest(int[] counts) {
    int least =
        Arrays.stream(counts).min().getAsInt();
    var cols = new ArrayList<Integer>();
    for (int c = 0; c < N; c++)
      if (counts[c] == least) cols.add(c);
    return cols;
  }

  static int attackers(int[] queens,
                       int row, int col) {
    int count = 0;
    for (int r = 0; r < N; r++) {
      int gap = Math.abs(queens[r] - col);
      int rows = Math.abs(r - row);
      if (rows > 0 && (gap == 0 || gap == rows))
        count++;
    }
    return count;
  }

  static int[] randomBoard() {
    int[] queens = new int[N];
    for (int r = 0; r < N; r++)
      queens[r] = roll(N);
    return queens;
  }

  static int pick(List<Integer> choices) {
    return choices.get(roll(choices.size()));
  }

  // Park and Miller's generator: a number below n.
  static long state = SEED + 1;
  static int roll(int n) {
    state = state * 48271 % 2147483647;
    return (int) (state % n);
  }

  public static void main(String[] args) {
    int[] queens =
        START.length > 0 ? START : randomBoard();
    boolean solved = repair(queens);
    System.out.print(solved ? "solved " : "stuck ");
    System.out.println(Arrays.toString(queens));
  }
}

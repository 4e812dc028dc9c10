import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Queens {
  static final int N = 8;
  static final long SEED = 0;
  // Of sideways moves in a row.
  static final int LIMIT = 0;
  static final int RESTARTS = 0;
  // Each row's column, or none.
  static final int[] START = {};

  static boolean climb(int[] queens) {
    int sideways = 0;
    var moves = new ArrayList<Integer>();
    while (true) {
      int now = pairs(queens);
      int best = look(queens, moves); // look
      if (now == 0) return true; // solution
      if (best < now)
        sideways = 0;
      else if (best == now && sideways < LIMIT)
        sideways++; // sideways
      else
        return false; // stuck
      int move = pick(moves);
      queens[move / N] = move % N; // move
    }
  }

  // The fewest pairs after a move. It lists
  // such moves, as row * N + column.
  static int look(int[] queens,
                  List<Integer> moves) {
    int best = 0;
    moves.clear();
    for (int move = 0; move < N * N; move++) {
      if (queens[move / N] == move % N) continue;
      int[] moved = queens.clone();
      moved[move / N] = move % N;
      int after = pairs(moved);
      if (moves.isEmpty() || after < best) {
        best = after;
        moves.clear();
      }
      if (after == best) moves.add(move);
    }
    return best;
  }

  static int pairs(int[] queens) {
    int twice = 0;
    for (int r = 0; r < N; r++)
      twice += attackers(queens, r, queens[r]);
    return twice / 2;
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
    boolean solved = climb(queens);
    for (int i = 0; i < RESTARTS && !solved; i++) {
      queens = randomBoard(); // restart
      solved = climb(queens);
    }
    System.out.print(solved ? "solved " : "stuck ");
    System.out.println(Arrays.toString(queens));
  }
}

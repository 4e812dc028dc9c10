import java.util.Stack;

class Queens {
  static final int N = 8;
  // The column in each row so far.
  static Stack<Integer> queens = new Stack<>();

  static int solve(int row) {
    if (row == N) return 1; // solution
    int found = 0;
    for (int col = 0; col < N; col++) {
      if (!isSafe(row, col))
        continue; // reject
      queens.push(col); // choose
      found += solve(row + 1); // explore
      queens.pop(); // unchoose
    }
    return found;
  }

  static boolean isSafe(int row, int col) {
    for (int r = 0; r < queens.size(); r++) {
      int gap = Math.abs(queens.get(r) - col);
      if (gap == 0 || gap == row - r)
        return false; // clash
    }
    return true; // safe
  }

  public static void main(String[] args) {
    System.out.println(solve(0));
  }
}

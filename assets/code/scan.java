class Queens {
  static final int N = 8;
  static int[] queens = new int[N];

  static int solve(int row) {
    if (row == N) return 1; // solution
    int found = 0;
    for (int col = 0; col < N; col++) {
      if (!isSafe(row, col))
        continue; // reject
      queens[row] = col; // choose
      found += solve(row + 1); // explore
      queens[row] = -1; // unchoose
    }
    return found;
  }

  static boolean isSafe(int row, int col) {
    for (int r = 0; r < row; r++) {
      int gap = Math.abs(queens[r] - col);
      if (gap == 0 || gap == row - r)
        return false;
    }
    return true;
  }

  public static void main(String[] args) {
    System.out.println(solve(0));
  }
}

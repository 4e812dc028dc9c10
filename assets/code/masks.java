class Queens {
  static final int N = 8;
  // Bit c is column c.
  static final int ALL = (1 << N) - 1;

  static int solve(int cols, int diag, int anti) {
    if (cols == ALL) return 1; // solution
    int found = 0;
    int taken = cols | diag | anti;
    int free = ALL & ~taken; // reject
    while (free != 0) {
      int bit = free & -free; // choose
      found += solve( // explore
          cols | bit,
          (diag | bit) << 1 & ALL,
          (anti | bit) >> 1);
      free ^= bit; // unchoose
    }
    return found;
  }

  public static void main(String[] args) {
    System.out.println(solve(0, 0, 0));
  }
}

class Queens {
  static final int N = 8;
  static boolean[] cols = new boolean[N],
      diag = new boolean[2 * N - 1],
      anti = new boolean[2 * N - 1];

  static int solve(int r) {
    if (r == N) return 1; // solution
    int found = 0;
    for (int c = 0; c < N; c++) {
      int d = r - c + N - 1, a = r + c;
      if (cols[c] || diag[d] || anti[a])
        continue; // reject
      mark(c, d, a, true); // choose
      found += solve(r + 1); // explore
      mark(c, d, a, false); // unchoose
    }
    return found;
  }

  static void mark(int c, int d, int a,
                   boolean taken) {
    cols[c] = diag[d] = anti[a] = taken;
  }

  public static void main(String[] args) {
    System.out.println(solve(0));
  }
}

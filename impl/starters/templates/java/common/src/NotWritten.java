/** Throw this for what the engine cannot do yet. The case is then skipped, and not failed. */
final class NotWritten extends RuntimeException {
  private static final long serialVersionUID = 1L;

  NotWritten(String what) {
    super("not written yet: " + what);
  }
}

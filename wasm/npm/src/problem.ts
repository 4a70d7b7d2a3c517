/** An error in the form of RFC 9457, as the server sends it. */
export interface Problem {
  type: string;
  title: string;
  status: number;
  detail: string;
  /** Stable, unlike the wording: "unknown-word", "bad-request", "bad-file", "too-large"… */
  code: string;
  /** Near spellings of an unknown word. */
  suggestions?: string[];
}

/** What a refused request throws. The module is unharmed by it. */
export class ProblemError extends Error {
  override readonly name = "ProblemError";
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** A reason why a file cannot be shown, in words for the user. */
export class OpenFailure extends Error {
  constructor(
    readonly heading: string,
    explanation: string,
  ) {
    super(explanation);
  }
}

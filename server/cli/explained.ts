/** Puts what was being worked on in front of the message of any error. */
export async function explained<Result>(
  subject: string,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new Error(`${subject}: ${reason}`, { cause: error });
  }
}

/** Milliseconds after a last move for which Enter is more likely a second press than a choice. */
export const menuGuard: number = 400;
